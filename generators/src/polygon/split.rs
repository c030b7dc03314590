use glam::DVec2;
use smallvec::{SmallVec, smallvec};

use super::{EPSILON, Ring, Segment, edges, signed_area, simplify};

/// The points whose dot product with a unit normal is `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    pub(crate) normal: DVec2,
    pub(crate) offset: f64,
}

impl Line {
    /// The line along an edge, whose normal points into the edge's ring.
    pub(crate) fn along(edge: Segment) -> Self {
        Self { normal: edge.inward(), offset: edge.inward().dot(edge.from) }
    }

    pub(crate) fn flipped(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    /// How far a point lies to the side of the normal.
    pub(crate) fn height(self, point: DVec2) -> f64 {
        self.normal.dot(point) - self.offset
    }
}

pub(crate) type Pieces = SmallVec<[Ring; 2]>;

/// The positive pieces of a positive ring that lie below a line, and those above it.
pub(crate) fn split(ring: &[DVec2], line: Line) -> [Pieces; 2] {
    [line.flipped(), line].map(|side| above(ring, side))
}

/// Vertices on the line count as below it, so an edge along the line makes no piece.
fn above(ring: &[DVec2], line: Line) -> Pieces {
    let is_above = |point: DVec2| line.height(point) > EPSILON;
    let Some(first) = ring.iter().position(|&point| !is_above(point)) else {
        return smallvec![ring.to_vec()];
    };
    let mut chains = Pieces::new();
    let mut chain = Ring::new();
    for Segment { from, to } in edges(ring).cycle().skip(first).take(ring.len()) {
        if is_above(from) != is_above(to) {
            let (low, high) = if is_above(to) { (from, to) } else { (to, from) };
            let (depth, height) = (-line.height(low), line.height(high));
            chain.reserve_exact((ring.len() + 2).saturating_sub(chain.len()));
            chain.push(if depth < EPSILON {
                low
            } else {
                low.lerp(high, depth / (depth + height))
            });
        }
        if is_above(to) {
            chain.push(to);
        } else if !chain.is_empty() {
            chains.push(std::mem::take(&mut chain));
        }
    }
    let mut pieces = if chains.len() > 1 { close(chains, -line.normal.perp()) } else { chains };
    pieces.iter_mut().for_each(|piece| simplify(piece, EPSILON));
    pieces.retain(|piece| piece.len() >= 3);
    pieces
}

/// Joins chains that start and end on a line. Along it, the nth end leads to the nth start.
fn close(mut chains: Pieces, along: DVec2) -> Pieces {
    let order = |place: fn(&Ring) -> DVec2| {
        let mut order: SmallVec<[usize; 4]> = (0..chains.len()).collect();
        order.sort_by(|&a, &b| {
            along.dot(place(&chains[a])).total_cmp(&along.dot(place(&chains[b])))
        });
        order
    };
    let (starts, ends) = (order(|chain| chain[0]), order(|chain| chain[chain.len() - 1]));
    let mut next = starts.clone();
    for (end, start) in ends.into_iter().zip(starts) {
        next[end] = start;
    }
    let follow = |mut i: usize| {
        let mut piece = Ring::new();
        while !chains[i].is_empty() {
            piece.append(&mut chains[i]);
            i = next[i];
        }
        piece
    };
    (0..next.len()).map(follow).collect()
}

/// The first edge of a positive ring that a ray from within meets, and where.
pub(crate) fn cast(ring: &[DVec2], from: DVec2, direction: DVec2) -> Option<(usize, DVec2)> {
    let hit = |(i, edge): (usize, Segment)| {
        let (a, b) = (direction.perp_dot(edge.from - from), direction.perp_dot(edge.to - from));
        let point = edge.from.lerp(edge.to, (a / (a - b)).clamp(0.0, 1.0));
        let distance = direction.dot(point - from);
        (a <= EPSILON && b >= -EPSILON && b - a > EPSILON && distance > EPSILON)
            .then_some((distance, i, point))
    };
    let nearest = edges(ring).enumerate().filter_map(hit).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, edge, point)| (edge, point))
}

/// The two sides of a chord from a vertex to a point on an edge.
pub(crate) fn split_at_chord(ring: &[DVec2], vertex: usize, edge: usize, to: DVec2) -> [Ring; 2] {
    let walk = |first: usize, last: usize| {
        let count = (last + ring.len() - first) % ring.len() + 1;
        let mut side: Ring = ring.iter().cycle().skip(first).take(count).copied().collect();
        side.push(to);
        simplify(&mut side, EPSILON);
        side
    };
    [walk(vertex, edge), walk((edge + 1) % ring.len(), vertex)]
}

/// The union of two positive rings that share one stretch of border.
pub(crate) fn merge(a: &[DVec2], b: &[DVec2]) -> Option<Ring> {
    let shared = edges(a).enumerate().flat_map(|(i, one)| {
        edges(b).enumerate().filter_map(move |(j, other)| Some((i, j, one.overlap(other)?)))
    });
    let (i, j, _) = shared.max_by(|x, y| x.2.length().total_cmp(&y.2.length()))?;
    // Going round each from the shared edge leaves the common border as spikes, which then go.
    let round = |ring: &'_ [DVec2], edge: usize| [&ring[edge + 1..], &ring[..=edge]].concat();
    let mut union = [round(a, i), round(b, j)].concat();
    simplify(&mut union, 10.0 * EPSILON);
    let doubles_back = edges(&union)
        .enumerate()
        .any(|(k, one)| edges(&union).take(k).any(|other| one.overlap(other).is_some()));
    let is_whole = (signed_area(&union) - signed_area(a) - signed_area(b)).abs() < 1e-3;
    (is_whole && !doubles_back).then_some(union)
}

/// The pieces of a positive ring that lie within a rectangle.
pub(crate) fn clip(ring: &[DVec2], rect: super::Rect) -> Vec<Ring> {
    edges(&rect.corners()).fold(vec![ring.to_vec()], |pieces, side| {
        pieces.iter().flat_map(|piece| above(piece, Line::along(side))).collect()
    })
}
