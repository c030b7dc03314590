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
