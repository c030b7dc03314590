use glam::DVec3;

use super::{CellPos, Grid};
use crate::{PositionError, check_position};

/// A position kept as a cell and an offset within it.
///
/// Far out, an absolute `f64` rounds every step to a few micrometres, and the errors add up. This
/// rounds alike in every cell, so the same steps give the same offsets anywhere in the world.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct CellPoint {
    grid: Grid,
    cell: CellPos,
    local: DVec3,
}

impl CellPoint {
    /// Splits a position.
    pub fn new(grid: Grid, position: DVec3) -> Result<Self, PositionError> {
        let cell = grid.floor(check_position(position)?);
        Ok(Self { grid, cell, local: position - grid.origin(cell) })
    }

    /// The corner of a cell with the least coordinates.
    pub const fn at_origin(grid: Grid, cell: CellPos) -> Self {
        Self { grid, cell, local: DVec3::ZERO }
    }

    /// The cell that holds it.
    pub const fn cell(self) -> CellPos {
        self.cell
    }

    /// Its offset from the cell's origin.
    pub const fn local(self) -> DVec3 {
        self.local
    }

    /// Its absolute position.
    pub fn position(self) -> DVec3 {
        self.grid.origin(self.cell) + self.local
    }

    /// The point a step away, in whichever cell holds that.
    #[must_use]
    pub fn moved(self, step: DVec3) -> Self {
        let local = self.local + step;
        let carry = self.grid.floor(local);
        let cell = CellPos::new(
            self.cell.x.saturating_add(carry.x),
            self.cell.y.saturating_add(carry.y),
            self.cell.z.saturating_add(carry.z),
        );
        Self { cell, local: local - self.grid.origin(carry), ..self }
    }

    /// The way from here to an absolute position, with no rounding from the distance to the origin.
    pub fn to(self, position: DVec3) -> DVec3 {
        (position - self.grid.origin(self.cell)) - self.local
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_steps_give_the_same_offset_at_any_distance() {
        let step = DVec3::new(0.0233, -0.011, 0.007);
        let walk = |far: f64| {
            let start = CellPoint::new(Grid::CHUNKS, DVec3::splat(far)).unwrap();
            (0..10_000).fold(start, |point, _| point.moved(step))
        };
        assert_eq!(walk(0.0).local(), walk(1e10).local());
        assert!(walk(0.0).position().distance(step * 10_000.0) < 1e-9);
        assert!(walk(-1e10).to(DVec3::splat(-1e10)).distance(step * -10_000.0) < 1e-9);
    }
}
