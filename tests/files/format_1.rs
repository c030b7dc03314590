//! Files of format 1, which every later release must still read. Never write them anew.

use std::{path::Path, sync::Arc};

use burgage::{
    City, EditLog, EmptyWorld, Finish, Generator, Material, PropId, QueryError, Realised, Snapshot,
    Step, Town,
    glam::{DVec3, IVec3},
    io::{FootprintReader, LengthUnit, SaveFile, StoredPlan, StyleFiles, parse_batch, read_batch},
    physics::Simulation,
};

use crate::Folder;

const BATCH: &str = include_str!("format-1/batch.json");

/// That batch in the city of seed 7 under a style, and then a ball that was undone.
const SAVE: &[u8] = include_bytes!("format-1/world.save");

#[test]
fn the_save_holds_the_batch_and_the_ground_that_it_dug() {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("s"), SAVE).unwrap();
    // No generator could differ more from the one that it was made with.
    let save =
        SaveFile::open_to_read(folder.path("s")).unwrap().load("city", 7, EmptyWorld).unwrap();
    let stored = save.log().entries()[0].1.edits().unwrap();
    let stored: Vec<_> = stored.into_iter().map(|(_, edit)| Step::Edit(edit.clone())).collect();
    assert_eq!(stored, parse_batch(BATCH).unwrap().steps()[..5]);

    let world = save.snapshot();
    let material = |x, y, z| world.material_at(DVec3::new(x, y, z)).unwrap();
    assert_eq!(material(3005.0, 100.1, 2501.0), Some(Material::new(Finish::WOOD, 0xa07040)));
    assert!(material(3020.0, -10.0, 2510.0).is_none() && material(3024.0, -10.0, 2510.0).is_some());
    let stool = world.prop(&PropId::Placed(1)).unwrap();
    assert_eq!(
        (stool.model().name(), stool.position()),
        ("stool", DVec3::new(3005.0, 100.2, 2501.0))
    );
    assert_eq!(folder.json("redo --save s")["label"], "ball");
}

/// What the first release's command made with `edit BATCH --save SAVE`, and the files that it read.
const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/format-1-release");

/// A building as that release had it.
#[derive(Debug, PartialEq)]
struct Kept {
    rooms: usize,
    props: usize,
    /// How many points of a lattice over it are solid.
    solid: usize,
}

/// Holds that a save has its batch, a ball cut from a wall and a block added, and the building round them.
fn is_whole(name: &str, batch: &str, fresh: impl Generator, expected: Kept) -> Folder {
    let (folder, released) = (Folder::with(&[]), Path::new(RELEASED));
    std::fs::copy(released.join(name), folder.path("s")).unwrap();
    let batch = read_batch(released.join(batch)).unwrap();
    for generator in [Arc::new(EmptyWorld) as Arc<dyn Generator>, Arc::new(fresh)] {
        let file = SaveFile::open_to_read(folder.path("s")).unwrap();
        let (kind, seed) = file.world().map(|(kind, seed)| (kind.to_owned(), seed)).unwrap();
        let world = file.load(&kind, seed, generator).unwrap().snapshot();
        let edits = world.log().entries()[0].1.edits().unwrap();
        let steps: Vec<_> = edits.iter().map(|(_, edit)| Step::Edit((*edit).clone())).collect();
        assert_eq!(steps, batch.steps());

        let [hole, block] = [0, 1].map(|i| edits[i].1.shape().bounds().centre());
        assert!(world.with_log(EditLog::new()).material_at(hole).unwrap().is_some());
        assert_eq!(world.material_at(hole).unwrap(), None);
        assert_eq!(world.material_at(block).unwrap(), Some(Material::GLASS));
        assert_eq!(building_at(&world, hole), expected);
    }

    // The command finds the footprints and the style in the save.
    let hole = batch.steps().iter().find_map(|step| match step {
        Step::Edit(edit) => Some(edit.shape().bounds().centre()),
        _ => None,
    });
    let export =
        format!("export --save s --at {},{} --radius 0.1", hole.unwrap().x, hole.unwrap().z);
    let edited = folder.json(&export)["fingerprint"].take();
    folder.json("undo --save s");
    assert_ne!(folder.json(&export)["fingerprint"], edited);
    folder.json("redo --save s");
    assert_eq!(folder.json(&export)["fingerprint"], edited);
    folder
}

/// The one building that has rooms at a point. It must be the stored one.
fn building_at(world: &Snapshot, point: DVec3) -> Kept {
    let mut found = Vec::new();
    let gather = |part: Realised| {
        found.extend(part.nodes().iter().any(|node| node.kind() == "room").then_some(part));
        Ok::<_, QueryError>(())
    };
    world.realise(|bounds| bounds.contains(point), 1, gather).unwrap();
    let [building] = &found[..] else { panic!("{} buildings stand there", found.len()) };
    let rooms = building.nodes().iter().filter(|node| node.kind() == "room").count();
    let stored = building.node().unwrap().data::<StoredPlan>().unwrap().json().unwrap().unwrap();
    let plan: serde_json::Value = serde_json::from_str(&stored).unwrap();
    assert_eq!(plan["rooms"].as_array().unwrap().len(), rooms);

    // The lattice stays above the ground, and off the round numbers where faces lie.
    let cell = |i: i32| IVec3::new(i % 24 - 12, i / 24 % 12 - 2, i / 288 - 12).as_dvec3();
    let lattice = (0..24 * 12 * 24).map(|i| point + (cell(i) + 0.13) * 0.707);
    Kept {
        rooms,
        props: building.pieces().iter().map(|piece| piece.props().len()).sum(),
        solid: lattice.filter(|&at| world.material_at(at).unwrap().is_some()).count(),
    }
}

fn town() -> Town {
    let reader = FootprintReader::new().with_unit(LengthUnit::Metres);
    Town::new(reader.read(Path::new(RELEASED).join("town.geojson")).unwrap().buildings, 0)
}

#[test]
fn an_edited_house_of_the_city_is_whole() {
    is_whole("city.save", "city.json", City::new(7), Kept { rooms: 7, props: 188, solid: 757 });
}

#[test]
fn an_edited_house_in_a_town_of_footprints_is_whole() {
    let folder =
        is_whole("town.save", "town.json", town(), Kept { rooms: 9, props: 135, solid: 591 });
    assert_eq!(
        folder.json("export --save s --at 34,-3 --radius 0.1")["buildings"][0]["id"],
        "barn"
    );
}

#[test]
fn an_edited_house_in_a_scripted_style_is_whole_and_the_scripts_still_run() {
    let style = StyleFiles::read(Path::new(RELEASED).join("scripted.toml")).unwrap();
    let town = town().with_style(style.style().clone());
    let folder =
        is_whole("scripted.save", "town.json", town, Kept { rooms: 9, props: 79, solid: 595 });
    let barn = folder.json("export --save s --at 34,-3 --radius 0.1")["buildings"][0].take();
    let furniture = barn["furniture"].as_array().unwrap();
    assert!(!furniture.is_empty() && furniture.iter().all(|thing| thing["kind"] == "barrel"));
}

#[test]
fn a_kept_building_is_in_the_report_and_its_town_stays_level_once_the_save_is_migrated() {
    let (folder, released) = (
        Folder::with(&[("ball.json", r#"[{"op":"cut","sphere":{"radius":3},"at":[40,8,40]}]"#)]),
        Path::new(RELEASED),
    );
    std::fs::copy(released.join("city.save"), folder.path("s")).unwrap();
    let Step::Edit(hole) = read_batch(released.join("city.json")).unwrap().steps()[0].clone()
    else {
        panic!()
    };
    let hole = hole.shape().bounds().centre();
    let export = format!("export --save s --at {},{} --radius 80 --lod shells", hole.x, hole.z);

    let before = folder.json(&export);
    let buildings = before["buildings"].as_array().unwrap();
    let is_kept =
        |building: &&serde_json::Value| building["address"].as_str().unwrap().starts_with("@g");
    let kept = Vec::from_iter(buildings.iter().filter(is_kept));
    assert!(!kept.is_empty() && buildings.len() > kept.len());
    assert!(buildings.iter().all(|building| building["ground"] == kept[0]["ground"]));
    assert!(
        kept[0]["outline"][0][0].as_f64().unwrap().abs() < 40.0,
        "it is not in the file's frame"
    );

    folder.json("edit ball.json --save s");
    assert!(SaveFile::open_to_read(folder.path("s")).unwrap().is_level());
    assert_eq!(
        std::fs::read(folder.path("s")).unwrap()[60..64],
        [0, 0, 0, 2],
        "the format in the header"
    );
    assert_eq!(folder.json(&export)["fingerprint"], before["fingerprint"]);
}

#[test]
fn the_bodies_that_it_moved_are_where_they_were_left() {
    let mut simulation = Simulation::new();
    simulation.load_moved(include_bytes!("format-1-release/street.moved")).unwrap();
    assert_eq!(simulation.bodies().count(), 2);
    for place in [[15.5756, 14.0398, 18.5698], [11.1434, 13.8699, 17.7876]].map(DVec3::from) {
        assert!(simulation.bodies().any(|(_, body)| body.position().distance(place) < 1e-3));
    }
    assert!(simulation.moved_props().any(|(id, _)| id.to_string() == "@a0000000000g0p0#121"));
}
