//! The tree of nodes, and the generators that subdivide them.

mod address;
mod generator;
mod node;
mod output;
mod rng;

pub use address::{Address, AddressError};
pub use generator::{EmptyWorld, GenerateError, Generator};
pub use node::{Child, Node};
pub(crate) use output::guarded;
pub use output::{NodeError, Output, StandIn};
pub use rng::{Rng, mix};
