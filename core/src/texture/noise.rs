use std::sync::LazyLock;

use crate::{Texture, mix};

const SIDE: usize = Texture::SIDE as usize;

/// Tiling noise from about −1 to 1, with a value for each texel. All patterns share three fields.
pub(super) struct Field(Vec<f32>);

/// Blotches a quarter of a tile across.
pub(super) static COARSE: LazyLock<Field> =
    LazyLock::new(|| Field::new(&[(4, 0.7), (8, 0.45), (16, 0.25), (32, 0.12)]));
/// Lumps of about ten texels.
pub(super) static MEDIUM: LazyLock<Field> = LazyLock::new(|| Field::new(&[(32, 0.8), (64, 0.4)]));
/// Grain of about two texels.
pub(super) static FINE: LazyLock<Field> = LazyLock::new(|| Field::new(&[(128, 1.0)]));

impl Field {
    /// Sums octaves of value noise, each given as cells across the tile and weight.
    fn new(octaves: &[(usize, f32)]) -> Self {
        let mut values = vec![0.0; SIDE * SIDE];
        for &(cells, weight) in octaves {
            let lattice: Vec<f32> = (0..cells * cells).map(|i| random(i, cells) * weight).collect();
            let spans: Vec<(usize, usize, f32)> = (0..SIDE)
                .map(|texel| {
                    let (cell, t) =
                        (texel * cells / SIDE, (texel * cells % SIDE) as f32 / SIDE as f32);
                    (cell, (cell + 1) % cells, t * t * (3.0 - 2.0 * t))
                })
                .collect();
            for (row, &(y0, y1, ty)) in values.chunks_mut(SIDE).zip(&spans) {
                for (value, &(x0, x1, tx)) in row.iter_mut().zip(&spans) {
                    let along =
                        |y: usize| lerp(lattice[y * cells + x0], lattice[y * cells + x1], tx);
                    *value += lerp(along(y0), along(y1), ty);
                }
            }
        }
        Self(values)
    }

    /// The value at a texel, wrapping round the tile.
    pub(super) fn at(&self, x: usize, y: usize) -> f32 {
        self.0[y % SIDE * SIDE + x % SIDE]
    }
}

/// A number from −1 to 1 that depends on the two given.
pub(super) fn random(a: usize, b: usize) -> f32 {
    (mix(a as u64, b as u64) >> 40) as f32 / (1 << 23) as f32 - 1.0
}

pub(super) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}
