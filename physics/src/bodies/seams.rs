use burgage_core::glam::DVec3;
use rapier3d::prelude::{ContactModificationContext, PhysicsHooks};

/// A body may be this many metres into a surface and still count as lying on it, and this many more
/// for each metre a second, since a rolling ball runs deeper the faster it goes.
const SINKING: (f64, f64) = (0.004, 0.002);
/// The cosine of the greatest tilt from a face's normal, 2°, of a contact that bears on the face.
const FLUSH: f64 = 0.9994;
/// Slower than this many metres a second counts as not moving.
const STILL: f64 = 0.1;

/// Drops the tilted contacts that the edges of a flat floor's triangles give to a body that passes
/// over them. Rapier's own cure needs the triangles to be joined in one mesh, and ours meet across
/// chunks and structures.
pub(super) struct SmoothSeams;

impl PhysicsHooks for SmoothSeams {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let (bodies, colliders) = (context.bodies, context.colliders);
        let (first, second) = (&colliders[context.collider1], &colliders[context.collider2]);
        let Some(contacts) = context.rigid_mut() else { return };
        let (scenery, body, triangle, sign) = match first.parent() {
            None => (first, second, contacts.manifold.subshape1, 1.0),
            Some(_) => (second, first, contacts.manifold.subshape2, -1.0),
        };
        let Some(mesh) = scenery.shape().as_trimesh() else { return };
        let triangle = mesh.triangle(triangle);
        let (Some(normal), Some(shape)) = (triangle.normal(), body.shape().as_support_map()) else {
            return;
        };
        // A box's contacts are carried from tick to tick and drift a little; a ball's are exact.
        let flush = if body.shape().as_ball().is_some() { 1.0 - 1e-9 } else { FLUSH };
        if normal.dot(*contacts.normal) * sign > flush {
            *contacts.normal = normal * sign;
            return;
        }
        let pose = body.position().append_translation(-scenery.translation());
        let velocity = body.parent().map_or(DVec3::ZERO, |parent| bodies[parent].linvel());
        let is_beyond = |direction: DVec3| {
            let hindmost = shape.support_point(&pose, -direction);
            let sinking = SINKING.0 + SINKING.1 * velocity.length();
            triangle.vertices().iter().all(|&corner| (hindmost - corner).dot(direction) > -sinking)
        };
        // Clear of a triangle's plane, or passing level over all of it, a body cannot hit its edge.
        let is_level = velocity.y.abs() < STILL && velocity.length() > STILL;
        if is_beyond(normal) || (is_level && is_beyond(DVec3::Y)) {
            contacts.solver_contacts.clear();
        }
    }
}
