use burgage_core::glam::DVec3;
use rapier3d::prelude::{Collider, ContactModificationContext, PhysicsHooks, Pose};

/// A body may be this many metres into a surface and still count as lying on it.
const SINKING: f64 = 0.004;
/// The cosine of the least tilt from a face's normal that marks a contact with its edge.
const FLUSH: f64 = 1.0 - 1e-9;

/// Drops the tilted contacts that the edges of a flat floor's triangles give to a body that passes
/// over them. Rapier's own cure needs the triangles to be joined in one mesh, and ours meet across
/// chunks and structures.
pub(super) struct SmoothSeams;

impl PhysicsHooks for SmoothSeams {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (first, second) =
            (&context.colliders[context.collider1], &context.colliders[context.collider2]);
        let Some(contacts) = context.rigid() else { return };
        let (scenery, body, triangle, outwards) = match first.parent() {
            None => (first, second, contacts.manifold.subshape1, *contacts.normal),
            Some(_) => (second, first, contacts.manifold.subshape2, -*contacts.normal),
        };
        let Some(mesh) = scenery.shape().as_trimesh() else { return };
        let triangle = mesh.triangle(triangle);
        let Some(normal) = triangle.normal() else { return };
        if normal.dot(outwards) > FLUSH {
            return;
        }
        let pose = body.position().append_translation(-scenery.translation());
        let velocity = body.parent().map_or(DVec3::ZERO, |parent| context.bodies[parent].linvel());
        // Clear of the triangle's plane, or passing level over all of it, the body cannot hit an edge.
        let corners = [triangle.a, triangle.b, triangle.c];
        let passes_over = velocity.y.abs() < 0.1
            && velocity.length() > 0.1
            && is_beyond(body, &pose, DVec3::Y, corners);
        if (passes_over || is_beyond(body, &pose, normal, corners))
            && let Some(contacts) = context.rigid_mut()
        {
            contacts.solver_contacts.clear();
        }
    }
}

/// Whether all of a body lies farther along a direction than all the corners.
fn is_beyond(body: &Collider, pose: &Pose, direction: DVec3, corners: [DVec3; 3]) -> bool {
    body.shape().as_support_map().is_some_and(|shape| {
        let hindmost = shape.support_point(pose, -direction);
        corners.iter().all(|&corner| (hindmost - corner).dot(direction) > -SINKING)
    })
}
