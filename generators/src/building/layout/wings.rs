//! Cuts a floor of any shape into nearly convex wings.

use glam::DVec2;

use super::cell::cheapest;
use crate::polygon::{self, Polygon, Ring, Segment};

/// A recess shallower than this does not begin a new wing.
const RECESS: f64 = 2.8;

pub(super) fn wings(region: &Polygon) -> Vec<Ring> {
    let (mut todo, mut wings) = (vec![bridged(region)], Vec::new());
    while let Some(ring) = todo.pop() {
        match cut(&ring) {
            Some(sides) => todo.extend(sides),
            None => wings.push(ring),
        }
    }
    wings
}

/// Opens each courtyard to the outline by a slit of no width.
fn bridged(region: &Polygon) -> Ring {
    let rightmost = |hole: &Ring| cheapest(hole.iter().enumerate().map(|(i, point)| (-point.x, i)));
    let mut holes: Vec<_> =
        region.holes.iter().filter_map(|hole| Some((hole, rightmost(hole)?))).collect();
    // From the right, so that a slit to the right cannot meet a courtyard that is still closed.
    holes.sort_by(|(a, i), (b, j)| b[*j].x.total_cmp(&a[*i].x));
    let mut ring = region.outline.clone();
    for (hole, i) in holes {
        let rightward = chords(hole, i).filter(|direction| direction.x >= 0.0).chain([DVec2::X]);
        let hits = rightward.filter_map(|direction| polygon::cast(&ring, hole[i], direction));
        if let Some((edge, hit)) = cheapest(hits.map(|hit| (hit.1.distance(hole[i]), hit))) {
            ring.splice(edge + 1..edge + 1, [&[hit], &hole[i..], &hole[..=i], &[hit]].concat());
            ring.dedup_by(|a, b| a.distance(*b) < polygon::EPSILON);
        }
    }
    ring
}

/// Cuts from the deepest recess, the shortest way that is square to one of its walls.
fn cut(ring: &[DVec2]) -> Option<[Ring; 2]> {
    let hull = polygon::convex_hull(ring);
    let is_slit = |i: usize| ring.iter().filter(|&&point| point == ring[i]).count() > 1;
    let has_slit = (0..ring.len()).any(is_slit);
    let reflex = (0..ring.len()).filter(|&i| polygon::is_reflex(ring, i));
    let mut recesses: Vec<_> =
        reflex.map(|i| (polygon::distance_to_edge(&hull, ring[i]), i)).collect();
    recesses.retain(|&(depth, _)| depth > RECESS || has_slit);
    // A sharp corner is a better place to cut than a slight bend that lies a little deeper.
    let merit = |&(depth, i): &(f64, usize)| {
        let [before, at, after] = polygon::corner(ring, i);
        depth * (1.5 - (at - before).normalize().dot((after - at).normalize()))
    };
    recesses.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    recesses.into_iter().find_map(|(_, i)| {
        let sides = |(edge, hit): (usize, DVec2)| {
            let sides = polygon::split_at_chord(ring, i, edge, hit);
            let is_real = |side: &Ring| side.len() >= 3 && polygon::signed_area(side) > 1.0;
            sides.iter().all(is_real).then(|| (hit.distance(ring[i]), sides))
        };
        let hits = chords(ring, i).filter_map(|direction| polygon::cast(ring, ring[i], direction));
        cheapest(hits.filter_map(sides))
    })
}

/// The directions from a reflex vertex that are square to one of its walls.
fn chords(ring: &[DVec2], i: usize) -> impl Iterator<Item = DVec2> + use<> {
    let [before, at, after] = polygon::corner(ring, i);
    let (a, b) = (Segment::new(before, at), Segment::new(at, after));
    // Past a sharp corner a wall's own line is the square one.
    let is_sharp = a.direction().dot(b.direction()) < 0.2;
    if is_sharp { [a.direction(), -b.direction()] } else { [a.inward(), b.inward()] }.into_iter()
}
