//! The plan: rooms, doors and stairs as data, before any geometry.

mod lift;
mod parts;
mod room;
mod route;
mod stack;
mod stair;
mod walk;

use std::sync::Arc;

use burgage_core::Frame;
use glam::{DVec3, Vec3Swizzles};

use super::{Building, BuildingError};
use crate::polygon;
pub use lift::Lift;
pub(crate) use lift::doorway as lift_doorway;
pub use parts::{Door, DoorKind, Floor, Note, Window, WindowKind};
pub use room::Room;
pub(crate) use room::Space;
pub use stair::{Stair, StairKind};
pub(crate) use stair::{StairSize, Well};

/// A building's floors, rooms, doors, windows, stairs and lifts. Clones are cheap.
///
/// Every room can be reached from the entrance. Outlines and heights are in the plan's
/// [`frame`](Self::frame). Rooms are named by their place in [`rooms`](Self::rooms), and doors,
/// stairs and lifts are the edges of the graph between them.
#[derive(Clone, Debug)]
pub struct Plan(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    building: Building,
    floors: Vec<Floor>,
    rooms: Vec<Room>,
    doors: Vec<Door>,
    windows: Vec<Window>,
    stairs: Vec<Stair>,
    lifts: Vec<Lift>,
    notes: Vec<Note>,
}

impl Plan {
    pub(super) fn of(building: Building) -> Result<Self, BuildingError> {
        Ok(Self(Arc::new(stack::stack(building)?)))
    }

    pub(super) fn scripted(building: Building) -> Self {
        let (floors, rooms, doors, windows, stairs, lifts) = Default::default();
        Self(Arc::new(Parts {
            building,
            floors,
            rooms,
            doors,
            windows,
            stairs,
            lifts,
            notes: vec![Note::Scripted],
        }))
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
        let rooms = &self.rooms()[self.floors().iter().rfind(holds)?.rooms()];
        rooms.iter().find(|room| polygon::contains(room.outline(), local.xz()))
    }
}
