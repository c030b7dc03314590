//! Land, cities, buildings and furniture for burgage. Use it through the `burgage` crate.

#![allow(unused_imports)]

mod building;
mod city;
mod furniture;
pub mod models;
mod polygon;
mod roof;
mod style;
mod town;

pub use building::*;
pub use city::*;
pub use furniture::*;
pub use polygon::*;
pub use roof::*;
pub use style::*;
pub use town::*;
