//! Draws what the simulation moves.

use bevy::{platform::collections::HashSet, prelude::*};
use burgage::{Fingerprint, Frame};

use crate::{
    Burgage, CityProp, Origin,
    props::{Props, dress},
};

/// An entity that draws a person, a car or a crate, with the model and the tint that it last had.
type Puppet = (Entity, Option<(Fingerprint, u32)>);

/// `moved` has the props that were off their places in the last frame.
pub(crate) fn pose(
    world: &mut World,
    mut moved: Local<HashSet<Entity>>,
    mut loose: Local<Vec<Puppet>>,
) {
    let (origin, simulation, props) = (
        *world.resource::<Origin>(),
        world.resource::<Burgage>().simulation(),
        world.resource::<Props>(),
    );
    let poses = Vec::from_iter(
        simulation.moved_props().filter_map(|(id, frame)| Some((props.entity(id)?, frame))),
    );
    let drawn = simulation.loose_props();
    drop(simulation);

    let before = std::mem::replace(&mut *moved, poses.iter().map(|it| it.0).collect());
    let resting = before.difference(&moved).map(|&entity| (entity, None::<Frame>));
    for (entity, frame) in
        resting.chain(poses.into_iter().map(|(entity, frame)| (entity, Some(frame))))
    {
        let Some(prop) = world.get::<CityProp>(entity) else { continue };
        let placed = origin.place(frame.unwrap_or(prop.frame()), prop.scale());
        if world.get::<Transform>(entity) != Some(&placed.0) {
            world.entity_mut(entity).insert(placed);
        }
    }

    let kept = drawn.len().min(loose.len());
    loose.drain(kept..).for_each(|(entity, _)| _ = world.try_despawn(entity));
    loose.retain(|(entity, _)| world.get_entity(*entity).is_ok());
    loose.resize_with(drawn.len(), || (world.spawn(Visibility::Inherited).id(), None));
    for ((entity, worn), prop) in loose.iter_mut().zip(&drawn) {
        let look = (prop.model().id(), prop.tint());
        if worn.replace(look) == Some(look) {
            world.entity_mut(*entity).insert(origin.place(prop.frame(), prop.scale()));
        } else {
            dress(world, *entity, prop);
        }
    }
}
