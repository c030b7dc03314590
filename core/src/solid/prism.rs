//! Breaks a prism into convex brushes, and finds out on the way whether its rings cross.

use std::cmp::Ordering;

use glam::{DVec2, I64Vec2, I64Vec3};
use smallvec::{SmallVec, smallvec};

use super::brush::{Brush, Rings};
use super::form_brushes::Brushes;
use super::grid::GridBox;
use super::placement::Placement;
use super::plane::Plane;

/// Points of `(x, z)` in grid units.
pub(super) type Ring = SmallVec<[I64Vec2; 8]>;

pub(super) enum OutlineFault {
    NoArea,
    /// Ring 0 is the outline, and the rest are holes.
    Crossing {
        ring: usize,
        near: DVec2,
    },
}

/// The brushes of an outline and its holes, raised through the heights of `extent`.
pub(super) fn prism_brushes(
    rings: &mut [Ring],
    extent: GridBox,
    placement: &Placement,
) -> Result<Brushes, OutlineFault> {
    for (index, ring) in rings.iter_mut().enumerate() {
        drop_idle_points(ring);
        if (twice_area(ring) < 0) == (index == 0) {
            ring.reverse();
        }
    }
    let raise = |walls: &mut dyn Iterator<Item = Plane>, low: I64Vec2, high: I64Vec2| {
        let caps = [-Plane::across(1, extent.min.y), Plane::across(1, extent.max.y)];
        let local = GridBox { min: lift(low, extent.min.y), max: lift(high, extent.max.y) };
        Brush::new(caps.into_iter().chain(walls), Rings::Prism, local, placement)
    };
    if let [outline] = rings
        && is_convex(outline)
    {
        let (low, high) = corners(outline.iter().copied());
        return Ok(smallvec![raise(&mut sides(outline).map(|(a, b)| wall(a, b)), low, high)]);
    }
    match trapezoids(rings) {
        Ok(parts) if parts.is_empty() => Err(OutlineFault::NoArea),
        Ok(parts) => Ok(parts
            .iter()
            .map(|part| {
                let (low, high) = part.corners();
                raise(&mut part.walls(), low, high)
            })
            .collect()),
        Err(_) if is_sliver(&rings[0]) => Err(OutlineFault::NoArea),
        Err(fault) => Err(fault),
    }
}

fn lift(point: I64Vec2, y: i64) -> I64Vec3 {
    I64Vec3::new(point.x, y, point.y)
}

/// The upright plane along a side that has the solid on its left, with x to the right and z up.
pub(super) fn wall(from: I64Vec2, to: I64Vec2) -> Plane {
    Plane::through(lift(from, 0), lift(-(to - from).perp(), 0))
}

fn corners(points: impl Iterator<Item = I64Vec2>) -> (I64Vec2, I64Vec2) {
    points.fold((I64Vec2::MAX, I64Vec2::MIN), |(low, high), p| (low.min(p), high.max(p)))
}

fn sides(ring: &[I64Vec2]) -> impl Iterator<Item = (I64Vec2, I64Vec2)> {
    (0..ring.len()).map(|i| (ring[i], ring[if i + 1 == ring.len() { 0 } else { i + 1 }]))
}

fn turn(a: I64Vec2, b: I64Vec2, c: I64Vec2) -> i64 {
    (b - a).perp_dot(c - b)
}

fn twice_area(ring: &[I64Vec2]) -> i128 {
    sides(ring).map(|(a, b)| i128::from(turn(ring[0], a, b))).sum()
}

/// Removes repeated points, points in line with their neighbours, and spikes with no width.
fn drop_idle_points(ring: &mut Ring) {
    let mut kept = 0;
    for index in 0..ring.len() {
        while kept >= 2 && turn(ring[kept - 2], ring[kept - 1], ring[index]) == 0 {
            kept -= 1;
        }
        ring[kept] = ring[index];
        kept += 1;
    }
    ring.truncate(kept);
    while let [first, second, .., last] = ring[..] {
        if turn(ring[ring.len() - 2], last, first) == 0 {
            ring.pop();
        } else if turn(last, first, second) == 0 {
            ring.remove(0);
        } else {
            return;
        }
    }
    ring.clear();
}

/// Whether it always turns left, and goes round only once.
fn is_convex(ring: &[I64Vec2]) -> bool {
    let [.., mut a, mut b] = *ring else { return false };
    let mut reversals = 0;
    for &c in ring {
        if turn(a, b, c) <= 0 {
            return false;
        }
        reversals += u32::from(((a.x, a.y) < (b.x, b.y)) != ((b.x, b.y) < (c.x, c.y)));
        (a, b) = (b, c);
    }
    reversals == 2
}

/// Whether it keeps so close to one line that rounding alone can have twisted it.
fn is_sliver(ring: &[I64Vec2]) -> bool {
    let Some((a, b)) = sides(ring).max_by_key(|(a, b)| a.distance_squared(*b)) else { return true };
    ring.iter().all(|&p| turn(a, b, p).abs() <= 2 * (b - a).abs().element_sum())
}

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

/// The area between two spans, over a range of x.
struct Trapezoid {
    lower: Span,
    upper: Span,
    left: i64,
    right: i64,
}

impl Trapezoid {
    fn walls(&self) -> impl Iterator<Item = Plane> {
        let has_width = |x| self.lower.compare_at(&self.upper, x).is_lt();
        let walls = [
            Some(wall(self.lower.left, self.lower.right)),
            has_width(self.right).then(|| Plane::across(0, self.right)),
            Some(wall(self.upper.right, self.upper.left)),
            has_width(self.left).then(|| -Plane::across(0, self.left)),
        ];
        walls.into_iter().flatten()
    }

    fn corners(&self) -> (I64Vec2, I64Vec2) {
        let ends = |span: Span| [self.left, self.right].map(|x| span.point_at(x));
        let ([a, b], [c, d]) = (ends(self.lower), ends(self.upper));
        (a.min(b).floor().as_i64vec2(), c.max(d).ceil().as_i64vec2())
    }
}

/// Sweeps along X. The cuts are planes through the rings' own points, so nothing is rounded.
fn trapezoids(rings: &[Ring]) -> Result<Vec<Trapezoid>, OutlineFault> {
    let mut waiting = spans(rings);
    waiting.sort_by_key(|span| -span.left.x);
    let mut stops: Vec<i64> = rings.iter().flatten().map(|point| point.x).collect();
    stops.sort_unstable();
    stops.dedup();
    let mut parts: Vec<Trapezoid> = Vec::new();
    // Each span in the strip, with the last trapezoid that stood on it.
    let mut active: Vec<(Span, Option<usize>)> = Vec::new();
    for strip in stops.windows(2) {
        let (left, right) = (strip[0], strip[1]);
        active.retain(|(span, _)| span.right.x > left);
        while let Some(span) = waiting.pop_if(|span| span.left.x == left) {
            active.push((span, None));
        }
        active.sort_by(|(a, _), (b, _)| a.compare_at(b, left).then_with(|| a.compare_at(b, right)));
        let mut winding = 0;
        for index in 0..active.len() {
            let span = active[index].0;
            winding += if span.opens { 1 } else { -1 };
            let next = active.get(index + 1).map(|(next, _)| next);
            let gap = next.map_or(Ordering::Less, |next| span.compare_at(next, right));
            if gap.is_eq() && next.is_some_and(|next| span.compare_at(next, left).is_eq()) {
                continue;
            }
            if gap.is_gt() || !(0..=1).contains(&winding) {
                let ring = span.ring.max(next.map_or(0, |next| next.ring));
                return Err(OutlineFault::Crossing { ring, near: span.point_at(left) });
            }
            if let (1, Some(&upper)) = (winding, next) {
                let part = match active[index].1 {
                    Some(last) if parts[last].upper == upper && parts[last].right == left => last,
                    _ => {
                        parts.push(Trapezoid { lower: span, upper, left, right });
                        parts.len() - 1
                    }
                };
                parts[part].right = right;
                active[index].1 = Some(part);
            }
        }
    }
    Ok(parts)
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
