//! A spiral galaxy: the same tree and scheduler as the city, on the public API of core alone.

mod cell;
mod density;
mod drawing;
mod generator;
mod search;
mod star;

pub use generator::{Galaxy, GalaxyError};
pub use star::{Planet, PlanetKind, Star, StarId, StarIdError};
