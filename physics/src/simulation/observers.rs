use burgage_core::ObserverId;

use super::Simulation;
use crate::{BodyId, ColliderSource, EntityId, WalkerId};

/// What an observer can be attached to. Each kind of id converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Carrier {
    /// A walker's eye.
    Walker(WalkerId),
    /// A body's centre.
    Body(BodyId),
    /// An entity's position.
    Entity(EntityId),
}

impl From<WalkerId> for Carrier {
    fn from(id: WalkerId) -> Self {
        Self::Walker(id)
    }
}

impl From<BodyId> for Carrier {
    fn from(id: BodyId) -> Self {
        Self::Body(id)
    }
}

impl From<EntityId> for Carrier {
    fn from(id: EntityId) -> Self {
        Self::Entity(id)
    }
}

impl Simulation {
    /// Makes each step move an observer to a walker, body or entity, until either is removed.
    pub fn attach_observer(&mut self, observer: ObserverId, to: impl Into<Carrier>) {
        self.observers.insert(observer, to.into());
    }

    /// Leaves an observer where it is.
    pub fn detach_observer(&mut self, observer: ObserverId) {
        self.observers.remove(&observer);
    }

    pub(super) fn carry_observers(&mut self, source: &mut impl ColliderSource) {
        self.observers.retain(|&observer, carrier| {
            let position = match *carrier {
                Carrier::Walker(id) => self.walkers.get(id).map(|walker| walker.eye()),
                Carrier::Body(id) => self.bodies.get(id).map(|body| body.position()),
                Carrier::Entity(id) => self.entities.get(id).map(|entity| entity.position()),
            };
            position.is_some_and(|position| source.carry_observer(observer, position))
        });
    }
}
