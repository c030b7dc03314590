//! Where the stars are: a bulge in a disc with arms. Lengths here are shares of the diameter.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use burgage_core::Rng;

/// The disc's density falls by e over this distance, and the bulge's over the next.
const DISC_SCALE: f64 = 0.13;
const BULGE_SCALE: f64 = 0.012;
/// How much denser than the disc the bulge is in the middle.
const BULGE_PEAK: f64 = 22.0;
/// Radians that an arm turns while its radius grows by e: a pitch of about 17°.
const WINDING: f64 = 3.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Density {
    pub arms: u32,
    pub thickness: f64,
    /// The bearing of the first arm, in radians.
    pub turn: f64,
}

impl Density {
    /// How close to the crest of an arm a place is, from 0 to 1.
    pub fn arm(&self, at: DVec2) -> f64 {
        let bearing = libm::atan2(at.y, at.x) - self.turn - WINDING * libm::log(at.length() + 0.02);
        let wave = 0.5 + 0.5 * libm::cos(f64::from(self.arms) * bearing);
        wave * wave * wave
    }

    /// The stars in the whole column through a place, in any unit.
    pub fn column(&self, at: DVec2) -> f64 {
        let radius = at.length();
        let rim = ((0.5 - radius) * 8.0).clamp(0.0, 1.0);
        let arms = 1.0 + (radius * 14.0).min(1.0) * (2.6 * self.arm(at) - 0.8);
        libm::exp(-radius / DISC_SCALE) * rim * arms + BULGE_PEAK * libm::exp(-radius / BULGE_SCALE)
    }

    /// The height over which a column's density falls by e.
    fn scale_height(&self, at: DVec2) -> f64 {
        self.thickness * (0.5 + 0.4 * libm::exp(-at.length() / (3.0 * BULGE_SCALE)))
    }

    /// The stars between two heights in a column. The two are on one side of the middle plane.
    pub fn between(&self, at: DVec2, low: f64, high: f64) -> f64 {
        let beyond = |y: f64| libm::exp(-y.abs() / self.scale_height(at));
        self.column(at) * (beyond(low) - beyond(high)).abs()
    }

    /// A random place in a cube, likelier where there are more stars.
    pub fn sample(&self, min: DVec3, side: f64, rng: &mut Rng) -> DVec3 {
        let corner = DVec2::new(min.x, min.z);
        // The larger the cube, the more its density varies, and the more candidates it takes.
        let candidates = (side * 200.0).clamp(1.0, 24.0) as usize;
        let (mut at, mut total) = (corner + side / 2.0, 0.0);
        for _ in 0..candidates {
            let candidate = corner + DVec2::new(rng.unit(), rng.unit()) * side;
            let weight = if candidates == 1 { 1.0 } else { self.column(candidate) };
            total += weight;
            if rng.unit() * total < weight {
                at = candidate;
            }
        }
        let (low, high, scale) = (min.y, min.y + side, self.scale_height(at));
        let above = if low < 0.0 && high > 0.0 { rng.chance(0.5) } else { low >= 0.0 };
        let (near, far) = if above { (low.max(0.0), high) } else { ((-high).max(0.0), -low) };
        let height = near - scale * libm::log1p(rng.unit() * libm::expm1((near - far) / scale));
        DVec3::new(at.x, if above { height } else { -height }, at.y)
    }

    /// A random place in the whole galaxy, with the arms' share of the light exaggerated.
    pub fn sample_glow(&self, rng: &mut Rng) -> DVec3 {
        if rng.chance(0.12) {
            let offset =
                DVec3::from_array([0; 3].map(|_| rng.unit() + rng.unit() + rng.unit() - 1.5));
            return offset * DVec3::new(0.07, 0.035, 0.07) * rng.unit().sqrt();
        }
        loop {
            let (sin, cos) = libm::sincos(rng.unit() * TAU);
            let at = DVec2::new(cos, sin) * (rng.unit() * 0.27 + rng.unit() * rng.unit() * 0.23);
            if rng.chance(0.12 + 0.88 * self.arm(at)) {
                return DVec3::new(at.x, (rng.unit() - rng.unit()) * self.thickness, at.y);
            }
        }
    }
}
