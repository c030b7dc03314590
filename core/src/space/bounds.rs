use glam::DVec3;

/// An axis-aligned box, borders included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least coordinates.
    pub min: DVec3,
    /// The corner with the greatest coordinates.
    pub max: DVec3,
}

impl Bounds {
    /// Holds nothing, and leaves any box unchanged in a [`union`](Self::union).
    pub const EMPTY: Self = Self::new(DVec3::INFINITY, DVec3::NEG_INFINITY);

    /// The box between two corners.
    pub const fn new(min: DVec3, max: DVec3) -> Self {
        Self { min, max }
    }

    /// The cube that reaches `radius` from `centre` along each axis.
    pub fn around(centre: DVec3, radius: f64) -> Self {
        Self::new(centre - radius, centre + radius)
    }

    /// The least box that holds all the points.
    pub fn of_points(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self::new(point, point)))
    }

    /// Whether it holds no point at all.
    pub fn is_empty(&self) -> bool {
        !self.min.cmple(self.max).all()
    }

    /// The middle.
    pub fn centre(&self) -> DVec3 {
        (self.min + self.max) * 0.5
    }

    /// The length of each side.
    pub fn size(&self) -> DVec3 {
        self.max - self.min
    }

    /// The cube root of the volume, with each side counted as at least 1 so that flat boxes have one.
    pub fn scale(&self) -> f64 {
        libm::cbrt(self.size().max(DVec3::ONE).element_product())
    }

    /// The eight corners; bits 0, 1 and 2 of the index choose the greater x, y and z.
    pub fn corners(&self) -> [DVec3; 8] {
        std::array::from_fn(|i| {
            DVec3::select(glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min)
        })
    }

    /// The least box that holds both.
    #[must_use]
    pub fn union(&self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// What both hold, which may be empty.
    #[must_use]
    pub fn intersection(&self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Larger by `margin` on every side.
    #[must_use]
    pub fn grown(&self, margin: f64) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    /// The same box, moved.
    #[must_use]
    pub fn moved(&self, offset: DVec3) -> Self {
        Self::new(self.min + offset, self.max + offset)
    }

    /// Whether the point is inside or on the border.
    pub fn contains(&self, point: DVec3) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }

    /// Whether all of `other` is inside or on the border.
    pub fn encloses(&self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    /// Whether the two share a point, on their borders too.
    pub fn touches(&self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The distance to the nearest point of the box: zero from inside.
    pub fn distance(&self, point: DVec3) -> f64 {
        (self.min - point).max(point - self.max).max(DVec3::ZERO).length()
    }
}
