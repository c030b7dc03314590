//! Convex polygons whose corners are named by planes, so that splitting them rounds nothing.

use std::ops::Range;

use glam::DVec3;

use super::plane_table::{DISTANCE_ERROR, PlaneId, PlaneTable};

/// A corner lies on the polygon's plane, on the edge before it and on its own edge.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// Nearly where it is.
    pub near: DVec3,
    /// The plane of the edge that starts here, facing out of the polygon.
    pub edge: PlaneId,
}

/// More planes than this are first checked for whether each is needed, to keep fragments few.
const FEW_CUTTERS: usize = 4;

pub(super) fn middle_of(corners: &[Corner]) -> DVec3 {
    corners.iter().map(|corner| corner.near).sum::<DVec3>() / corners.len() as f64
}

/// Corners in [`Polygons`], anticlockwise from outside.
#[derive(Clone, Copy)]
pub(super) struct Polygon {
    start: u32,
    end: u32,
}

impl Polygon {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Where a polygon lies against a plane that is not its own. Touching counts for nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lie {
    Inside,
    Outside,
    Across,
}

/// A stack of polygons in one plane.
pub(super) struct Polygons {
    pub planes: PlaneTable,
    support: PlaneId,
    corners: Vec<Corner>,
}

impl Polygons {
    pub fn new(planes: PlaneTable) -> Self {
        Self { planes, support: PlaneId::default(), corners: Vec::with_capacity(256) }
    }

    /// Forgets every polygon, and moves to another plane.
    pub fn restart(&mut self, support: PlaneId) {
        self.support = support;
        self.corners.clear();
    }

    pub fn support(&self) -> PlaneId {
        self.support
    }

    pub fn corners(&self, polygon: Polygon) -> &[Corner] {
        &self.corners[polygon.range()]
    }

    /// A mark to [`forget`](Self::forget) back to.
    pub fn mark(&self) -> usize {
        self.corners.len()
    }

    pub fn forget(&mut self, mark: usize) {
        self.corners.truncate(mark);
    }

    /// The polygon with these edges, each of which must have some length.
    pub fn bounded_by(
        &mut self,
        edges: impl DoubleEndedIterator<Item = PlaneId> + Clone,
    ) -> Polygon {
        let start = self.corners.len() as u32;
        let mut before = edges.clone().next_back().unwrap_or(self.support);
        for edge in edges {
            self.corners
                .push(Corner { near: self.planes.meet([self.support, before, edge]), edge });
            before = edge;
        }
        Polygon { start, end: self.corners.len() as u32 }
    }

    #[inline]
    pub fn lie(&self, polygon: Polygon, plane: PlaneId) -> Lie {
        let (near, corners) = (self.planes.near(plane), self.corners(polygon));
        let (mut least, mut greatest) = (f64::INFINITY, f64::NEG_INFINITY);
        for corner in corners {
            let distance = near.distance(corner.near);
            least = if distance < least { distance } else { least };
            greatest = if distance > greatest { distance } else { greatest };
        }
        if greatest < -DISTANCE_ERROR {
            Lie::Inside
        } else if least > DISTANCE_ERROR {
            Lie::Outside
        } else if least < -DISTANCE_ERROR && greatest > DISTANCE_ERROR {
            Lie::Across
        } else {
            self.lie_when_close(corners, plane)
        }
    }

    fn lie_when_close(&self, corners: &[Corner], plane: PlaneId) -> Lie {
        if let Some(own) = corners.iter().find(|c| c.edge.unsigned() == plane.unsigned()) {
            return if own.edge == plane { Lie::Inside } else { Lie::Outside };
        }
        let (mut inside, mut outside) = (false, false);
        for index in 0..corners.len() {
            let sign = self.sign(corners, index, plane);
            inside |= sign < 0;
            outside |= sign > 0;
        }
        match (inside, outside) {
            (true, true) => Lie::Across,
            (false, true) => Lie::Outside,
            (_, false) => Lie::Inside,
        }
    }

    #[inline]
    fn sign(&self, corners: &[Corner], index: usize, plane: PlaneId) -> i8 {
        let distance = self.planes.near(plane).distance(corners[index].near);
        if distance.abs() > DISTANCE_ERROR {
            return if distance > 0.0 { 1 } else { -1 };
        }
        self.exact_sign(corners, index, plane)
    }

    #[inline(never)]
    fn exact_sign(&self, corners: &[Corner], index: usize, plane: PlaneId) -> i8 {
        let before = corners[index.checked_sub(1).unwrap_or(corners.len() - 1)].edge;
        self.planes
            .exact_side([self.support, before, corners[index].edge], self.planes.exact(plane))
    }

    /// What is inside a plane, if anything.
    pub fn clip(&mut self, polygon: Polygon, plane: PlaneId) -> Option<Polygon> {
        match self.lie(polygon, plane) {
            Lie::Inside => Some(polygon),
            Lie::Outside => None,
            Lie::Across => {
                let [entry, exit] = self.crossings(polygon, plane);
                Some(self.part(polygon, entry, exit, plane))
            }
        }
    }

    /// The parts inside and outside a plane that it lies [across](Lie::Across).
    pub fn split(&mut self, polygon: Polygon, plane: PlaneId) -> (Polygon, Polygon) {
        let [entry, exit] = self.crossings(polygon, plane);
        (self.part(polygon, entry, exit, plane), self.part(polygon, exit, entry, !plane))
    }

    /// What is inside all the cutters, if anything. Each part outside goes to `set_aside`, with the
    /// cutter that took it off and a mark above it. If nothing is inside, those count for nothing.
    #[inline]
    pub fn carve(
        &mut self,
        mut polygon: Polygon,
        cutters: &mut Vec<PlaneId>,
        mut set_aside: impl FnMut(Polygon, PlaneId, usize),
    ) -> Option<Polygon> {
        if cutters.len() > FEW_CUTTERS {
            let mark = self.mark();
            let inside = cutters.iter().try_fold(polygon, |rest, &id| self.clip(rest, id));
            let corners = inside.map_or(&[][..], |inside| self.corners(inside));
            cutters.retain(|&plane| corners.iter().any(|corner| corner.edge == plane));
            self.forget(mark);
            inside?;
        }
        for &plane in &*cutters {
            match self.lie(polygon, plane) {
                Lie::Inside => {}
                Lie::Outside => return None,
                Lie::Across => {
                    let outside;
                    (polygon, outside) = self.split(polygon, plane);
                    set_aside(outside, plane, self.mark());
                }
            }
        }
        Some(polygon)
    }

    /// Where the rim goes inside a plane that the polygon lies across, and where it goes outside.
    #[inline]
    fn crossings(&self, polygon: Polygon, plane: PlaneId) -> [Crossing; 2] {
        let corners = self.corners(polygon);
        let mut before = corners.len() - 1;
        let (mut enters, mut leaves, mut from) =
            ((0, 0), (0, 0), self.sign(corners, before, plane));
        for index in 0..corners.len() {
            let to = self.sign(corners, index, plane);
            enters = if from >= 0 && to < 0 { (before, from) } else { enters };
            leaves = if from <= 0 && to > 0 { (before, from) } else { leaves };
            (before, from) = (index, to);
        }
        let crossing = |(edge, sign): (usize, i8)| {
            let mut corner = corners[edge];
            if sign != 0 {
                corner.near = self.planes.meet([self.support, corner.edge, plane]);
            }
            Crossing { corner, edge, is_new: sign != 0 }
        };
        [crossing(enters), crossing(leaves)]
    }

    /// The rim from one crossing to the other, closed along `plane`.
    #[inline]
    fn part(&mut self, polygon: Polygon, from: Crossing, to: Crossing, plane: PlaneId) -> Polygon {
        let (start, old) = (self.corners.len() as u32, polygon.range());
        let wrap = if to.edge > from.edge { 0 } else { old.len() };
        self.corners.push(from.corner);
        for index in old.start + from.edge + 1..old.start + to.edge + wrap + usize::from(to.is_new)
        {
            self.corners
                .push(self.corners[if index < old.end { index } else { index - old.len() }]);
        }
        self.corners.push(Corner { near: to.corner.near, edge: plane });
        Polygon { start, end: self.corners.len() as u32 }
    }
}

/// Where a plane meets an edge: at its start, or at a new corner along it.
#[derive(Clone, Copy)]
struct Crossing {
    corner: Corner,
    edge: usize,
    is_new: bool,
}
