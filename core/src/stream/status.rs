//! The part of [`World`] that answers questions about what is loaded.
//!
//! Unlike [`World::update`], these may wait a moment for the scheduler to finish a step.

use glam::DVec3;

use super::scheduler::Loaded;
use crate::{
    Bounds, ChunkPos, FINAL_RADIUS, Hit, Material, Node, Observer, QueryError, Source, World,
};

/// How much a world holds and has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The nodes in the tree, subdivided or not.
    pub nodes: usize,
    /// The nodes that wait to be subdivided.
    pub nodes_queued: usize,
    /// The structures that wait to be evaluated and meshed.
    pub structures_queued: usize,
    /// The chunks that wait for their colliders.
    pub colliders_queued: usize,
    /// The memory that the tree and all that is handed out take, as near as the world can count it.
    pub bytes: usize,
    /// How often a node has been subdivided.
    pub generated: u64,
    /// How often a chunk has been evaluated.
    pub evaluations: u64,
    /// How often a node has been ranked.
    pub rankings: u64,
}

/// Where a node in the tree stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeState {
    /// It is not subdivided.
    Closed,
    /// It is subdivided, but the caller has not been given its pieces.
    Generated,
    /// It is subdivided, and the caller has its pieces.
    Shown,
    /// It could not be made, and keeps its stand-in.
    Failed,
}

impl World {
    /// Whether a place is final: every node within `radius` is subdivided to its leaves, and the
    /// changes taken so far hold its pieces and colliders, as far as observers want them, with every edit.
    pub fn is_ready(&self, point: DVec3, radius: f64) -> bool {
        let wants = |chunk: &ChunkPos, observer: &Observer| {
            observer.wants_physics() && chunk.bounds().distance(observer.position()) < FINAL_RADIUS
        };
        let lacks_colliders = self.observers.values().any(|observer| {
            let mut chunks = ChunkPos::covering(Bounds::around(observer.position(), FINAL_RADIUS));
            chunks.any(|chunk| {
                wants(&chunk, observer)
                    && chunk.bounds().distance(point) <= radius
                    && !self.collidable.contains(&chunk)
            })
        });
        point.is_finite()
            && !lacks_colliders
            && self.edits_are_out()
            && self.pending(point, radius).is_empty()
    }

    /// The nodes within `radius` of a point that keep it from being final. Their descendants are not listed.
    pub fn pending(&self, point: DVec3, radius: f64) -> Vec<Node> {
        let draws = self.observers.values().any(Observer::wants_graphics);
        let mut pending = Vec::new();
        self.visit(|node, state| {
            let near = node.bounds().distance(point) < radius || node.bounds().contains(point);
            let waits = state == NodeState::Closed || (draws && state == NodeState::Generated);
            if near && waits {
                pending.push(node.clone());
            }
            near && !waits
        });
        pending
    }

    /// Walks the tree from the root, and goes below a node when `enter` gives `true`. What users
    /// added comes last, as nodes of the kind `edits`. The tree stands still meanwhile, so be quick.
    pub fn visit(&self, enter: impl FnMut(&Node, NodeState) -> bool) {
        self.threads.scheduler.lock().visit(self.mark.number, enter);
    }

    /// How much the world holds and has done.
    pub fn stats(&self) -> Stats {
        self.threads.scheduler.lock().stats()
    }

    /// The first solid or prop that a ray meets within `length` metres, if all that it passes is
    /// loaded. Edits count as soon as they are made, and props at rest.
    pub fn cast_ray(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Hit>, QueryError> {
        self.loaded().cast_ray(origin, direction, length)
    }

    /// What the solid at a point is made of, or `None` in the air, if that place is loaded.
    pub fn material_at(&self, point: DVec3) -> Result<Option<Material>, QueryError> {
        self.loaded().material_at(point)
    }

    fn loaded(&self) -> Loaded<'_> {
        Loaded { scheduler: &self.threads.scheduler, log: self.log().clone() }
    }
}
