//! Streamed colliders, a walker, bodies and people for burgage.
//!
//! A [`Simulation`] gives the same result however fast its colliders load, on any number of
//! threads, and nothing in it falls through ground that has yet to come: a tick waits instead.
//! Use it through the `burgage` crate.

mod bodies;
mod entity;
mod error;
mod fixtures;
mod freezing;
mod people;
mod scenery;
mod simulation;
mod solid_box;
#[cfg(test)]
mod tests;
mod walker;
mod words;

pub use bodies::{Body, BodyId};
pub use entity::{Entity, EntityId, Surroundings};
pub use error::SimulationError;
pub use people::{Person, Way, Ways};
pub use rapier3d as rapier;
pub use scenery::{ChunkShape, ColliderSource, SlowDisk};
pub use simulation::{Carrier, CellState, Simulation, SimulationStats, Step};
pub use walker::{Action, Controls, Follower, Gait, Walker, WalkerId};
