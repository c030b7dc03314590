//! Bodies for the solid that a collapse broke off.

use burgage_core::{Frame, Prop, PropId, glam::DVec3};
use rapier3d::prelude::{Pose, SharedShape};

use super::{Body, Loosened, MASS_RANGE};
use crate::solid_box::rest_pose;

/// The longest side of debris, in metres, and its greatest mass, in kilograms.
pub(super) const LIMITS: (f64, f64) = (4000.0, 1e12);

/// The prop of some debris, and its convex pieces as one shape.
#[derive(Clone, Debug)]
pub(super) struct Wreck {
    prop: Prop,
    pub shape: SharedShape,
}

// Its shape never changes, so a panic cannot leave it half changed.
impl std::panic::UnwindSafe for Wreck {}
impl std::panic::RefUnwindSafe for Wreck {}

impl PartialEq for Wreck {
    fn eq(&self, other: &Self) -> bool {
        self.prop.id() == other.prop.id()
    }
}

impl Body {
    /// One at rest where some debris broke off.
    pub(crate) fn of_debris(prop: &Prop) -> Option<Self> {
        let debris = prop.debris()?;
        let corners = debris.hulls().iter().flatten();
        let half = corners.fold(DVec3::splat(0.005), |half, at| half.max(at.abs().as_dvec3()));
        let body =
            Self::cuboid(prop.position(), half * 2.0).with_rotation(rest_pose(prop).rotation);
        let loosened =
            Loosened { id: prop.id().clone(), origin: DVec3::ZERO, home: prop.position() };
        let mass = debris.kilograms().clamp(MASS_RANGE.0, LIMITS.1);
        let mut body = Self { prop: Some(loosened), mass, ..body }.checked().ok()?;
        body.take_shape(prop);
        Some(body)
    }

    /// Gives it the shape of its debris, unless it has that. Saved bodies do not.
    pub(crate) fn take_shape(&mut self, prop: &Prop) {
        let Some(debris) = prop.debris().filter(|_| self.wreck.is_none()) else { return };
        let hulls = debris.hulls().iter().filter_map(|corners| {
            SharedShape::convex_hull(&Vec::from_iter(corners.iter().map(|at| at.as_dvec3())))
        });
        let shape = match Vec::from_iter(hulls.map(|hull| (Pose::IDENTITY, hull))) {
            none if none.is_empty() => self.solid().shape(),
            one if one.len() == 1 => one[0].1.clone(),
            many => SharedShape::compound(many),
        };
        self.wreck = Some(Wreck { prop: prop.clone(), shape });
    }

    pub(crate) fn is_debris(&self) -> bool {
        matches!(self.prop_id(), Some(PropId::Debris(_)))
    }

    /// The prop of its debris.
    pub(crate) fn debris(&self) -> Option<&Prop> {
        self.wreck.as_ref().map(|wreck| &wreck.prop)
    }

    /// The props that it carries, and where they are when it is in a frame.
    pub(crate) fn riders(&self, frame: Frame) -> impl Iterator<Item = (&PropId, Frame)> {
        let riders = self.debris().and_then(Prop::debris).into_iter().flat_map(|it| it.riders());
        riders.map(move |(id, own)| (id, own.within(frame)))
    }
}
