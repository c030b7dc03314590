use glam::DVec2;

use crate::{
    RoomKind,
    polygon::{Ring, Segment, positive, simplify},
};

/// An empty room, in the plan's frame.
#[derive(Clone, Debug)]
pub(crate) struct RoomToFurnish {
    pub(super) kind: RoomKind,
    pub(super) outline: Ring,
    pub(super) ceiling: f64,
    /// Each runs from its hinge, and says whether its leaf swings into this room.
    pub(super) doors: Vec<(Segment, bool)>,
    /// Each has the height of its sill.
    pub(super) windows: Vec<(Segment, f64)>,
    pub(super) kept_clear: Vec<Ring>,
}

impl RoomToFurnish {
    /// The outline follows the walls' inner faces, wound either way.
    pub(crate) fn new(kind: RoomKind, outline: &[DVec2], ceiling: f64) -> Self {
        let mut outline = positive(outline.to_vec());
        simplify(&mut outline, 2e-3);
        let (doors, windows, kept_clear) = (Vec::new(), Vec::new(), Vec::new());
        Self { kind, outline, ceiling, doors, windows, kept_clear }
    }

    /// Adds any opening that people pass through.
    pub(crate) fn add_door(&mut self, hinge: DVec2, latch: DVec2, swings_in: bool) {
        self.doors.push((Segment::new(hinge, latch), swings_in));
    }

    pub(crate) fn add_window(&mut self, from: DVec2, to: DVec2, sill: f64) {
        self.windows.push((Segment::new(from, to), sill));
    }

    /// Keeps furniture a passage's width away from a stair, void or column.
    pub(crate) fn keep_clear(&mut self, area: &[DVec2]) {
        self.kept_clear.push(area.to_vec());
    }
}
