use burgage_core::Bounds;
use glam::{DVec2, UVec2, Vec3Swizzles};

use super::{Axes, convex_hull, edges, raised};

/// A rectangle, borders included. `min`, `max` and the points that its methods take are measured
/// along its axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) axes: Axes,
    pub(crate) min: DVec2,
    pub(crate) max: DVec2,
}

impl Rect {
    /// One along X and Z.
    pub(crate) fn new(min: DVec2, max: DVec2) -> Self {
        Self { axes: Axes::XZ, min, max }
    }

    pub(crate) fn square(centre: DVec2, half_side: f64) -> Self {
        Self::new(centre - half_side, centre + half_side)
    }

    pub(crate) fn under(bounds: Bounds) -> Self {
        Self::new(bounds.min.xz(), bounds.max.xz())
    }

    pub(crate) fn of_points(points: impl IntoIterator<Item = DVec2>) -> Self {
        let empty = Self::new(DVec2::INFINITY, DVec2::NEG_INFINITY);
        points.into_iter().fold(empty, |all, at| Self::new(all.min.min(at), all.max.max(at)))
    }

    /// The rectangle of least area round some points, with `u` along its longer side.
    pub(crate) fn around(points: &[DVec2]) -> Self {
        let hull = convex_hull(points);
        let candidates = edges(&hull).map(|edge| Axes::along(edge).bounds(&hull));
        let least = candidates.min_by(|a, b| a.area().total_cmp(&b.area()));
        let least = least.unwrap_or_else(|| Axes::XZ.bounds(points));
        if least.size().x < least.size().y { least.axes.turned().bounds(&hull) } else { least }
    }

    pub(crate) fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub(crate) fn area(self) -> f64 {
        self.size().element_product()
    }

    pub(crate) fn centre(self) -> DVec2 {
        let middle = (self.min + self.max) * 0.5;
        self.axes.point(middle.x, middle.y)
    }

    /// Larger by `margin` on every side.
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin, ..self }
    }

    pub(crate) fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset, ..self }
    }

    /// Whether it shares a point with another along the same axes.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Whether the point is inside. Of two rectangles that share a border, only one holds it.
    pub(crate) fn owns(self, point: DVec2) -> bool {
        self.min.cmple(point).all() && point.cmplt(self.max).all()
    }

    pub(crate) fn distance(self, point: DVec2) -> f64 {
        (self.min - point).max(point - self.max).max(DVec2::ZERO).length()
    }

    /// A positive ring whose first edge runs along `u` at the least `v`.
    pub(crate) fn corners(self) -> [DVec2; 4] {
        let (min, max) = (self.min, self.max);
        [(min.x, min.y), (max.x, min.y), (max.x, max.y), (min.x, max.y)]
            .map(|(u, v)| self.axes.point(u, v))
    }

    /// Its equal parts, `count` along each side, row by row.
    pub(crate) fn divided(self, count: u32) -> impl Iterator<Item = Self> {
        let size = self.size() / f64::from(count);
        (0..count * count).map(move |i| {
            let min = self.min + size * UVec2::new(i % count, i / count).as_dvec2();
            Self { min, max: min + size, ..self }
        })
    }

    /// The box over it between two heights, along the same axes.
    pub(crate) fn between(self, bottom: f64, top: f64) -> Bounds {
        Bounds::new(raised(self.min, bottom), raised(self.max, top))
    }
}
