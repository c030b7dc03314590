use glam::DVec2;

use super::{Polygon, Ring, Segment, corner, difference, edges, is_reflex, rings_cross};

/// What is left of a region with a border of this width taken off, largest piece first.
pub(crate) fn inset(region: &Polygon, width: f64) -> Vec<Polygon> {
    if region.holes.is_empty()
        && let Some(outline) = inset_mitred(&region.outline, width)
    {
        return vec![Polygon { outline, holes: Vec::new() }];
    }
    let mut border = Vec::new();
    for ring in region.rings() {
        // Reaching outside as well keeps rounding from leaving a film along the edge.
        border.extend(edges(ring).map(|edge| edge.swept(-0.01, width).to_vec()));
        for i in (0..ring.len()).filter(|&i| is_reflex(ring, i)) {
            let ([before, after], at) = (normals(ring, i), ring[i]);
            let tip = mitre(before, after).clamp_length_max(2.0);
            let root = at - tip * 0.005;
            border.push(vec![root, at + after * width, at + tip * width, at + before * width]);
        }
    }
    difference(region, &border)
}

/// Moves each edge of a positive ring inwards, or outwards by a width below zero, unless that
/// would make one vanish or cross another.
pub(crate) fn inset_mitred(ring: &[DVec2], width: f64) -> Option<Ring> {
    let moved = |i: usize| {
        let [before, after] = normals(ring, i);
        ring[i] + mitre(before, after) * width
    };
    let inner: Ring = (0..ring.len()).map(moved).collect();
    let keeps_direction =
        |(old, new): (Segment, Segment)| (old.to - old.from).dot(new.to - new.from) > 1e-9;
    let is_convex = || (0..ring.len()).all(|i| !is_reflex(ring, i));
    let is_sound = edges(ring).zip(edges(&inner)).all(keeps_direction)
        && (is_convex() || !(rings_cross(&inner, &inner) || rings_cross(ring, &inner)));
    is_sound.then_some(inner)
}

/// The inward normals of the edges before and after a vertex.
fn normals(ring: &[DVec2], i: usize) -> [DVec2; 2] {
    let [before, at, after] = corner(ring, i);
    [Segment::new(before, at).inward(), Segment::new(at, after).inward()]
}

/// The move that takes a corner one unit along both normals.
fn mitre(before: DVec2, after: DVec2) -> DVec2 {
    (before + after) / (1.0 + before.dot(after)).max(1e-9)
}

/// Moves each edge of a positive ring outwards by its own distance, and bevels the sharpest corners.
/// It may cross itself in a notch: test points against it with [`winds_round`](super::winds_round).
pub(crate) fn outset(ring: &[DVec2], distance: impl Fn(usize) -> f64) -> Ring {
    let mut outer = Ring::with_capacity(ring.len() + 2);
    for (i, &at) in ring.iter().enumerate() {
        let [before, after] = normals(ring, i);
        let (a, b) = (distance((i + ring.len() - 1) % ring.len()), distance(i));
        let tip = (after * a - before * b).perp() / before.perp_dot(after);
        if tip.length() < 2.5 * a.abs().max(b.abs()) {
            outer.push(at + tip);
        } else {
            outer.extend([at - before * a, at - after * b]);
        }
    }
    outer
}
