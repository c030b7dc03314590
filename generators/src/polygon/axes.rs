use glam::DVec2;

use super::{Line, Segment, convex_hull, edges};

/// A turned pair of axes through the origin: `u`, and `v` a quarter turn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Axes {
    pub(crate) u: DVec2,
}

/// A rectangle along some axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) axes: Axes,
    pub(crate) min: DVec2,
    pub(crate) max: DVec2,
}

impl Axes {
    pub(crate) const XZ: Self = Self { u: DVec2::X };

    /// `u` runs along the segment, and `v` into the ring of which it is an edge.
    pub(crate) fn along(segment: Segment) -> Self {
        Self { u: segment.direction() }
    }

    pub(crate) fn v(self) -> DVec2 {
        self.u.perp()
    }

    /// The same axes, a quarter turn on.
    pub(crate) fn turned(self) -> Self {
        Self { u: self.v() }
    }

    /// A point's `(u, v)`.
    pub(crate) fn measure(self, point: DVec2) -> DVec2 {
        DVec2::new(self.u.dot(point), self.u.perp_dot(point))
    }

    /// The inverse of [`measure`](Self::measure).
    pub(crate) fn point(self, u: f64, v: f64) -> DVec2 {
        self.u * u + self.v() * v
    }

    /// The line of all points with this `u`.
    pub(crate) fn at_u(self, u: f64) -> Line {
        Line { normal: self.u, offset: u }
    }

    /// The line of all points with this `v`.
    pub(crate) fn at_v(self, v: f64) -> Line {
        Line { normal: self.v(), offset: v }
    }

    /// The yaw, in degrees, of a frame whose X is `u` and whose Z is `v`.
    pub(crate) fn yaw(self) -> f64 {
        libm::atan2(-self.u.y, self.u.x).to_degrees() + 0.0
    }

    /// The least rectangle along these axes that holds the points.
    pub(crate) fn bounds(self, points: &[DVec2]) -> Rect {
        let grow = |(min, max): (DVec2, DVec2), p: DVec2| (min.min(p), max.max(p));
        let measured = points.iter().map(|&point| self.measure(point));
        let (min, max) = measured.fold((DVec2::INFINITY, DVec2::NEG_INFINITY), grow);
        Rect { axes: self, min, max }
    }
}

impl Rect {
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

    /// Whether it shares a point with another along the same axes.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// A positive ring whose first edge runs along `u` at the least `v`.
    pub(crate) fn corners(self) -> [DVec2; 4] {
        let (min, max) = (self.min, self.max);
        [(min.x, min.y), (max.x, min.y), (max.x, max.y), (min.x, max.y)]
            .map(|(u, v)| self.axes.point(u, v))
    }
}
