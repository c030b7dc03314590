//! The running world: observers, the scheduler, its threads, and what they hand to the caller.

mod builder;
mod change;
mod colliders;
mod editing;
mod jobs;
mod messages;
mod observer;
mod scheduler;
mod status;
mod threads;
mod world;

pub use builder::WorldBuilder;
pub use change::Change;
pub use colliders::Colliders;
pub use editing::Progress;
pub use observer::{FINAL_RADIUS, Observer, ObserverId};
pub use status::{NodeState, Stats};
pub use world::{World, WorldError};
