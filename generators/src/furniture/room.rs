use glam::DVec2;

use crate::{
    kinds::RoomKind,
    polygon::{Ring, Segment, positive, simplify},
};

/// An empty room, in the plan's frame.
#[derive(Clone, Debug)]
pub(crate) struct RoomToFurnish {
    pub(super) kind: RoomKind,
    pub(super) outline: Ring,
    pub(super) ceiling: f64,
    /// Each opening that people pass through runs from its hinge, and says whether its leaf swings into this room.
    pub(crate) doors: Vec<(Segment, bool)>,
    /// Each has the height of its sill.
    pub(crate) windows: Vec<(Segment, f64)>,
    /// Stairs, voids and columns, from which furniture keeps a passage's width.
    pub(crate) kept_clear: Vec<Ring>,
}

impl RoomToFurnish {
    /// The outline follows the walls' inner faces, wound either way.
    pub(crate) fn new(kind: RoomKind, outline: &[DVec2], ceiling: f64) -> Self {
        let mut outline = positive(outline.to_vec());
        simplify(&mut outline, 2e-3);
        let (doors, windows, kept_clear) = (Vec::new(), Vec::new(), Vec::new());
        Self { kind, outline, ceiling, doors, windows, kept_clear }
    }
}
