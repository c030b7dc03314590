//! Land, cities, buildings and furniture for burgage. Use it through the `burgage` crate.

mod building;
mod city;
mod furniture;
mod galaxy;
pub mod models;
mod polygon;
mod roof;
mod route;
mod script;
mod style;
mod town;

pub use building::*;
pub use city::*;
pub use furniture::*;
pub use galaxy::*;
pub use roof::*;
pub use route::*;
use script::*;
pub use style::*;
pub use town::*;

/// The [`Generator::version`](burgage_core::Generator::version) of the built-in generators. Raise it
/// with any change that makes the same seed give a different world.
pub(crate) const VERSION: u64 = 1;
