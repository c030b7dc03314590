//! What is done with whatever a reader accepts, since the fault may only show then.

use burgage::{Bounds, ChunkPos, Snapshot, glam::DVec3};

/// Meshes a world at a point, makes its colliders and casts a ray there. Errors are fine.
pub fn look_at(world: &Snapshot, point: DVec3) {
    if burgage::check_position(point).is_ok() {
        let chunk = ChunkPos::containing(point);
        drop((world.pieces_in(chunk), world.colliders(chunk)));
        drop(world.props_in(Bounds::around(point, 8.0)));
        drop(world.cast_ray(point + DVec3::Y * 8.0, DVec3::NEG_Y, 16.0));
    }
}

/// Does so where each transaction of its log begins.
pub fn look_at_edits(world: &Snapshot) {
    for (_, transaction) in world.log().entries().iter().take(4) {
        transaction.extent().take(1).for_each(|bounds| look_at(world, bounds.centre()));
    }
}
