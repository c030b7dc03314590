//! Breaks an outline with holes into convex parts, and finds out on the way whether it crosses.
//!
//! It sweeps along X. The cuts are planes through the rings' own points, so nothing is rounded.

use std::cmp::Ordering;

use glam::{DVec2, I64Vec2};
use smallvec::{SmallVec, smallvec};

use super::plane::Plane;
use super::prism::{OutlineFault, Ring, sides, wall};

/// A side of a ring that is not parallel to Z, from its lesser x to its greater.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    left: I64Vec2,
    right: I64Vec2,
    /// Whether the solid is towards greater z.
    opens: bool,
    ring: usize,
}

impl Span {
    /// Whether `next` is this span, or goes on from it with a turn to the left (1) or right (−1).
    fn leads_to(&self, next: &Self, turn: i64) -> bool {
        let bend = (self.right - self.left).perp_dot(next.right - next.left);
        self == next || (self.right == next.left && bend.signum() == turn)
    }

    /// Its z at `x`, as a numerator and a positive denominator.
    fn z_at(&self, x: i64) -> (i128, i128) {
        let [run, rise] = (self.right - self.left).to_array().map(i128::from);
        (i128::from(self.left.y) * run + i128::from(x - self.left.x) * rise, run)
    }

    fn compare_at(&self, other: &Self, x: i64) -> Ordering {
        let ((z, scale), (other_z, other_scale)) = (self.z_at(x), other.z_at(x));
        (z * other_scale).cmp(&(other_z * scale))
    }

    fn point_at(&self, x: i64) -> DVec2 {
        let (z, scale) = self.z_at(x);
        DVec2::new(x as f64, z as f64 / scale as f64)
    }
}

/// The convex area between two chains of spans, over a range of x.
pub(super) struct Part {
    lower: SmallVec<[Span; 2]>,
    upper: SmallVec<[Span; 2]>,
    left: i64,
    right: i64,
}

impl Part {
    /// Its walls, anticlockwise.
    pub fn walls(&self) -> impl Iterator<Item = Plane> {
        let (lower, upper) = self.last_spans();
        let right =
            lower.compare_at(upper, self.right).is_lt().then(|| Plane::across(0, self.right));
        let is_blunt = self.lower[0].compare_at(&self.upper[0], self.left).is_lt();
        let left = is_blunt.then(|| -Plane::across(0, self.left));
        let lower = self.lower.iter().map(|span| wall(span.left, span.right));
        let upper = self.upper.iter().rev().map(|span| wall(span.right, span.left));
        lower.chain(right).chain(upper).chain(left)
    }

    /// The least and greatest corners of a box round it.
    pub fn corners(&self) -> (I64Vec2, I64Vec2) {
        let ends = |span: &Span| {
            [self.left.max(span.left.x), self.right.min(span.right.x)].map(|x| span.point_at(x))
        };
        let low = self.lower.iter().flat_map(ends).fold(DVec2::INFINITY, DVec2::min);
        let high = self.upper.iter().flat_map(ends).fold(DVec2::NEG_INFINITY, DVec2::max);
        (low.as_i64vec2() - I64Vec2::Y, high.as_i64vec2() + I64Vec2::Y)
    }

    fn last_spans(&self) -> (&Span, &Span) {
        (&self.lower[self.lower.len() - 1], &self.upper[self.upper.len() - 1])
    }

    /// Takes in the trapezoid to its right, if it stays convex.
    fn grow(&mut self, lower: Span, upper: Span, right: i64) -> bool {
        let (last_lower, last_upper) = self.last_spans();
        let fits = last_lower.leads_to(&lower, 1)
            && last_upper.leads_to(&upper, -1)
            && lower.compare_at(&upper, self.right).is_lt();
        if fits {
            for (chain, span) in [(&mut self.lower, lower), (&mut self.upper, upper)] {
                if chain.last() != Some(&span) {
                    chain.push(span);
                }
            }
            self.right = right;
        }
        fits
    }
}

/// The outline must run anticlockwise, and the holes clockwise.
pub(super) fn convex_parts(rings: &[Ring]) -> Result<Vec<Part>, OutlineFault> {
    let mut waiting = spans(rings);
    waiting.sort_by_key(|span| -span.left.x);
    let mut stops: Vec<i64> = rings.iter().flatten().map(|point| point.x).collect();
    stops.sort_unstable();
    stops.dedup();
    let (mut parts, mut active) = (Vec::<Part>::new(), Vec::<Span>::new());
    // The parts that reach the strip's left and right, from the least z to the greatest.
    let (mut arriving, mut leaving) = (Vec::<usize>::new(), Vec::new());
    for strip in stops.windows(2) {
        let (left, right) = (strip[0], strip[1]);
        active.retain(|span| span.right.x > left);
        while let Some(span) = waiting.pop_if(|span| span.left.x == left) {
            active.push(span);
        }
        active.sort_by(|a, b| a.compare_at(b, left).then_with(|| a.compare_at(b, right)));
        let mut earlier = arriving.iter().copied().peekable();
        for_each_trapezoid(&active, left, right, |lower, upper| {
            let is_passed =
                |&part: &usize| parts[part].last_spans().1.compare_at(&lower, left).is_le();
            while earlier.next_if(is_passed).is_some() {}
            let grown = earlier.next_if(|&part| parts[part].grow(lower, upper, right));
            leaving.push(grown.unwrap_or_else(|| {
                parts.push(Part { lower: smallvec![lower], upper: smallvec![upper], left, right });
                parts.len() - 1
            }));
        })?;
        std::mem::swap(&mut arriving, &mut leaving);
        leaving.clear();
    }
    Ok(parts)
}

/// Visits the pairs of spans that have solid between them. Rings cross if spans change places
/// within the strip, or if any area is enclosed twice or backwards.
fn for_each_trapezoid(
    spans: &[Span],
    left: i64,
    right: i64,
    mut visit: impl FnMut(Span, Span),
) -> Result<(), OutlineFault> {
    let mut winding = 0;
    for pair in spans.windows(2) {
        let (lower, upper) = (pair[0], pair[1]);
        winding += if lower.opens { 1 } else { -1 };
        let order = lower.compare_at(&upper, right);
        if order.is_eq() && lower.compare_at(&upper, left).is_eq() {
            continue;
        }
        if order.is_gt() || !(0..=1).contains(&winding) {
            return Err(OutlineFault::Crossing {
                ring: lower.ring.max(upper.ring),
                near: lower.point_at(left),
            });
        }
        if winding == 1 {
            visit(lower, upper);
        }
    }
    Ok(())
}

fn spans(rings: &[Ring]) -> Vec<Span> {
    let mut spans = Vec::new();
    for (ring, points) in rings.iter().enumerate() {
        spans.extend(sides(points).filter(|(a, b)| a.x != b.x).map(|(a, b)| {
            let opens = a.x < b.x;
            let (left, right) = if opens { (a, b) } else { (b, a) };
            Span { left, right, opens, ring }
        }));
    }
    spans
}
