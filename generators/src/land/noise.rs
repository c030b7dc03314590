use burgage_core::mix;
use glam::DVec2;

use crate::polygon::unit_at;

const LONG: f64 = 0.923_879_532_511_286_7;
const SHORT: f64 = 0.382_683_432_365_089_8;
const SLOPES: [[f64; 2]; 8] = [
    [LONG, SHORT],
    [SHORT, LONG],
    [-SHORT, LONG],
    [-LONG, SHORT],
    [-LONG, -SHORT],
    [-SHORT, -LONG],
    [SHORT, -LONG],
    [LONG, -SHORT],
];

/// One octave of gradient noise, within ±0.71. Its lattice has 64-bit indices, so it never repeats.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise {
    seed: u64,
    /// Scales and turns, so that the lattices of different octaves do not line up.
    turn: DVec2,
    shift: f64,
}

impl Noise {
    pub fn new(seed: u64, salt: u64, wavelength: f64) -> Self {
        let seed = mix(seed, salt);
        let share = (seed >> 40) as f64 / f64::from(1 << 24);
        Self { seed, turn: unit_at(share * 6.0) / wavelength, shift: share * 37.0 }
    }

    pub fn at(&self, point: DVec2) -> f64 {
        let x = self.turn.x * point.x - self.turn.y * point.y + self.shift;
        let z = self.turn.y * point.x + self.turn.x * point.y - self.shift;
        let (column, row) = (floor(x), floor(z));
        let (u, v) = (x - column as f64, z - row as f64);
        let corner = |right: i64, down: i64| {
            let [sx, sz] = SLOPES[(hash(self.seed, column + right, row + down) >> 61) as usize];
            sx * (u - right as f64) + sz * (v - down as f64)
        };
        let (s, t) = (u * u * (3.0 - 2.0 * u), v * v * (3.0 - 2.0 * v));
        let (a, b, c, d) = (corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1));
        a + (b - a) * s + (c - a) * t + (a - b - c + d) * s * t
    }
}

/// `f64::floor` is a library call on plain x86-64, and this is the land's inner loop.
pub(crate) fn floor(value: f64) -> i64 {
    let whole = value as i64;
    whole - i64::from(whole as f64 > value)
}

/// A quick hash of a cell, whose high bits are the good ones.
pub(crate) fn hash(seed: u64, column: i64, row: i64) -> u64 {
    let mixed = seed
        ^ (column as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (row as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    (mixed ^ (mixed >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
