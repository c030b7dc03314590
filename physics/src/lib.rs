//! Streamed colliders, a walker, bodies, people and traffic for burgage.
//!
//! A [`Simulation`] gives the same result however fast its colliders load, on any number of
//! threads, and nothing in it falls through ground that has yet to come: a tick waits instead.
//! Use it through the `burgage` crate.
//!
//! ```
//! use std::time::Duration;
//!
//! use burgage_core::{EmptyWorld, Material, Shape, World, glam::DVec3};
//! use burgage_physics::{Controls, Simulation, Step};
//!
//! let mut world = World::builder(EmptyWorld).physics_mesher(Simulation::mesher).build()?;
//! world.edit(|batch| {
//!     batch.add(Shape::cylinder(20.0, 0.0, 1.0), Material::CONCRETE);
//! })?;
//!
//! let mut simulation = Simulation::new();
//! let player = simulation.add_walker(DVec3::Y)?;
//! simulation.control(player, Controls::run(DVec3::X))?;
//! while simulation.tick() < 60 {
//!     if simulation.step(&mut world) == Step::Waiting {
//!         world.wait(Duration::from_millis(10))?.iter().for_each(|change| simulation.apply(change));
//!     }
//! }
//! let feet = simulation.walker(player).unwrap().position();
//! assert!(feet.x > 4.0 && (feet.y - 1.0).abs() < 1e-6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bodies;
mod entity;
mod error;
mod fixtures;
mod freezing;
mod people;
mod scenery;
mod seeding;
mod simulation;
mod solid_box;
#[cfg(test)]
mod tests;
mod traffic;
mod walker;
mod words;

pub use bodies::{Body, BodyId};
pub use entity::{Entity, EntityId, Surroundings};
pub use error::SimulationError;
pub use fixtures::{DoorState, Event};
pub use people::{Order, Person, Way, Ways};
pub use rapier3d as rapier;
pub use scenery::{ChunkShape, ColliderSource, SlowDisk};
pub use simulation::{
    Carrier, CellState, Contact, Probe, Query, Simulation, SimulationStats, Step, Thing,
};
pub use traffic::{Car, Lane, Roads};
pub use walker::{Action, Controls, Follower, Gait, Walker, WalkerId};
