//! A level deck behind a parapet.

use burgage_core::{Edit, Shape};
use glam::DVec2;

use super::{
    Face, Roof, Wall,
    walls::{self, mitre},
};
use crate::polygon::{self, Polygon, area, convex_hull, raised, triangulate};

pub(super) const PARAPET_HEIGHT: f64 = 0.9;
const PARAPET_THICKNESS: f64 = 0.25;
const DECK_THICKNESS: f64 = 0.06;

/// The plan of the parapet on each wall: the wall's two ends, then the inner corners back again.
fn parapets(rings: &[Vec<Wall>]) -> impl Iterator<Item = [DVec2; 4]> {
    rings.iter().flat_map(|ring| {
        (0..ring.len()).map(move |i| {
            let [before, wall, after] = polygon::corner(ring, i).map(|wall| wall.line);
            let inner = |normals: [DVec2; 2]| {
                mitre(normals, [PARAPET_THICKNESS; 2])
                    .unwrap_or(normals[0] * PARAPET_THICKNESS)
                    .clamp_length_max(3.0 * PARAPET_THICKNESS)
            };
            let start = wall.from + inner([before.inward(), wall.inward()]);
            [wall.from, wall.to, wall.to + inner([wall.inward(), after.inward()]), start]
        })
    })
}

pub(super) fn edits(roof: &Roof, rings: &[Vec<Wall>]) -> Vec<Edit> {
    if rings.is_empty() {
        return Vec::new();
    }
    let (Polygon { outline, holes }, height) = (walls::region(rings), roof.height());
    let deck = Shape::prism_with_holes(outline, holes, 0.0, DECK_THICKNESS);
    let plans = parapets(rings).map(|plan| convex_hull(&plan)).filter(|plan| area(plan) > 1e-3);
    let parapets = plans.map(|plan| Edit::add(Shape::prism(plan, 0.0, height), roof.wall));
    std::iter::once(Edit::add(deck, roof.covering)).chain(parapets).collect()
}

pub(super) fn draw(roof: &Roof, rings: &[Vec<Wall>], coarse: bool, face: Face) {
    if rings.is_empty() {
        return;
    }
    let height = roof.height();
    let deck = if coarse { height } else { DECK_THICKNESS };
    for [a, b, c] in triangulate(&walls::region(rings)) {
        face(&[c, b, a].map(|at| raised(at, deck)), roof.covering);
    }
    for [a, b, c, d] in parapets(rings) {
        let side = |a, b| [raised(a, height), raised(b, height), raised(b, 0.0), raised(a, 0.0)];
        face(&side(a, b), roof.wall);
        if !coarse {
            face(&[d, c, b, a].map(|at| raised(at, height)), roof.wall);
            face(&side(c, d), roof.wall);
        }
    }
}
