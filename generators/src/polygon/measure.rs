use glam::DVec2;

use super::{Ring, Segment};

/// A ring's edges; edge `i` starts at vertex `i`.
pub(crate) fn edges(ring: &[DVec2]) -> impl ExactSizeIterator<Item = Segment> + Clone + '_ {
    (0..ring.len()).map(|i| Segment::new(ring[i], *ring.get(i + 1).unwrap_or(&ring[0])))
}

/// The vertices, or the edges, before, at and after an index.
pub(crate) fn corner<T: Copy>(ring: &[T], i: usize) -> [T; 3] {
    let before = if i == 0 { ring.len() - 1 } else { i - 1 };
    [ring[before], ring[i], *ring.get(i + 1).unwrap_or(&ring[0])]
}

/// Whether a positive ring's inside spans more than half a turn at a vertex.
pub(crate) fn is_reflex(ring: &[DVec2], i: usize) -> bool {
    let [before, at, after] = corner(ring, i);
    (at - before).perp_dot(after - at) < -1e-7
}

/// The area, which is below zero unless the ring is positive.
pub(crate) fn signed_area(ring: &[DVec2]) -> f64 {
    edges(ring).map(|edge| (edge.from - ring[0]).perp_dot(edge.to - ring[0])).sum::<f64>() / 2.0
}

pub fn area(ring: &[DVec2]) -> f64 {
    signed_area(ring).abs()
}

pub(crate) fn perimeter(ring: &[DVec2]) -> f64 {
    edges(ring).map(Segment::length).sum()
}

/// The centre of mass of a ring that has an area.
pub(crate) fn centroid(ring: &[DVec2]) -> DVec2 {
    let moment = |edge: Segment| {
        let (a, b) = (edge.from - ring[0], edge.to - ring[0]);
        (a + b) * a.perp_dot(b)
    };
    ring[0] + edges(ring).map(moment).sum::<DVec2>() / (6.0 * signed_area(ring))
}

/// The mean of the corners.
pub fn middle(ring: &[DVec2]) -> DVec2 {
    ring.iter().sum::<DVec2>() / ring.len().max(1) as f64
}

/// The same ring, wound to be positive.
pub fn positive(mut ring: Ring) -> Ring {
    if signed_area(&ring) < 0.0 {
        ring.reverse();
    }
    ring
}

/// Whether a point is inside a ring of either winding.
pub fn contains(ring: &[DVec2], point: DVec2) -> bool {
    let is_right = |&Segment { from: a, to: b }: &Segment| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(ring).filter(is_right).count() % 2 == 1
}

/// Whether a ring goes round a point at all, even where it overlaps itself.
pub(crate) fn winds_round(ring: &[DVec2], point: DVec2) -> bool {
    let turns = |Segment { from, to }| {
        let is_left = (to - from).perp_dot(point - from) > 0.0;
        match (from.y <= point.y, to.y <= point.y) {
            (true, false) => i32::from(is_left),
            (false, true) => -i32::from(!is_left),
            _ => 0,
        }
    };
    edges(ring).map(turns).sum::<i32>() != 0
}

/// The distance to the nearest edge.
pub(crate) fn distance_to_edge(ring: &[DVec2], point: DVec2) -> f64 {
    let squared = edges(ring).map(|edge| edge.nearest(point).distance_squared(point));
    squared.fold(f64::INFINITY, f64::min).sqrt()
}

/// Whether any edge of one ring passes through an edge of the other.
pub(crate) fn rings_cross(a: &[DVec2], b: &[DVec2]) -> bool {
    edges(a).any(|one| edges(b).any(|other| one.crosses(other)))
}

/// Whether `inner`, which must not touch the border, lies within `ring`.
pub(crate) fn encloses(ring: &[DVec2], inner: &[DVec2]) -> bool {
    inner.iter().all(|&point| contains(ring, point)) && !rings_cross(ring, inner)
}

/// Whether two rings share some area.
pub(crate) fn overlaps(a: &[DVec2], b: &[DVec2]) -> bool {
    rings_cross(a, b) || contains(a, b[0]) || contains(b, a[0])
}

/// The stretches of a segment that lie inside a ring, as distances from its start.
pub(crate) fn stretches_inside(ring: &[DVec2], segment: Segment) -> Vec<(f64, f64)> {
    let direction = segment.direction();
    let crossing = |edge: Segment| {
        let (a, b) = (edge.from - segment.from, edge.to - segment.from);
        let (side_a, side_b) = (direction.perp_dot(a), direction.perp_dot(b));
        ((side_a > 0.0) != (side_b > 0.0))
            .then(|| direction.dot(a.lerp(b, side_a / (side_a - side_b))))
    };
    let mut crossings: Vec<f64> = edges(ring).filter_map(crossing).collect();
    crossings.sort_by(f64::total_cmp);
    let clamped = |pair: &[f64]| (pair[0].max(0.0), pair[1].min(segment.length()));
    crossings.chunks_exact(2).map(clamped).filter(|(start, end)| start < end).collect()
}

/// Drops repeated vertices, spikes, and those within `tolerance` of the line through their
/// neighbours. Fewer than three may be left.
pub(crate) fn simplify(ring: &mut Ring, tolerance: f64) {
    let (mut i, mut kept) = (0, 0);
    while ring.len() >= 3 && kept < ring.len() {
        i %= ring.len();
        let [before, at, after] = corner(ring, i);
        let (a, b) = (at - before, after - at);
        let longest = a.length_squared().max(b.length_squared()).max((a + b).length_squared());
        if a.perp_dot(b) * a.perp_dot(b) <= tolerance * tolerance * longest {
            ring.remove(i);
            kept = 0;
        } else {
            kept += 1;
        }
        // Stepping past a removal thins a curve evenly, where staying would eat it from one end.
        i += 1;
    }
}

/// The convex hull, as a positive ring.
pub(crate) fn convex_hull(points: &[DVec2]) -> Ring {
    let mut sorted = points.to_vec();
    sorted.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Ring::with_capacity(sorted.len() + 1);
    for _ in 0..2 {
        let start = hull.len();
        for &point in &sorted {
            while matches!(hull[start..], [.., a, b] if (b - a).perp_dot(point - b) <= 0.0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        sorted.reverse();
    }
    hull
}
