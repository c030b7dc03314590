//! The look of a building from outside.
//!
//! An architecture in the style is a set of choices, and a `Look` is one building's pick of them.
//! Walls, roofs and chimneys are solids, which can be cut; all finer ornament is props.

pub(crate) mod canopy;
mod dormers;
pub(crate) mod dresser;
mod massing;
mod mouldings;
mod openings;
mod rooftop;
mod shopfronts;
#[cfg(test)]
mod tests;
mod timber;

use dresser::{Dresser, Fabric};

use crate::building::plan::Plan;

/// Openings are cut through whatever stands up to this far proud of a wall.
pub(crate) const RELIEF: f64 = 0.1;

/// Adds the roof, the window frames and all ornament to the mass. The openings are cut afterwards.
pub(crate) fn dress(plan: &Plan, parts: &mut Fabric) {
    let mut dresser = Dresser::new(plan, parts);
    dresser.base();
    dresser.roofs();
    dresser.dormers();
    dresser.mouldings();
    dresser.timber_frame();
    dresser.windows();
    dresser.shopfronts();
    dresser.name_board();
    dresser.entrances();
}
