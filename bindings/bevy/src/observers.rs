//! Entities that the world grows round, and entities that walk in it.

use bevy::{platform::collections::HashMap, prelude::*};
use burgage::{
    ObserverId, glam,
    physics::{Controls, WalkerId},
};

use crate::{Burgage, Origin};

/// Has the world grow round an entity, which is usually a camera.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct CityObserver {
    /// Its detail, its view distance, and whether it wants physics. Its position is not used.
    pub settings: burgage::Observer,
    /// Its id and its place, as the world last had them.
    pub(crate) latest: Option<(ObserverId, glam::DVec3)>,
}

impl From<burgage::Observer> for CityObserver {
    fn from(settings: burgage::Observer) -> Self {
        Self { settings, latest: None }
    }
}

impl Default for CityObserver {
    /// It sees a kilometre, as a camera does.
    fn default() -> Self {
        burgage::Observer::at(glam::DVec3::ZERO).with_view_distance(1000.0).into()
    }
}

/// Has an entity with no parent walk. Its translation is where the feet start, and from then on is
/// set to the walker's eye. Its rotation is yours.
#[derive(Component, Clone, Debug, Default)]
#[require(Transform)]
pub struct CityWalker {
    /// What it does in the coming ticks.
    pub controls: Controls,
    id: Option<WalkerId>,
}

impl CityWalker {
    /// What the simulation knows it by, from the frame after it was spawned.
    pub fn id(&self) -> Option<WalkerId> {
        self.id
    }
}

pub(crate) fn follow(
    mut burgage: ResMut<Burgage>,
    origin: Res<Origin>,
    transforms: TransformHelper,
    mut observers: Query<(Entity, &mut CityObserver)>,
    mut known: Local<HashMap<Entity, ObserverId>>,
) {
    let world = &mut burgage.world;
    known.retain(|&entity, &mut id| {
        observers.contains(entity) || world.remove_observer(id).is_err()
    });
    for (entity, mut observer) in &mut observers {
        let Ok(transform) = transforms.compute_global_transform(entity) else { continue };
        let now = observer.settings.with_position(origin.to_world(transform.translation()));
        let id = match known.get(&entity) {
            Some(&id) if world.observer(id).is_ok_and(|old| old == now) => Ok(id),
            Some(&id) => world.set_observer(id, now).map(|()| id),
            None => world.add_observer(now),
        };
        if let Ok(id) = id.inspect_err(|error| warn_once!("{entity}: {error}")) {
            known.insert(entity, id);
            observer.latest = Some((id, now.position()));
        }
    }
}

pub(crate) fn walk(
    mut burgage: ResMut<Burgage>,
    (origin, time): (Res<Origin>, Res<Time>),
    mut walkers: Query<(Entity, &mut CityWalker, &mut Transform)>,
    mut known: Local<HashMap<Entity, WalkerId>>,
) {
    let (world, simulation) = burgage.parts();
    known.retain(|&entity, &mut id| walkers.contains(entity) || !simulation.remove_walker(id));
    for (entity, mut walker, transform) in &mut walkers {
        let id = known.get(&entity).map_or_else(
            || simulation.add_walker(origin.to_world(transform.translation)),
            |&id| Ok(id),
        );
        let steered = id.and_then(|id| simulation.control(id, walker.controls).map(|()| id));
        walker.id = steered.inspect_err(|error| warn_once!("{entity}: {error}")).ok();
        known.extend(walker.id.map(|id| (entity, id)));
    }
    simulation.advance(world, time.delta());
    for (_, walker, mut transform) in &mut walkers {
        transform.translation = walker
            .id
            .and_then(|id| simulation.eye(id))
            .map_or(transform.translation, |eye| origin.to_bevy(eye));
    }
}
