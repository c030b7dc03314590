//! How finely a compressed file keeps its numbers. What is rounded away takes no room.

/// Each number is a whole multiple of two to a power.
#[derive(Clone, Copy)]
pub(crate) struct Precision {
    /// For a vertex's position, normal and texture coordinates.
    pub(super) exponents: [i32; 8],
    /// Whether it is seen from so far that colours need only eight bits, and only windows a texture.
    pub(super) is_far: bool,
}

impl Default for Precision {
    /// A millimetre.
    fn default() -> Self {
        Self { exponents: [-10, -10, -10, -9, -9, -9, -8, -8], is_far: false }
    }
}

impl Precision {
    /// For a tile of stand-ins: to one part in 8,192 of its side.
    pub fn of_side(metres: i64) -> Self {
        let (step, is_far) = (metres.ilog2() as i32 - 13, metres >= 1024);
        let (normal, uv) = if is_far { (-3, 0) } else { (-5, -5) };
        Self { exponents: [step, step, step, normal, normal, normal, uv, uv], is_far }
    }

    /// For a tile of the true ground and of shells, whose thinnest parts are 4 mm.
    pub fn outdoors() -> Self {
        Self { exponents: [-9, -9, -9, -7, -7, -7, -7, -7], is_far: false }
    }

    /// Rounds an instance's translation.
    pub(super) fn position(self, metres: f64) -> f64 {
        let step = libm::ldexp(1.0, self.exponents[0]);
        (metres / step).round() * step
    }

    /// Rounds a part of its rotation or its scale, to as many significant bits as show.
    pub(super) fn factor(self, number: f64) -> f64 {
        let mask = if self.exponents[0] > -9 { u32::MAX << 16 } else { u32::MAX << 8 };
        f32::from_bits((number as f32).to_bits() & mask).into()
    }
}
