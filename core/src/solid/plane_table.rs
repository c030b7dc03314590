//! The distinct planes of one chunk, and the exact questions that are asked of them.

use std::ops::Not;

use glam::{DVec3, I64Vec3};
use rustc_hash::FxHashMap;

use super::grid::{MeshPoint, STEPS_PER_METRE, UNITS_PER_METRE};
use super::plane::{Plane, ratio_key};
use super::wide::WideSum;

/// No distance from a [`meet`](PlaneTable::meet) to a plane is wrong by this much, in grid units.
///
/// With unit normals, offsets under 2¹⁷ and coordinates under 2¹⁸, Cramer's rule errs by less than
/// 2²⁶ roundings of 2⁻⁵³, divided by the determinant.
pub(super) const DISTANCE_ERROR: f64 = 1.0 / (1 << 18) as f64;

/// Planes whose unit normals span less than this are met in integers.
const LEAST_DETERMINANT: f64 = 1.0 / (1 << 9) as f64;

/// A plane of the table and the way it faces. Equal planes have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlaneId(u32);

impl PlaneId {
    /// The same for both ways of facing.
    pub fn unsigned(self) -> u32 {
        self.0 >> 1
    }
}

impl Not for PlaneId {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A plane in floating point, with a unit normal.
#[derive(Clone, Copy)]
pub(super) struct NearPlane {
    pub normal: DVec3,
    pub offset: f64,
}

impl NearPlane {
    pub fn distance(&self, point: DVec3) -> f64 {
        self.normal.dot(point) + self.offset
    }
}

/// Planes that pass through a chunk or close by it, relative to its origin.
pub(super) struct PlaneTable {
    origin: I64Vec3,
    by_key: FxHashMap<u64, u32>,
    /// By id.
    near: Vec<NearPlane>,
    /// By unsigned id: the plane that faces forwards, and its key.
    exact: Vec<(Plane, u64)>,
}

impl PlaneTable {
    pub fn new(origin: I64Vec3, capacity: usize) -> Self {
        Self {
            origin,
            by_key: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
            near: Vec::with_capacity(2 * capacity),
            exact: Vec::with_capacity(capacity),
        }
    }

    /// The id of a plane of the world, given with its [key](Plane::key).
    pub fn insert(&mut self, plane: Plane, key: u64) -> PlaneId {
        let backwards = (key & 1) as u32;
        let index = *self.by_key.entry(key & !1).or_insert_with(|| {
            let plane = if backwards == 1 { -plane } else { plane }.relative_to(self.origin);
            let scale = plane.normal.as_dvec3().length_recip();
            let offset = i64::try_from(plane.offset)
                .map_or_else(|_| wide_to_f64(plane.offset), |d| d as f64);
            let (normal, offset) = (plane.normal.as_dvec3() * scale, offset * scale);
            self.near.push(NearPlane { normal, offset });
            self.near.push(NearPlane { normal: -normal, offset: -offset });
            self.exact.push((plane, key & !1));
            self.exact.len() as u32 - 1
        });
        PlaneId(index << 1 | backwards)
    }

    /// The id of the plane at a coordinate of the world, with the greater coordinates outside.
    pub fn insert_across(&mut self, axis: usize, coordinate: i64) -> PlaneId {
        let plane = Plane::across(axis, coordinate);
        self.insert(plane, plane.key())
    }

    pub fn near(&self, id: PlaneId) -> &NearPlane {
        &self.near[id.0 as usize]
    }

    pub fn exact(&self, id: PlaneId) -> Plane {
        let (plane, _) = self.exact[id.unsigned() as usize];
        if id.0 & 1 == 1 { -plane } else { plane }
    }

    pub fn key(&self, id: PlaneId) -> u64 {
        self.exact[id.unsigned() as usize].1 | u64::from(id.0 & 1)
    }

    /// Nearly the point on three planes.
    #[inline]
    pub fn meet(&self, planes: [PlaneId; 3]) -> DVec3 {
        let [a, b, c] = planes.map(|id| self.near(id));
        let across = b.normal.cross(c.normal);
        let determinant = a.normal.dot(across);
        if determinant.abs() < LEAST_DETERMINANT {
            return self.meet_in_integers(planes);
        }
        let rest = a.normal.cross(c.normal * b.offset - b.normal * c.offset);
        (rest - across * a.offset) * (1.0 / determinant)
    }

    #[cold]
    fn meet_in_integers(&self, planes: [PlaneId; 3]) -> DVec3 {
        let [a, b, c] = planes.map(|id| terms(self.exact(id)));
        let minor = |i: usize, j: usize| b[i] * c[j] - b[j] * c[i];
        let determinant = |i: usize, j: usize, k: usize| {
            WideSum::of_products([(a[i], minor(j, k)), (a[j], minor(k, i)), (a[k], minor(i, j))])
                .to_f64()
        };
        DVec3::new(determinant(3, 1, 2), determinant(0, 3, 2), determinant(0, 1, 3))
            / -determinant(0, 1, 2)
    }

    /// The sign of `plane` at the point on three planes whose normals are right-handed.
    ///
    /// That is the sign of the determinant of all four, expanded here by pairs of columns. Normals
    /// have 52 bits, and a plane that passes through the chunk has an offset of at most
    /// 52 + 18 = 70. So the minors have 105 and 123 bits, and their six products sum to 231.
    #[inline(never)]
    pub fn exact_side(&self, point: [PlaneId; 3], plane: Plane) -> i8 {
        let [a, b, c] = point.map(|id| self.exact(id));
        let d = plane;
        let left = |p: &Plane, q: &Plane| {
            product(p.normal.x, q.normal.y) - product(p.normal.y, q.normal.x)
        };
        let right = |p: &Plane, q: &Plane| {
            i128::from(p.normal.z) * q.offset - i128::from(q.normal.z) * p.offset
        };
        let pair = |p, q, r, s| (left(p, q), right(r, s));
        WideSum::of_products([
            pair(&a, &b, &c, &d),
            pair(&c, &a, &b, &d),
            pair(&a, &d, &b, &c),
            pair(&b, &c, &a, &d),
            pair(&d, &b, &a, &c),
            pair(&c, &d, &a, &b),
        ])
        .signum()
    }

    /// The mesh point nearest to where three planes meet. It depends on the exact point alone, not
    /// on which planes name it or on the error in `near`.
    #[inline]
    pub fn mesh_point(&self, planes: [PlaneId; 3], near: DVec3) -> MeshPoint {
        const STEPS_PER_UNIT: f64 = STEPS_PER_METRE as f64 / UNITS_PER_METRE;
        const DOUBT: f64 = DISTANCE_ERROR * STEPS_PER_UNIT;
        // Adding this leaves the nearest whole number in the low bits.
        const ROUNDER: f64 = (3u64 << 51) as f64;
        let steps = near * STEPS_PER_UNIT;
        let shifted = steps + ROUNDER;
        let mut point = MeshPoint::from_array(shifted.to_array().map(|v| v.to_bits() as i32));
        let left_over = steps - (shifted - ROUNDER);
        if left_over.abs().max_element() > 0.5 - DOUBT {
            for axis in (0..3).filter(|&axis| left_over[axis].abs() > 0.5 - DOUBT) {
                let below = point[axis] - i32::from(left_over[axis] < 0.0);
                let halfway = Plane {
                    normal: I64Vec3::AXES[axis] * 2 * STEPS_PER_METRE,
                    offset: -i128::from(2 * below + 1) * UNITS_PER_METRE as i128,
                };
                point[axis] = below + i32::from(self.exact_side(planes, halfway) >= 0);
            }
        }
        point
    }

    /// A key for the line on two planes that any other two through it share, and the signs of the
    /// line's direction.
    pub fn line(&self, planes: [PlaneId; 2]) -> (u64, [bool; 3]) {
        let [a, b] = planes.map(|id| &self.exact[id.unsigned() as usize].0);
        let turn = |i: usize, j: usize| {
            product(a.normal[i], b.normal[j]) - product(a.normal[j], b.normal[i])
        };
        let moment =
            |i: usize| i128::from(a.normal[i]) * b.offset - i128::from(b.normal[i]) * a.offset;
        let [x, y, z] = [turn(1, 2), turn(2, 0), turn(0, 1)];
        let backwards = (x, y, z) < (0, 0, 0);
        let falls = [x, y, z].map(|along| along != 0 && (along < 0) != backwards);
        (ratio_key([x, y, z, moment(0), moment(1), moment(2)]), falls)
    }
}

fn product(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

/// Kept out of line, so that the compiler does not make this slow conversion of every offset.
#[inline(never)]
fn wide_to_f64(value: i128) -> f64 {
    value as f64
}

fn terms(plane: Plane) -> [i128; 4] {
    let [x, y, z] = plane.normal.to_array().map(i128::from);
    [x, y, z, plane.offset]
}
