//! What a game can query. These entities come and go with the observers, and take their children with them.

use bevy::prelude::*;

/// A building, a floor or a room that has been opened. Its transform is amid the bottom of its box.
#[derive(Component, Clone, Debug, Deref)]
pub struct CityNode(pub(crate) burgage::Node);

/// A [`CityNode`] that is a building, with what was asked of it. One that a save has kept has only the node.
#[derive(Component, Clone, Debug, Deref)]
pub struct Building(pub(crate) burgage::Building);

/// A [`CityNode`] that is a room.
#[derive(Component, Clone, Debug, Deref)]
pub struct Room(pub(crate) burgage::Room);

/// A door, a lamp, a piece of furniture or any other prop, as it was placed. Its transform is where
/// it is now. The entity lasts through edits that leave the prop in the world.
#[derive(Component, Clone, Debug, Deref)]
pub struct CityProp(pub(crate) burgage::Prop);

/// A [`CityProp`] that is a door's leaf.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Door;
