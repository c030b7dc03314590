use std::{
    fmt,
    sync::{LazyLock, OnceLock},
};

use glam::Vec3;

use super::{
    linear_from_srgb,
    patterns::{Recipe, Texel, recipe, shaded},
    srgb_from_linear,
};
use crate::Finish;

/// The tiling picture, the relief and the sheen of a [`Finish`].
///
/// In linear light, a surface's colour is `texel × GAIN × colour` where alpha is 255, and the texel
/// alone where it is 0. Only the window panes of [`Finish::FACADE`] and [`Finish::CURTAIN_WALL`]
/// have an alpha of 0. It is a mask and never means transparency.
pub struct Texture {
    pixels: Vec<[u8; 4]>,
    relief: Vec<[u8; 4]>,
    size: f64,
    roughness: f32,
    metalness: f32,
    flat: bool,
    masked: bool,
    raised: bool,
    gaps: bool,
}

impl Texture {
    /// The width and height of every texture, in pixels.
    pub const SIDE: u32 = 256;

    /// Every pattern averages 1 ÷ `GAIN`, which leaves room for highlights. Times `GAIN`, a surface
    /// seen from afar has exactly its material's colour, whatever its finish.
    pub const GAIN: f32 = 1.25;

    /// The sRGB colour of a drawn window pane.
    pub const PANE: [u8; 3] = [0x3c, 0x4a, 0x58];

    /// The texture of a finish, which is painted when first asked for.
    pub fn of(finish: Finish) -> &'static Self {
        static ALL: LazyLock<Vec<OnceLock<Texture>>> =
            LazyLock::new(|| Finish::all().map(|_| OnceLock::new()).collect());
        ALL[finish.index()].get_or_init(|| Self::new(finish))
    }

    fn new(finish: Finish) -> Self {
        let recipe = recipe(finish);
        let (side, pattern) =
            (Self::SIDE as usize, recipe.pattern.unwrap_or(|_, _| shaded(1.0, 0.0)));
        // One texel stands for all of a flat finish's.
        let count = recipe.pattern.map_or(1, |_| side * side);
        let texels = Vec::from_iter((0..count).map(|i| pattern(i % side, i / side)));
        Self {
            masked: texels.iter().any(|texel| texel.pane),
            raised: recipe.depth > 0.0,
            gaps: texels.iter().any(|texel| texel.gap),
            pixels: colours(&texels).repeat(side * side / count),
            relief: relief(&texels, &recipe).repeat(side * side / count),
            size: recipe.size,
            roughness: recipe.roughness,
            metalness: recipe.metalness,
            flat: recipe.pattern.is_none(),
        }
    }

    /// sRGB and mask, row by row from v = 0. As in glTF and wgpu, the first row is sampled at
    /// v = 0, so no flip is needed, although an image viewer shows walls upside down.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// For each of the [`pixels`](Self::pixels): how far the unit normal leans towards u and
    /// towards v, with 128 for not at all; the roughness; and 0 in a gap, or else 255.
    pub fn relief(&self) -> &[[u8; 4]] {
        &self.relief
    }

    /// Whether its [`relief`](Self::relief) leans anywhere.
    pub fn has_relief(&self) -> bool {
        self.raised
    }

    /// Whether its [`relief`](Self::relief) has gaps, which are to be seen through.
    pub fn has_gaps(&self) -> bool {
        self.gaps
    }

    /// The side of one tile in a mesh's texture coordinates: divide them by this. It divides
    /// [`TEXTURE_PERIOD`](crate::content::TEXTURE_PERIOD).
    pub fn size(&self) -> f64 {
        self.size
    }

    /// From 0, a mirror, to 1, as in glTF.
    pub fn roughness(&self) -> f32 {
        self.roughness
    }

    /// From 0 to 1, as in glTF.
    pub fn metalness(&self) -> f32 {
        self.metalness
    }

    /// Whether it has no pattern, so that the material's colour alone will do.
    pub fn is_flat(&self) -> bool {
        self.flat
    }

    /// Whether some texels keep their own colour. Where there is only a plain multiply, as in glTF,
    /// use [`coloured`](Self::coloured).
    pub fn is_masked(&self) -> bool {
        self.masked
    }

    /// The opaque sRGB pixels of this finish in a colour, `0xRRGGBB`.
    pub fn coloured(&self, colour: u32) -> Vec<[u8; 4]> {
        let [_, colour @ ..] = colour.to_be_bytes();
        let factors = colour.map(|level| linear_from_srgb(level) * Self::GAIN);
        let tinted = |texel: &[u8; 4]| {
            let channel = |i: usize| srgb_from_linear(linear_from_srgb(texel[i]) * factors[i]);
            let [r, g, b] = if texel[3] == 0 { Self::PANE } else { [0, 1, 2].map(channel) };
            [r, g, b, 255]
        };
        self.pixels.iter().map(tinted).collect()
    }
}

fn relief(texels: &[Texel], recipe: &Recipe) -> Vec<[u8; 4]> {
    let side = texels.len().isqrt();
    let steepness = recipe.depth * 1e-3 * Texture::SIDE as f32 / (2.0 * recipe.size as f32);
    let height = |x: usize, y: usize| texels[(y & (side - 1)) * side + (x & (side - 1))].height;
    let pixel = |(at, texel): (usize, &Texel)| {
        let (x, y) = (at % side + side, at / side + side);
        let fall = [height(x - 1, y) - height(x + 1, y), height(x, y - 1) - height(x, y + 1)];
        let lean =
            Vec3::new(fall[0] * steepness, fall[1] * steepness, 1.0).normalize() * 127.0 + 128.5;
        let roughness = (recipe.roughness + texel.dullness) * 255.0 + 0.5;
        [lean.x as u8, lean.y as u8, roughness as u8, if texel.gap { 0 } else { 255 }]
    };
    texels.iter().enumerate().map(pixel).collect()
}

fn colours(texels: &[Texel]) -> Vec<[u8; 4]> {
    let walls = || texels.iter().filter(|texel| !texel.pane);
    let scale = walls().count() as f32 / walls().map(|texel| texel.shade).sum::<f32>();
    let pixel = |texel: &Texel| {
        if texel.pane {
            let [r, g, b] = Texture::PANE;
            return [r, g, b, 0];
        }
        let light = texel.shade * scale / Texture::GAIN;
        let channel = |warmth: f32| srgb_from_linear(light * (1.0 + warmth));
        [channel(texel.warmth), channel(0.0), channel(-texel.warmth), 255]
    };
    texels.iter().map(pixel).collect()
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Texture").field("size", &self.size).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::TEXTURE_PERIOD;

    const SIDE: usize = Texture::SIDE as usize;

    #[test]
    fn every_finish_averages_its_materials_colour_and_fits_the_period() {
        for finish in Finish::all() {
            let texture = Texture::of(finish);
            assert_eq!(TEXTURE_PERIOD % texture.size(), 0.0, "{finish:?}");
            let walls: Vec<_> = texture.pixels().iter().filter(|texel| texel[3] == 255).collect();
            assert_eq!(walls.len() < SIDE * SIDE, texture.is_masked(), "{finish:?}");
            for channel in 0..3 {
                let sum: f32 = walls.iter().map(|texel| linear_from_srgb(texel[channel])).sum();
                let mean = sum / walls.len() as f32 * Texture::GAIN;
                assert!((mean - 1.0).abs() < 0.02, "{finish:?} averages {mean}");
            }
        }
    }

    #[test]
    fn the_seam_of_a_tile_is_no_harsher_than_its_inside() {
        for finish in Finish::all() {
            let pixels = Texture::of(finish).pixels();
            for (along, across) in [(1, SIDE), (SIDE, 1)] {
                let green = |line: usize, i: usize| pixels[line % SIDE * across + i * along][1];
                let step = |line: usize| -> u32 {
                    (0..SIDE).map(|i| u32::from(green(line, i).abs_diff(green(line + 1, i)))).sum()
                };
                let inside = (0..SIDE - 1).map(step).max().unwrap();
                assert!(step(SIDE - 1) <= inside + inside / 4, "{finish:?}");
            }
        }
    }

    #[test]
    fn a_brick_leans_into_its_joints_and_is_smoother_than_they_are() {
        // Joints lie under rows 0 and 32, and column 8 is within a brick.
        let [above, face, below] =
            [1, 5, 30].map(|row| Texture::of(Finish::BRICK).relief()[row * SIDE + 8]);
        assert!(above[1] < 115 && below[1] > 141, "{above:?} and {below:?}");
        assert!(face[1].abs_diff(128) < 13, "{face:?}");
        let [joint, tile] =
            [0, 16].map(|row| Texture::of(Finish::CERAMIC).relief()[row * SIDE + 16]);
        assert!(joint[2] > tile[2] + 60);
    }

    #[test]
    fn sprays_have_gaps_all_round_their_rims() {
        let sprays = Finish::all().filter(|&finish| Texture::of(finish).has_gaps());
        assert_eq!(Vec::from_iter(sprays), [Finish::LEAVES, Finish::NEEDLES]);
        for relief in [Finish::LEAVES, Finish::NEEDLES].map(|it| Texture::of(it).relief()) {
            let mut rim =
                (0..SIDE).flat_map(|i| [i * SIDE, i * SIDE + SIDE - 1, SIDE * SIDE - 1 - i]);
            assert!(rim.all(|at| relief[at][3] == 0));
            assert!(relief.iter().filter(|texel| texel[3] == 255).count() > SIDE * SIDE / 5);
        }
    }

    #[test]
    fn panes_keep_their_colour_on_a_red_wall() {
        let pixels = Texture::of(Finish::FACADE).coloured(0xc00000);
        assert_eq!(pixels[SIDE / 2 * SIDE + SIDE * 2 / 5][..3], Texture::PANE);
        assert!(matches!(pixels[0], [0xb8..=0xc4, 0, 0, 255]), "{:?}", pixels[0]);
    }
}
