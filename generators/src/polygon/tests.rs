//! The quick routines against the general overlay, and against sampled points.

use burgage_core::Rng;
use glam::DVec2;

use super::*;

/// A ragged ring on a coarse grid, so that lines often run through vertices and along edges.
fn ragged(rng: &mut Rng) -> Option<Ring> {
    let count = 4 + rng.below(14);
    let corner = |i: usize| {
        let ray = DVec2::from(libm::sincos(i as f64 / count as f64 * std::f64::consts::TAU));
        (ray * rng.range(4.0, 12.0)).round()
    };
    let mut ring = positive((0..count).map(corner).collect());
    simplify(&mut ring, EPSILON);
    let touches =
        |edge: Segment| ring.iter().filter(|&&point| edge.distance(point) < 0.01).count() > 2;
    (!rings_cross(&ring, &ring) && !edges(&ring).any(touches)).then_some(ring)
}

fn rings() -> impl Iterator<Item = (Ring, Rng)> {
    (0..400).map(Rng::new).filter_map(|mut rng| Some((ragged(&mut rng)?, rng)))
}

#[test]
fn splitting_agrees_with_the_overlay_and_merging_undoes_it() {
    let mut merged = 0;
    for (ring, mut rng) in rings() {
        let axes = Axes { u: [DVec2::X, DVec2::Y, DVec2::new(0.6, 0.8)][rng.below(3)] };
        let u = rng.range(-8.0, 8.0).round();
        let [below, above] = split(&ring, axes.at_u(u));
        let beyond = Rect { axes, min: DVec2::new(u, -50.0), max: DVec2::splat(50.0) };
        let left = difference(&Polygon::new(ring.clone(), []), &[beyond.corners().into()]);
        let total = |pieces: &[Ring]| pieces.iter().map(|piece| signed_area(piece)).sum::<f64>();
        assert!((total(&below) - left.iter().map(Polygon::area).sum::<f64>()).abs() < 1e-3);
        assert!((total(&below) + total(&above) - area(&ring)).abs() < 1e-6);
        assert!(below.iter().chain(&above).all(|piece| signed_area(piece) > 0.0));
        if let ([a], [b]) = (&below[..], &above[..]) {
            assert_eq!(merge(a, b).map(|whole| whole.len()), Some(ring.len()), "{a:?} {b:?}");
            merged += 1;
        }
    }
    assert!(merged > 100, "{merged}");
}

#[test]
fn an_inset_keeps_its_distance_and_no_more_than_a_mitre() {
    for (ring, mut rng) in rings() {
        let width = rng.range(0.1, 0.6);
        let inner = inset(&Polygon::new(ring.clone(), []), width);
        for _ in 0..100 {
            let point = DVec2::new(rng.range(-12.0, 12.0), rng.range(-12.0, 12.0));
            let depth = if contains(&ring, point) { distance_to_edge(&ring, point) } else { 0.0 };
            let is_kept = inner.iter().any(|region| contains(&region.outline, point));
            assert!(
                if is_kept { depth > 0.9 * width } else { depth < 6.0 * width },
                "{ring:?} {point}"
            );
        }
    }
}
