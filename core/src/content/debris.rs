use glam::Vec3;

use crate::{Frame, PropId};

/// The body of a prop that broke off the world's solid. Points are in the prop's frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Debris {
    volume: f64,
    kilograms: f64,
    hulls: Vec<Vec<Vec3>>,
    riders: Vec<(PropId, Frame)>,
}

impl Debris {
    /// Debris from what its methods gave.
    #[doc(hidden)]
    pub fn new(
        volume: f64,
        kilograms: f64,
        hulls: Vec<Vec<Vec3>>,
        riders: Vec<(PropId, Frame)>,
    ) -> Self {
        Self { volume, kilograms, hulls, riders }
    }

    /// The volume of its solid, in cubic metres.
    pub fn volume(&self) -> f64 {
        self.volume
    }

    /// Its mass.
    pub fn kilograms(&self) -> f64 {
        self.kilograms
    }

    /// The corners of the convex pieces that it collides as, with those of the props on it.
    pub fn hulls(&self) -> &[Vec<Vec3>] {
        &self.hulls
    }

    /// The props that it carries, and where each stands on it.
    pub fn riders(&self) -> &[(PropId, Frame)] {
        &self.riders
    }
}
