//! The plan of a building that a save keeps, and walks through it.

use std::{fmt, sync::Arc};

use burgage_core::{Address, Frame, GenerateError, Node, Prop, PropId, Snapshot};
use glam::{DVec2, DVec3};
use serde::Deserialize;

use super::{
    stair::Stair,
    walk::{Interior, Passage, Place},
};
use crate::{
    building::outside::shell::HALF_WALL,
    furniture::Furnishing,
    kinds::StairKind,
    polygon::{self, Ring},
};

/// Reports do not give it. No outer wall is thicker.
const OUTER_WALL: f64 = 0.32;
/// Walkers pass under what begins higher than this.
const HEADROOM: f64 = 1.0;

/// The [`data`](Node::data) of a node that a save holds in place of a generated one.
#[derive(Clone)]
pub struct StoredPlan(Arc<dyn Storage>);

/// Where a [`StoredPlan`] is read from.
pub trait Storage: fmt::Debug + Send + Sync {
    /// As it was stored, or else for a node, an id and an origin.
    fn json(&self, moved: Option<(&str, &str, DVec3)>) -> Result<Option<String>, GenerateError>;
    /// What routes need of the same.
    fn rooms(&self) -> Option<StoredRooms>;
}

impl StoredPlan {
    #[doc(hidden)]
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self(storage)
    }

    /// If it is a building, what `building_json` gave for it in world coordinates when it was stored.
    pub fn json(&self) -> Result<Option<String>, GenerateError> {
        self.0.json(None)
    }

    /// The same as `building_json` gives it for these arguments.
    pub fn json_in(
        &self,
        node: &str,
        id: &str,
        origin: DVec3,
    ) -> Result<Option<String>, GenerateError> {
        self.0.json(Some((node, id, origin)))
    }
}

impl fmt::Debug for StoredPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StoredPlan({:?})", self.0)
    }
}

/// The members of a building's report that say how it is walked.
#[derive(Deserialize)]
pub struct StoredRooms {
    ground: f64,
    usable_floors: usize,
    rooms: Vec<StoredRoom>,
    doors: Vec<StoredDoor>,
    stairs: Vec<StoredStair>,
}

#[derive(Deserialize)]
struct StoredRoom {
    floor: usize,
    /// Format 1 has none, and no basements.
    #[serde(default)]
    storey: i32,
    level: f64,
    outline: Ring,
}

#[derive(Deserialize)]
struct StoredDoor {
    rooms: (Place, usize),
    hinge: DVec2,
    latch: DVec2,
}

#[derive(Deserialize)]
struct StoredStair {
    kind: StairKind,
    rooms: (usize, usize),
    outline: [DVec2; 4],
}

/// A kept building, whose furniture is the props of its rooms' nodes.
pub(crate) struct KeptBuilding {
    stored: StoredRooms,
    address: Address,
    world: Snapshot,
}

impl KeptBuilding {
    pub fn of(world: &Snapshot, node: &Node) -> Option<Self> {
        let stored = node.data::<StoredPlan>()?.0.rooms()?;
        let world = world.with_log(Default::default());
        Some(Self { stored, address: node.address().clone(), world })
    }

    /// The rooms of one of its node's children.
    pub fn rooms_on(&self, child: usize) -> impl Iterator<Item = usize> {
        (0..self.stored.rooms.len()).filter(move |&room| self.child_with(room) == child)
    }

    /// The room behind the entrance, or that at which a stair arrives on another floor.
    pub fn landing(&self, child: usize) -> Option<usize> {
        let mut rooms = self.passages().into_iter().flat_map(|it| [Some(it.to), it.from]).flatten();
        rooms.find(|&room| self.child_with(room) == child)
    }

    fn child_with(&self, room: usize) -> usize {
        let room = &self.stored.rooms[room];
        if room.storey < 0 { self.stored.usable_floors } else { room.floor }
    }

    fn door(&self, door: &StoredDoor) -> Option<Passage> {
        let ((from, to), middle) = (door.rooms, door.hinge.midpoint(door.latch));
        let (outline, level) = self.floor_of(to)?;
        let (before, thickness) = match from {
            Some(room) => (self.floor_of(room)?.1, 2.0 * HALF_WALL),
            None => (self.stored.ground, OUTER_WALL),
        };
        let across = (door.latch - door.hinge).try_normalize()?.perp();
        let inward =
            if polygon::contains(outline, middle + across * 0.4) { across } else { -across };
        Some(Passage::door(door.rooms, middle, inward, thickness, [before, level]))
    }

    fn stair(&self, stair: &StoredStair) -> Option<Passage> {
        let levels = [self.floor_of(stair.rooms.0)?.1, self.floor_of(stair.rooms.1)?.1];
        Some(Stair::in_hole(stair.kind, stair.outline, levels, stair.rooms)?.passage())
    }
}

impl Interior for KeptBuilding {
    fn floor_of(&self, room: usize) -> Option<(&[DVec2], f64)> {
        self.stored.rooms.get(room).map(|room| (&room.outline[..], room.level))
    }

    fn things_in(&self, room: usize) -> Vec<Ring> {
        let (child, level) = (self.child_with(room), self.stored.rooms[room].level);
        let place = self.rooms_on(child).take_while(|&other| other < room).count();
        let node = self.address.child(child as u32).child(place as u32);
        let props = (0..).map_while(|i| self.world.prop(&PropId::Generated(node.clone(), i)));
        let stands = |prop: &Prop| {
            !prop.model().colliders().is_empty() && prop.bounds().min.y < level + HEADROOM
        };
        let footprint = |prop: Prop| Furnishing::of_prop(&prop, Frame::WORLD).footprint();
        let stair = self.stored.stairs.iter().find(|it| it.rooms.0 == room || it.rooms.1 == room);
        props
            .filter(stands)
            .map(footprint)
            .chain(stair.map(|it| it.outline))
            .map(Vec::from)
            .collect()
    }

    fn passages(&self) -> Vec<Passage> {
        let StoredRooms { doors, stairs, .. } = &self.stored;
        let inner = doors.iter().filter(|door| door.rooms.0.is_some());
        let doors = doors.first().into_iter().chain(inner).filter_map(|door| self.door(door));
        doors.chain(stairs.iter().filter_map(|stair| self.stair(stair))).collect()
    }
}
