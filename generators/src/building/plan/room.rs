use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use burgage_core::{Child, Frame, Node, Prop, Rng, mix};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    building::outside::shell::bounds_of,
    furniture::{Furnished, Furnishing, Household, RoomToFurnish, details, furnish},
    kinds::{RoomKind, node_kind},
    polygon::{self, Rect, Ring, raised},
    rules::rooms::RoomRules,
    style::Style,
};

/// A space for people, corridors and stairs included. It is also the
/// [`data`](burgage_core::Node::data) of a node of kind `room`.
#[derive(Clone)]
pub struct Room {
    pub(crate) index: usize,
    pub(crate) floor: usize,
    pub(crate) is_below: bool,
    /// The seed that it shares with the other rooms of its home or workplace.
    pub(crate) home: u64,
    /// What stands in it, and then that with its details.
    pub(crate) furnished: Arc<(OnceLock<Furnished>, OnceLock<Vec<Furnishing>>)>,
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
    pub(crate) rules: Arc<RoomRules>,
    pub(crate) outline: Ring,
    pub(crate) height: f64,
    pub(crate) unit: Option<usize>,
    /// The part that a stair takes.
    pub(crate) well: Option<Rect>,
    pub(crate) to_furnish: RoomToFurnish,
    pub(crate) seed: u64,
    pub(crate) style: Arc<Style>,
}

impl Room {
    /// Its place in [`Plan::rooms`](super::Plan::rooms).
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it is for.
    pub fn kind(&self) -> RoomKind {
        self.space.rules.family()
    }

    /// The name of its kind in its style, such as `ward`.
    pub fn type_name(&self) -> &str {
        &self.space.rules.name
    }

    /// The same as its floor, but −1 in a basement.
    pub fn storey(&self) -> i32 {
        self.floor as i32 - i32::from(self.is_below)
    }

    /// The floor that it is on, from 0. That of a basement is 0 too.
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

    /// What is in it, small things last, with heights from its floor.
    /// It is furnished on the first call. In a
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

    fn furnished(&self) -> &Furnished {
        let Space { to_furnish, style, .. } = &*self.space;
        let make = || furnish(to_furnish, &style.furnishing, Household::new(self.home), self.rng());
        self.furnished.0.get_or_init(make)
    }

    fn planned_furniture(&self) -> &[Furnishing] {
        self.furnished.1.get_or_init(|| [self.planned_large(), &self.planned_details()].concat())
    }

    /// The furniture and the lamps.
    pub(crate) fn planned_large(&self) -> &[Furnishing] {
        &self.furnished().pieces
    }

    pub(crate) fn planned_details(&self) -> Vec<Furnishing> {
        let (Space { to_furnish, style, .. }, rng) = (&*self.space, &mut self.rng().fork(0));
        details(to_furnish, self.furnished(), &style.furnishing, Household::new(self.home), rng)
    }

    /// What may be in a walker's way.
    pub(crate) fn large(&self) -> &[Furnishing] {
        if self.scripted.is_some() { self.furniture() } else { self.planned_large() }
    }

    /// Its twins on other floors have their own.
    fn rng(&self) -> Rng {
        Rng::new(mix(self.space.seed, self.floor as u64))
    }

    pub(crate) fn props_of<'a>(
        &self,
        furniture: &'a [Furnishing],
    ) -> impl Iterator<Item = Prop> + use<'a> {
        let floor = self.floor_frame();
        furniture.iter().map(move |furnishing| furnishing.prop(floor))
    }

    /// The space that it takes in the world.
    pub(crate) fn child(&self) -> Child {
        let bounds = bounds_of(self.frame, self.outline(), self.level, self.level + self.height());
        let corners = self.outline().iter().map(|&at| self.frame.to_world(raised(at, 0.0)).xz());
        Child::new(node_kind::ROOM, bounds).with_outline(corners)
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
        write!(f, "Room({} {} on floor {})", self.index, self.type_name(), self.storey())
    }
}
