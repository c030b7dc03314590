//! Convex solids with corners, in floating point. They are for measuring a solid and for handing it
//! to physics; what is drawn and cut stays exact.

use glam::{DQuat, DVec3};
use smallvec::SmallVec;

use crate::{Bounds, Frame};

/// A corner this many metres from a plane lies in it.
const FLUSH: f64 = 1e-8;

/// The points at or behind a plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfSpace {
    /// A unit vector that points out of it.
    pub normal: DVec3,
    pub offset: f64,
}

impl HalfSpace {
    /// The six of a box in a frame.
    pub fn of_box(frame: Frame, local: Bounds) -> [Self; 6] {
        std::array::from_fn(|side| {
            let (sign, corner) = if side < 3 { (-1.0, local.min) } else { (1.0, local.max) };
            let normal = frame.rotation() * DVec3::AXES[side % 3] * sign;
            Self { normal, offset: -normal.dot(frame.to_world(corner)) }
        })
    }

    /// How far outside it a point is.
    pub fn distance(&self, point: DVec3) -> f64 {
        self.normal.dot(point) + self.offset
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { offset: self.offset - margin, ..self }
    }

    pub fn moved(self, shift: DVec3) -> Self {
        Self { offset: self.offset - self.normal.dot(shift), ..self }
    }

    fn flipped(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }
}

type Polygon = SmallVec<[DVec3; 4]>;

/// A convex solid, as faces that are anticlockwise from outside.
#[derive(Clone, Debug)]
pub(crate) struct Convex {
    faces: Vec<(HalfSpace, Polygon)>,
    bounds: Bounds,
}

impl Convex {
    pub fn of_bounds(bounds: Bounds) -> Self {
        const FACES: [[usize; 4]; 6] =
            [[0, 4, 6, 2], [0, 1, 5, 4], [0, 2, 3, 1], [1, 3, 7, 5], [2, 6, 7, 3], [4, 5, 7, 6]];
        let polygons = FACES.map(|face| Polygon::from(face.map(|at| bounds.corners()[at])));
        let faces = HalfSpace::of_box(Frame::WORLD, bounds).into_iter().zip(polygons).collect();
        Self { faces, bounds }
    }

    /// Turned, and then moved.
    pub fn placed(mut self, turn: DQuat, shift: DVec3) -> Self {
        for (side, polygon) in &mut self.faces {
            *side = HalfSpace { normal: turn * side.normal, ..*side }.moved(shift);
            polygon.iter_mut().for_each(|corner| *corner = turn * *corner + shift);
        }
        Self { bounds: Bounds::of_points(self.polygons().flatten().copied()), ..self }
    }

    /// The normal of the largest face among those whose normals are accepted.
    pub fn widest_side(&self, accept: impl Fn(DVec3) -> bool) -> Option<DVec3> {
        let faces = self.faces.iter().filter(|(side, _)| accept(side.normal));
        let sized = faces.map(|(side, polygon)| (side.normal, area_of(polygon).length()));
        Some(sized.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn sides(&self) -> impl Iterator<Item = HalfSpace> + Clone {
        self.faces.iter().map(|(side, _)| *side)
    }

    pub fn polygons(&self) -> impl Iterator<Item = &[DVec3]> {
        self.faces.iter().map(|(_, polygon)| &polygon[..])
    }

    /// Each corner once.
    pub fn corners(&self) -> Vec<DVec3> {
        let mut corners = Vec::<DVec3>::new();
        for &corner in self.polygons().flatten() {
            if corners.iter().all(|known| known.distance_squared(corner) > 1e-12) {
                corners.push(corner);
            }
        }
        corners
    }

    pub fn area(&self) -> f64 {
        self.polygons().map(|polygon| area_of(polygon).length()).sum()
    }

    pub fn volume(&self) -> f64 {
        let apex = self.bounds.centre();
        self.polygons().map(|polygon| area_of(polygon).dot(polygon[0] - apex) / 3.0).sum()
    }

    /// The direction of the normal of its largest upright face, with that face's area.
    pub fn widest_wall(&self) -> Option<DVec3> {
        let walls = self.polygons().map(area_of).filter(|area| area.y.abs() < 1e-9);
        walls.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }

    /// How far outside it a point is, or less near its edges. It is negative inside.
    pub fn clearance(&self, point: DVec3) -> f64 {
        self.sides().map(|side| side.distance(point)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// What of it lies in all of some half-spaces, if that has any volume.
    pub fn within(&self, sides: impl Iterator<Item = HalfSpace> + Clone) -> Option<Self> {
        self.split(sides, |_, _| {})
    }

    /// The same, and the rest of it in convex pieces.
    pub fn parted(&self, sides: &[HalfSpace]) -> Option<(Self, Vec<Self>)> {
        let mut rest = Vec::new();
        let keep = |left: &Self, side: HalfSpace| rest.push(left.clipped(side.flipped()));
        Some((self.split(sides.iter().copied(), keep)?, rest))
    }

    fn split(
        &self,
        sides: impl Iterator<Item = HalfSpace> + Clone,
        mut cuts: impl FnMut(&Self, HalfSpace),
    ) -> Option<Self> {
        if sides.clone().any(|side| self.range(side)[0] >= -FLUSH) {
            return None;
        }
        let mut left = self.clone();
        for side in sides {
            match left.range(side) {
                [least, _] if least >= -FLUSH => return None,
                [_, most] if most <= FLUSH => {}
                _ => {
                    cuts(&left, side);
                    left = left.clipped(side);
                }
            }
        }
        Some(left)
    }

    /// The least and greatest distances of its corners from a plane.
    pub fn range(&self, side: HalfSpace) -> [f64; 2] {
        let distances = self.polygons().flatten().map(|&corner| side.distance(corner));
        distances.fold([f64::INFINITY, f64::NEG_INFINITY], |[a, b], at| [a.min(at), b.max(at)])
    }

    /// What lies behind a plane that passes through it.
    fn clipped(&self, side: HalfSpace) -> Self {
        let (mut faces, mut lid) = (Vec::with_capacity(self.faces.len() + 1), Polygon::new());
        for (own, polygon) in &self.faces {
            let mut kept = Polygon::new();
            for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                let [a, b] = [from, to].map(|end| side.distance(end));
                let crosses = a.min(b) < -FLUSH && a.max(b) > FLUSH;
                let crossing = crosses.then(|| from + (to - from) * (a / (a - b)));
                kept.extend((a <= FLUSH).then_some(from).into_iter().chain(crossing));
                lid.extend((a.abs() <= FLUSH).then_some(from).into_iter().chain(crossing));
            }
            if kept.len() >= 3 && kept.iter().any(|&corner| side.distance(corner) < -FLUSH) {
                faces.push((*own, kept));
            }
        }
        // Each corner of the lid came from two faces or more, in no order.
        let middle = lid.iter().sum::<DVec3>() / lid.len() as f64;
        let across = side.normal.any_orthonormal_vector();
        let up = side.normal.cross(across);
        let turn = |at: &DVec3| libm::atan2((at - middle).dot(up), (at - middle).dot(across));
        lid.sort_by_cached_key(|corner| (turn(corner) * 1e15) as i64);
        lid.dedup_by(|a, b| a.distance_squared(*b) < FLUSH * FLUSH);
        faces.extend((lid.len() >= 3).then_some((side, lid)));
        let bounds = Bounds::of_points(faces.iter().flat_map(|(_, it)| it).copied());
        Self { faces, bounds }
    }
}

/// Its normal, as long as its area.
fn area_of(polygon: &[DVec3]) -> DVec3 {
    let fan = polygon[1..].windows(2).map(|it| (it[0] - polygon[0]).cross(it[1] - polygon[0]));
    fan.sum::<DVec3>() / 2.0
}
