//! Flying through a galaxy, where there is nothing to stand on or to edit.

use std::sync::Arc;

use burgage::{Galaxy, Star, glam::DVec3, render::Camera};

/// The speed within the disc, before the wheel changes it, in light years a second.
const CRUISE: f64 = 150.0;
/// Outside the disc, this share of the way to it is added each second, so one slows on arriving.
const APPROACH: f64 = 0.5;
/// A click picks the brightest star within this many radians.
const TOLERANCE: f64 = 0.02;
/// A visit ends this many light years from the star, if it is as bright as the Sun.
const VISITING_DISTANCE: f64 = 1.0;

pub struct Voyage {
    pub galaxy: Arc<Galaxy>,
    pub picked: Option<Star>,
    /// Whether the observer has been left behind.
    pub is_observer_left: bool,
    doublings: f64,
}

impl Voyage {
    pub fn new(galaxy: Arc<Galaxy>) -> Self {
        Self { galaxy, picked: None, is_observer_left: false, doublings: 0.0 }
    }

    /// In the world's units a second.
    pub fn speed(&self, eye: DVec3) -> f64 {
        let past_rim = (eye.with_y(0.0).length() - self.galaxy.width() / 2.0).max(0.0);
        (CRUISE * Galaxy::LIGHT_YEAR + past_rim.hypot(eye.y) * APPROACH) * self.doublings.exp2()
    }

    pub fn throttle(&mut self, steps: f64) {
        self.doublings = (self.doublings + steps).clamp(-10.0, 6.0);
    }

    pub fn pick(&mut self, camera: &Camera) {
        self.picked = self.galaxy.pick(camera.eye(), camera.forward(), TOLERANCE);
    }

    /// Where to look at the picked star from, on the side of `eye`, and where the star is.
    pub fn visit(&self, eye: DVec3) -> Option<(DVec3, DVec3)> {
        let star = self.picked.as_ref()?;
        let distance = VISITING_DISTANCE * Galaxy::LIGHT_YEAR * star.luminosity().sqrt();
        Some((
            star.position() + (eye - star.position()).normalize_or(DVec3::Z) * distance,
            star.position(),
        ))
    }
}
