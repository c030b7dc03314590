use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use burgage_core::{Frame, Node, Prop, Rng};
use glam::{DVec2, DVec3};

use crate::{
    furniture::{Furnishing, RoomToFurnish, furnish},
    kinds::RoomKind,
    polygon::{self, Rect, Ring},
    style::Style,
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
    /// Where scripts may furnish it: its floor's node, and what they turn out to put here.
    pub(crate) scripted: Option<Arc<Scripted>>,
}

pub(crate) type Scripted = (Node, PropsIn, OnceLock<Vec<Furnishing>>);
/// Gives the props that scripts leave in a room of the floor with this node.
pub(crate) type PropsIn = fn(&Node, usize) -> Vec<Prop>;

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

    /// What stands in it, with heights from its floor. It is furnished on the first call. In a
    /// room from a node, or from [`plan_among`](crate::Building::plan_among), scripts have their say.
    pub fn furniture(&self) -> &[Furnishing] {
        let Some((floor, props_in, furniture)) = self.scripted.as_deref() else {
            return self.planned_furniture();
        };
        let local = |prop: &Prop| Furnishing::of_prop(prop, self.floor_frame());
        furniture.get_or_init(|| props_in(floor, self.index).iter().map(local).collect())
    }

    /// Its furniture, placed in the world.
    pub fn props(&self) -> impl Iterator<Item = Prop> + '_ {
        self.props_of(self.furniture())
    }

    pub(crate) fn planned_furniture(&self) -> &[Furnishing] {
        let Space { to_furnish, style, seed, furniture, .. } = &*self.space;
        furniture.get_or_init(|| furnish(to_furnish, &style.furnishing, &mut Rng::new(*seed)))
    }

    pub(crate) fn props_of<'a>(
        &self,
        furniture: &'a [Furnishing],
    ) -> impl Iterator<Item = Prop> + use<'a> {
        let floor = self.floor_frame();
        furniture.iter().map(move |furnishing| furnishing.prop(floor))
    }

    /// The same room, as a child of a floor's node.
    pub(crate) fn on_floor(&self, node: &Node, props_in: PropsIn) -> Self {
        let scripted = || Arc::new((node.clone(), props_in, OnceLock::new()));
        Self { scripted: self.space.style.scripts_interiors().then(scripted), ..self.clone() }
    }

    fn floor_frame(&self) -> Frame {
        self.frame.with_origin(self.frame.origin() + DVec3::Y * self.level)
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Room({} {} on floor {})", self.index, self.kind().name(), self.floor)
    }
}
