//! Files of format 2, which every later release must still read. Never write them anew.

use std::{fs, path::Path};

use burgage::{
    EmptyWorld, Finish, Material, PropId, Snapshot,
    glam::{DVec3, dvec3},
    io::{SaveFile, decode_log, read_batch},
    physics::{DoorState, Simulation},
};

use crate::Folder;

fn folder() -> Folder {
    let folder = Folder::with(&[]);
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/format-2");
    for file in fs::read_dir(released).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.0.path().join(file.file_name())).unwrap();
    }
    folder
}

/// What `edit pit.json --seed 3 --save hill.save` made: a pit in a street that has a kerb and a terrace.
#[test]
fn the_save_holds_the_sloping_street_that_was_dug() {
    let folder = folder();
    let file = SaveFile::open_to_read(folder.path("hill.save")).unwrap();
    assert!(!file.is_level());
    let world = file.load("city", 3, EmptyWorld).unwrap().snapshot();
    let height = |x, z| {
        world.cast_ray(DVec3::new(x, 100.0, z), DVec3::NEG_Y, 100.0).unwrap().unwrap().point.y
    };
    let heights = [(-250.0, 90.0), (-252.0, 80.0), (-242.5, 80.0), (-232.0, 90.0)]
        .map(|(x, z)| (height(x, z) * 1e3).round() / 1e3);
    assert_eq!(heights, [54.0, 57.561, 63.307, 60.001]);
}

/// Holds that a world has `fallen.json`, in which the top of a mast is cut loose.
fn has_the_fallen_mast(world: &Snapshot) {
    let material = |x, y, z| world.material_at(dvec3(x, y, z)).unwrap();
    assert_eq!([material(0.5, 0.5, 0.5), material(0.5, 4.0, 0.5)], [Some(Material::STONE), None]);
    assert_eq!(material(4.0, 1.0, 0.0), Some(Material::new(Finish::BARK, 0x574a3c)));
    let [fridge, lamp] = [1, 2].map(|number| world.prop(&PropId::Placed(number)).unwrap());
    assert_eq!((fridge.model().name(), fridge.position()), ("fridge", dvec3(-3.0, 0.0, 0.0)));
    assert!(!fridge.model().joints().is_empty() && lamp.model().light().is_some());
    let volumes: Vec<_> = world.debris().map(|part| part.debris().unwrap().volume()).collect();
    assert!(matches!(volumes[..], [volume] if (volume - 3.0).abs() < 1e-6), "{volumes:?}");
}

#[test]
fn a_batch_its_save_and_its_log_hold_debris_and_props_with_joints() {
    let folder = folder();
    assert_eq!(read_batch(folder.path("fallen.json")).unwrap().steps().len(), 5);
    let file = SaveFile::open_to_read(folder.path("fallen.save")).unwrap();
    has_the_fallen_mast(&file.load("empty", 0, EmptyWorld).unwrap().snapshot());
    let log = decode_log(&fs::read(folder.path("fallen.log")).unwrap()).unwrap();
    has_the_fallen_mast(&Snapshot::new(EmptyWorld).with_log(log));
}

#[test]
fn moved_bodies_keep_their_places_their_locks_and_their_switches() {
    let mut simulation = Simulation::new();
    simulation.load_moved(include_bytes!("format-2/fallen.moved")).unwrap();
    assert_eq!(simulation.bodies().count(), 2);
    for place in [dvec3(2.0, 0.3, -3.0), dvec3(0.5, 2.5, 0.502)] {
        assert!(simulation.bodies().any(|(_, body)| body.position().distance(place) < 1e-3));
    }
    assert_eq!(simulation.door_state(&PropId::Placed(3)), DoorState::Locked);
    assert!(!simulation.is_light_on(&PropId::Placed(2)));
}

/// The raster is GDAL's, of a slope that rises 0.1 eastward and 0.2 northward from 300 m.
#[test]
fn an_index_is_still_its_map_and_its_raster_and_a_save_on_it_opens() {
    let folder = folder();
    for map in ["village.index", "village.osm --elevation hill.tif"] {
        let house = folder.json(&format!("locate --map {map} way/4"));
        assert_eq!(house["street_address"], "Hauptstraße 1");
        assert!((house["min"][1].as_f64().unwrap() - 297.3).abs() < 1.0);
    }
    assert_eq!(
        folder.json("building --map village.index")["buildings"].as_array().unwrap().len(),
        8
    );

    let export = "export --save village.save --map village.index --at -22,-7 --radius 0.1";
    let dug = folder.json(export)["fingerprint"].take();
    folder.json("undo --save village.save --map village.index");
    assert_ne!(folder.json(export)["fingerprint"], dug);
}

#[test]
fn a_style_adds_its_kind_of_building() {
    let report = folder().json("building --style police.toml --kind police-station --size 24x16");
    let rooms = report["buildings"][0]["rooms"].as_array().unwrap();
    assert!(rooms.iter().filter(|room| room["type"] == "cell").count() >= 2);
}
