//! The plan: rooms, doors and stairs as data, before any geometry.

pub(crate) mod lift;
pub(crate) mod outdoor;
pub(crate) mod parts;
pub(crate) mod room;
mod route;
pub(crate) mod stair;
pub(crate) mod stored;
pub(crate) mod walk;

use std::{collections::BTreeMap, sync::Arc};

use burgage_core::{Frame, Node};
use glam::{DVec3, Vec3Swizzles};
use {
    lift::Lift,
    outdoor::Outdoor,
    parts::{Door, Floor, Note, Window},
    room::{PropsIn, Room},
    stair::Stair,
};

use crate::{building::outside::brief::Building, polygon};

/// A building's floors, rooms, doors, windows, stairs and lifts. Clones are cheap.
///
/// Every room can be reached from the entrance. Outlines and heights are in the plan's
/// [`frame`](Self::frame). Rooms are named by their place in [`rooms`](Self::rooms), and doors,
/// stairs and lifts are the edges of the graph between them.
#[derive(Clone, Debug)]
pub struct Plan(pub(crate) Arc<Parts>);

#[derive(Clone, Debug)]
pub(crate) struct Parts {
    pub building: Building,
    pub floors: Vec<Floor>,
    pub basement: Option<Floor>,
    pub outdoors: Vec<Outdoor>,
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub windows: Vec<Window>,
    pub stairs: Vec<Stair>,
    pub lifts: Vec<Lift>,
    pub notes: Vec<Note>,
}

impl Plan {
    pub(crate) fn without_rooms(building: Building) -> Self {
        let (floors, basement, outdoors, rooms, doors, windows, stairs, lifts, notes) =
            Default::default();
        Self(Arc::new(Parts {
            building,
            floors,
            basement,
            outdoors,
            rooms,
            doors,
            windows,
            stairs,
            lifts,
            notes,
        }))
    }

    /// The same plan, with its rooms on the nodes of their floors.
    pub(crate) fn on_floors(&self, nodes: &BTreeMap<usize, &Node>, props_in: PropsIn) -> Self {
        let placed = |room: &Room| {
            nodes.get(&room.floor).map_or(room.clone(), |node| room.on_floor(node, props_in))
        };
        Self(Arc::new(Parts {
            rooms: self.rooms().iter().map(placed).collect(),
            ..Parts::clone(&self.0)
        }))
    }

    /// What is left if a script makes a floor. No stair leads past it, so those above go too.
    pub(crate) fn scripted_from(&self, floor: usize) -> Self {
        let mut parts = Parts::clone(&self.0);
        parts.floors.truncate(floor);
        parts.rooms.retain(|room| room.floor < floor);
        parts.outdoors.retain(|outdoor| outdoor.floor() < floor);
        parts.doors.retain(|door| door.floor < floor);
        parts.windows.retain(|window| window.floor < floor);
        parts.stairs.retain(|stair| stair.floor + 1 < floor);
        parts.lifts.retain_mut(|lift| {
            lift.rooms.truncate(floor);
            floor > 0
        });
        parts.notes = vec![Note::Scripted];
        Self(Arc::new(parts))
    }

    /// What was planned.
    pub fn building(&self) -> &Building {
        &self.0.building
    }

    /// What takes the plan's coordinates into the world. Its origin is on the ground.
    pub fn frame(&self) -> Frame {
        self.building().frame()
    }

    /// The floors that have rooms, from the ground up. A solid building has none.
    pub fn floors(&self) -> &[Floor] {
        &self.0.floors
    }

    /// The floor below the ground, if it has one. Its rooms, doors and stairs come after all others.
    pub fn basement(&self) -> Option<&Floor> {
        self.0.basement.as_ref()
    }

    /// Its floors and then its basement, as the children of its node are.
    pub(crate) fn storeys(&self) -> impl Iterator<Item = &Floor> {
        self.floors().iter().chain(self.basement())
    }

    pub(crate) fn storey(&self, index: usize) -> &Floor {
        self.floors().get(index).or(self.basement()).expect("it is one of the storeys")
    }

    /// Its balconies, roof terraces and courtyards that a door leads to.
    pub fn outdoors(&self) -> &[Outdoor] {
        &self.0.outdoors
    }

    /// Every room, floor by floor.
    pub fn rooms(&self) -> &[Room] {
        &self.0.rooms
    }

    /// Every doorway, floor by floor.
    pub fn doors(&self) -> &[Door] {
        &self.0.doors
    }

    /// Every window, floor by floor.
    pub fn windows(&self) -> &[Window] {
        &self.0.windows
    }

    /// Every stair, floor by floor.
    pub fn stairs(&self) -> &[Stair] {
        &self.0.stairs
    }

    /// Every lift.
    pub fn lifts(&self) -> &[Lift] {
        &self.0.lifts
    }

    /// The main door, unless the building is solid.
    pub fn entrance(&self) -> Option<&Door> {
        self.doors().first()
    }

    /// Where it falls short of what was asked for.
    pub fn notes(&self) -> &[Note] {
        &self.0.notes
    }

    /// The room that holds a point of the world.
    pub fn room_at(&self, point: DVec3) -> Option<&Room> {
        let local = self.frame().to_local(point);
        let holds = |floor: &&Floor| (-0.05..floor.height).contains(&(local.y - floor.level));
        let rooms = &self.rooms()
            [self.floors().iter().rfind(holds).or(self.basement().filter(holds))?.rooms()];
        rooms.iter().find(|room| polygon::contains(room.outline(), local.xz()))
    }
}
