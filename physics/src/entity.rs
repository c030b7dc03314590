use std::{any::Any, sync::Mutex};

use burgage_core::{Bounds, Fingerprint, Prop, glam::DVec3};
use rapier3d::prelude::Ray;
use serde::{Deserialize, Serialize};

use crate::{
    Controls, Thing, Walker, fixtures::Fixtures, freezing::Placed, scenery::Scenery,
    solid_box::SolidBox, walker::Obstacles,
};

/// The most that [`Entity::reach`] counts for, in metres.
const MAX_REACH: f64 = 64.0;

/// Names an entity in its simulation. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    /// How it looks `blend` of the way through the last tick, from 0 to 1. Walkers, bodies, cars,
    /// people and queries meet the colliders of these props. By default there are none.
    fn props(&self, blend: f64) -> Vec<Prop> {
        let _ = blend;
        Vec::new()
    }

    /// Whether it keeps the cells round it running, as a walker does. By default it does not.
    fn keeps_cells_running(&self) -> bool {
        false
    }

    /// All its state, for [`Simulation::to_bytes`](crate::Simulation::to_bytes), which refuses an
    /// entity that gives none.
    fn to_bytes(&self) -> Option<Vec<u8>> {
        None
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
    pub(crate) own: EntityId,
    pub(crate) fixtures: &'a Fixtures,
    /// All else that moves, as it was before the entities' turns.
    pub(crate) solids: &'a [(Thing, SolidBox)],
    /// The walkers that entities have moved, for whom doors then open.
    pub(crate) walked: &'a Mutex<Vec<Walker>>,
}

impl Surroundings<'_> {
    /// The length of the tick.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Moves a [`Walker`] of the entity's own by one tick, as a player's is moved: up stairs,
    /// through doors, and round cars, bodies, players and other entities.
    ///
    /// It needs a [reach](Entity::reach) of 5 m. If that falls short, or a control is out of
    /// range, nothing moves and this gives `false`.
    pub fn walk(&self, walker: &mut Walker, controls: Controls) -> bool {
        if controls.checked().is_err() {
            return false;
        }
        (walker.controls, walker.last_eye) = (controls, walker.eye());
        let Some(needed) = walker.region(self.seconds) else {
            walker.glide(self.seconds);
            return true;
        };
        if !self.region.is_some_and(|region| region.encloses(needed)) {
            return false;
        }
        let mut obstacles =
            Obstacles::gather(self.scenery, walker.feet(), walker.travel(self.seconds));
        self.fixtures.add_obstacles(walker, &self.scenery.movable_within(needed), &mut obstacles);
        let others = self.solids.iter().filter(|(thing, _)| *thing != Thing::Entity(self.own));
        others.for_each(|(_, solid)| obstacles.add_box(*solid, None));
        self.walked.lock().into_iter().for_each(|mut walked| walked.push(walker.clone()));
        walker.step(&obstacles, self.seconds);
        true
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
