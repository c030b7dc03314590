use std::any::Any;

use burgage_core::{Bounds, Fingerprint, glam::DVec3};
use rapier3d::prelude::Ray;

use crate::{freezing::Placed, scenery::Scenery};

/// The most that [`Entity::reach`] counts for, in metres.
const MAX_REACH: f64 = 64.0;

/// Names an entity in its simulation. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntityId(pub(crate) u64);

/// Something of one's own that steps, freezes and thaws with the simulation, and counts in its
/// fingerprint. Entities take their turns in ascending order of id.
pub trait Entity: Any + Send {
    /// Where it is, which decides when it freezes. One that leaves the world is removed.
    fn position(&self) -> DVec3;

    /// Advances one tick. It is not called while frozen, and lost ticks are not made up.
    fn step(&mut self, surroundings: &Surroundings);

    /// A hash of all its state.
    fn fingerprint(&self) -> Fingerprint;

    /// How far round it, up to 64 m, the colliders must be there before a tick runs. By default it
    /// needs none.
    fn reach(&self) -> f64 {
        0.0
    }

    /// Called on the tick that it freezes. It must keep its position and reach.
    fn freeze(&mut self) {}

    /// Called on the tick that it thaws, before it steps. It must keep its position and reach.
    fn thaw(&mut self) {}
}

/// What an [`Entity`] may know during its tick. None of it depends on what else is loaded.
pub struct Surroundings<'a> {
    pub(crate) scenery: &'a Scenery,
    pub(crate) region: Option<Bounds>,
    pub(crate) seconds: f64,
}

impl Surroundings<'_> {
    /// The length of the tick.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The point and normal at which a ray first meets the ground, a solid or a fixed prop, within
    /// the cube of the entity's [reach](Entity::reach).
    pub fn cast_ray(&self, origin: DVec3, direction: DVec3) -> Option<(DVec3, DVec3)> {
        let region = self.region.filter(|region| region.contains(origin))?;
        let ray = Ray::new(origin, direction.try_normalize()?);
        let (distance, normal) = self.scenery.cast_ray(region, ray, region.size().length())?;
        Some((ray.point_at(distance), normal)).filter(|(point, _)| region.contains(*point))
    }
}

/// The space whose colliders an entity's next tick may read.
pub(crate) fn region_of(entity: &dyn Entity) -> Option<Bounds> {
    let (centre, reach) = (entity.position(), entity.reach());
    (reach > 0.0 && centre.is_finite()).then(|| Bounds::around(centre, reach.min(MAX_REACH)))
}

impl Placed for Box<dyn Entity> {
    fn place(&self) -> DVec3 {
        self.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        Entity::fingerprint(self.as_ref())
    }
}
