//! Clipping and joining of positive convex polygons.

use glam::DVec2;
use smallvec::SmallVec;

use crate::polygon::{Axes, Line, Region, area, convex_hull, edges, is_reflex, triangulate};

pub(super) type Convex = SmallVec<[DVec2; 8]>;

/// Points this near a line, in metres, lie on it.
const ON_LINE: f64 = 1e-7;

pub(super) fn flipped(line: Line) -> Line {
    Line { normal: -line.normal, offset: -line.offset }
}

/// The part of a polygon that lies to the side of a line's normal, if any does.
pub(super) fn clip(polygon: &[DVec2], line: Line) -> Option<Convex> {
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
pub(super) fn clip_all(polygon: &[DVec2], lines: &[Line]) -> Option<Convex> {
    lines.iter().try_fold(Convex::from_slice(polygon), |rest, &line| clip(&rest, line))
}

/// Adds to `pieces` what [`clip_all`] would leave out.
pub(super) fn subtract(polygon: Convex, lines: &[Line], pieces: &mut Vec<Convex>) {
    if clip_all(&polygon, lines).is_none() {
        pieces.push(polygon);
        return;
    }
    lines.iter().try_fold(polygon, |rest, &line| {
        pieces.extend(clip(&rest, flipped(line)));
        clip(&rest, line)
    });
}

pub(super) fn holds(polygon: &[DVec2], point: DVec2) -> bool {
    edges(polygon).all(|edge| (edge.to - edge.from).perp_dot(point - edge.from) >= -ON_LINE)
}

/// Joins polygons that do not overlap, wherever two make a convex one.
pub(super) fn join(polygons: impl IntoIterator<Item = Convex>) -> Vec<Convex> {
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
            crate::polygon::simplify(&mut hull, 1e-6);
            Convex::from_vec(hull)
        })
        .filter(|hull| hull.len() >= 3)
}

/// Convex pieces that cover a region.
pub(super) fn cells(region: &Region) -> Vec<Convex> {
    if is_convex(region) {
        return vec![Convex::from_slice(&region.outline)];
    }
    join(triangulate(region).iter().map(|triangle| Convex::from_slice(triangle)))
}

pub(super) fn is_convex(region: &Region) -> bool {
    region.holes.is_empty() && (0..region.outline.len()).all(|i| !is_reflex(&region.outline, i))
}
