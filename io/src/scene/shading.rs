//! What every format makes its materials from.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, LazyLock},
};

use burgage_core::{
    Fingerprint, Finish, Light, Material, Skin, Texture,
    internal::{linear_from_srgb, srgb_from_linear},
};
use glam::Vec3;
use quick_cache::sync::Cache;

pub(crate) const GLASS_OPACITY: f32 = 0.3;

/// An sRGB colour, `0xRRGGBB`, in linear light.
pub(crate) fn linear(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes().map(linear_from_srgb);
    Vec3::new(red, green, blue)
}

/// What tells one material from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shading {
    pub finish: Finish,
    /// The colour that it gives off, since vertex colours do not tint that.
    pub glow: Option<u32>,
    /// In eighths, what vertex colours are multiplied by, so that they and the texture average the
    /// material's colour. They may not pass 1, so a pale colour has less, and a brighter texture.
    gain: u8,
    /// The picture that stands for all of the above.
    pub skin: Option<Fingerprint>,
}

impl Shading {
    pub fn of(material: Material) -> Self {
        let finish = material.finish();
        let most = if Texture::of(finish).is_flat() { 1.0 } else { Texture::GAIN };
        let gain = (8.0 * most.min(1.0 / linear(material.colour()).max_element())).max(8.0) as u8;
        Self {
            finish,
            glow: matches!(finish, Finish::LAMP | Finish::GLOW).then_some(material.colour()),
            gain,
            skin: None,
        }
    }

    pub fn of_skin(skin: &Skin) -> Self {
        Self { skin: Some(skin.id()), ..Self::of(Material::new(Finish::PLAIN, 0xff_ffff)) }
    }

    pub fn gain(self) -> f32 {
        f32::from(self.gain) / 8.0
    }

    pub fn texture(self) -> &'static Texture {
        Texture::of(self.finish)
    }

    /// The same, for a prop with a tint.
    pub fn tinted(self, tint: u32) -> Self {
        let tinted = |glow| Material::new(self.finish, glow).tinted(tint).colour();
        Self { glow: self.glow.map(tinted), ..self }
    }

    /// Whether it has a picture, and so needs texture coordinates.
    pub fn is_textured(self) -> bool {
        self.skin.is_some() || !self.texture().is_flat()
    }

    /// Its picture, if it has one, small or soon. Its skin is among those given.
    pub fn png(self, skins: &[Skin], is_small: bool) -> io::Result<Option<Vec<u8>>> {
        match skins.iter().find(|skin| Some(skin.id()) == self.skin) {
            Some(skin) => png(skin.side(), skin.pixels().as_flattened(), is_small).map(Some),
            None if self.texture().is_flat() => Ok(None),
            None => png_of(self.texture(), Texture::GAIN / self.gain(), is_small).map(Some),
        }
    }
}

/// How bright a lamp is, in candelas: a lux at twice the range that it is given.
pub(crate) fn candelas(light: Light) -> f64 {
    4.0 * light.range * light.range
}

/// The pictures that a scene names, which lie in a folder beside it. Each is named by its content,
/// so scenes can share the folder.
#[derive(Default)]
pub(crate) struct Pictures {
    pub files: BTreeMap<String, Arc<[u8]>>,
}

/// A path and its PNG, if there is a picture.
type Picture = Option<(String, Arc<[u8]>)>;

impl Pictures {
    /// The path from the scene to a shading's picture.
    pub fn path(&mut self, shading: Shading, skins: &[Skin]) -> io::Result<Option<String>> {
        // Packing them would take longer than writing a house.
        static PACKED: LazyLock<Cache<Shading, Picture>> = LazyLock::new(|| Cache::new(256));
        let picture = PACKED.get_or_insert_with(&Shading { glow: None, ..shading }, || {
            Ok::<_, io::Error>(shading.png(skins, true)?.map(|png| {
                let (finish, hash) = (shading.finish.name(), Fingerprint::of_bytes(&png));
                (format!("burgage-textures/{finish}-{hash}.png"), png.into())
            }))
        })?;
        self.files.extend(picture.clone());
        Ok(picture.map(|(path, _)| path))
    }
}

/// Without alpha, which in a texture is a mask and in a file would be opacity.
fn png_of(texture: &Texture, brightness: f32, is_small: bool) -> io::Result<Vec<u8>> {
    let levels = texture.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]);
    let pixels =
        Vec::from_iter(levels.map(|level| srgb_from_linear(linear_from_srgb(level) * brightness)));
    png(Texture::SIDE, &pixels, is_small)
}

fn png(side: u32, pixels: &[u8], is_small: bool) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(if is_small {
        png::Compression::Balanced
    } else {
        png::Compression::Fast
    });
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}
