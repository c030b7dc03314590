//! The distinct planes of one chunk, and the exact questions that are asked of them.

use std::ops::Not;

use glam::{DVec3, I64Vec3};
use rustc_hash::FxHashMap;

use super::grid::{MeshPoint, STEPS_PER_METRE, UNITS_PER_METRE};
use super::keys::{Probed, Ratio, keys};
use super::plane::Plane;
use super::wide::WideSum;

/// No distance from a [`meet`](PlaneTable::meet) to a plane is wrong by this much, in grid units.
///
/// With unit normals, offsets under 1.1 × 2¹⁷ and coordinates under 2¹⁸, Cramer's rule errs by less than
/// 2²⁶ roundings of 2⁻⁵³, divided by the determinant.
pub(super) const DISTANCE_ERROR: f64 = 1.0 / (1 << 18) as f64;

/// Planes whose unit normals span less than this are met in integers.
const LEAST_DETERMINANT: f64 = 1.0 / (1 << 9) as f64;

/// A plane of the table and the way it faces. Equal planes have equal ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PlaneId(u32);

impl PlaneId {
    pub fn to_bits(self) -> u32 {
        self.0
    }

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
    pub fn new(plane: &Plane) -> Self {
        let scale = plane.normal.as_dvec3().length_recip();
        let offset =
            i64::try_from(plane.offset).map_or_else(|_| wide_to_f64(plane.offset), |d| d as f64);
        Self { normal: plane.normal.as_dvec3() * scale, offset: offset * scale }
    }

    pub fn distance(&self, point: DVec3) -> f64 {
        self.normal.dot(point) + self.offset
    }
}

/// Planes that pass through a chunk or close by it, relative to its origin.
#[derive(Default)]
pub(super) struct PlaneTable {
    /// By key, the id of the plane that faces forwards.
    forwards: FxHashMap<u64, PlaneId>,
    /// By id.
    near: Vec<NearPlane>,
    /// By unsigned id.
    entries: Vec<Entry>,
}

struct Entry {
    /// The first of its multiples that was met, which has the even id.
    plane: Plane,
    probed: Probed,
    key: u64,
}

impl PlaneTable {
    /// Adds those of some planes that are new, and gives the id of each.
    pub fn add(&mut self, planes: &[Plane]) -> Vec<PlaneId> {
        let ratios = Vec::from_iter(planes.iter().map(|plane| Probed::new(plane).plane_ratio()));
        let Self { forwards, near, entries } = self;
        let expected = 16 + planes.len() / 2;
        forwards.reserve(expected);
        near.reserve(2 * expected);
        entries.reserve(expected);
        let identify = |(plane, key): (&Plane, u64)| {
            let backwards = plane.faces_backwards();
            let turned = |id: PlaneId| PlaneId(id.0 ^ u32::from(backwards));
            turned(*forwards.entry(key).or_insert_with(|| {
                let (key, front) = (key << 1 | u64::from(backwards), NearPlane::new(plane));
                near.extend([front, NearPlane { normal: -front.normal, offset: -front.offset }]);
                entries.push(Entry { plane: *plane, probed: Probed::new(plane), key });
                turned(PlaneId(near.len() as u32 - 2))
            }))
        };
        planes.iter().zip(keys(&ratios)).map(identify).collect()
    }

    pub fn near(&self, id: PlaneId) -> &NearPlane {
        &self.near[id.0 as usize]
    }

    pub fn exact(&self, id: PlaneId) -> Plane {
        let plane = self.entries[id.unsigned() as usize].plane;
        if id.0 & 1 == 1 { -plane } else { plane }
    }

    /// The same for one plane, facing one way, in every table of this chunk.
    pub fn key(&self, id: PlaneId) -> u64 {
        self.entries[id.unsigned() as usize].key ^ u64::from(id.0 & 1)
    }

    /// Nearly the point on three planes.
    #[inline(always)]
    pub fn meet(&self, planes: [PlaneId; 3]) -> DVec3 {
        let (a, b, c) = (self.near(planes[0]), self.near(planes[1]), self.near(planes[2]));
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
    #[inline(always)]
    pub fn mesh_point(&self, planes: [PlaneId; 3], near: DVec3) -> MeshPoint {
        const STEPS_PER_UNIT: f64 = STEPS_PER_METRE as f64 / UNITS_PER_METRE;
        // Adding this leaves the nearest whole number in the low bits.
        const ROUNDER: f64 = (3u64 << 51) as f64;
        let round = |axis: usize| {
            let steps = near[axis] * STEPS_PER_UNIT;
            let shifted = steps + ROUNDER;
            let (nearest, left_over) = (shifted.to_bits() as i32, steps - (shifted - ROUNDER));
            if left_over.abs() < 0.5 - DISTANCE_ERROR * STEPS_PER_UNIT {
                return nearest;
            }
            self.round_exactly(planes, axis, nearest - i32::from(left_over < 0.0))
        };
        MeshPoint::new(round(0), round(1), round(2))
    }

    /// Rounds a coordinate that is about halfway from one mesh step to the next.
    #[cold]
    fn round_exactly(&self, point: [PlaneId; 3], axis: usize, below: i32) -> i32 {
        let halfway = Plane {
            normal: I64Vec3::AXES[axis] * 2 * STEPS_PER_METRE,
            offset: -i128::from(2 * below + 1) * UNITS_PER_METRE as i128,
        };
        below + i32::from(self.exact_side(point, halfway) >= 0)
    }

    /// What names the line on two planes, and whether y and z fall along it while x does not.
    pub fn line(&self, planes: [PlaneId; 2]) -> (Ratio, [bool; 2]) {
        let [a, b] = planes.map(|id| &self.entries[id.unsigned() as usize]);
        let (m, n) = (a.plane.normal, b.plane.normal);
        let turn = |i: usize, j: usize| product(m[i], n[j]).cmp(&product(m[j], n[i])) as i8;
        let [x, y, z] = [turn(1, 2), turn(2, 0), turn(0, 1)];
        let forwards = (4 * x + 2 * y + z).signum();
        (a.probed.line_ratio(b.probed), [y * forwards < 0, z * forwards < 0])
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
