//! Towns of mapped footprints.

use burgage_core::{
    Snapshot,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
use burgage_generators::{BuildingKind, Footprint, MappedBuilding, Town};

fn mapped(corner: (f64, f64), size: (f64, f64)) -> MappedBuilding {
    let outline = [(0.0, 0.0), (size.0, 0.0), size, (0.0, size.1)]
        .map(|offset| DVec2::from(corner) + DVec2::from(offset));
    MappedBuilding::new(format!("{corner:?}"), Footprint::new(outline.into(), Vec::new()).unwrap())
}

/// Two rows of houses back to back, whose yard between z = 10 and 18 is closed at both ends.
fn block(east: f64) -> Vec<MappedBuilding> {
    let rows = [0.0, 18.0]
        .into_iter()
        .flat_map(|z| (0..5).map(move |i| mapped((east + f64::from(i) * 7.0, z), (7.0, 10.0))));
    rows.chain([0.0, 28.0].map(|x| mapped((east + x, 10.0), (7.0, 8.0)))).collect()
}

#[test]
fn houses_in_a_row_have_blind_party_walls_and_face_the_street() {
    let town = Town::new(block(0.0), 1);
    for (index, street) in [(2, 0.0), (7, 28.0)] {
        let plan = town.building(index).plan().unwrap();
        let in_world = |at: DVec2| plan.frame().to_world(DVec3::new(at.x, 0.0, at.y));
        assert_eq!(plan.building().kind(), BuildingKind::Terrace);
        assert!((in_world(plan.entrance().unwrap().hinge()).z - street).abs() < 0.5);
        assert!(!plan.windows().is_empty());
        assert!(plan.windows().iter().all(|window| {
            (in_world(window.ends()[0]).z - in_world(window.ends()[1]).z).abs() < 1e-6
        }));
    }
}

#[test]
fn what_the_map_leaves_out_comes_from_size_and_neighbours() {
    let mut buildings = vec![
        mapped((0.0, 0.0), (20.0, 12.0)),
        mapped((500.0, 0.0), (10.0, 9.0)),
        mapped((900.0, 0.0), (4.0, 5.0)),
    ];
    buildings.extend([-20.0, 20.0].map(|x| mapped((x, 0.0), (20.0, 12.0)).with_floors(7)));
    let town = Town::new(buildings, 0);
    assert_eq!([0, 2].map(|index| town.building(index).floors()), [7, 1]);
    assert_eq!(town.building(1).kind(), BuildingKind::House);
}

#[test]
fn it_streams_far_out_and_its_start_is_in_the_open() {
    for east in [0.0, -1e9] {
        let town = Town::new(block(east), 1);
        let (start, _) = town.street_near(town.centre());
        let plan = town.building(2).plan().unwrap();
        let door = plan.entrance().unwrap();
        let hall = door.hinge().midpoint(door.latch()) + door.inward() * 0.6;
        let inside = plan.frame().to_world(DVec3::new(hall.x, 1.5, hall.y));
        assert!(start.xz().distance(town.centre()) < 50.0);
        let world = Snapshot::new(town);
        let ground = world.cast_ray(start + DVec3::Y * 90.0, DVec3::NEG_Y, 100.0).unwrap().unwrap();
        assert!((ground.distance - 90.0).abs() < 1e-3);
        assert!(world.nodes_at(inside).unwrap().iter().any(|node| node.kind() == "room"));
    }
}
