//! Stacks the layouts of floors into one plan.

use std::{ops::Range, rc::Rc};

use super::{Door, Floor, Lift, Note, Parts, Room, Stair, Window};
use crate::{
    building::{Building, BuildingError, layout},
    polygon::Rect,
};

pub(super) fn stack(building: Building) -> Result<Parts, BuildingError> {
    let shell = building.shell();
    let scheme = layout::scheme(shell)?;
    let mut notes = scheme.notes;
    if shell.brief.floors.is_some_and(|asked| asked > shell.floors()) {
        notes.push(Note::FewerFloors(shell.floors()));
    }

    let (mut rooms, mut doors, mut windows) = (Vec::new(), Vec::new(), Vec::new());
    let mut floors = Vec::new();
    for (floor, layout) in scheme.floors.iter().enumerate() {
        let (first, level, frame) = (rooms.len(), shell.levels[floor], shell.frame);
        let room = |(i, space)| Room { index: first + i, floor, level, frame, space };
        let door = |door: &Door| Door {
            floor,
            from: door.from.map(|room| first + room),
            to: first + door.to,
            ..*door
        };
        let window = |window: &Window| Window {
            floor,
            room: window.room.map(|room| first + room),
            ..*window
        };
        floors.push(Floor {
            level,
            height: shell.storey(floor),
            region: shell.tiers[shell.tier_of(floor)].region.clone(),
            rooms: append(&mut rooms, layout.rooms.iter().cloned().enumerate().map(room)),
            doors: append(&mut doors, layout.doors.iter().map(door)),
            windows: append(&mut windows, layout.windows.iter().map(window)),
        });
    }
    windows.extend(
        (floors.len()..shell.floors()).flat_map(|floor| layout::blank_windows(shell, floor)),
    );

    let mut stairs = Vec::new();
    for floor in 0..floors.len().saturating_sub(1) {
        let room = |floor: usize, i: usize| {
            floors[floor].rooms.start + scheme.floors[floor].stair_rooms[i]
        };
        stairs.extend(scheme.wells.iter().enumerate().map(|(i, &well)| Stair {
            well,
            floor,
            level: shell.levels[floor],
            rise: shell.storey(floor),
            rooms: (room(floor, i), room(floor + 1, i)),
            is_last: floor + 2 == floors.len(),
        }));
    }
    let lift = |(i, &shaft): (usize, &Rect)| {
        let room = |(floor, layout): (&Floor, &Rc<layout::Layout>)| {
            floor.rooms.start + layout.lift_rooms[i]
        };
        Lift { shaft, rooms: floors.iter().zip(&scheme.floors).map(room).collect() }
    };
    let lifts = scheme.shafts.iter().enumerate().map(lift).collect();
    Ok(Parts { building, floors, rooms, doors, windows, stairs, lifts, notes })
}

fn append<T>(list: &mut Vec<T>, more: impl Iterator<Item = T>) -> Range<usize> {
    let start = list.len();
    list.extend(more);
    start..list.len()
}
