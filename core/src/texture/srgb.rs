use std::sync::LazyLock;

/// Enough that neighbouring steps are under one sRGB level apart, even in the darks.
const STEPS: usize = 4096;

static DECODED: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| match level as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => libm::powf((value + 0.055) / 1.055, 2.4),
    })
});

static ENCODED: LazyLock<[u8; STEPS + 1]> = LazyLock::new(|| {
    std::array::from_fn(|step| {
        let value = match step as f32 / STEPS as f32 {
            dark @ ..=0.003_130_8 => dark * 12.92,
            light => 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055,
        };
        (value * 255.0 + 0.5) as u8
    })
});

/// The light, from 0 to 1, that one channel of an sRGB colour stands for.
pub fn linear_from_srgb(level: u8) -> f32 {
    DECODED[usize::from(level)]
}

/// The inverse of [`linear_from_srgb`]. Light outside 0 to 1 is clamped.
pub fn srgb_from_linear(light: f32) -> u8 {
    ENCODED[((light * STEPS as f32 + 0.5) as usize).min(STEPS)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_round_trips() {
        assert!((0..=255).all(|level| srgb_from_linear(linear_from_srgb(level)) == level));
        assert!((linear_from_srgb(128) - 0.215_86).abs() < 1e-4);
    }
}
