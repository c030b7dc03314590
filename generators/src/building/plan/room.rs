use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use burgage_core::{Frame, Prop, Rng};
use glam::{DVec2, DVec3};

use crate::{
    Furnishing, RoomKind, RoomToFurnish, Style, furnish,
    polygon::{self, Rect, Ring},
};

/// A space for people, corridors and stairs included. It is also the
/// [`data`](burgage_core::Node::data) of a node of kind `room`.
#[derive(Clone)]
pub struct Room {
    pub(crate) index: usize,
    pub(crate) floor: usize,
    pub(crate) level: f64,
    pub(crate) frame: Frame,
    pub(crate) space: Arc<Space>,
}

/// What a room shares with its twins on like floors.
pub(crate) struct Space {
    pub(crate) kind: RoomKind,
    pub(crate) outline: Ring,
    pub(crate) height: f64,
    pub(crate) unit: Option<usize>,
    /// The part that a stair takes.
    pub(crate) well: Option<Rect>,
    pub(crate) to_furnish: RoomToFurnish,
    pub(crate) seed: u64,
    pub(crate) style: Arc<Style>,
    pub(crate) furniture: OnceLock<Vec<Furnishing>>,
}

impl Room {
    /// Its place in [`Plan::rooms`](super::Plan::rooms).
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it is for.
    pub fn kind(&self) -> RoomKind {
        self.space.kind
    }

    /// The floor that it is on, from 0.
    pub fn floor(&self) -> usize {
        self.floor
    }

    /// The height of its floor above the ground.
    pub fn level(&self) -> f64 {
        self.level
    }

    /// The metres from its floor to its ceiling.
    pub fn height(&self) -> f64 {
        self.space.height
    }

    /// The inner faces of its walls: a simple polygon of `(x, z)` points.
    pub fn outline(&self) -> &[DVec2] {
        &self.space.outline
    }

    /// Its floor area in square metres.
    pub fn area(&self) -> f64 {
        polygon::area(self.outline())
    }

    /// The number, on its floor, of the flat, hotel room or shop that it is part of.
    pub fn unit(&self) -> Option<usize> {
        self.space.unit
    }

    /// The frame of its plan, which takes its outline and level into the world.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// What stands in it, with heights from its floor. It is furnished on the first call.
    pub fn furniture(&self) -> &[Furnishing] {
        let Space { to_furnish, style, seed, furniture, .. } = &*self.space;
        furniture.get_or_init(|| furnish(to_furnish, &style.furnishing, &mut Rng::new(*seed)))
    }

    /// Its furniture, placed in the world.
    pub fn props(&self) -> impl Iterator<Item = Prop> + '_ {
        let floor = self.frame.with_origin(self.frame.origin() + DVec3::Y * self.level);
        self.furniture().iter().map(move |furnishing| furnishing.prop(floor))
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Room({} {} on floor {})", self.index, self.kind().name(), self.floor)
    }
}
