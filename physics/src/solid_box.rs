use burgage_core::{
    Bounds, Prop,
    glam::{DMat3, DVec3},
};
use rapier3d::prelude::{Pose, SharedShape};

/// Flat colliders are given this much thickness each way, in metres.
const LEAST_HALF_SIZE: f64 = 0.005;

/// A turned box: the collider of a prop or a crate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolidBox {
    pub pose: Pose,
    pub half: DVec3,
}

impl SolidBox {
    /// A box of a prop's model, when the prop is at `pose`.
    pub fn of(prop: &Prop, local: Bounds, pose: Pose) -> Self {
        let half = (local.size() * prop.scale() / 2.0).abs().max(DVec3::splat(LEAST_HALF_SIZE));
        Self { pose: pose.prepend_translation(local.centre() * prop.scale()), half }
    }

    /// One that stands on a point, round someone of a radius and a height.
    pub fn upright(feet: DVec3, radius: f64, height: f64) -> Self {
        let half = DVec3::new(radius, height / 2.0, radius);
        Self { pose: Pose::from_translation(feet + DVec3::Y * half.y), half }
    }

    pub fn shape(&self) -> SharedShape {
        SharedShape::cuboid(self.half.x, self.half.y, self.half.z)
    }

    /// Each of a prop's colliders.
    pub fn all_of(prop: &Prop, pose: Pose) -> impl Iterator<Item = Self> {
        prop.model().colliders().iter().map(move |&local| Self::of(prop, local, pose))
    }

    /// One box round all of a prop's colliders.
    pub fn round(prop: &Prop, pose: Pose) -> Self {
        let all = prop.model().colliders().iter().fold(Bounds::EMPTY, |all, &one| all.union(one));
        Self::of(prop, all, pose)
    }

    pub fn bounds(&self) -> Bounds {
        let half = DMat3::from_quat(self.pose.rotation).abs() * self.half;
        Bounds::new(self.pose.translation - half, self.pose.translation + half)
    }

    /// The level way from a point to the nearest point of an upright box: zero from within.
    pub fn level_way_from(&self, point: DVec3) -> DVec3 {
        let local = self.pose.inverse_transform_point(point);
        self.pose.rotation * (local.clamp(-self.half, self.half) - local).with_y(0.0)
    }

    /// Its faces, anticlockwise from outside.
    pub fn triangles(&self) -> impl Iterator<Item = [DVec3; 3]> + use<> {
        const FACES: [[usize; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let corners = Bounds::new(-self.half, self.half).corners().map(|corner| self.pose * corner);
        let halves = FACES.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
        halves.map(move |triangle| triangle.map(|corner| corners[corner]))
    }

    /// One shape for several boxes, unless there are none.
    pub fn compound(boxes: impl IntoIterator<Item = Self>) -> Option<SharedShape> {
        let part = |solid: Self| (solid.pose, solid.shape());
        let parts: Vec<_> = boxes.into_iter().map(part).collect();
        (!parts.is_empty()).then(|| SharedShape::compound(parts))
    }
}

/// Where a prop stands before anything moves it.
pub(crate) fn rest_pose(prop: &Prop) -> Pose {
    Pose::from_parts(prop.position(), prop.rotation().normalize())
}
