//! Finds stars without loading anything.

use burgage_core::Address;
use glam::DVec3;

use super::{Galaxy, Star, StarId, cell::Octant};

impl Galaxy {
    /// The star with an id, if there is one.
    pub fn star(&self, id: StarId) -> Option<Star> {
        self.resolve(id).map(|(cell, _)| Star::new(self, &cell, id))
    }

    /// The address of the node that holds a star.
    pub fn address_of(&self, id: StarId) -> Option<Address> {
        self.resolve(id).map(|(_, address)| address)
    }

    /// The stars that a node of this galaxy holds itself.
    pub fn stars_of(&self, node: &burgage_core::Node) -> Vec<Star> {
        let stars_in =
            |cell: &Octant| cell.star_ids(self).map(|id| Star::new(self, cell, id)).collect();
        node.data::<Octant>().map(stars_in).unwrap_or_default()
    }

    /// The star nearest to a point, unless the point is not finite.
    pub fn nearest_star(&self, point: DVec3) -> Option<Star> {
        let mut best: Option<(f64, Star)> = None;
        let mut stack = Vec::from_iter(point.is_finite().then(|| Octant::root(self)));
        while let Some(cell) = stack.pop() {
            let distance_to = |cell: &Octant| cell.bounds(self).distance(point);
            if best.as_ref().is_some_and(|(nearest, _)| *nearest <= distance_to(&cell)) {
                continue;
            }
            let stars = cell.star_ids(self).map(|id| Star::new(self, &cell, id));
            best = stars
                .map(|star| (star.position().distance(point), star))
                .chain(best)
                .min_by(|a, b| a.0.total_cmp(&b.0));
            let mut children = cell.children(self);
            children.sort_by(|a, b| distance_to(b).total_cmp(&distance_to(a)));
            stack.extend(children);
        }
        best.map(|(_, star)| star)
    }

    /// The star that looks brightest within `tolerance` radians of a direction, among those that an
    /// observer of [`DETAIL`](Self::DETAIL) at `eye` is shown.
    pub fn pick(&self, eye: DVec3, direction: DVec3, tolerance: f64) -> Option<Star> {
        let direction = direction.try_normalize()?;
        let off_axis = |point: DVec3| {
            libm::atan2((point - eye).cross(direction).length(), (point - eye).dot(direction))
        };
        let (mut stack, mut near) = (vec![Octant::root(self)], Vec::new());
        while let Some(cell) = stack.pop() {
            let bounds = cell.bounds(self);
            let (radius, distance) = (bounds.size().length() / 2.0, bounds.centre().distance(eye));
            let in_sight = distance <= radius
                || off_axis(bounds.centre()) <= tolerance + libm::asin(radius / distance);
            if in_sight && bounds.distance(eye) < Self::DETAIL * bounds.scale() {
                let stars = cell.star_ids(self).map(|id| Star::new(self, &cell, id));
                near.extend(stars.filter(|star| off_axis(star.position()) <= tolerance));
                stack.extend(cell.children(self));
            }
        }
        let brightness = |star: &Star| star.luminosity() / star.position().distance_squared(eye);
        near.into_iter().max_by(|a, b| brightness(a).total_cmp(&brightness(b)))
    }

    fn resolve(&self, id: StarId) -> Option<(Octant, Address)> {
        let (mut cell, mut address) = (Octant::root(self), Address::root());
        for below in (0..id.path().checked_ilog2()? / 3).rev() {
            let children = cell.children(self);
            let index = children.iter().position(|child| child.path == id.path() >> (3 * below))?;
            (cell, address) = (children[index], address.child(index as u32));
        }
        (cell.path == id.path() && id.index() < cell.own_stars(self)).then_some((cell, address))
    }
}
