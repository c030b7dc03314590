//! The roads and bridges between towns.

mod carriageway;
mod course;

pub(super) use carriageway::{Carriageway, drape};
pub(super) use course::{Link, ROAD_RISE, Road, Stretch};
