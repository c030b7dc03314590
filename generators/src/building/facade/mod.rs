//! The look of a building from outside.
//!
//! An architecture in the style is a set of choices, and a [`Look`] is one building's pick of them.
//! Walls, roofs and chimneys are solids, which can be cut; all finer ornament is props.

mod dresser;
mod look;
mod massing;
mod mouldings;
mod openings;
mod rooftop;
mod shopfronts;
mod style;

#[cfg(test)]
mod tests;
mod timber;

use dresser::Dresser;
pub(crate) use look::Look;
pub(super) use look::WindowSite;
pub(super) use massing::massing;
pub(crate) use style::FacadeStyle;

use super::{Plan, solids::Parts};

/// Nothing reaches further than this from the walls.
pub(super) const REACH: f64 = 1.5;
/// Nothing reaches further than this above the roof.
pub(super) const REACH_ABOVE: f64 = 1.5;
/// Openings are cut through whatever stands up to this far proud of a wall.
pub(super) const RELIEF: f64 = 0.1;

/// Adds the roof, the window frames and all ornament to the mass. The openings are cut afterwards.
pub(super) fn dress(plan: &Plan, parts: &mut Parts) {
    let mut dresser = Dresser::new(plan, parts);
    dresser.base();
    dresser.roofs();
    dresser.mouldings();
    dresser.timber_frame();
    dresser.windows();
    dresser.shopfronts();
    dresser.entrances();
}
