use glam::{DVec2, DVec3};

use super::{Line, Rect, Segment};

/// A turned pair of axes through the origin: `u`, and `v` a quarter turn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Axes {
    pub(crate) u: DVec2,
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
        Rect { axes: self, ..Rect::of_points(points.iter().map(|&point| self.measure(point))) }
    }
}

/// A point of a plan, at a height.
pub(crate) fn raised(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

/// The unit vector at an angle from +X towards +Z, the same on every platform.
pub(crate) fn unit_at(radians: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(radians);
    DVec2::new(cos, sin)
}
