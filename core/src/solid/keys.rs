//! Names for planes and lines that do not depend on how they were written down.
//!
//! A plane's coefficients can be scaled, and a line can be given by any two planes through it.
//! Reducing either to lowest terms takes hundreds of steps. Instead each plane is evaluated at three
//! fixed points modulo a prime, and a key is a ratio of those values, in which the scale cancels.
//! Two planes, or two lines, that differ share a key with a chance of 2⁻⁶¹.

use glam::I64Vec3;

use super::plane::Plane;

/// Far from any power of two: rotations are scaled by one, and would make keys collide.
const PRIME: i64 = 0x243f_6a88_85a3_08fd;

/// The inverse of [`PRIME`] modulo 2⁶⁴.
const PRIME_INVERSE: u64 = 0x5d4d_bf53_5f07_5455;

const PROBES: [I64Vec3; 3] = [
    I64Vec3::new(0x182c_9b07_9f76_7c45, 0x1b79_1f77_bde5_c099, 0x20f6_1624_ec1d_7da0),
    I64Vec3::new(0x17f8_3d46_f17f_d374, 0x11a8_c827_a623_3255, 0x1504_ed11_e6a1_6a3b),
    I64Vec3::new(0x1be5_bb2f_1cfb_10f6, 0x1c2f_2b39_3f1f_65a8, 0x1343_5fd0_8b33_e968),
];

/// A fraction modulo the prime.
#[derive(Clone, Copy)]
pub(super) struct Ratio {
    over: i64,
    under: i64,
}

/// A plane's values at the probes.
#[derive(Clone, Copy)]
pub(super) struct Probed([i64; 3]);

impl Probed {
    pub fn new(plane: &Plane) -> Self {
        Self(PROBES.map(|probe| reduce(plane.value_at(probe))))
    }

    /// The same for every multiple of the plane.
    pub fn plane_ratio(self) -> Ratio {
        Ratio { over: self.0[1], under: self.0[0] }
    }

    /// The same for every pair of planes through the line that these two meet in.
    pub fn line_ratio(self, other: Self) -> Ratio {
        let (a, b) = (self.0.map(i128::from), other.0.map(i128::from));
        let minor = |probe: usize| reduce(a[0] * b[probe] - a[probe] * b[0]);
        Ratio { over: minor(1), under: minor(2) }
    }
}

/// A key under 2⁶² for each ratio. One inversion serves them all.
pub(super) fn keys(ratios: &[Ratio]) -> Vec<u64> {
    let under = |ratio: &Ratio| if ratio.under == 0 { 1 } else { ratio.under };
    let (mut product, mut keys) = (1, Vec::with_capacity(ratios.len()));
    keys.extend(ratios.iter().map(|ratio| {
        let so_far = times(product, ratio.over);
        product = times(product, under(ratio));
        so_far as u64
    }));
    let mut inverse = invert(product);
    for (key, ratio) in keys.iter_mut().zip(ratios).rev() {
        let quotient = times(inverse, *key as i64);
        *key = (quotient + (quotient >> 63 & PRIME)) as u64;
        inverse = times(inverse, under(ratio));
    }
    keys
}

/// Montgomery's reduction: `value` over 2⁶⁴ modulo the prime, smaller than the prime in size.
fn reduce(value: i128) -> i64 {
    let multiple = (value as u64).wrapping_mul(PRIME_INVERSE) as i64;
    ((value - i128::from(multiple) * i128::from(PRIME)) >> 64) as i64
}

fn times(a: i64, b: i64) -> i64 {
    reduce(i128::from(a) * i128::from(b))
}

/// By Fermat's little theorem.
fn invert(value: i64) -> i64 {
    (0..PRIME.ilog2()).rev().fold(value, |power, bit| {
        let square = times(power, power);
        if (PRIME - 2) >> bit & 1 == 1 { times(square, value) } else { square }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn probed(x: i64, z: i64, offset: i64) -> Probed {
        Probed::new(&Plane { normal: I64Vec3::new(x, 0, z), offset: offset.into() })
    }

    #[test]
    fn keys_tell_lines_apart_and_not_their_spellings() {
        const ONE: i64 = 1 << 24;
        // The last two lines agree modulo 2⁶⁴.
        let pairs = [
            (probed(1, 0, -3), probed(0, 1, -5)),
            (probed(-7, -7, 56), probed(2, -1, -1)),
            (probed(ONE, 14, 0), probed(-14, ONE, -8000 * ONE)),
            (probed(ONE, 14, 0), probed(-7, ONE, -4000 * ONE)),
        ];
        let ratios = pairs.map(|(a, b)| a.line_ratio(b));
        let found = keys(&ratios);
        assert!(found[0] == found[1] && found[1] != found[2] && found[2] != found[3]);
        assert_eq!(keys(&ratios[3..]), found[3..]);
    }
}
