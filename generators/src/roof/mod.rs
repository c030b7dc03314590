//! Roofs on any outline.
//!
//! A pitched roof is the lowest of the slopes that rise from its eaves. Each slope is confined to
//! a convex stretch in front of its own wall, so the whole is found by clipping convex polygons.
//! That gives the ridges and valleys of a straight skeleton with no events to order, and so with
//! no degenerate cases.

mod eaves;
mod envelope;
mod flat;
mod pitched;
mod profile;
#[cfg(test)]
mod tests;
mod walls;

use burgage_core::{Edit, Frame, Material, MeshBuilder};
use glam::{DVec2, DVec3};

pub(crate) use pitched::Pitched;
use walls::Wall;

use crate::kinds::RoofShape;

/// An outline with more corners than this gets a flat roof.
const MAX_PITCHED_CORNERS: usize = 256;

/// A roof over an outline of `(x, z)` points near the origin. It rises from y = 0.
///
/// Making one and asking its height costs about as much as copying the outline.
#[derive(Clone, Debug)]
#[must_use]
pub(crate) struct Roof {
    rings: Vec<Vec<DVec2>>,
    party_walls: Vec<bool>,
    shape: RoofShape,
    pitch: f64,
    height: Option<f64>,
    aim: Option<DVec2>,
    overhang: f64,
    covering: Material,
    wall: Material,
}

impl Roof {
    /// No roof is lower, in metres.
    pub const MIN_HEIGHT: f64 = 0.3;

    /// A roof on rings of any winding. One on more than 256 corners is flat.
    pub fn new(outline: &[DVec2], holes: &[Vec<DVec2>], shape: RoofShape) -> Self {
        let rings: Vec<_> = std::iter::once(outline.to_vec()).chain(holes.to_vec()).collect();
        let corners: usize = rings.iter().map(Vec::len).sum();
        let shape = if corners > MAX_PITCHED_CORNERS { RoofShape::Flat } else { shape };
        Self {
            rings,
            party_walls: Vec::new(),
            shape,
            pitch: 38.0,
            height: None,
            aim: None,
            overhang: 0.4,
            covering: if shape == RoofShape::Flat { Material::CONCRETE } else { Material::TILE },
            wall: Material::PLASTER,
        }
    }

    /// Marks the edges that touch a neighbour: those of the outline, then those of each hole, each
    /// from a corner to the next. Nothing overhangs them, and they become gables where they can.
    pub fn with_party_walls(self, party_walls: &[bool]) -> Self {
        Self { party_walls: party_walls.to_vec(), ..self }
    }

    /// Sets the slope of a gabled or hipped roof, from 5 to 75 degrees. A shed has a third of it.
    pub fn with_pitch(self, degrees: f64) -> Self {
        Self { pitch: within(degrees, 5.0, 75.0), ..self }
    }

    /// Sets the height of the ridge or parapet, from 0.3 to 100 m, whatever pitch that takes.
    pub fn with_height(self, metres: f64) -> Self {
        Self { height: Some(within(metres, Self::MIN_HEIGHT, 100.0)), ..self }
    }

    /// Sets the direction in which its main slope falls, where the outline is plain enough.
    pub fn with_aim(self, aim: Option<DVec2>) -> Self {
        Self { aim, ..self }
    }

    pub fn with_overhang(self, overhang: f64) -> Self {
        Self { overhang, ..self }
    }

    /// Sets what it is covered with, and what its gables and parapets are made of.
    pub fn with_materials(self, covering: Material, wall: Material) -> Self {
        Self { covering, wall, ..self }
    }

    /// The shape that it will have.
    pub fn shape(&self) -> RoofShape {
        self.shape
    }

    /// The height of its highest point, in metres.
    pub fn height(&self) -> f64 {
        match (self.height, self.shape) {
            (Some(height), _) => height,
            (None, RoofShape::Flat) => flat::PARAPET_HEIGHT,
            (None, _) => pitched::natural_height(self, &walls::of(self)),
        }
    }

    /// The solids that it is made of, in a frame, given its [slopes](Self::pitched).
    pub fn edits(&self, pitched: Option<&Pitched>, frame: Frame) -> Vec<Edit> {
        let edits = match pitched {
            Some(pitched) => pitched.edits(),
            None => flat::edits(self, &walls::of(self)),
        };
        edits.into_iter().map(|edit| edit.within(frame)).collect()
    }

    /// Draws its likeness in a frame. A coarse one has no eaves, and no inside to its parapet.
    pub fn draw(&self, mesh: &mut MeshBuilder, frame: Frame, coarse: bool) {
        self.draw_of(Pitched::new(self, &walls::of(self), !coarse).as_ref(), mesh, frame, coarse);
    }

    /// [`draw`](Self::draw), for a caller that has the slopes already.
    pub(crate) fn draw_of(
        &self,
        pitched: Option<&Pitched>,
        mesh: &mut MeshBuilder,
        frame: Frame,
        coarse: bool,
    ) {
        let (origin, rotation) = (frame.origin(), frame.rotation());
        let mut corners = Vec::new();
        let mut face = |local: &[DVec3], material| {
            corners.clear();
            corners.extend(local.iter().map(|&point| origin + rotation * point));
            mesh.polygon(&corners, material);
        };
        match pitched {
            Some(pitched) => pitched.draw(&mut face),
            None => flat::draw(self, &walls::of(self), coarse, &mut face),
        }
    }

    /// Its slopes, unless it is flat.
    pub(crate) fn pitched(&self) -> Option<Pitched> {
        Pitched::new(self, &walls::of(self), true)
    }
}

/// Clamps, and takes NaN for the least.
fn within(value: f64, least: f64, most: f64) -> f64 {
    if value >= least { value.min(most) } else { least }
}

/// Takes a convex polygon, anticlockwise from outside.
type Face<'a> = &'a mut dyn FnMut(&[DVec3], Material);
