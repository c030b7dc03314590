//! Faceted spheres and cylinders. Larger ones get more facets.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::brush::Brush;
use super::hull::shared_hull_brush;
use super::placement::Placement;

/// A sphere as a brush, unless it is too small for the grid.
pub(super) fn sphere_brush(radius: f64, placement: &Placement) -> Option<Brush> {
    shared_hull_brush(&[DVec3::splat(radius)], || sphere_points(radius), placement)
}

/// A regular polygon with a corner on each axis.
pub(super) fn circle_points(radius: f64) -> Vec<DVec2> {
    let count = match radius {
        ..0.25 => 12,
        ..1.0 => 16,
        ..4.0 => 24,
        ..16.0 => 48,
        _ => 96,
    };
    let corner = |index| {
        let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(count));
        DVec2::new(cos, sin) * radius
    };
    (0..count).map(corner).collect()
}

/// An icosahedron with each edge divided, blown out to the sphere. It has a corner on each axis.
fn sphere_points(radius: f64) -> Vec<DVec3> {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    let parts: u32 = match radius {
        ..1.5 => 2,
        ..12.0 => 4,
        _ => 6,
    };
    let corners: [DVec3; 12] = std::array::from_fn(|i| {
        let sign = |bit: usize| if i & bit == 0 { 1.0 } else { -1.0 };
        let mut corner = [0.0, sign(1), sign(2) * GOLDEN_RATIO];
        corner.rotate_left(i / 4);
        DVec3::from_array(corner)
    });
    let adjacent = |a: usize, b: usize| corners[a].dot(corners[b]) > 0.0;
    let mut points = corners.to_vec();
    for a in 0..12 {
        for b in (a + 1..12).filter(|&b| adjacent(a, b)) {
            let blend = |i: u32, j: u32| corners[a] * f64::from(i) + corners[b] * f64::from(j);
            points.extend((1..parts).map(|i| blend(i, parts - i)));
            for c in (b + 1..12).filter(|&c| adjacent(a, c) && adjacent(b, c)) {
                let inner = (1..parts).flat_map(|i| (1..parts - i).map(move |j| (i, j)));
                points.extend(
                    inner.map(|(i, j)| blend(i, j) + corners[c] * f64::from(parts - i - j)),
                );
            }
        }
    }
    points.iter().map(|point| point.normalize() * radius).collect()
}
