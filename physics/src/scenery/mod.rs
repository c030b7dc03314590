//! The colliders that have arrived from the world.
//!
//! What is here depends on the machine's speed. A tick therefore reads only the chunks that the
//! simulation's own state says it needs, and runs only once all of those are here.

mod chunk_shape;
mod holds;
mod slow_disk;
mod source;

use std::collections::BTreeMap;

use burgage_core::{Bounds, Change, ChunkPos, Fingerprint, Prop, WORLD_LIMIT, glam::DVec3};
pub use chunk_shape::ChunkShape;
pub(crate) use holds::Holds;
use rapier3d::prelude::Ray;
pub use slow_disk::SlowDisk;
pub use source::ColliderSource;

#[derive(Default)]
pub(crate) struct Scenery(BTreeMap<ChunkPos, ChunkShape>);

/// The chunks of the world that hold a point of `bounds`.
pub(crate) fn chunks_in(bounds: Bounds) -> impl Iterator<Item = ChunkPos> {
    let inside = bounds.intersection(Bounds::around(DVec3::ZERO, WORLD_LIMIT - 0.001));
    (!inside.is_empty()).then(|| ChunkPos::covering(inside)).into_iter().flatten()
}

impl Scenery {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Colliders(colliders) => {
                let shape =
                    colliders.prepared().cloned().unwrap_or_else(|| ChunkShape::new(colliders));
                self.0.insert(colliders.chunk(), shape);
            }
            Change::DropColliders(chunk) => drop(self.0.remove(chunk)),
            _ => {}
        }
    }

    pub fn get(&self, chunk: ChunkPos) -> Option<&ChunkShape> {
        self.0.get(&chunk)
    }

    pub fn covers(&self, region: Bounds) -> bool {
        chunks_in(region).all(|chunk| self.0.contains_key(&chunk))
    }

    pub fn within(&self, region: Bounds) -> impl Iterator<Item = (ChunkPos, &ChunkShape)> {
        chunks_in(region).filter_map(|chunk| Some((chunk, self.get(chunk)?)))
    }

    /// The doors, lifts and loose props that can reach into a region, each once, in order of id.
    pub fn movable_within(&self, region: Bounds) -> Vec<&Prop> {
        let all = self.within(region).flat_map(|(_, shape)| shape.movable.iter());
        let mut props: Vec<_> = all.filter(|prop| prop.reach().touches(region)).collect();
        props.sort_by_key(|prop| prop.id());
        props.dedup_by_key(|prop| prop.id());
        props
    }

    /// Changes when anything in the region's chunks does.
    pub fn fingerprint(&self, region: Bounds) -> Fingerprint {
        self.within(region).map(|(_, shape)| shape.fingerprint).sum()
    }

    /// The distance and normal of the first fixed thing in a region's chunks that a ray meets.
    pub fn cast_ray(&self, region: Bounds, ray: Ray, range: f64) -> Option<(f64, DVec3)> {
        let hits = self.within(region).flat_map(|(chunk, shape)| {
            let local = Ray::new(ray.origin - chunk.origin(), ray.dir);
            let shapes = shape.mesh.iter().chain(&shape.furniture);
            shapes.filter_map(move |shape| shape.cast_local_ray_and_get_normal(&local, range, true))
        });
        hits.map(|hit| (hit.time_of_impact, hit.normal)).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
