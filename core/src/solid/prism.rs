//! Raises an outline into convex brushes.

use glam::{DVec2, I64Vec2, I64Vec3};
use smallvec::{SmallVec, smallvec};

use super::brush::{Brush, Rings};
use super::convex_parts::convex_parts;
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
    match convex_parts(rings) {
        Ok(parts) if parts.is_empty() => Err(OutlineFault::NoArea),
        Ok(parts) => Ok(parts
            .iter()
            .map(|part| {
                let (low, high) = part.corners();
                raise(&mut part.walls(), low, high)
            })
            .collect()),
        Err(_) if is_sliver(&rings[0]) => Err(OutlineFault::NoArea),
        Err(OutlineFault::Crossing { ring, near }) => Err(OutlineFault::Crossing {
            ring,
            near: crossing(&rings[ring], rings).unwrap_or(near),
        }),
        Err(fault) => Err(fault),
    }
}

/// Where a ring first crosses any. The sweep knows only a corner from before that.
fn crossing(ring: &[I64Vec2], all: &[Ring]) -> Option<DVec2> {
    let mut pairs = sides(ring)
        .flat_map(|own| all.iter().flat_map(|ring| sides(ring)).map(move |other| (own, other)));
    pairs.find_map(|((a, b), (c, d))| {
        let [from, to, one, other] =
            [turn(c, d, a), turn(c, d, b), turn(a, b, c), turn(a, b, d)].map(|side| side as f64);
        (from * to < 0.0 && one * other < 0.0)
            .then(|| a.as_dvec2().lerp(b.as_dvec2(), from / (from - to)))
    })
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

pub(super) fn sides(ring: &[I64Vec2]) -> impl Iterator<Item = (I64Vec2, I64Vec2)> {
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
