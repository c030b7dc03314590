//! Planes with integer coefficients.

use std::ops::Neg;

use glam::I64Vec3;

use super::grid::GridBox;

/// No component of a placed plane's normal is over 2⁵², so each is exactly an `f64`.
pub(super) const NORMAL_BITS: u32 = 52;

/// The points where `normal · p + offset` is zero, in grid units. It is positive outside a brush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plane {
    pub normal: I64Vec3,
    pub offset: i128,
}

impl Plane {
    pub fn through(point: I64Vec3, normal: I64Vec3) -> Self {
        Self { normal, offset: -dot(normal, point) }
    }

    /// The plane at `coordinate` along an axis, with the greater coordinates outside.
    pub fn across(axis: usize, coordinate: i64) -> Self {
        Self { normal: I64Vec3::AXES[axis], offset: -i128::from(coordinate) }
    }

    /// The plane of a triangle that is anticlockwise from outside, with sides under 2³⁰ units.
    pub fn of_triangle([a, b, c]: [I64Vec3; 3]) -> Self {
        Self::through(a, (b - a).cross(c - a))
    }

    pub fn value_at(&self, point: I64Vec3) -> i128 {
        dot(self.normal, point) + self.offset
    }

    /// The same plane, for points given relative to `origin`.
    pub fn relative_to(&self, origin: I64Vec3) -> Self {
        Self { normal: self.normal, offset: self.value_at(origin) }
    }

    /// The least value in a box.
    pub fn least_in(&self, space: GridBox) -> i128 {
        self.value_at(I64Vec3::select(self.normal.cmplt(I64Vec3::ZERO), space.max, space.min))
    }

    /// The greatest value in a box.
    pub fn greatest_in(&self, space: GridBox) -> i128 {
        self.value_at(I64Vec3::select(self.normal.cmplt(I64Vec3::ZERO), space.min, space.max))
    }

    /// Whether the first component of the normal that is not zero is negative.
    pub fn faces_backwards(&self) -> bool {
        let I64Vec3 { x, y, z } = self.normal;
        (x, y, z) < (0, 0, 0)
    }

    /// A name that it shares with all its positive multiples. The opposite plane's differs in bit 0.
    pub fn key(&self) -> u64 {
        let [x, y, z] = self.normal.to_array().map(i128::from);
        ratio_key([x, y, z, self.offset]) & !1 | u64::from(self.faces_backwards())
    }
}

impl Neg for Plane {
    type Output = Self;

    fn neg(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }
}

pub(super) fn dot(a: I64Vec3, b: I64Vec3) -> i128 {
    let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
    product(a.x, b.x) + product(a.y, b.y) + product(a.z, b.z)
}

/// A 64-bit hash of the ratios of some numbers, not all zero: every multiple of them has the same.
///
/// Dividing by an odd term modulo 2⁶⁴ takes eight multiplications, where reducing by the greatest
/// common divisor would take hundreds of steps.
pub(super) fn ratio_key<const N: usize>(terms: [i128; N]) -> u64 {
    let shared_twos = terms.iter().fold(0, |all, term| all | term).trailing_zeros() % 128;
    let terms = terms.map(|term| (term >> shared_twos) as u64);
    let odd = terms.iter().fold(1, |found, &term| if term & 1 == 1 { term } else { found });
    // Right to five bits, and each Newton step doubles that.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    for _ in 0..4 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    terms.iter().fold(0x243f_6a88_85a3_08d3, |hash, term| {
        let product = u128::from(hash ^ term.wrapping_mul(inverse)) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    })
}
