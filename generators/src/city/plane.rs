//! Geometry on the ground plan. Points are `(x, z)`, and outlines keep their inside on the side
//! of `perp()`.

use burgage_core::{Bounds, Frame, Material, MeshBuilder};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// A rectangle along the axes, borders included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub min: DVec2,
    pub max: DVec2,
}

impl Rect {
    pub fn around(centre: DVec2, radius: f64) -> Self {
        Self { min: centre - radius, max: centre + radius }
    }

    pub fn of_points(points: impl IntoIterator<Item = DVec2>) -> Self {
        let empty = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
        points.into_iter().fold(empty, |r, p| Self { min: r.min.min(p), max: r.max.max(p) })
    }

    pub fn under(bounds: Bounds) -> Self {
        Self { min: bounds.min.xz(), max: bounds.max.xz() }
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether the point is inside. Of two rectangles that share a border, only one holds it.
    pub fn owns(self, point: DVec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    pub fn distance(self, point: DVec2) -> f64 {
        (self.min - point).max(point - self.max).max(DVec2::ZERO).length()
    }

    pub fn corners(self) -> [DVec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.max.with_x(self.min.x)]
    }

    /// Its equal parts, `count` along each side, row by row.
    pub fn divided(self, count: u32) -> impl Iterator<Item = Self> {
        let size = (self.max - self.min) / f64::from(count);
        (0..count * count).map(move |i| {
            let min = self.min + size * glam::UVec2::new(i % count, i / count).as_dvec2();
            Self { min, max: min + size }
        })
    }

    pub fn between(self, bottom: f64, top: f64) -> Bounds {
        Bounds::new(lift(self.min, bottom), lift(self.max, top))
    }
}

pub(super) fn lift(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

pub(super) fn unit_at(radians: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(radians);
    DVec2::new(cos, sin)
}

/// The frame at a point whose +Z looks along `direction`.
pub(super) fn facing(position: DVec3, direction: DVec2) -> Frame {
    Frame::at(position).with_yaw(libm::atan2(direction.x, direction.y).to_degrees())
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lesser.
pub(super) fn ramp(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub(super) fn blend(from: f64, to: f64, share: f64) -> f64 {
    from * (1.0 - share) + to * share
}

/// How far from `a` to `b` their segment is nearest to a point, from 0 to 1.
pub(super) fn nearest_share(a: DVec2, b: DVec2, point: DVec2) -> f64 {
    ((point - a).dot(b - a) / (b - a).length_squared().max(1e-12)).clamp(0.0, 1.0)
}

pub(super) fn nearest_on(a: DVec2, b: DVec2, point: DVec2) -> DVec2 {
    a + (b - a) * nearest_share(a, b, point)
}

pub(super) fn sides(outline: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> + Clone {
    (0..outline.len()).map(|i| (outline[i], outline[(i + 1) % outline.len()]))
}

/// The mean of the corners.
pub(super) fn middle(outline: &[DVec2]) -> DVec2 {
    outline.iter().sum::<DVec2>() / outline.len() as f64
}

/// How far a point is inside a convex outline; negative outside.
pub(super) fn depth_in(outline: &[DVec2], point: DVec2) -> f64 {
    sides(outline).map(|(a, b)| (b - a).normalize().perp_dot(point - a)).fold(f64::MAX, f64::min)
}

/// Moves each side of a convex outline inwards by its own distance. Corner `i` of the result
/// answers to corner `i`; there is none if a side would be left shorter than `shortest`.
pub(super) fn inset(
    outline: &[DVec2],
    shortest: f64,
    distance: impl Fn(usize) -> f64,
) -> Option<Vec<DVec2>> {
    let count = outline.len();
    let along = |i: usize| (outline[(i + 1) % count] - outline[i]).normalize();
    let corner = |i: usize| {
        let before = (i + count - 1) % count;
        let (u, v) = (along(before), along(i));
        outline[i] + (v * distance(before) - u * distance(i)) / u.perp_dot(v)
    };
    let inner: Vec<DVec2> = (0..count).map(corner).collect();
    let kept = sides(&inner).enumerate().all(|(i, (a, b))| (b - a).dot(along(i)) >= shortest);
    kept.then_some(inner)
}

/// The rectangle that stands `depth` deep on the inner side of `a` to `b`.
pub(super) fn oblong(a: DVec2, b: DVec2, depth: f64) -> Vec<DVec2> {
    let back = (b - a).normalize().perp() * depth;
    vec![a, b, b + back, a + back]
}

/// The rectangle whose centre line runs from `a` to `b`.
pub(super) fn band(a: DVec2, b: DVec2, width: f64) -> Vec<DVec2> {
    let aside = (b - a).normalize().perp() * width / 2.0;
    oblong(a - aside, b - aside, width)
}

/// What lies of a convex outline within another.
pub(super) fn clipped(outline: &[DVec2], window: &[DVec2]) -> Vec<DVec2> {
    sides(window).fold(outline.to_vec(), |kept, (from, to)| {
        let inward = (to - from).normalize().perp();
        let mut inside = Vec::with_capacity(kept.len() + 1);
        for (a, b) in sides(&kept) {
            let (da, db) = (inward.dot(a - from), inward.dot(b - from));
            if da >= 0.0 {
                inside.push(a);
            }
            if da * db < 0.0 {
                inside.push(a.lerp(b, da / (da - db)));
            }
        }
        inside.dedup_by(|a, b| a.distance(*b) < 0.01);
        inside
    })
}

/// Draws a convex outline, given relative to `origin`, as a level face that looks up.
pub(super) fn draw_level(mesh: &mut MeshBuilder, origin: DVec3, outline: &[DVec2], of: Material) {
    let corners: smallvec::SmallVec<[DVec3; 16]> =
        outline.iter().rev().map(|&p| origin + lift(p, 0.0)).collect();
    mesh.polygon(&corners, of);
}
