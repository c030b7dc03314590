//! What a map's buildings are, and how they stand.

use burgage_core::{
    Finish,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
use burgage_generators::{BuildingKind, Plan, RoomKind, Window};

use super::{
    Place, hilly, level,
    sketch::{Sketch, hillside, village},
};

impl Place {
    fn plan(&self, name: &str) -> Plan {
        self.city.find_building(name).expect(name).plan().unwrap()
    }
}

/// The point this far outside the entrance, at the level of the ground there.
fn doorstep(plan: &Plan, metres: f64) -> DVec3 {
    let door = plan.entrance().unwrap();
    let step = door.hinge().midpoint(door.latch()) - door.inward() * metres;
    plan.frame().to_world(DVec3::new(step.x, 0.0, step.y))
}

fn street() -> Sketch {
    let mut map = Sketch::default();
    map.way(&[[-200.0, 0.0], [200.0, 0.0]], "highway=residential");
    map
}

#[test]
fn on_a_hill_each_door_faces_its_street_and_is_level_with_the_ground_before_it() {
    let place = hilly(&village(), hillside);
    let row = (1..=5).map(|number| (format!("hauptstrasse {number}"), DVec2::Y));
    for (name, towards) in row.chain([("Villa".into(), DVec2::Y), ("Eck".into(), DVec2::X)]) {
        let plan = place.plan(&name);
        let (near, far) = (doorstep(&plan, 0.6), doorstep(&plan, 1.6));
        assert!((far - near).xz().dot(towards) > 0.99, "{name}");
        assert!((place.height(near.x, near.z) - near.y).abs() < 0.02 && near.y > 295.0, "{name}");
    }
    assert!(
        place.plan("5 Hauptstraße").building().ground()
            > place.plan("way/4").building().ground() + 3.0
    );
}

#[test]
fn a_mapped_entrance_outranks_the_street() {
    let mut map = street();
    map.way(
        &[[0.0, 10.0], [20.0, 10.0], [20.0, 19.0], [20.0, 24.0], [0.0, 24.0], [0.0, 10.0]],
        "building=apartments;name=A",
    );
    map.node([20.0, 19.0], "entrance=main");
    map.way(&[[25.0, 0.0], [25.0, 40.0]], "highway=footway");
    let door = doorstep(&level(&map).plan("A"), 0.0).xz();
    assert!(door.distance(DVec2::new(20.0, 19.0)) < 1.0, "{door}");
}

#[test]
fn a_church_is_a_church_a_garage_a_garage_and_a_shop_a_shop() {
    let mut map = village();
    map.rectangle([60.0, 15.0, 30.0, 13.0], "building=church;name=Kirche");
    map.rectangle([-60.0, 9.0, 4.0, 7.0], "building=garage;name=Garage");
    let place = level(&map);
    let kinds = |name| {
        let plan = place.plan(name);
        (plan.building().kind(), Vec::from_iter(plan.rooms().iter().map(|room| room.kind())))
    };
    assert_eq!(kinds("Kirche"), (BuildingKind::Church, vec![RoomKind::Nave]));
    assert_eq!(kinds("Garage"), (BuildingKind::Garage, vec![RoomKind::Garage]));
    assert!(kinds("brot & <salz> \"1\"").1.contains(&RoomKind::Shop));
    let church = place.plan("Kirche");
    assert!(church.rooms()[0].props().filter(|prop| prop.model().name() == "pew").count() > 10);
    let [tower, nave] =
        [63.5, 80.0].map(|x| 100.0 - place.sight([x, 100.0, 21.5], DVec3::NEG_Y).unwrap());
    assert!(tower > 1.8 * nave && nave > 12.0, "{tower} {nave}");
}

#[test]
fn a_passage_runs_through_its_building_under_the_upper_floors() {
    for tags in ["tunnel=building_passage", "tunnel=yes"] {
        let mut map = street();
        map.rectangle([-15.0, 8.0, 30.0, 12.0], "building=apartments;building:levels=4");
        map.way(&[[0.0, 0.0], [0.0, 8.0]], "highway=service");
        map.way(&[[0.0, 8.0], [0.0, 20.0]], &format!("highway=service;{tags}"));
        let place = level(&map);
        assert_eq!(place.sight([0.0, 1.5, 0.0], DVec3::Z), None);
        assert!((place.sight([0.0, 1.0, 14.0], DVec3::Y).unwrap() - 3.0).abs() < 0.2);
        for x in [-8.0, 8.0] {
            let plan = place.city.building_near(DVec2::new(x, 14.0)).unwrap().plan().unwrap();
            assert_eq!((plan.floors().len(), plan.building().id()), (4, Some("way/2")));
            let east =
                |window: &Window| plan.frame().to_world(window.ends()[0].extend(0.0).xzy()).x;
            assert!(plan.windows().iter().all(|window| east(window).abs() > 2.0));
        }
    }
}

#[test]
fn what_begins_above_the_ground_stands_on_posts() {
    let mut map = street();
    map.rectangle([0.0, 10.0, 14.0, 14.0], "building=office;min_height=5;height=12");
    let place = level(&map);
    assert!((place.sight([7.0, 1.0, 17.0], DVec3::Y).unwrap() - 4.0).abs() < 0.01);
    assert!(place.sight([-5.0, 1.0, 10.3], DVec3::X).unwrap() < 5.3);
    assert!((place.sight([0.1, 20.0, 17.0], DVec3::NEG_Y).unwrap() - 8.0).abs() < 0.01);
}

#[test]
fn twelve_shapes_of_roof_differ_and_take_their_height_colour_and_direction() {
    let shapes = "flat gabled hipped half-hipped mansard gambrel saltbox round pyramidal dome onion skillion";
    let (mut map, x) = (street(), |number: usize| 20.0 * number as f64 - 150.0);
    let tags = "building=house;height=12;roof:height=4;roof:material=slate;roof:colour=#336699";
    for (number, shape) in shapes.split(' ').enumerate() {
        map.rectangle([x(number), 10.0, 14.0, 8.0], &format!("{tags};roof:shape={shape}"));
    }
    map.rectangle(
        [0.0, -30.0, 14.0, 8.0],
        &format!("{tags};roof:shape=gabled;roof:orientation=across"),
    );
    map.rectangle(
        [30.0, -30.0, 14.0, 8.0],
        &format!("{tags};roof:shape=skillion;roof:direction=E"),
    );
    let place = level(&map);
    assert!(place.report.warnings.is_empty());
    let hit =
        |x, z| place.world.cast_ray(DVec3::new(x, 50.0, z), DVec3::NEG_Y, 99.0).unwrap().unwrap();
    let mut sections = std::collections::BTreeSet::new();
    for (number, shape) in shapes.split(' ').enumerate() {
        let hits = [[0.3, 14.1], [4.0, 13.0], [7.1, 10.8], [7.1, 12.6], [7.1, 16.9]]
            .map(|[u, z]| hit(x(number) + u, z));
        // A stair head may stand on a flat roof.
        let highest = if shape == "flat" { 14.9 } else { 12.9 };
        assert!(hits.iter().all(|hit| (7.9..highest).contains(&hit.point.y)), "{shape}");
        assert_eq!(
            (hits[4].material.finish(), hits[4].material.colour()),
            (Finish::SLATE, 0x336699),
            "{shape}"
        );
        assert!(
            sections.insert(hits.map(|hit| (hit.point.y * 5.0) as i32)),
            "{shape} is like another"
        );
    }
    assert!(hit(2.0, -26.0).normal.x < -0.3 && hit(37.0, -26.0).normal.x > 0.2);
}
