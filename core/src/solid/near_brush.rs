//! A brush in floating point. It spares most exact tests, and names the few sides that need one.

use glam::{DVec3, I64Vec3};

use super::brush::{Brush, Rings};
use super::placement::Placement;
use super::plane_table::NearPlane;

/// Far more than any rounding, that of mesh points included, in grid units.
pub(super) const SLACK: f64 = 0.02;

/// It is quicker to try all the sides than to walk over more than this many.
pub(super) const FEW_SIDES: usize = 24;

/// Points are relative to the brush's [centre](Brush::centre), so it serves every copy of the brush.
pub(super) struct NearBrush<'a> {
    pub brush: &'a Brush,
    pub sides: Vec<NearPlane>,
    /// Each side's normal over its distance from the centre, if the sides can be walked over.
    polar: Vec<DVec3>,
    /// Everything this near the centre is inside.
    pub inner: f64,
    /// Nothing further than this is.
    pub outer: f64,
}

impl<'a> NearBrush<'a> {
    pub fn new(brush: &'a Brush, placement: &Placement) -> Self {
        let centre: I64Vec3 = brush.centre();
        let sides = brush.sides.iter().map(|side| NearPlane::new(&side.relative_to(centre)));
        let sides = Vec::from_iter(sides);
        let outer = brush.radius + 2.0 * placement.slack(brush.local) as f64 + 2.0;
        let inner = sides.iter().map(|side| -side.offset - SLACK).fold(outer, f64::min).max(0.0);
        let is_round = sides.len() > FEW_SIDES && inner > outer / 16.0;
        let polar = match brush.rings {
            Rings::Listed { .. } if is_round => {
                sides.iter().map(|side| side.normal / -side.offset).collect()
            }
            _ => Vec::new(),
        };
        Self { brush, sides, polar, inner, outer }
    }

    /// Whether a point is in the largest ball inside the brush.
    pub fn ball_holds(&self, point: DVec3) -> bool {
        point.length_squared() < self.inner * self.inner
    }

    /// How far outside a side the nearest of some points is.
    pub fn clearance(&self, side: u32, points: impl Iterator<Item = DVec3>) -> f64 {
        let side = &self.sides[side as usize];
        least(points.map(|point| side.distance(point)))
    }

    /// Lists the sides that do not plainly have all the points inside. Fails with one that plainly
    /// has them all outside. The search is shortest if side `start` is near the points.
    pub fn sides_near(
        &self,
        points: impl Iterator<Item = DVec3> + Clone,
        start: u32,
        found: &mut Vec<u32>,
    ) -> Result<(), u32> {
        let separates = |side: u32| self.clearance(side, points.clone()) > SLACK;
        let mut outer_points = points.clone().filter(|&point| !self.ball_holds(point));
        let mut side = start.min(self.sides.len() as u32 - 1);
        found.clear();
        let mut is_listed = !self.polar.is_empty();
        while is_listed && let Some(point) = outer_points.next() {
            side = self.climb(point, side);
            if separates(side) {
                return Err(side);
            }
            is_listed = self.spread(point, side, found);
        }
        if !is_listed {
            found.clear();
            found.extend((0..).zip(&self.sides).filter_map(|(number, side)| {
                let is_near = |any, point| any | (side.distance(point) > -SLACK);
                points.clone().fold(false, is_near).then_some(number)
            }));
        }
        found.iter().find(|&&side| separates(side)).map_or(Ok(()), |&side| Err(side))
    }

    /// How far the brush must be scaled about its centre for a side to pass through a point.
    fn scale_to(&self, point: DVec3, side: u32) -> f64 {
        self.polar[side as usize].dot(point)
    }

    /// Walks to the side that a ray from the centre to a point passes through. The scale is linear
    /// over the brush's polar, which is convex, so it has no other peak.
    fn climb(&self, point: DVec3, mut side: u32) -> u32 {
        let mut best = self.scale_to(point, side);
        loop {
            let from = side;
            for &next in self.brush.rings.listed(from) {
                let scale = self.scale_to(point, next);
                (side, best) = if scale > best { (next, scale) } else { (side, best) };
            }
            if side == from {
                return side;
            }
        }
    }

    /// Adds the sides that a point is outside or near, which form one patch round the peak. Going
    /// a little below the peak finds them even if rounding stopped the climb early. Returns false
    /// if they are not few.
    fn spread(&self, point: DVec3, peak: u32, found: &mut Vec<u32>) -> bool {
        let doubt = SLACK / self.inner;
        let floor = self.scale_to(point, peak).min(1.0) - doubt;
        let (mut patch, mut count, mut done) = ([peak; FEW_SIDES], 1, 0);
        while done < count {
            let side = patch[done];
            done += 1;
            if self.scale_to(point, side) > 1.0 - doubt && !found.contains(&side) {
                found.push(side);
            }
            for &next in self.brush.rings.listed(side) {
                if self.scale_to(point, next) > floor && !patch[..count].contains(&next) {
                    let Some(slot) = patch.get_mut(count) else { return false };
                    (*slot, count) = (next, count + 1);
                }
            }
        }
        true
    }
}

/// Without the care for NaN that makes `f64::min` slow.
pub(super) fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, |least, value| if value < least { value } else { least })
}
