//! The two integer grids: one that shapes are rounded to, and a finer one for mesh vertices.

use glam::{DVec3, I64Vec3, IVec3};

use crate::{Bounds, CHUNK_SIZE, ChunkPos};

/// Shapes are rounded to quarters of a millimetre.
pub(super) const UNITS_PER_METRE: f64 = 4000.0;

/// The side of a chunk, in grid units: just under 2¹⁶.
pub(super) const CHUNK_UNITS: i64 = (CHUNK_SIZE * UNITS_PER_METRE) as i64;

/// Mesh vertices are rounded to about a micrometre. Every such step across a chunk is an `f32`, so
/// neighbours agree on their border to the last bit.
pub(super) const STEPS_PER_METRE: i64 = 1 << 20;

/// The side of a chunk, in mesh steps.
pub(super) const CHUNK_STEPS: i32 = CHUNK_SIZE as i32 * STEPS_PER_METRE as i32;

/// A vertex in mesh steps from its chunk's origin.
pub(crate) type MeshPoint = IVec3;

pub(crate) fn mesh_point_in_metres(point: MeshPoint) -> [f32; 3] {
    (point.as_vec3() / STEPS_PER_METRE as f32).to_array()
}

/// The mesh point within a step of a grid point that is in or beside the chunk.
pub(super) fn mesh_point_near(units: I64Vec3) -> MeshPoint {
    (units * STEPS_PER_METRE / UNITS_PER_METRE as i64).as_ivec3()
}

pub(super) fn mesh_point_in_units(point: MeshPoint) -> DVec3 {
    point.as_dvec3() * (UNITS_PER_METRE / STEPS_PER_METRE as f64)
}

/// The nearest whole number, without the library call that `f64::round` is on most targets.
pub(super) fn nearest(value: f64) -> i64 {
    (value + 0.5f64.copysign(value)) as i64
}

/// The nearest grid point.
pub(super) fn snap(metres: DVec3) -> I64Vec3 {
    I64Vec3::from_array((metres * UNITS_PER_METRE).to_array().map(nearest))
}

/// A box in grid units, borders included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GridBox {
    pub min: I64Vec3,
    pub max: I64Vec3,
}

impl GridBox {
    pub const EMPTY: Self = Self { min: I64Vec3::MAX, max: I64Vec3::MIN };

    pub fn of_points(points: impl IntoIterator<Item = I64Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, p| all.union(Self { min: p, max: p }))
    }

    /// The chunks from `low` to `high`. Indices far outside the world are pulled in, not wrapped.
    pub fn of_chunks(low: ChunkPos, high: ChunkPos) -> Self {
        const FAR: I64Vec3 = I64Vec3::splat(1 << 32);
        let corner = |c: ChunkPos| I64Vec3::new(c.x, c.y, c.z).clamp(-FAR, FAR) * CHUNK_UNITS;
        Self { min: corner(low), max: corner(high) + CHUNK_UNITS }
    }

    pub fn of_chunk(chunk: ChunkPos) -> Self {
        Self::of_chunks(chunk, chunk)
    }

    /// The least and greatest chunks that it touches, if only on their borders.
    pub fn chunk_range(self) -> (ChunkPos, ChunkPos) {
        let containing = |point: I64Vec3| {
            let [x, y, z] = point.to_array().map(|v| v.div_euclid(CHUNK_UNITS));
            ChunkPos::new(x, y, z)
        };
        (containing(self.min - 1), containing(self.max))
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn grown(self, margin: i64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, offset: I64Vec3) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether the two share more than a border.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Whether `other` is inside and clear of the border.
    pub fn surrounds(self, other: Self) -> bool {
        self.min.cmplt(other.min).all() && other.max.cmplt(self.max).all()
    }

    pub fn centre(self) -> DVec3 {
        (self.min + self.max).as_dvec3() * 0.5
    }

    pub fn size(self) -> DVec3 {
        (self.max - self.min).as_dvec3()
    }

    pub fn in_metres(self) -> Bounds {
        Bounds::new(self.min.as_dvec3() / UNITS_PER_METRE, self.max.as_dvec3() / UNITS_PER_METRE)
    }
}
