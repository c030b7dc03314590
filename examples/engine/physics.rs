//! The engine's own Rapier world.

use std::collections::HashMap;

use burgage::{
    ChunkPos, Colliders,
    glam::{DVec3, Vec3},
    physics::rapier::prelude::{
        ColliderBuilder, ColliderHandle, PhysicsWorld, Pose, RigidBodyBuilder, SharedShape,
    },
};

/// Runs on the world's physics mesher, so that no search tree is built on the engine's thread.
pub fn shape_of(colliders: &Colliders) -> Option<SharedShape> {
    let vertices = colliders.positions().iter().map(|&p| Vec3::from(p).as_dvec3()).collect();
    // A chunk of air has no triangles, and so no shape.
    SharedShape::trimesh(vertices, colliders.triangles().to_vec()).ok()
}

#[derive(Default)]
pub struct Physics {
    world: PhysicsWorld,
    chunks: HashMap<ChunkPos, Vec<ColliderHandle>>,
}

impl Physics {
    /// A chunk's colliders come again whenever an edit changes them.
    pub fn insert(&mut self, colliders: &Colliders) {
        let chunk = colliders.chunk();
        self.remove(chunk);
        let solids = colliders.prepared::<Option<SharedShape>>().cloned().flatten();
        let solids = solids.map(|shape| ColliderBuilder::new(shape).translation(chunk.origin()));
        // A prop that straddles chunks is in each, which does no harm to one that stays still.
        let props = colliders.props().iter().flat_map(|prop| {
            prop.model().colliders().iter().map(|local| {
                let half = local.size() * prop.scale() / 2.0;
                let centre = prop.frame().to_world(local.centre() * prop.scale());
                ColliderBuilder::cuboid(half.x, half.y, half.z)
                    .position(Pose::from_parts(centre, prop.rotation()))
            })
        });
        let handles =
            solids.into_iter().chain(props).map(|collider| self.world.colliders.insert(collider));
        self.chunks.insert(chunk, handles.collect());
    }

    pub fn remove(&mut self, chunk: ChunkPos) {
        for handle in self.chunks.remove(&chunk).unwrap_or_default() {
            self.world.remove_collider(handle);
        }
    }

    /// Where the ball's centre is after three seconds.
    pub fn drop_ball(&mut self, from: DVec3, radius: f64) -> DVec3 {
        let (ball, _) = self
            .world
            .insert(RigidBodyBuilder::dynamic().translation(from), ColliderBuilder::ball(radius));
        (0..180).for_each(|_| self.world.step());
        self.world.bodies[ball].translation()
    }
}
