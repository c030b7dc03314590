use std::sync::Arc;

use burgage_core::{
    Bounds, Colliders, Fingerprint, Motion, Prop,
    glam::{DVec3, Vec3},
};
use rapier3d::{parry::bounding_volume::Aabb, prelude::SharedShape};

use crate::solid_box::{SolidBox, rest_pose};

/// One chunk's colliders with their search trees built, from [`Simulation::mesher`](crate::Simulation::mesher).
#[derive(Clone)]
pub struct ChunkShape {
    /// Solids and terrain, relative to the chunk's origin.
    pub(crate) mesh: Option<SharedShape>,
    /// The props that stay where they are, relative to the chunk's origin.
    pub(crate) furniture: Option<SharedShape>,
    pub(crate) movable: Arc<[Prop]>,
    pub(crate) fingerprint: Fingerprint,
}

impl ChunkShape {
    pub(crate) fn new(colliders: &Colliders) -> Self {
        let origin = colliders.chunk().origin();
        let solid = colliders.props().iter().filter(|prop| is_solid(prop));
        let (fixed, movable): (Vec<_>, _) = solid.partition(|prop| *prop.motion() == Motion::Fixed);
        let boxes = |prop| SolidBox::all_of(prop, rest_pose(prop).append_translation(-origin));
        Self {
            mesh: triangle_mesh(colliders),
            furniture: SolidBox::compound(fixed.into_iter().flat_map(boxes)),
            movable: movable.into_iter().cloned().collect(),
            fingerprint: colliders.fingerprint(),
        }
    }

    /// The triangles near a box, relative to the chunk's origin as the box is.
    pub(crate) fn triangles_near(&self, bounds: Bounds, mut found: impl FnMut([DVec3; 3])) {
        let aabb = Aabb::new(bounds.min, bounds.max);
        if let Some(mesh) = self.mesh.as_ref().and_then(|shape| shape.as_trimesh()) {
            let near = mesh.bvh().intersect_aabb(&aabb).map(|index| mesh.triangle(index));
            near.for_each(|triangle| found([triangle.a, triangle.b, triangle.c]));
        }
        if let Some(furniture) = self.furniture.as_ref().and_then(|shape| shape.as_compound()) {
            for index in furniture.bvh().intersect_aabb(&aabb) {
                let (pose, shape) = &furniture.shapes()[index as usize];
                let half = shape.compute_local_aabb().maxs;
                SolidBox { pose: *pose, half }.triangles().for_each(&mut found);
            }
        }
    }
}

fn is_solid(prop: &Prop) -> bool {
    let bounds = prop.bounds();
    !prop.model().colliders().is_empty() && bounds.min.is_finite() && bounds.max.is_finite()
}

/// Leaves out triangles with no area or no vertices, which have no normal.
fn triangle_mesh(colliders: &Colliders) -> Option<SharedShape> {
    let vertices: Vec<_> =
        colliders.positions().iter().map(|&p| Vec3::from(p).as_dvec3()).collect();
    let has_area = |corners: &[u32; 3]| match corners.map(|index| vertices.get(index as usize)) {
        [Some(a), Some(b), Some(c)] => (b - a).cross(c - a).length_squared().is_normal(),
        _ => false,
    };
    let triangles = colliders.triangles().iter().copied().filter(has_area).collect();
    SharedShape::trimesh(vertices, triangles).ok()
}
