//! An entity for each prop, which outlives the pieces that show it.

use bevy::{platform::collections::HashMap, prelude::*};
use burgage::{Motion, Prop, PropId};

use crate::{CityProp, Door, Origin, lamps::Lamp, looks::Look};

/// Each prop's entity, and how many pieces have the prop.
#[derive(Resource, Default)]
pub(crate) struct Props(HashMap<PropId, (Entity, u32)>);

/// Has an entity with no parent draw a prop where that is.
pub(crate) fn dress(world: &mut World, entity: Entity, prop: &Prop) {
    let placed = world.resource::<Origin>().place(prop.frame(), prop.scale());
    world.entity_mut(entity).insert(placed);
    Look::of_model(world, prop.model()).put_on(world, entity, prop.tint());
}

fn describe(world: &mut World, entity: Entity, prop: &Prop) {
    dress(world, entity, prop);
    let mut entity = world.entity_mut(entity);
    entity.remove::<(Door, Lamp)>().insert(CityProp(prop.clone()));
    if let Motion::Hinged(_) = prop.motion() {
        entity.insert(Door);
    }
    if let Some(light) = prop.model().light() {
        entity.insert(Lamp(light));
    }
}

impl Props {
    pub fn entity(&self, id: &PropId) -> Option<Entity> {
        Some(self.0.get(id)?.0)
    }

    /// A new prop gets an entity, which is hidden as yet.
    pub fn hold(&mut self, world: &mut World, prop: &Prop) {
        let (_, holders) = self.0.entry(prop.id().clone()).or_insert_with(|| {
            let entity = world.spawn(Visibility::Hidden).id();
            describe(world, entity, prop);
            (entity, 0)
        });
        *holders += 1;
    }

    /// Shows a prop that is held, unless the game has despawned it.
    pub fn show(&self, world: &mut World, prop: &Prop) {
        let Some(mut entity) = self.entity(prop.id()).and_then(|it| world.get_entity_mut(it).ok())
        else {
            return;
        };
        let (id, is_same) =
            (entity.id(), entity.get::<CityProp>().is_some_and(|old| old.0 == *prop));
        entity.insert(Visibility::Inherited);
        if !is_same {
            describe(world, id, prop);
        }
    }

    pub fn release(&mut self, world: &mut World, id: &PropId) {
        let Some((entity, holders)) = self.0.get_mut(id) else { return };
        *holders -= 1;
        if *holders == 0 {
            _ = world.try_despawn(*entity);
            self.0.remove(id);
        }
    }
}
