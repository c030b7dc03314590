use std::sync::Arc;

use glam::DVec2;

use crate::{
    polygon::{Ring, Segment, positive, simplify},
    rules::rooms::RoomRules,
};

/// An empty room, in the plan's frame.
#[derive(Clone, Debug)]
pub(crate) struct RoomToFurnish {
    pub(super) rules: Arc<RoomRules>,
    pub(super) outline: Ring,
    pub(super) ceiling: f64,
    pub(crate) doors: Vec<Doorway>,
    /// The middle of the last door by which it is entered, back doors apart.
    pub(crate) way_in: DVec2,
    pub(crate) windows: Vec<Opening>,
    /// Stairs, voids and columns, from which furniture keeps a passage's width.
    pub(crate) kept_clear: Vec<Ring>,
}

/// An opening that people pass through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Doorway {
    /// From its hinge, on the wall's face.
    pub span: Segment,
    /// Whether a leaf swings into this room.
    pub swings_in: bool,
    /// Its height, if it has a casing.
    pub casing: Option<f64>,
}

/// A window, on the wall's face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    pub span: Segment,
    pub sill: f64,
    pub head: f64,
    /// Whether it is at the far end of a recess, as a dormer's is.
    pub is_in_alcove: bool,
}

impl RoomToFurnish {
    /// The outline follows the walls' inner faces, wound either way.
    pub(crate) fn new(rules: Arc<RoomRules>, outline: &[DVec2], ceiling: f64) -> Self {
        let mut outline = positive(outline.to_vec());
        simplify(&mut outline, 2e-3);
        let (doors, windows, kept_clear) = (Vec::new(), Vec::new(), Vec::new());
        let way_in = outline.first().copied().unwrap_or_default();
        Self { rules, outline, ceiling, doors, way_in, windows, kept_clear }
    }
}
