//! Questions that a [`City`](super::City) answers from its plans.

mod ground;
mod map;
mod search;
mod tour;
mod viewpoints;
mod walk;

use burgage_core::WORLD_LIMIT;
use glam::DVec2;

pub use map::{CityBlock, CityMap, MapError, MapSettlement, MapStreet};
pub use viewpoints::Viewpoint;
pub use walk::WalkError;

/// The nearest point within the world.
fn within_world(point: DVec2) -> DVec2 {
    point.map(|value| if value.is_nan() { 0.0 } else { value.clamp(-WORLD_LIMIT, WORLD_LIMIT) })
}
