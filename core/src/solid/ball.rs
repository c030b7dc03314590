//! Balls inside and round a brush, which spare most tests against the sides of a round one.

use glam::{DVec3, I64Vec3};

use super::brush::Brush;
use super::placement::Placement;
use super::plane_table::NearPlane;
use super::polygon::Corner;

/// Far more than any rounding, in grid units.
const SLACK: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Ball {
    centre: DVec3,
    /// Everything this near the centre is inside the brush.
    inner: f64,
    /// Nothing further than this is.
    outer: f64,
}

impl Ball {
    /// The balls of a brush with these sides, relative to `origin`.
    pub fn new<'a>(
        brush: &Brush,
        placement: &Placement,
        origin: I64Vec3,
        sides: impl Iterator<Item = &'a NearPlane>,
    ) -> Self {
        let centre = placement.point(brush.local.centre(), origin);
        let outer = brush.radius + 2.0 * placement.slack(brush.local) as f64;
        let inner = sides.map(|side| -side.distance(centre)).fold(outer, f64::min);
        Self { centre, inner: (inner - SLACK).max(0.0), outer: outer + SLACK }
    }

    pub fn holds(&self, corners: &[Corner]) -> bool {
        corners
            .iter()
            .all(|corner| corner.near.distance_squared(self.centre) < self.inner * self.inner)
    }

    /// Whether a plane square to the way from the centre to a polygon's middle keeps them apart.
    pub fn misses(&self, corners: &[Corner], middle: DVec3) -> bool {
        let way = middle - self.centre;
        let least = corners.iter().map(|corner| way.dot(corner.near - self.centre));
        let least = least.fold(f64::INFINITY, |a, b| if b < a { b } else { a });
        least > 0.0 && least * least > self.outer * self.outer * way.length_squared()
    }
}
