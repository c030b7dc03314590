use std::f64::consts::TAU;

use burgage_core::{Child, GenerateError, Generator, Node, Output, Rng, WORLD_LIMIT};
use glam::DVec3;

use super::{
    cell::{FEWEST_STARS, Octant},
    density::Density,
    drawing,
};

/// A spiral of stars that are stored nowhere.
///
/// It is an octree of up to 16 levels. Each node holds 100 to 500 stars, which are dimmer at each
/// level, so that one rank shows every star from about as far as it could be seen. The tree goes as
/// deep as the stars' density calls for, and reaches the last level in the core.
#[derive(Clone, Debug)]
pub struct Galaxy {
    pub(super) seed: u64,
    pub(super) stars: u64,
    pub(super) density: Density,
    diameter: f64,
}

/// A setting of a [`Galaxy`] that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GalaxyError(String);

impl Galaxy {
    /// Its unit of length: this many of the world's units make a light year.
    pub const LIGHT_YEAR: f64 = 10_000.0;

    /// A fitting detail for its observers. Its nodes fill space, not a plane, so a city's detail
    /// would open hundreds of times as many.
    pub const DETAIL: f64 = 1.0;

    /// A galaxy of 10¹² stars in two arms, 100,000 light years wide and 1,000 thick.
    pub fn new(seed: u64) -> Self {
        let density = Density { arms: 2, thickness: 0.01, turn: Rng::new(seed).range(0.0, TAU) };
        Self { seed, stars: 1_000_000_000_000, density, diameter: 100_000.0 }
    }

    /// Sets the number of stars, from 100 to 4 × 10¹². More would not fit in 16 levels.
    pub fn with_stars(self, stars: u64) -> Result<Self, GalaxyError> {
        if !(FEWEST_STARS..=4_000_000_000_000).contains(&stars) {
            return Err(GalaxyError(format!("a galaxy has from 100 to 4e12 stars, not {stars}")));
        }
        Ok(Self { stars, ..self })
    }

    /// Sets the disc's diameter and thickness, in light years, and the number of its arms.
    pub fn with_shape(self, diameter: f64, thickness: f64, arms: u32) -> Result<Self, GalaxyError> {
        let widest = (WORLD_LIMIT / Self::LIGHT_YEAR).floor();
        if !(1000.0..=widest).contains(&diameter) {
            return Err(GalaxyError(format!(
                "a galaxy's diameter is from 1000 to {widest} light years, not {diameter}"
            )));
        }
        if !(0.005..=0.25).contains(&(thickness / diameter)) {
            return Err(GalaxyError(format!(
                "a galaxy's thickness is from 0.5% to 25% of its diameter, not {thickness}"
            )));
        }
        if !(1..=8).contains(&arms) {
            return Err(GalaxyError(format!("a galaxy has from 1 to 8 arms, not {arms}")));
        }
        Ok(Self {
            diameter,
            density: Density { arms, thickness: thickness / diameter, ..self.density },
            ..self
        })
    }

    /// Its diameter, in the world's units.
    pub fn width(&self) -> f64 {
        self.diameter * Self::LIGHT_YEAR
    }

    /// An eye and a target: from outside, or from within the disc towards the core.
    pub fn viewpoint(&self, outside: bool) -> (DVec3, DVec3) {
        let eye = if outside { DVec3::new(0.0, 0.42, 0.5) } else { DVec3::new(0.0, 0.004, 0.26) };
        (eye * self.width(), DVec3::ZERO)
    }

    fn child(&self, cell: Octant) -> Child {
        Child::new(if cell.level() == 0 { "galaxy" } else { "stars" }, cell.bounds(self))
            .with_data(cell)
    }
}

impl Generator for Galaxy {
    fn root(&self) -> Child {
        self.child(Octant::root(self))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let cell = node.data::<Octant>().ok_or("it is not a node of a galaxy")?;
        drawing::draw_stars(self, cell, out.mesh());
        if cell.level() == 0 {
            drawing::draw_haze(self, out.mesh());
        }
        cell.children(self).into_iter().for_each(|child| out.child(self.child(child)));
        Ok(())
    }

    fn stand_in(&self, node: &Node, out: &mut burgage_core::StandIn) {
        if node.kind() == "galaxy" {
            drawing::draw_haze(self, out.mesh());
        }
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn version(&self) -> u64 {
        crate::style::VERSION
    }
}
