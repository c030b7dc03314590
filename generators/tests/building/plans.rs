//! Plans that make sense.

use std::collections::{BTreeMap, BTreeSet};

use burgage_generators::{Building, BuildingKind, DoorKind, Footprint, Plan, Room, RoomKind};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::footprints::{area, contains, edges, random, ring, typical};

fn typical_plans() -> impl Iterator<Item = Plan> {
    let of_kind = |&kind| (0..4).map(move |seed| typical(kind, seed).plan().unwrap());
    BuildingKind::ALL.iter().flat_map(of_kind)
}

fn all_plans() -> impl Iterator<Item = Plan> {
    typical_plans().chain((1000..1400).map(|seed| random(seed).plan().unwrap()))
}

fn coverage(plan: &Plan) -> f64 {
    let floors = plan.floors().iter();
    let gross = floors.map(|floor| {
        area(floor.outline()) - floor.holes().iter().map(|hole| area(hole)).sum::<f64>()
    });
    plan.rooms().iter().map(|room| area(room.outline())).sum::<f64>() / gross.sum::<f64>()
}

#[test]
fn rooms_cover_most_of_each_floor_and_keep_apart() {
    for plan in all_plans() {
        let seed = plan.building().seed();
        assert!(coverage(&plan) >= 0.7, "seed {seed}: {}", coverage(&plan));
        for floor in plan.floors() {
            let rooms = &plan.rooms()[floor.rooms()];
            for (room, &corner) in
                rooms.iter().flat_map(|room| room.outline().iter().map(move |p| (room, p)))
            {
                let is_inside = contains(floor.outline(), corner)
                    && !floor.holes().iter().any(|hole| contains(hole, corner));
                let holds = |other: &Room| {
                    other.index() != room.index() && contains(other.outline(), corner)
                };
                assert!(is_inside && !rooms.iter().any(holds), "seed {seed}: {room:?}");
            }
        }
    }
}

#[test]
fn living_rooms_have_windows_and_bathrooms_lead_nowhere() {
    use RoomKind::*;
    for plan in all_plans() {
        for room in plan.rooms() {
            let (i, seed) = (room.index(), plan.building().seed());
            if matches!(
                room.kind(),
                LivingRoom | LivingKitchen | Studio | Bedroom | ChildsRoom | HotelRoom
            ) {
                assert!(
                    plan.windows().iter().any(|window| window.room() == Some(i)),
                    "seed {seed}: {room:?}"
                );
            } else if matches!(room.kind(), Bathroom | Toilet | Washroom) {
                let doors = plan
                    .doors()
                    .iter()
                    .filter(|door| door.rooms().0 == Some(i) || door.rooms().1 == i);
                assert_eq!(doors.count(), 1, "seed {seed}: {room:?}");
            }
        }
    }
}

#[test]
fn a_flat_is_a_whole_home_behind_one_front_door() {
    use RoomKind::*;
    for plan in typical_plans()
        .filter(|plan| matches!(plan.building().kind(), BuildingKind::Flats | BuildingKind::Shops))
    {
        let (floor, mut flats) = (&plan.floors()[1], BTreeMap::<_, Vec<_>>::new());
        for room in &plan.rooms()[floor.rooms()] {
            flats.entry(room.unit()).or_default().push(room.kind());
        }
        flats.remove(&None);
        assert!(flats.len() >= 2);
        for (unit, kinds) in flats {
            let has = |any: &[RoomKind]| any.iter().any(|kind| kinds.contains(kind));
            assert!(
                has(&[Bathroom])
                    && has(&[Bedroom, Studio])
                    && has(&[Kitchen, LivingKitchen, Studio]),
                "{kinds:?}"
            );
            let sides = |(from, to): (Option<usize>, usize)| {
                [from.unwrap(), to].map(|room| plan.rooms()[room].unit())
            };
            let doors =
                plan.doors()[floor.doors()].iter().map(|door| (door.kind(), sides(door.rooms())));
            let outer: Vec<_> = doors.filter(|(_, [a, b])| (*a == unit) != (*b == unit)).collect();
            assert_eq!(outer, [(DoorKind::Flat, [None, unit])]);
        }
    }
}

#[test]
fn every_hotel_room_has_its_bathroom() {
    for plan in typical_plans().filter(|plan| plan.building().kind() == BuildingKind::Hotel) {
        let rooms = &plan.rooms()[plan.floors()[1].rooms()];
        let kinds: Vec<_> =
            rooms.iter().filter(|room| room.unit().is_some()).map(Room::kind).collect();
        let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
        let (bedrooms, bathrooms) = (count(RoomKind::HotelRoom), count(RoomKind::Bathroom));
        assert!(
            bedrooms >= 10 && bathrooms == bedrooms && kinds.len() == 2 * bedrooms,
            "{kinds:?}"
        );
    }
}

#[test]
fn each_kind_has_rooms_of_its_own() {
    use {BuildingKind as B, RoomKind::*};
    let mut all = BTreeSet::new();
    for plan in typical_plans() {
        let kinds: BTreeSet<_> = plan.rooms().iter().map(Room::kind).collect();
        let wanted: &[RoomKind] = match plan.building().kind() {
            B::House | B::Terrace | B::Flats => &[Bedroom, Bathroom, Stairs],
            B::Shops => &[Stockroom, Toilet, Bedroom],
            B::Office => &[Reception, OpenOffice, Washroom],
            B::Hotel => &[Reception, HotelRoom, Bathroom],
            B::School => &[Classroom, StaffRoom, Washroom],
            B::Warehouse => &[Warehouse, Office],
            B::Church => &[Nave, Stairs],
            B::Garage => &[Garage],
            _ => &[Reception, OpenOffice, Bedroom],
        };
        assert!(
            wanted.iter().all(|kind| kinds.contains(kind)),
            "{:?}: {kinds:?}",
            plan.building().kind()
        );
        all.extend(kinds);
    }
    assert!(all.len() >= 25, "{all:?}");
}

#[test]
fn a_tower_steps_back() {
    let plan = typical(BuildingKind::Tower, 1).with_floors(100).plan().unwrap();
    let areas: Vec<_> = plan.floors().iter().map(|floor| area(floor.outline())).collect();
    assert_eq!(areas.len(), 100);
    assert!(areas.is_sorted_by(|a, b| a >= b) && areas[99] < 0.6 * areas[0]);
    assert!(plan.route(plan.rooms().len() - 1).last().unwrap().y > 330.0);
}

#[test]
fn walls_are_blind_where_neighbours_touch() {
    // One neighbour covers the whole of the longest wall, and one half of the opposite wall.
    let neighbours = [
        ring(&[(-5.0, -9.0), (25.0, -9.0), (25.0, 0.0), (-5.0, 0.0)]),
        ring(&[(0.0, 11.1), (10.0, 11.1), (10.0, 20.0), (0.0, 20.0)]),
    ];
    let outline = ring(&[(0.0, 0.0), (20.0, 0.0), (20.0, 11.0), (0.0, 11.0)]);
    let footprint = Footprint::new(outline, Vec::new()).unwrap().with_neighbours(neighbours);
    for &kind in BuildingKind::ALL {
        let plan = Building::new(footprint.clone(), kind, 5).with_floors(3).plan().unwrap();
        let street_doors = plan.doors().iter().filter(|door| door.rooms().0.is_none());
        let ends = plan
            .windows()
            .iter()
            .map(|window| window.ends())
            .chain(street_doors.map(|door| [door.hinge(), door.latch()]));
        let world = |point: DVec2| plan.frame().to_world(DVec3::new(point.x, 0.0, point.y)).xz();
        let ends: Vec<_> = ends.flatten().map(world).collect();
        assert!(ends.iter().all(|end| end.y > 0.25 && (end.y < 10.75 || end.x > 10.0)), "{kind:?}");
        assert!(kind == BuildingKind::Garage || ends.iter().any(|end| end.y > 10.75), "{kind:?}");
    }
}

#[test]
fn windows_do_not_run_into_partitions_or_each_other() {
    for plan in all_plans() {
        for floor in plan.floors().iter().take(2) {
            let windows = &plan.windows()[floor.windows()];
            for (i, window) in windows.iter().enumerate() {
                let (room, [a, b]) = (&plan.rooms()[window.room().unwrap()], window.ends());
                let along = |point: DVec2| (point - a).dot((b - a).normalize());
                let spans_it = |(p, q): (DVec2, DVec2)| along(p) < 0.0 && along(q) > along(b);
                assert!(
                    edges(room.outline()).any(spans_it),
                    "seed {}: {window:?}",
                    plan.building().seed()
                );
                let is_on =
                    |point: DVec2| point.distance(a) + point.distance(b) < a.distance(b) + 1e-6;
                assert!(!windows[..i].iter().flat_map(|other| other.ends()).any(is_on));
            }
        }
    }
}
