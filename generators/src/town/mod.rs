//! A town of given footprints, on level ground.

mod buildings;
mod inference;
mod mapped;
mod quadtree;
mod surroundings;
mod viewpoints;

pub use buildings::Town;
pub use mapped::MappedBuilding;
