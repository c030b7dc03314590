use std::{fmt, ops::Range};

use glam::DVec2;

use crate::{
    kinds::WindowKind,
    polygon::{Polygon, Segment},
};

/// One storey that can be walked on.
#[derive(Clone, Debug)]
pub struct Floor {
    pub(crate) storey: i32,
    pub(crate) level: f64,
    pub(crate) height: f64,
    pub(crate) region: std::sync::Arc<Polygon>,
    pub(crate) rooms: Range<usize>,
    pub(crate) doors: Range<usize>,
    pub(crate) windows: Range<usize>,
}

impl Floor {
    /// Its number from 0 at the ground, which is −1 for a basement.
    pub fn storey(&self) -> i32 {
        self.storey
    }

    /// The height of its surface above the ground.
    pub fn level(&self) -> f64 {
        self.level
    }

    /// The metres from its surface to that of the next.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// The outer face of its walls.
    pub fn outline(&self) -> &[DVec2] {
        &self.region.outline
    }

    /// Its courtyards.
    pub fn holes(&self) -> &[Vec<DVec2>] {
        &self.region.holes
    }

    /// Its part of [`Plan::rooms`](super::Plan::rooms).
    pub fn rooms(&self) -> Range<usize> {
        self.rooms.clone()
    }

    /// Its part of [`Plan::doors`](super::Plan::doors).
    pub fn doors(&self) -> Range<usize> {
        self.doors.clone()
    }

    /// Its part of [`Plan::windows`](super::Plan::windows).
    pub fn windows(&self) -> Range<usize> {
        self.windows.clone()
    }
}

/// What fills a doorway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DoorKind {
    /// Nothing: an arch, or the join of two corridors.
    Opening,
    /// A door between rooms.
    Room,
    /// The front door of a flat or a hotel room.
    Flat,
    /// The building's main door.
    Entrance,
    /// A shop's door to the street.
    Shop,
    /// A second way out.
    Back,
    /// One of a pair of leaves that let vehicles in.
    Gate,
    /// The glazed door of an [`Outdoor`](crate::Outdoor) space.
    Garden,
}

/// A way through a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub(crate) kind: DoorKind,
    pub(crate) floor: usize,
    pub(crate) is_below: bool,
    /// On the wall's centre line, with `to` on its inward side.
    pub(crate) span: Segment,
    pub(crate) hinged_at_start: bool,
    pub(crate) thickness: f64,
    pub(crate) height: f64,
    pub(crate) from: Option<usize>,
    pub(crate) to: usize,
}

impl Door {
    /// What fills it.
    pub fn kind(&self) -> DoorKind {
        self.kind
    }

    /// The floor that it is on.
    pub fn floor(&self) -> usize {
        self.floor
    }

    /// The same as its floor, but −1 in a basement.
    pub fn storey(&self) -> i32 {
        self.floor as i32 - i32::from(self.is_below)
    }

    /// The end of the opening that has the hinge, on the wall's centre line.
    pub fn hinge(&self) -> DVec2 {
        if self.hinged_at_start { self.span.from } else { self.span.to }
    }

    /// The other end of the opening.
    pub fn latch(&self) -> DVec2 {
        if self.hinged_at_start { self.span.to } else { self.span.from }
    }

    /// The degrees by which its leaf opens, right-handed about +Y, if it has one.
    pub fn swing(&self) -> Option<f64> {
        (self.kind != DoorKind::Opening).then_some(if self.hinged_at_start { -90.0 } else { 90.0 })
    }

    /// The unit direction in which one goes in, and to which the leaf opens.
    pub fn inward(&self) -> DVec2 {
        self.span.inward()
    }

    /// The width of the opening.
    pub fn width(&self) -> f64 {
        self.span.length()
    }

    /// The height of the opening.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// The thickness of its wall.
    pub fn thickness(&self) -> f64 {
        self.thickness
    }

    /// The room that one leaves, or none for the street, and the room that one enters.
    pub fn rooms(&self) -> (Option<usize>, usize) {
        (self.from, self.to)
    }
}

/// A glazed opening in an outer wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub(crate) kind: WindowKind,
    pub(crate) floor: usize,
    pub(crate) room: Option<usize>,
    /// Its place in its tier's walls.
    pub(crate) wall: usize,
    /// On the wall's outer face, with the room on its inward side.
    pub(crate) span: Segment,
    pub(crate) thickness: f64,
    /// From the outer face to the room, which is more than the thickness behind a skew wall.
    pub(crate) depth: f64,
    pub(crate) sill: f64,
    pub(crate) head: f64,
}

impl Window {
    /// Its sort.
    pub fn kind(&self) -> WindowKind {
        self.kind
    }

    /// The floor that it is on.
    pub fn floor(&self) -> usize {
        self.floor
    }

    /// The room that it lights. Those of floors that cannot be reached light none.
    pub fn room(&self) -> Option<usize> {
        self.room
    }

    /// The ends of the opening, on the wall's centre line.
    pub fn ends(&self) -> [DVec2; 2] {
        let span = self.span.moved(self.span.inward() * self.thickness / 2.0);
        [span.from, span.to]
    }

    /// The thickness of its wall.
    pub fn thickness(&self) -> f64 {
        self.thickness
    }

    /// The height of its lower edge above the floor.
    pub fn sill(&self) -> f64 {
        self.sill
    }

    /// The height of its upper edge above the floor.
    pub fn head(&self) -> f64 {
        self.head
    }
}

/// Where a plan falls short of what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// There is no room inside the walls, or beneath the roof, so it is solid.
    NoRoom,
    /// No wall has open ground and a room behind it for a door, so it is solid.
    NoEntrance,
    /// No stair fits, so only the ground floor has rooms.
    NoStairs,
    /// It is tall enough for a lift, but none fits.
    NoLift,
    /// The height allows only this many floors.
    FewerFloors(usize),
    /// A script made it, or one of its floors, so the rooms from there upwards are not known.
    Scripted,
    /// Its entrance opens into a yard that other buildings enclose, as it fits in no other wall.
    ClosedYard,
    /// In a town, it has no place for a room that its programme needs. The text says which.
    Programme(String),
    /// No stair fits under the slopes of its attic, which is left solid.
    NoAttic,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRoom => f.write_str("built solid: it has no space for a room"),
            Self::NoEntrance => f.write_str("built solid: it has no free wall for a door"),
            Self::NoStairs => f.write_str("too small for stairs: only the ground floor is usable"),
            Self::Scripted => f.write_str("a script made it, so its rooms are not known"),
            Self::ClosedYard => f.write_str("its only place for a door is in a closed yard"),
            Self::Programme(lack) => write!(f, "its programme is not met: {lack}"),
            Self::NoAttic => f.write_str("no stair reaches its attic"),
            Self::NoLift => f.write_str("it has no space for a lift"),
            Self::FewerFloors(floors) => write!(f, "its height allows only {floors} floors"),
        }
    }
}
