//! Floors that a user has planned.

use burgage_generators::{
    Building, BuildingError, BuildingKind, FixedFloor, FloorFault, Footprint, Room, RoomKind,
};
use glam::DVec2;

use crate::walking::faults;

/// The house stands turned and far out.
fn place((x, z): (f64, f64)) -> DVec2 {
    DVec2::new(0.8, 0.6).rotate(DVec2::new(x, z)) + 1e9
}

fn rect(x: [f64; 2], z: [f64; 2]) -> [DVec2; 4] {
    [(x[0], z[0]), (x[1], z[0]), (x[1], z[1]), (x[0], z[1])].map(place)
}

fn house(floors: usize) -> Building {
    let footprint = Footprint::new(rect([0.0, 12.0], [0.0, 9.0]).into(), Vec::new()).unwrap();
    Building::new(footprint, BuildingKind::House, 4).with_floors(floors)
}

const KINDS: [RoomKind; 4] =
    [RoomKind::Kitchen, RoomKind::Hall, RoomKind::Stairs, RoomKind::Library];
const INNER_DOORS: [(f64, f64); 3] = [(5.0, 1.5), (6.2, 3.5), (7.4, 2.0)];
const STREET_DOOR: (f64, f64) = (6.2, 0.0);

fn floor(doors: &[(f64, f64)]) -> FixedFloor {
    let (hall, deep) = ([5.0, 7.4], [0.0, 9.0]);
    let outlines = [
        rect([0.0, 5.0], deep),
        rect(hall, [0.0, 3.5]),
        rect(hall, [3.5, 9.0]),
        rect([7.4, 12.0], deep),
    ];
    let rooms = KINDS
        .into_iter()
        .zip(outlines)
        .fold(FixedFloor::new(), |floor, (kind, outline)| floor.with_room(kind, outline));
    doors.iter().fold(rooms, |floor, &door| floor.with_door(place(door)))
}

fn ground() -> FixedFloor {
    floor(&INNER_DOORS).with_door(place(STREET_DOOR))
}

#[test]
fn it_is_built_as_given_furnished_and_walkable() {
    for (building, index) in [
        (house(1).with_floor(0, ground()), 0),
        (house(3).with_floor(0, ground()), 0),
        (house(4).with_floor(2, floor(&INNER_DOORS)), 2),
    ] {
        let plan = building.plan().unwrap();
        assert_eq!(plan.floors().len(), building.floors());
        let rooms = &plan.rooms()[plan.floors()[index].rooms()];
        assert_eq!(rooms.iter().map(Room::kind).collect::<Vec<_>>(), KINDS);
        assert!(rooms[0].furniture().len() > 3);
        let libraries = plan.rooms().iter().filter(|room| room.kind() == RoomKind::Library);
        assert_eq!(libraries.count(), 1);
        for wanted in INNER_DOORS.map(place) {
            let middles = plan.doors()[plan.floors()[index].doors()]
                .iter()
                .map(|door| door.hinge().midpoint(door.latch()));
            let mut world =
                middles.map(|at| plan.frame().to_world(glam::DVec3::new(at.x, 0.0, at.y)));
            assert!(world.any(|at| DVec2::new(at.x, at.z).distance(wanted) < 0.01));
        }
        assert_eq!(faults(&building), [""; 0]);
    }
}

#[test]
fn faults_name_the_floor_and_the_room_or_door() {
    let extra = |x, z| ground().with_room(RoomKind::Study, rect(x, z));
    let no_stairs = FixedFloor::new().with_room(RoomKind::Hall, rect([0.0, 12.0], [0.0, 9.0]));
    for (index, given, fault) in [
        (0, floor(&[STREET_DOOR, INNER_DOORS[0], INNER_DOORS[1]]), FloorFault::Unreachable(3)),
        (0, floor(&INNER_DOORS), FloorFault::NoEntrance),
        (0, ground().with_door(place((2.0, 4.0))), FloorFault::Door(4)),
        (0, ground().with_door(DVec2::NAN), FloorFault::Door(4)),
        (1, ground(), FloorFault::Door(3)),
        (0, extra([1.0, 3.0], [1.0, 3.0]), FloorFault::Overlap(0, 4)),
        (0, extra([20.0, 23.0], [1.0, 3.0]), FloorFault::Misplaced(4)),
        (0, no_stairs.with_door(place(STREET_DOOR)), FloorFault::Stairs),
        (1, FixedFloor::new(), FloorFault::Stairs),
        (2, ground(), FloorFault::NoSuchFloor),
    ] {
        let error = house(2).with_floor(index, given).plan().unwrap_err();
        assert_eq!(error, BuildingError::Floor(index, fault));
    }
}
