//! The running world: observers, the scheduler, its threads, and what they hand to the caller.

mod change;
mod colliders;

pub use change::Change;
pub use colliders::Colliders;
