use std::sync::Arc;

use burgage_core::{ChunkPos, MAX_RAY_LENGTH, QueryError, Snapshot, check_position};
use glam::DVec3;
use quick_cache::sync::Cache;

use super::{Sight, sight::Models};

const REMEMBERED_CHUNKS: usize = 4096;

/// A [`Sight`] of a whole world. It makes each chunk when a ray first enters it, and remembers the
/// latest few thousand. Threads can share it.
pub struct Scanner {
    world: Snapshot,
    chunks: Cache<ChunkPos, Arc<Sight>>,
    models: Models,
}

impl Scanner {
    /// Nothing is made until the first ray.
    pub fn new(world: Snapshot) -> Self {
        Self { world, chunks: Cache::new(REMEMBERED_CHUNKS), models: Models::default() }
    }

    /// How many metres it is along a direction to the first surface, if that is within `length`.
    pub fn distance(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<f64>, QueryError> {
        let way = direction.try_normalize().filter(|_| (0.0..=MAX_RAY_LENGTH).contains(&length));
        let (way, mut chunk) =
            (way.ok_or(QueryError::BadRay)?, ChunkPos::containing(check_position(origin)?));
        loop {
            let bounds = chunk.bounds();
            let sight = self.chunks.get_or_insert_with(&chunk, || {
                let pieces = self.world.pieces_in(chunk)?;
                Ok::<_, QueryError>(Arc::new(Sight::within(
                    pieces,
                    bounds.centre(),
                    |it| it.touches(bounds),
                    &self.models,
                )))
            })?;
            let walls = DVec3::select(way.cmpgt(DVec3::ZERO), bounds.max, bounds.min);
            let exits =
                DVec3::select(way.cmpeq(DVec3::ZERO), DVec3::INFINITY, (walls - origin) / way);
            // What reaches out of the chunk may lie behind something in the next.
            let seen = sight.look(origin, way, length.min(exits.min_element() + 1e-6));
            if seen.is_some() || exits.min_element() > length {
                return Ok(seen.map(|seen| seen.distance));
            }
            let (axis, ChunkPos { x, y, z }) = (exits.min_position(), &mut chunk);
            *[x, y, z][axis] += way[axis].signum() as i64;
        }
    }
}
