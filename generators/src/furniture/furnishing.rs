use std::borrow::Cow;

use burgage_core::{Frame, Model, Prop};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    models::{Top, family},
    polygon::{Axes, EPSILON},
};

/// One piece of furniture, a lamp or a small thing, in a plan's frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Furnishing {
    pub(super) model: Cow<'static, Model>,
    pub(super) position: DVec3,
    pub(super) axes: Axes,
    pub(super) scale: DVec3,
    /// Where small things may stand on it.
    pub(super) tops: &'static [Top],
}

impl Furnishing {
    /// The inverse of [`prop`](Self::prop).
    pub(crate) fn of_prop(prop: &Prop, floor: Frame) -> Self {
        let u = (floor.rotation().inverse() * prop.rotation() * DVec3::X).xz();
        let model = Cow::Owned(prop.model().clone());
        Self {
            model,
            position: floor.to_local(prop.position()),
            axes: Axes { u },
            scale: prop.scale(),
            tops: &[],
        }
    }

    /// What it is, such as `double-bed`.
    pub fn name(&self) -> &str {
        self.model.name()
    }

    /// The name of the model that it is a sort of, such as `sofa` for a `loveseat`, or its own.
    pub fn family(&self) -> &str {
        family(self.name())
    }

    /// What it looks like.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Where its model's origin lies; y is the height above the room's floor.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// Its turn about +Y, in degrees. At 0 it faces +Z.
    pub fn yaw(&self) -> f64 {
        self.axes.yaw()
    }

    /// The `(x, z)` corners of the rectangle that it covers. The first edge is its back.
    pub fn footprint(&self) -> [DVec2; 4] {
        let (min, max) =
            (self.model.bounds().min * self.scale, self.model.bounds().max * self.scale);
        [(min.x, min.z), (max.x, min.z), (max.x, max.z), (min.x, max.z)]
            .map(|(u, v)| DVec2::new(self.position.x, self.position.z) + self.axes.point(u, v))
    }

    /// Whether it is in a walker's way, as lamps, pictures, rugs and things on tables are not.
    pub fn stands_on_floor(&self) -> bool {
        self.position.y.abs() < EPSILON && !self.model.colliders().is_empty()
    }

    /// The prop for it, given the plan's frame raised to the room's floor.
    pub fn prop(&self, floor: Frame) -> Prop {
        Prop::new(&self.model, Frame::at(self.position).with_yaw(self.yaw()).within(floor))
            .with_scale(self.scale)
            .indoors()
    }
}
