use glam::{DVec3, I64Vec3};

use crate::{Bounds, CHUNK_SIZE, PositionError, WORLD_LIMIT, check_position};

/// The indices of one cube of a [`Grid`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct CellPos {
    /// The index along X.
    pub x: i64,
    /// The index along Y.
    pub y: i64,
    /// The index along Z.
    pub z: i64,
}

impl CellPos {
    /// The cell with these indices.
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// The indices as x, y, z.
    pub const fn to_array(self) -> [i64; 3] {
        [self.x, self.y, self.z]
    }
}

/// Why a question about cells has no answer.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// A point is not in the world.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A length is NaN or out of its range.
    #[error("the {name} ({value}) must be from {least} to {WORLD_LIMIT}")]
    Length {
        /// Which length.
        name: &'static str,
        /// The length as given.
        value: f64,
        /// The least that it may be.
        least: f64,
    },
    /// The answer would be too long.
    #[error("that is more than {limit} cells: use larger cells or a smaller region")]
    TooMany {
        /// The most that may be listed.
        limit: usize,
    },
    /// A frustum reaches to infinity.
    #[error("the projection has no far plane, so it holds cells without end")]
    NoFarPlane,
    /// A packing's widths are unusable.
    #[error("{0:?} bits cannot be packed: each axis needs at least 1, and all at most 64")]
    Bits([u32; 3]),
    /// An index needs more bits than its packing has.
    #[error("{axis} ({index}) does not fit in {bits} bits")]
    DoesNotFit {
        /// `x`, `y` or `z`.
        axis: char,
        /// The index as given.
        index: i64,
        /// The bits that the axis has.
        bits: u32,
    },
}

pub(super) fn check_length(name: &'static str, value: f64, least: f64) -> Result<f64, CellError> {
    match (least..=WORLD_LIMIT).contains(&value) {
        true => Ok(value),
        false => Err(CellError::Length { name, value, least }),
    }
}

/// Space divided into equal cubes, with a corner at the origin.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Grid {
    size: f64,
}

impl Grid {
    /// The grid whose cells are the chunks.
    pub const CHUNKS: Self = Self { size: CHUNK_SIZE };

    /// The most cells that [`within`](Self::within) will look at.
    pub const MAX_CELLS: usize = 1 << 22;

    /// Cubes of this side, which is at least a millimetre. A power of two keeps borders exact.
    pub fn new(size: f64) -> Result<Self, CellError> {
        Ok(Self { size: check_length("cell size", size, 0.001)? })
    }

    /// The side of a cell.
    pub const fn size(self) -> f64 {
        self.size
    }

    /// The cell that holds a point. Indices come from `floor`, so none is double width at zero.
    pub fn cell(self, point: DVec3) -> Result<CellPos, PositionError> {
        check_position(point).map(|point| self.floor(point))
    }

    pub(super) fn floor(self, point: DVec3) -> CellPos {
        // The quotient can round across a border, so check it against the borders themselves.
        let index = |value: f64| {
            let guess = (value / self.size).floor();
            let above = i64::from((guess + 1.0) * self.size <= value);
            (guess as i64).saturating_add(above - i64::from(guess * self.size > value))
        };
        CellPos::new(index(point.x), index(point.y), index(point.z))
    }

    /// A cell's corner with the least coordinates.
    pub fn origin(self, cell: CellPos) -> DVec3 {
        I64Vec3::from(cell.to_array()).as_dvec3() * self.size
    }

    /// The space that a cell covers.
    pub fn bounds(self, cell: CellPos) -> Bounds {
        let index = I64Vec3::from(cell.to_array()).as_dvec3();
        Bounds::new(index * self.size, (index + 1.0) * self.size)
    }

    /// Every cell with a point at most `radius` from `centre`, in ascending order.
    pub fn within(self, centre: DVec3, radius: f64) -> Result<Vec<CellPos>, CellError> {
        let around = Bounds::around(check_position(centre)?, check_length("radius", radius, 0.0)?);
        // One more on each side takes in the cells that the sphere only touches.
        let (low, high) = (self.floor(around.min - self.size), self.floor(around.max + self.size));
        if count(low, high) > Self::MAX_CELLS as f64 {
            return Err(CellError::TooMany { limit: Self::MAX_CELLS });
        }
        let all = (low.x..=high.x).flat_map(|x| {
            (low.y..=high.y).flat_map(move |y| (low.z..=high.z).map(move |z| CellPos { x, y, z }))
        });
        Ok(all.filter(|&cell| self.bounds(cell).distance(centre) <= radius).collect())
    }
}

fn count(low: CellPos, high: CellPos) -> f64 {
    (I64Vec3::from(high.to_array()) - I64Vec3::from(low.to_array()) + 1)
        .as_dvec3()
        .element_product()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn no_cell_is_double_width_and_each_holds_its_points() {
        let grid = Grid::new(0.1).unwrap();
        assert_eq!(grid.cell(DVec3::new(-0.01, 0.0, 0.01)), Ok(CellPos::new(-1, 0, 0)));
        for step in -3000..3000 {
            let point = DVec3::new(0.1, 0.3, 1e6 + 0.7) * f64::from(step);
            let bounds = grid.bounds(grid.cell(point).unwrap());
            assert!(bounds.min.cmple(point).all() && point.cmplt(bounds.max).all(), "{point}");
        }
    }

    #[test]
    fn a_radius_misses_no_cell_of_any_point_in_it() {
        let mut rng = Rng::new(1);
        for far in [0.0, -1e5, 1e10] {
            for _ in 0..30 {
                let grid = Grid::new(rng.range(1.0, 20.0)).unwrap();
                let (centre, radius) =
                    (DVec3::splat(far + rng.range(-9.0, 9.0)), rng.range(0.0, 30.0));
                let cells = grid.within(centre, radius).unwrap();
                assert!(cells.is_sorted());
                for _ in 0..200 {
                    let way = DVec3::from([(); 3].map(|()| rng.range(-1.0, 1.0))).normalize();
                    let cell = grid.cell(centre + way * (radius - 1e-5)).unwrap();
                    assert!(cells.binary_search(&cell).is_ok());
                }
            }
        }
        assert_eq!(Grid::CHUNKS.within(DVec3::ZERO, 0.0).unwrap().len(), 8);
        assert_eq!(Grid::CHUNKS.within(DVec3::splat(8.0), 9.0).unwrap().len(), 7);
    }

    #[test]
    fn bad_questions_are_refused() {
        assert!(Grid::new(0.0).is_err() && Grid::new(f64::NAN).is_err());
        assert!(Grid::CHUNKS.cell(DVec3::NAN).is_err());
        assert!(Grid::CHUNKS.within(DVec3::ZERO, -1.0).is_err());
        assert!(matches!(Grid::CHUNKS.within(DVec3::ZERO, 1e9), Err(CellError::TooMany { .. })));
    }
}
