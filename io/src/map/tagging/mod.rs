//! What OpenStreetMap's tags mean here. Those of buildings are read as GeoJSON's are.

mod land;
mod marks;
mod ways;

pub(super) use land::{ground, waterway};
pub(super) use marks::{barrier, mark};
pub(super) use ways::course;
