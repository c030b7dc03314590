//! What real maps have: buildings over, under and round each other.

use burgage_core::{
    Snapshot,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
use burgage_generators::{
    Building, BuildingKind, Footprint, MappedBuilding, Note, Plan, RoofShape, Town,
};
use burgage_io::{FootprintFile, FootprintReader, LengthUnit, Remark};
use serde_json::{Value, json};

fn input(name: &str) -> FootprintFile {
    let path = format!("{}/tests/formats/inputs/{name}.geojson", env!("CARGO_MANIFEST_DIR"));
    FootprintReader::new().with_anchor(DVec2::new(11.0, 48.0)).read(path).unwrap()
}

/// Rectangles in metres, each as its id, its least x and z, its size, and its tags.
fn rectangles(all: &[(&str, [f64; 4], Value)]) -> FootprintFile {
    let feature = |(id, [x, z, width, depth], tags): &(&str, [f64; 4], Value)| {
        let ring = [[*x, -z], [x + width, -z], [x + width, -z - depth], [*x, -z - depth]];
        json!({"id": id, "properties": tags, "geometry": {"type": "Polygon", "coordinates": [ring]}})
    };
    let text = Value::from_iter(all.iter().map(feature)).to_string();
    FootprintReader::new().with_unit(LengthUnit::Metres).parse(&text).unwrap()
}

fn said(remarks: &[Remark]) -> Vec<String> {
    remarks.iter().map(ToString::to_string).collect()
}

fn plan_of(file: &FootprintFile, id: &str) -> Plan {
    let index = file.buildings.iter().position(|one| one.id() == id).unwrap();
    Town::new(file.buildings.clone(), 0).building(index).plan().unwrap()
}

/// The point a metre outside the entrance.
fn doorstep(plan: &Plan) -> DVec2 {
    let door = plan.entrance().unwrap();
    let step = door.hinge().midpoint(door.latch()) - door.inward();
    plan.frame().to_world(DVec3::new(step.x, 0.0, step.y)).xz()
}

#[test]
fn a_garage_beneath_a_house_is_skipped() {
    let file = input("house-over-garage");
    assert_eq!(said(&file.skipped), ["garage: it is underground"]);
    assert_eq!(plan_of(&file, "house").floors().len(), 2);

    // A layer only orders things, so with nothing above it a building stands.
    let low = json!({"layer": "-1"});
    let file = rectangles(&[
        ("garage", [0.0, 0.0, 40.0, 30.0], low.clone()),
        ("house", [10.0, 10.0, 10.0, 8.0], json!({})),
        ("alone", [100.0, 0.0, 10.0, 8.0], low),
    ]);
    assert_eq!(said(&file.skipped), ["garage: it is on a layer beneath house"]);
}

#[test]
fn a_canopy_is_a_roof_on_posts_over_a_kiosk_that_can_be_entered() {
    let file = input("kiosk-under-canopy");
    let (canopy, kiosk) = (plan_of(&file, "canopy"), plan_of(&file, "kiosk"));
    assert_eq!((file.skipped.len(), file.warnings.len(), canopy.notes()), (0, 0, &[][..]));
    assert!(!kiosk.rooms().is_empty() && kiosk.building().height() < 5.2);
    let world = Snapshot::new(Town::new(file.buildings, 0));
    let hit = |from: DVec3, way| world.cast_ray(from, way, 50.0).unwrap().map(|hit| hit.distance);
    let step = doorstep(&kiosk);
    assert!((hit(DVec3::new(3.0, 1.0, -3.0), DVec3::Y).unwrap() - 4.2).abs() < 1e-3);
    assert!((hit(DVec3::new(step.x, 9.0, step.y), DVec3::NEG_Y).unwrap() - 3.5).abs() < 1e-3);
    assert_eq!(hit(DVec3::new(-5.0, 1.5, -2.0), DVec3::X), None);
    assert!((hit(DVec3::new(-5.0, 1.5, -0.3), DVec3::X).unwrap() - 5.2).abs() < 0.01);
}

#[test]
fn a_carport_gives_way_to_its_house_and_leaves_it_its_windows() {
    let house =
        ("house", [0.0, 0.0, 10.0, 9.0], json!({"building": "house", "building:levels": 2}));
    let carport = ("carport", [9.0, 0.0, 5.0, 9.0], json!({"building": "carport"}));
    let (both, alone) = (rectangles(&[carport, house.clone()]), rectangles(&[house]));
    assert_eq!(said(&both.warnings), ["carport: it overlaps house, so 9.0 m² are cut from it"]);
    let carport = plan_of(&both, "carport");
    assert_eq!(carport.building().kind(), BuildingKind::Canopy);
    assert!(
        (carport.building().height() - 2.8).abs() < 1e-9
            && carport.build().unwrap().triangle_count() > 12
    );
    assert_eq!(plan_of(&both, "house").windows().len(), plan_of(&alone, "house").windows().len());
}

#[test]
fn no_two_buildings_share_ground() {
    let twice = input("same-outline-twice");
    assert_eq!(said(&twice.skipped), ["second: it shares most of its ground with first"]);
    assert_eq!(twice.buildings.len(), 1);

    let file = rectangles(&[
        ("wing", [18.0, 2.0, 10.0, 8.0], json!({})),
        ("hall", [0.0, 0.0, 20.0, 12.0], json!({})),
        ("shifted", [0.4, 0.3, 19.9, 12.0], json!({})),
        ("within", [5.0, 5.0, 3.0, 3.0], json!({})),
        ("beside", [-9.995, 0.0, 10.0, 12.0], json!({})),
    ]);
    let copies =
        ["shifted", "within"].map(|id| format!("{id}: it shares most of its ground with hall"));
    assert_eq!(said(&file.skipped), copies);
    assert_eq!(said(&file.warnings), ["wing: it overlaps hall, so 16.0 m² are cut from it"]);
    let areas = file.buildings.iter().map(|one| (one.id(), one.footprint().area().round()));
    assert_eq!(Vec::from_iter(areas), [("wing", 64.0), ("hall", 240.0), ("beside", 120.0)]);
}

#[test]
fn the_roof_takes_what_the_floors_leave() {
    let plan = plan_of(&input("two-floors-in-eight-metres"), "house");
    assert_eq!((plan.floors().len(), plan.notes()), (2, &[][..]));
    assert!((plan.building().height() - 8.0).abs() < 1e-9);
    for &roof in RoofShape::ALL {
        for (asked, height, floors) in [(2, 5.7, 2), (3, 9.0, 3), (11, 30.0, 11), (4, 9.0, 3)] {
            let flats =
                Building::new(Footprint::rectangle(16.0, 12.0).unwrap(), BuildingKind::Flats, 1);
            let flats = flats.with_roof(roof).with_floors(asked).with_height(height);
            assert!(
                flats.floors() == floors && (flats.height() - height).abs() < 1e-9,
                "{roof} {height}"
            );
        }
    }
}

#[test]
fn rings_that_touch_do_not_cross() {
    let plan = plan_of(&input("courtyard-touching-outline"), "block");
    assert_eq!((plan.floors().len(), plan.building().footprint().holes().len()), (3, 1));
    assert!(plan.build().unwrap().triangle_count() > 0);

    let with_tip = |z: f64| {
        let ring = |corners: [(f64, f64); 4]| corners.map(DVec2::from).to_vec();
        let outline = ring([(0.0, 0.0), (30.0, 0.0), (30.0, 30.0), (0.0, 30.0)]);
        Footprint::new(outline, vec![ring([(15.0, z), (21.0, 12.0), (15.0, 20.0), (9.0, 12.0)])])
    };
    for z in [0.001, 0.0, -0.001, -0.1] {
        assert!(with_tip(z).unwrap().holes()[0].iter().all(|corner| corner.y > 0.03), "{z}");
    }
    assert!(with_tip(-1.0).unwrap_err().to_string().contains("cross"));
}

#[test]
fn an_entrance_leads_to_ground_that_one_can_leave() {
    let file = input("block-round-a-closed-yard");
    for id in ["south-0", "south-1", "south-2", "north", "west", "east"] {
        let step = doorstep(&plan_of(&file, id));
        assert!(
            !(8.0..34.0).contains(&step.x) || !(-40.0..-10.0).contains(&step.y),
            "{id}: {step}"
        );
    }

    // The far side of this yard is out of sight, and a gap of 0.4 m is no way out.
    let flats = json!({"building": "apartments", "building:levels": 2});
    let block = [
        ("middle", [70.0, 0.0, 14.0, 10.0]),
        ("left", [0.0, 0.0, 70.0, 10.0]),
        ("right", [84.0, 0.0, 70.0, 10.0]),
        ("west", [0.0, 10.4, 10.0, 89.6]),
        ("east", [144.0, 10.0, 10.0, 90.0]),
        ("far", [0.0, 100.0, 154.0, 10.0]),
        ("across", [0.0, -12.0, 154.0, 9.0]),
        ("inner", [30.0, 50.0, 14.0, 10.0]),
    ];
    let file = rectangles(&block.map(|(id, place)| (id, place, flats.clone())));
    assert!(doorstep(&plan_of(&file, "middle")).y < 0.0);
    let inner = plan_of(&file, "inner");
    assert_eq!((inner.floors().len(), inner.notes()), (2, &[Note::ClosedYard][..]));
}

#[test]
fn a_large_residential_building_is_flats() {
    let plan = plan_of(&input("large-residential-from-overture"), "estate");
    assert_eq!(plan.building().kind(), BuildingKind::Flats);
}

#[test]
fn no_neighbour_is_dropped_in_a_crowd() {
    let hut = |x: f64, z: f64, side: f64| {
        let ring = [(x, z), (x + side, z), (x + side, z + side), (x, z + side)].map(DVec2::from);
        MappedBuilding::new(format!("{x} {z}"), Footprint::new(ring.into(), Vec::new()).unwrap())
    };
    let stalls =
        (0..300).map(|i| hut(f64::from(i % 20) * 2.0 + 1.0, f64::from(i / 20) * 2.0 + 1.0, 1.0));
    let town = Town::new(stalls.chain([1.0, 9.0, 17.0].map(|x| hut(x, 45.0, 8.0))).collect(), 0);
    assert_eq!(town.building(301).kind(), BuildingKind::Terrace);
    assert_eq!(town.source_of(town.building(301)).unwrap().id(), "9 45");
}

#[test]
fn a_podium_and_its_shaft_are_one_building_with_one_inside() {
    let file = input("podium-and-shaft");
    assert_eq!((file.buildings.len(), file.skipped.len()), (1, 0));
    let (plan, world) = (plan_of(&file, "tower"), Snapshot::new(Town::new(file.buildings, 0)));
    let top =
        |x, z| world.cast_ray(DVec3::new(x, 99.0, z), DVec3::NEG_Y, 99.0).unwrap().unwrap().point.y;
    assert!((top(0.1, -15.0) - 10.0).abs() < 0.1 && (top(12.1, -15.0) - 60.0).abs() < 0.1);
    assert_eq!(plan.floors().len(), plan.building().floors());
    let highest = plan.route(plan.rooms().len() - 1).pop().unwrap();
    assert!(highest.y > 54.0 && (12.0..28.0).contains(&highest.x), "{highest}");
}
