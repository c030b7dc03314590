use burgage_core::Bounds;
use glam::{DVec2, UVec2, Vec3Swizzles};

use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::{Axes, convex_hull, edges, raised};
use super::{Polygon, encloses, overlaps};

pub(crate) type Entry<T> = GeomWithData<Rectangle<[f64; 2]>, T>;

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

    /// A large rectangle that lies within a region, if a simple search finds one.
    pub(crate) fn within(region: &Polygon) -> Option<Self> {
        let around = Self::around(&region.outline);
        let fits = |rect: &Self| {
            let corners = rect.grown(-0.02).corners();
            encloses(&region.outline, &corners)
                && !region.holes.iter().any(|hole| overlaps(hole, &corners))
        };
        let shares = [1.0, 0.9, 0.75, 0.6, 0.45, 0.3, 0.2];
        let sizes = shares.into_iter().flat_map(|u| shares.map(|v| DVec2::new(u, v)));
        let placed = sizes.flat_map(|size| {
            (0..9).map(move |i| {
                let shift = DVec2::new(f64::from(i % 3), f64::from(i / 3)) / 2.0 * (1.0 - size);
                let min = around.min + shift * around.size();
                Self { min, max: min + size * around.size(), ..around }
            })
        });
        let mut largest_first = Vec::from_iter(placed);
        let merit = |rect: &Self| rect.area() * rect.size().min_element();
        largest_first.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        largest_first.into_iter().find(fits)
    }

    /// As the place of something in an R-tree.
    pub(crate) fn entry<T>(self, data: T) -> Entry<T> {
        Entry::new(Rectangle::from_corners(self.min.into(), self.max.into()), data)
    }

    /// What it touches in an R-tree, in no order.
    pub(crate) fn search<T>(self, tree: &RTree<Entry<T>>) -> impl Iterator<Item = &T> {
        let envelope = AABB::from_corners(self.min.into(), self.max.into());
        tree.locate_in_envelope_intersecting(envelope).map(|entry| &entry.data)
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
