use std::{iter::repeat, sync::Arc};

use burgage_core::{
    Bounds, Colliders, Fingerprint, Motion, Prop,
    glam::{DVec3, Vec3},
};
use rapier3d::{
    parry::bounding_volume::Aabb,
    prelude::{SharedShape, Triangle},
};

use crate::solid_box::{SolidBox, rest_pose};

/// One chunk's colliders with their search trees built, from [`Simulation::mesher`](crate::Simulation::mesher).
#[derive(Clone)]
pub struct ChunkShape {
    /// Solids and terrain, relative to the chunk's origin.
    pub(crate) mesh: Option<SharedShape>,
    /// The props that stay where they are, relative to the chunk's origin.
    pub(crate) furniture: Option<SharedShape>,
    /// What it was made from, and the place among those props of each box of the furniture.
    colliders: Colliders,
    owners: Arc<[u32]>,
    pub(crate) movable: Arc<[Prop]>,
    pub(crate) fingerprint: Fingerprint,
}

impl ChunkShape {
    pub(crate) fn new(colliders: &Colliders) -> Self {
        let origin = colliders.chunk().origin();
        let solid = colliders.props().iter().zip(0..).filter(|(prop, _)| is_solid(prop));
        let (fixed, movable): (Vec<_>, _) = solid.partition(|it| *it.0.motion() == Motion::Fixed);
        let boxes = fixed.into_iter().flat_map(|(prop, place)| {
            SolidBox::all_of(prop, rest_pose(prop).append_translation(-origin)).zip(repeat(place))
        });
        let (boxes, owners): (Vec<_>, Vec<u32>) = boxes.unzip();
        Self {
            mesh: triangle_mesh(colliders),
            furniture: SolidBox::compound(boxes),
            colliders: colliders.clone(),
            owners: owners.into(),
            movable: movable.into_iter().map(|(prop, _)| prop.clone()).collect(),
            fingerprint: colliders.fingerprint(),
        }
    }

    /// The triangles of solids and terrain near a box, relative to the chunk's origin as the box is.
    pub(crate) fn solids_near(&self, bounds: Bounds, mut found: impl FnMut(Triangle)) {
        if let Some(mesh) = self.mesh.as_ref().and_then(|shape| shape.as_trimesh()) {
            let aabb = Aabb::new(bounds.min, bounds.max);
            mesh.bvh().intersect_aabb(&aabb).for_each(|index| found(mesh.triangle(index)));
        }
    }

    /// The same for the boxes of fixed props.
    pub(crate) fn furniture_near(&self, bounds: Bounds, mut found: impl FnMut(SolidBox, &Prop)) {
        if let Some(furniture) = self.furniture.as_ref().and_then(|shape| shape.as_compound()) {
            for index in furniture.bvh().intersect_aabb(&Aabb::new(bounds.min, bounds.max)) {
                let (pose, shape) = &furniture.shapes()[index as usize];
                let owner = &self.colliders.props()[self.owners[index as usize] as usize];
                found(SolidBox { pose: *pose, half: shape.compute_local_aabb().maxs }, owner);
            }
        }
    }

    /// The triangles of both.
    pub(crate) fn triangles_near(&self, bounds: Bounds, mut found: impl FnMut([DVec3; 3])) {
        self.solids_near(bounds, |triangle| found([triangle.a, triangle.b, triangle.c]));
        self.furniture_near(bounds, |solid, _| solid.triangles().for_each(&mut found));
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
