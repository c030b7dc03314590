//! Carries planes from a shape's frame into the world.

use glam::{DMat3, DQuat, DVec2, DVec3, I64Vec3};

use super::grid::{GridBox, nearest, snap};
use super::plane::{NORMAL_BITS, Plane, dot};
use crate::Frame;

/// A rotation's matrix is rounded to whole multiples of 2⁻²⁴: 4 µm in 100 m.
const ROTATION_SCALE: i64 = 1 << 24;

/// A turned shape further than this from its frame's origin is turned about a nearer point, in
/// metres, since the matrix's error grows with distance.
const PIVOT_SPACING: f64 = 8192.0;

/// A frame as an integer matrix and an origin on the grid.
///
/// The matrix is only nearly a rotation, but it is applied exactly. So whatever planes coincide,
/// or share a line or a point, in the frame still do in the world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    rows: [[i32; 3]; 3],
    scale: i32,
    /// The frame's point that is turned about.
    pivot: I64Vec3,
    /// Where that lies in the world.
    origin: I64Vec3,
}

impl Placement {
    pub const WORLD: Self = Self {
        rows: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
        scale: 1,
        pivot: I64Vec3::ZERO,
        origin: I64Vec3::ZERO,
    };

    /// The placement of a finite frame, for a shape round `middle` in it.
    pub fn new(frame: Frame, middle: DVec3) -> Self {
        let origin = snap(frame.origin());
        if frame.yaw() == 0.0 && frame.tilt() == DQuat::IDENTITY {
            return Self { origin, ..Self::WORLD };
        }
        let mut rotation = yaw_matrix(frame.yaw());
        if frame.tilt() != DQuat::IDENTITY {
            rotation *= DMat3::from_quat(frame.tilt().normalize());
        }
        let rows = (rotation.transpose() * ROTATION_SCALE as f64)
            .to_cols_array_2d()
            .map(|row| row.map(|entry| nearest(entry) as i32));
        let twos = rows.as_flattened().iter().fold(ROTATION_SCALE as i32, |all, e| all | e);
        let twos = twos.trailing_zeros();
        let cell = (middle / PIVOT_SPACING).to_array().map(|v| nearest(v) as f64);
        let pivot = DVec3::from_array(cell) * PIVOT_SPACING;
        Self {
            rows: rows.map(|row| row.map(|entry| entry >> twos)),
            scale: (ROTATION_SCALE >> twos) as i32,
            pivot: snap(pivot),
            origin: origin + snap(rotation * pivot),
        }
    }

    /// A plane of the frame in the world, and whether it is exactly that plane.
    pub fn plane(&self, local: Plane) -> (Plane, bool) {
        let mut local = local.relative_to(self.pivot);
        let mut normal = self.turn(local.normal);
        if excess_bits(normal) > 0 {
            // Equal planes must round alike, whatever points they were made from.
            local = reduced(local);
            normal = self.turn(local.normal);
        }
        let excess = excess_bits(normal);
        let shorten = |term: i128| term.signum() * (term.abs() >> excess);
        let offset = local.offset * i128::from(self.scale);
        let (normal, offset) =
            if excess == 0 { (normal, offset) } else { (normal.map(shorten), shorten(offset)) };
        let turned = Plane { normal: I64Vec3::from_array(normal.map(|n| n as i64)), offset };
        (turned.relative_to(-self.origin), excess == 0)
    }

    /// A box in the world round a box of the frame.
    pub fn bounds(&self, local: GridBox) -> GridBox {
        let (slack, local) = (self.slack(local), local.moved(-self.pivot));
        let (twice_centre, size) = (local.min + local.max, local.max - local.min);
        let shift = self.scale.trailing_zeros() + 1;
        let mut world = GridBox { min: self.origin, max: self.origin };
        for (axis, row) in self.rows.iter().enumerate() {
            let row = I64Vec3::from_array(row.map(i64::from));
            let (centre, reach) = (row.dot(twice_centre), row.abs().dot(size));
            let slack = if self.keeps_axis(axis) { 0 } else { slack };
            world.min[axis] += ((centre - reach) >> shift) - slack;
            world.max[axis] += ((centre + reach) >> shift) + slack;
        }
        world
    }

    /// How far a point of a box can be from where [`rotation`](Self::rotation) would put it.
    pub fn slack(&self, local: GridBox) -> i64 {
        let local = local.moved(-self.pivot);
        let distance = local.min.abs().max(local.max.abs()).max_element();
        if self.scale == 1 { 1 } else { 2 + (distance >> 21) }
    }

    /// A box of the frame round a box in the world.
    pub fn local_bounds(&self, world: GridBox) -> GridBox {
        let (inverse, world) = (self.rotation().transpose(), world.moved(-self.origin));
        let (centre, reach) = (inverse * world.centre(), inverse.abs() * world.size() * 0.5);
        let slack = 2.0 + (centre.abs() + reach).max_element() / f64::from(1 << 21);
        let (min, max) = (centre - reach - slack, centre + reach + slack);
        GridBox { min: min.as_i64vec3(), max: max.as_i64vec3() }.moved(self.pivot)
    }

    /// The rotation, as nearly as it is one.
    pub fn rotation(&self) -> DMat3 {
        let rows = self.rows.map(|row| row.map(f64::from));
        DMat3::from_cols_array_2d(&rows).transpose() * (1.0 / f64::from(self.scale))
    }

    /// Nearly where a point of the frame lies, in grid units from `origin`.
    pub fn point(&self, local: DVec3, origin: I64Vec3) -> DVec3 {
        (self.origin - origin).as_dvec3() + self.rotation() * (local - self.pivot.as_dvec3())
    }

    /// The x and z of the frame's X axis, unscaled.
    pub fn heading(&self) -> [i32; 2] {
        [self.rows[0][0], self.rows[2][0]]
    }

    /// Whether an axis of the world is exactly one of the frame's.
    fn keeps_axis(&self, axis: usize) -> bool {
        let row = self.rows[axis].map(i32::abs);
        let column_sum = |column: usize| self.rows.iter().map(|row| row[column].abs()).sum::<i32>();
        let kept = row.iter().position(|&entry| entry == self.scale);
        row.iter().sum::<i32>() == self.scale && kept.is_some_and(|c| column_sum(c) == self.scale)
    }

    fn turn(&self, normal: I64Vec3) -> [i128; 3] {
        self.rows.map(|row| dot(I64Vec3::from_array(row.map(i64::from)), normal))
    }
}

/// Whole quarter turns are exact, so frames that differ by them share their planes.
fn yaw_matrix(degrees: f64) -> DMat3 {
    let degrees = if (0.0..360.0).contains(&degrees) { degrees } else { degrees.rem_euclid(360.0) };
    let quarters = (degrees / 90.0) as u32;
    let (sin, cos) = libm::sincos((degrees - 90.0 * f64::from(quarters)).to_radians());
    let DVec2 { x: cos, y: sin } = (0..quarters).fold(DVec2::new(cos, sin), |v, _| v.perp());
    DMat3::from_cols(DVec3::new(cos, 0.0, -sin), DVec3::Y, DVec3::new(sin, 0.0, cos))
}

fn excess_bits(normal: [i128; 3]) -> u32 {
    let all = normal.iter().fold(0, |all, n| all | n.unsigned_abs());
    (128 - all.leading_zeros()).saturating_sub(NORMAL_BITS)
}

/// A plane through a grid point, in its lowest terms.
fn reduced(plane: Plane) -> Plane {
    let divisor = plane.normal.abs().to_array().into_iter().fold(0, |mut a, mut b| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    });
    Plane { normal: plane.normal / divisor, offset: plane.offset / i128::from(divisor) }
}
