use glam::DVec2;

/// Segments this near each other's line, in metres, lie along each other.
const COLLINEAR: f64 = 1e-3;

/// A straight stretch from one point to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub(crate) from: DVec2,
    pub(crate) to: DVec2,
}

impl Segment {
    pub(crate) const fn new(from: DVec2, to: DVec2) -> Self {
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

    pub(crate) fn nearest(self, point: DVec2) -> DVec2 {
        let span = self.to - self.from;
        let share = (point - self.from).dot(span) / span.length_squared().max(f64::MIN_POSITIVE);
        self.from + span * share.clamp(0.0, 1.0)
    }

    pub(crate) fn distance(self, point: DVec2) -> f64 {
        self.nearest(point).distance(point)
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
