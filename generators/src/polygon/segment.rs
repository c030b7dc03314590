use glam::DVec2;

use super::Rect;

/// Segments this near each other's line, in metres, lie along each other.
const COLLINEAR: f64 = 1e-3;

/// A straight stretch from one point to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub(crate) from: DVec2,
    pub(crate) to: DVec2,
}

impl Segment {
    pub const fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to }
    }

    pub(crate) fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    pub(crate) fn direction(self) -> DVec2 {
        (self.to - self.from).normalize_or_zero()
    }

    /// The unit normal that points into a positive ring of which this is an edge.
    pub(crate) fn inward(self) -> DVec2 {
        self.direction().perp()
    }

    pub(crate) fn middle(self) -> DVec2 {
        (self.from + self.to) * 0.5
    }

    /// The point this many metres from the start.
    pub(crate) fn at(self, metres: f64) -> DVec2 {
        self.from + self.direction() * metres
    }

    /// The stretch between two distances from the start.
    pub(crate) fn part(self, start: f64, end: f64) -> Self {
        let direction = self.direction();
        Self::new(self.from + direction * start, self.from + direction * end)
    }

    /// A stretch of some length about its middle.
    pub(crate) fn centred(self, length: f64) -> Self {
        self.part((self.length() - length) / 2.0, (self.length() + length) / 2.0)
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect::new(self.from.min(self.to), self.from.max(self.to))
    }

    pub(crate) fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    pub(crate) fn moved(self, offset: DVec2) -> Self {
        Self::new(self.from + offset, self.to + offset)
    }

    /// The positive rectangle beside it, between two distances along [`inward`](Self::inward).
    pub(crate) fn swept(self, near: f64, far: f64) -> [DVec2; 4] {
        let (near, far) = (self.inward() * near, self.inward() * far);
        [self.from + near, self.to + near, self.to + far, self.from + far]
    }

    /// The positive rectangle of which it is the centre line.
    pub fn band(self, width: f64) -> [DVec2; 4] {
        self.moved(self.inward() * width / -2.0).swept(0.0, width)
    }

    /// How far along it is nearest to a point, from 0 to 1.
    pub(crate) fn nearest_share(self, point: DVec2) -> f64 {
        let span = self.to - self.from;
        let share = (point - self.from).dot(span) / span.length_squared().max(f64::MIN_POSITIVE);
        share.clamp(0.0, 1.0)
    }

    pub(crate) fn nearest(self, point: DVec2) -> DVec2 {
        self.from + (self.to - self.from) * self.nearest_share(point)
    }

    pub(crate) fn distance(self, point: DVec2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// Its part within a rectangle along X and Z, if it has one.
    pub(crate) fn clipped(self, area: Rect) -> Option<Self> {
        let (span, mut shares) = (self.to - self.from, [0.0f64, 1.0]);
        for axis in (0..2).filter(|&axis| span[axis] != 0.0) {
            let [a, b] =
                [area.min, area.max].map(|corner| (corner[axis] - self.from[axis]) / span[axis]);
            shares = [shares[0].max(a.min(b)), shares[1].min(a.max(b))];
        }
        let [from, to] = shares.map(|share| (self.from + span * share).clamp(area.min, area.max));
        (shares[0] < shares[1] && self.bounds().touches(area)).then_some(Self::new(from, to))
    }

    /// Whether each passes through the other; touching does not count.
    pub(crate) fn crosses(self, other: Self) -> bool {
        let straddles = |a: Self, b: Self| {
            let side = |point: DVec2| (a.to - a.from).perp_dot(point - a.from);
            side(b.from) * side(b.to) < -1e-12
        };
        straddles(self, other) && straddles(other, self)
    }

    /// The part of this that `other` lies along, in this one's direction.
    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let span = self.to - self.from;
        let squared = span.length_squared();
        let (a, b) = (other.from - self.from, other.to - self.from);
        let is_off =
            |p: DVec2| span.perp_dot(p) * span.perp_dot(p) > COLLINEAR * COLLINEAR * squared;
        if is_off(a) || is_off(b) {
            return None;
        }
        let (a, b) = (a.dot(span) / squared, b.dot(span) / squared);
        let (start, end) = (a.min(b).max(0.0), a.max(b).min(1.0));
        (end - start > 1e-6).then(|| Self::new(self.from + span * start, self.from + span * end))
    }
}
