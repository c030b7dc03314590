//! Stacks the layouts of floors into one plan.

use std::{ops::Range, sync::Arc};

use burgage_core::check_position;
use glam::DVec3;

use crate::{
    building::{
        outside::brief::{Brief, Building, BuildingError},
        plan::{
            Parts, Plan,
            lift::Lift,
            parts::{Door, Floor, Note, Window},
            room::Room,
            stair::Stair,
        },
    },
    kinds::BuildingKind,
    polygon::Rect,
};

impl Building {
    /// Lays out its floors, rooms, doors, windows and stairs.
    pub fn plan(&self) -> Result<Plan, BuildingError> {
        let Brief { floors, height, ground, .. } = self.brief;
        if let Some(floors) = floors.filter(|floors| !(1..=Self::MAX_FLOORS).contains(floors)) {
            return Err(BuildingError::Floors(floors));
        }
        if let Some(height) = height.filter(|&m| !(m > 0.0 && m <= Self::MAX_HEIGHT)) {
            return Err(BuildingError::Height(height));
        }
        check_position(DVec3::Y * ground).map_err(BuildingError::Ground)?;
        let known = || self.brief.style.facades.architectures();
        if let Some(name) =
            self.brief.architecture.as_deref().filter(|name| known().all(|other| other != *name))
        {
            return Err(BuildingError::Architecture(
                name.into(),
                known().map(String::from).collect(),
            ));
        }
        let tiers = self.shell().tiers.iter();
        match tiers.map(|tier| tier.region.area() * tier.floors.len() as f64).sum() {
            area if area > Self::MAX_FLOOR_AREA => Err(BuildingError::FloorArea(area)),
            _ if self.kind() == BuildingKind::Canopy => Ok(Plan::without_rooms(self.clone())),
            _ => stack(self.clone()).map(|parts| Plan(Arc::new(parts))),
        }
    }
}

fn stack(building: Building) -> Result<Parts, BuildingError> {
    let shell = building.shell();
    let scheme = super::scheme(shell)?;
    let mut notes = scheme.notes;
    if shell.brief.floors.is_some_and(|asked| asked > shell.floors()) {
        notes.push(Note::FewerFloors(shell.floors()));
    }

    let (mut rooms, mut doors, mut windows) = (Vec::new(), Vec::new(), Vec::new());
    let mut floors = Vec::new();
    for (floor, layout) in scheme.floors.iter().enumerate() {
        let (first, level, frame) = (rooms.len(), shell.levels[floor], shell.frame);
        let room =
            |(i, space)| Room { index: first + i, floor, level, frame, space, scripted: None };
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
        (floors.len()..shell.floors())
            .flat_map(|floor| super::windows::blank_windows(shell, floor)),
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
        let room = |(floor, layout): (&Floor, &std::rc::Rc<super::Layout>)| {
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
