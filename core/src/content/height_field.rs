use glam::{DVec2, DVec3};

use crate::{Bounds, CHUNK_SIZE, Material};

/// A square tile of ground, solid from its surface down to a level bottom.
///
/// It is meshed directly, and becomes brushes only in the columns of chunks that an edit touches.
/// Each cell is two triangles, split along the diagonal from its least x and z to its greatest.
#[derive(Clone, Debug, PartialEq)]
pub struct HeightField {
    corner: DVec2,
    step: f64,
    cells: usize,
    bottom: f64,
    /// Row by row, with a ring beyond the tile so that normals agree with its neighbours'.
    samples: Vec<(f64, Material)>,
}

/// Why a [`HeightField`] cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum HeightFieldError {
    /// The tile does not cover whole chunks in whole steps.
    #[error(
        "a height field's corner and side must be multiples of 16 m, its side at most 1024 m, and its step 1, 2, 4, 8 or 16 m"
    )]
    OffGrid,
    /// A height is not a number above the bottom.
    #[error("the height at {at} is {height}, which is not above the bottom ({bottom})")]
    BadHeight {
        /// The sample's x and z.
        at: DVec2,
        /// Its height.
        height: f64,
        /// The tile's bottom.
        bottom: f64,
    },
}

impl HeightField {
    /// Samples `ground` for a height and a material at each point of a grid, and one step beyond it.
    /// Heights are rounded to millimetres. `corner` is the least x and z.
    pub fn sample(
        corner: DVec2,
        side: f64,
        step: f64,
        bottom: f64,
        mut ground: impl FnMut(DVec2) -> (f64, Material),
    ) -> Result<Self, HeightFieldError> {
        let on_grid = [corner.x, corner.y, side].iter().all(|v| v % CHUNK_SIZE == 0.0);
        if !on_grid
            || !(CHUNK_SIZE..=1024.0).contains(&side)
            || ![1.0, 2.0, 4.0, 8.0, 16.0].contains(&step)
        {
            return Err(HeightFieldError::OffGrid);
        }
        let cells = (side / step) as usize;
        let mut samples = Vec::with_capacity((cells + 3).pow(2));
        for row in 0..cells + 3 {
            for column in 0..cells + 3 {
                let at = corner + (DVec2::new(column as f64, row as f64) - 1.0) * step;
                let (height, material) = ground(at);
                if !(height.is_finite() && height > bottom) {
                    return Err(HeightFieldError::BadHeight { at, height, bottom });
                }
                samples.push(((height * 1e3).round() / 1e3, material));
            }
        }
        Ok(Self { corner, step, cells, bottom, samples })
    }

    /// The number of cells along each side.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// The height at which it stops being solid.
    pub fn bottom(&self) -> f64 {
        self.bottom
    }

    /// The side of a cell, in metres.
    pub fn step(&self) -> f64 {
        self.step
    }

    /// The grid point with these indices along x and z, each from 0 to [`cells`](Self::cells).
    pub fn point(&self, column: usize, row: usize) -> DVec3 {
        let at = self.corner + DVec2::new(column as f64, row as f64) * self.step;
        DVec3::new(at.x, self.samples[self.index(column, row)].0, at.y)
    }

    /// The material at a grid point.
    pub fn material(&self, column: usize, row: usize) -> Material {
        self.samples[self.index(column, row)].1
    }

    /// The smooth normal at a grid point.
    pub fn normal(&self, column: usize, row: usize) -> DVec3 {
        let i = self.index(column, row);
        let fall = |stride: usize| self.samples[i - stride].0 - self.samples[i + stride].0;
        DVec3::new(fall(1), 2.0 * self.step, fall(self.cells + 3)).normalize()
    }

    /// The box from its bottom to its highest point.
    pub fn bounds(&self) -> Bounds {
        let grid =
            (0..=self.cells).flat_map(|row| (0..=self.cells).map(move |column| (column, row)));
        let surface = Bounds::of_points(grid.map(|(column, row)| self.point(column, row)));
        Bounds::new(surface.min.with_y(self.bottom), surface.max)
    }

    fn index(&self, column: usize, row: usize) -> usize {
        (row + 1) * (self.cells + 3) + column + 1
    }
}
