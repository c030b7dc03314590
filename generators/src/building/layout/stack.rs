//! Stacks the layouts of floors into one plan.

use std::{ops::Range, sync::Arc};

use burgage_core::{check_position, mix};
use glam::DVec3;

use crate::{
    building::{
        outside::{
            brief::{Brief, Building, BuildingError},
            shell::{BASEMENT, SLAB},
        },
        plan::{
            Parts, Plan,
            lift::Lift,
            outdoor::Outdoor,
            parts::{Door, Floor, Note, Window},
            room::{Room, Space},
            stair::Stair,
        },
    },
    kinds::BuildingKind,
    polygon::Rect,
    suggestion::suggestion,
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
        let style = &self.brief.style;
        if let Some(name) =
            self.brief.type_name.as_deref().filter(|it| style.buildings.named(it).is_none())
        {
            return Err(BuildingError::Type(name.into(), suggestion(name, style.building_types())));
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
    let mut notes = scheme.notes.clone();
    match scheme.lack() {
        Some(lack) if !shell.brief.is_lenient => return Err(BuildingError::Programme(lack)),
        lack => notes.extend(lack.map(Note::Programme)),
    }
    if shell.brief.floors.is_some_and(|asked| asked > shell.floors()) {
        notes.push(Note::FewerFloors(shell.floors()));
    }

    let (mut rooms, mut doors, mut windows) = (Vec::new(), Vec::new(), Vec::new());
    let (mut floors, mut outdoors) = (Vec::new(), Vec::new());
    let above = scheme.floors.iter().enumerate().map(|(floor, layout)| (floor, false, &**layout));
    let layouts =
        Vec::from_iter(above.chain(scheme.basement.iter().map(|layout| (0, true, layout))));
    for &(floor, is_below, layout) in &layouts {
        let (first, frame) = (rooms.len(), shell.frame);
        let level = shell.levels[floor] - if is_below { BASEMENT } else { 0.0 };
        let room = |(i, space): (usize, Arc<Space>)| {
            // Each flat and each shop has people of its own, and so has each floor of a workplace.
            let is_one_home = layout.review.essentials != Default::default() || is_below;
            let own = space.unit.map_or(0, |unit| unit as u64 + 1);
            let home = mix(shell.brief.seed, if is_one_home { 0 } else { mix(floor as u64, own) });
            let (furnished, scripted) = Default::default();
            Room {
                index: first + i,
                floor,
                is_below,
                home,
                furnished,
                level,
                frame,
                space,
                scripted,
            }
        };
        let door = |door: &Door| Door {
            floor,
            is_below,
            from: door.from.map(|room| first + room),
            to: first + door.to,
            ..*door
        };
        let window = |window: &Window| Window {
            floor,
            room: window.room.map(|room| first + room),
            ..*window
        };
        let outdoor =
            |it: &Outdoor| Outdoor { level: level + it.level, door: door(&it.door), ..it.clone() };
        outdoors.extend(layout.outdoors.iter().map(outdoor));
        floors.push(Floor {
            storey: floor as i32 - i32::from(is_below),
            level,
            height: if is_below {
                BASEMENT
            } else {
                shell.attic_on(floor).map_or(shell.storey(floor), |_| shell.ceiling(floor) + SLAB)
            },
            region: shell.tiers[shell.tier_of(floor)].region.clone(),
            rooms: append(&mut rooms, layout.rooms.iter().cloned().enumerate().map(room)),
            doors: append(&mut doors, layout.doors.iter().map(door)),
            windows: append(&mut windows, layout.windows.iter().map(window)),
        });
    }
    let usable = scheme.floors.len();
    windows.extend(
        (usable..shell.floors()).flat_map(|floor| super::windows::blank_windows(shell, floor)),
    );

    let mut stairs = Vec::new();
    let flights = (1..usable)
        .map(|head| (head - 1, head))
        .chain((usable..floors.len()).map(|foot| (foot, 0)));
    for (foot, head) in flights {
        let room = |at: usize, i: usize| floors[at].rooms.start + layouts[at].2.stair_rooms[i];
        let (floor, is_below, _) = layouts[foot];
        stairs.extend(scheme.wells.iter().enumerate().map(|(i, &well)| Stair {
            well,
            floor,
            is_below,
            level: floors[foot].level,
            rise: floors[foot].height,
            rooms: (room(foot, i), room(head, i)),
            is_last: head + 1 == usable,
        }));
    }
    let basement = floors.drain(usable..).next();
    let lift = |(i, &shaft): (usize, &Rect)| {
        let room = |(floor, layout): (&Floor, &std::rc::Rc<super::Layout>)| {
            floor.rooms.start + layout.lift_rooms[i]
        };
        Lift { shaft, rooms: floors.iter().zip(&scheme.floors).map(room).collect() }
    };
    let lifts = scheme.shafts.iter().enumerate().map(lift).collect();
    Ok(Parts { building, floors, basement, outdoors, rooms, doors, windows, stairs, lifts, notes })
}

fn append<T>(list: &mut Vec<T>, more: impl Iterator<Item = T>) -> Range<usize> {
    let start = list.len();
    list.extend(more);
    start..list.len()
}
