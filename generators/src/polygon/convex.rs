//! Positive convex polygons, which are quicker to clip, join and inset than any ring.

use glam::DVec2;
use smallvec::SmallVec;

use super::{
    Axes, Line, Polygon, Ring, Segment, area, convex_hull, edges, is_reflex, simplify, triangulate,
};

pub(crate) type Convex = SmallVec<[DVec2; 8]>;

/// Points this near a line, in metres, lie on it.
const ON_LINE: f64 = 1e-7;

/// The part of a polygon that lies to the side of a line's normal, if any does.
pub(crate) fn clip(polygon: &[DVec2], line: Line) -> Option<Convex> {
    if !polygon.iter().any(|&point| line.height(point) > ON_LINE) {
        return None;
    }
    let mut kept = Convex::new();
    let mut from = polygon[polygon.len() - 1];
    for &to in polygon {
        let (a, b) = (line.height(from), line.height(to));
        if a.min(b) < -ON_LINE && a.max(b) > ON_LINE {
            kept.push(from.lerp(to, a / (a - b)));
        }
        if b >= -ON_LINE {
            kept.push(to);
        }
        from = to;
    }
    (kept.len() >= 3).then_some(kept)
}

/// The part of a polygon that lies to the side of every line's normal.
pub(crate) fn clip_all(polygon: &[DVec2], lines: &[Line]) -> Option<Convex> {
    lines.iter().try_fold(Convex::from_slice(polygon), |rest, &line| clip(&rest, line))
}

/// Adds to `pieces` what [`clip_all`] would leave out.
pub(crate) fn subtract(polygon: Convex, lines: &[Line], pieces: &mut Vec<Convex>) {
    if clip_all(&polygon, lines).is_none() {
        pieces.push(polygon);
        return;
    }
    lines.iter().try_fold(polygon, |rest, &line| {
        pieces.extend(clip(&rest, line.flipped()));
        clip(&rest, line)
    });
}

/// What lies of a polygon within another.
pub(crate) fn intersection(polygon: &[DVec2], window: &[DVec2]) -> Ring {
    let sides: Vec<Line> = edges(window).map(Line::along).collect();
    let mut kept = clip_all(polygon, &sides).unwrap_or_default().into_vec();
    kept.dedup_by(|a, b| a.distance(*b) < 0.01);
    kept
}

pub(crate) fn holds(polygon: &[DVec2], point: DVec2) -> bool {
    edges(polygon).all(|edge| (edge.to - edge.from).perp_dot(point - edge.from) >= -ON_LINE)
}

/// How far a point is inside a polygon; negative outside.
pub(crate) fn depth_in(polygon: &[DVec2], point: DVec2) -> f64 {
    let depth = |Segment { from, to }| (to - from).normalize().perp_dot(point - from);
    edges(polygon).map(depth).fold(f64::MAX, f64::min)
}

/// Moves each side inwards by its own distance. Corner `i` of the result answers to corner `i`;
/// there is none if a side would be left shorter than `shortest`.
pub(crate) fn inset(
    polygon: &[DVec2],
    shortest: f64,
    distance: impl Fn(usize) -> f64,
) -> Option<Ring> {
    let count = polygon.len();
    let along = |i: usize| (polygon[(i + 1) % count] - polygon[i]).normalize();
    let corner = |i: usize| {
        let before = (i + count - 1) % count;
        let (u, v) = (along(before), along(i));
        polygon[i] + (v * distance(before) - u * distance(i)) / u.perp_dot(v)
    };
    let inner: Ring = (0..count).map(corner).collect();
    let is_kept = |(i, side): (usize, Segment)| (side.to - side.from).dot(along(i)) >= shortest;
    let is_sound = edges(&inner).enumerate().all(is_kept);
    is_sound.then_some(inner)
}

/// Joins polygons that do not overlap, wherever two make a convex one.
pub(crate) fn join(polygons: impl IntoIterator<Item = Convex>) -> Vec<Convex> {
    let mut joined: Vec<Convex> = Vec::new();
    for mut polygon in polygons {
        while let Some((index, both)) = joined
            .iter()
            .enumerate()
            .rev()
            .find_map(|(i, other)| Some((i, union(&polygon, other)?)))
        {
            joined.swap_remove(index);
            polygon = both;
        }
        joined.push(polygon);
    }
    joined
}

fn union(a: &[DVec2], b: &[DVec2]) -> Option<Convex> {
    if !Axes::XZ.bounds(a).grown(1e-6).touches(Axes::XZ.bounds(b)) {
        return None;
    }
    let mut hull = convex_hull(&[a, b].concat());
    (area(&hull) < area(a) + area(b) + 1e-6)
        .then(|| {
            simplify(&mut hull, 1e-6);
            Convex::from_vec(hull)
        })
        .filter(|hull| hull.len() >= 3)
}

/// Convex pieces that cover a region.
pub(crate) fn cells(region: &Polygon) -> Vec<Convex> {
    if is_convex(region) {
        return vec![Convex::from_slice(&region.outline)];
    }
    join(triangulate(region).iter().map(|triangle| Convex::from_slice(triangle)))
}

pub(crate) fn is_convex(region: &Polygon) -> bool {
    region.holes.is_empty() && (0..region.outline.len()).all(|i| !is_reflex(&region.outline, i))
}
