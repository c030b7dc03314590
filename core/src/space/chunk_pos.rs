use glam::{DVec3, I64Vec3};

use super::Bounds;

/// The side of a chunk, in metres.
pub const CHUNK_SIZE: f64 = 16.0;

/// One cube of the grid in which solids are evaluated and colliders are handed over.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct ChunkPos {
    /// The index along X.
    pub x: i64,
    /// The index along Y.
    pub y: i64,
    /// The index along Z.
    pub z: i64,
}

impl ChunkPos {
    /// The chunk with these indices.
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Self { x, y, z }
    }

    /// The chunk that holds a point. Indices come from `floor`, so none is double width at zero.
    pub fn containing(point: DVec3) -> Self {
        let I64Vec3 { x, y, z } = (point / CHUNK_SIZE).floor().as_i64vec3();
        Self { x, y, z }
    }

    /// Every chunk that holds a point of `bounds`, in ascending order.
    pub fn covering(bounds: Bounds) -> impl Iterator<Item = Self> {
        let (low, high) = (Self::containing(bounds.min), Self::containing(bounds.max));
        (low.x..=high.x).flat_map(move |x| {
            (low.y..=high.y).flat_map(move |y| (low.z..=high.z).map(move |z| Self { x, y, z }))
        })
    }

    /// The corner with the least coordinates, to which the chunk's geometry is relative.
    pub fn origin(self) -> DVec3 {
        I64Vec3::new(self.x, self.y, self.z).as_dvec3() * CHUNK_SIZE
    }

    /// The space that it covers.
    pub fn bounds(self) -> Bounds {
        Bounds::new(self.origin(), self.origin() + CHUNK_SIZE)
    }
}
