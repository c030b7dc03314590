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
use glam::{Vec2, Vec3};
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

/// One of a shading's pictures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Channel {
    /// With the gaps as its opacity, if there are any.
    Colour,
    /// In the space of the tangents, with green up the picture.
    Normal,
    /// In green, with blue at full so that it leaves the metalness as it is.
    Roughness,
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

    /// One of its pictures, if it has that, small or soon. Its skin is among those given.
    pub fn png(
        self,
        channel: Channel,
        skins: &[Skin],
        is_small: bool,
    ) -> io::Result<Option<Vec<u8>>> {
        let (texture, brightness) = (self.texture(), Texture::GAIN / self.gain());
        let (relief, colours) = (texture.relief().iter(), texture.pixels().iter());
        let pixels = match (channel, skins.iter().find(|skin| Some(skin.id()) == self.skin)) {
            (Channel::Colour, Some(skin)) => {
                return png(skin.side(), skin.pixels().as_flattened(), is_small).map(Some);
            }
            (Channel::Colour, None) if !texture.is_flat() => {
                let level = |own: u8| srgb_from_linear(linear_from_srgb(own) * brightness);
                let texels = colours
                    .zip(relief)
                    .map(|(&[r, g, b, _], it)| [level(r), level(g), level(b), it[3]]);
                let channels = if texture.has_gaps() { 4 } else { 3 };
                Vec::from_iter(texels.flat_map(|texel| texel.into_iter().take(channels)))
            }
            (Channel::Normal, _) if texture.has_relief() => relief.flat_map(normal).collect(),
            (Channel::Roughness, _) if texture.has_relief() => {
                relief.flat_map(|texel| [255, texel[2], 255]).collect()
            }
            _ => return Ok(None),
        };
        png(Texture::SIDE, &pixels, is_small).map(Some)
    }
}

/// A picture's first row is its top, so v runs down it.
fn normal(&[u, v, ..]: &[u8; 4]) -> [u8; 3] {
    let lean = (Vec2::new(u.into(), v.into()) - 128.0) / 127.0;
    [u, 0u8.wrapping_sub(v), ((1.0 - lean.length_squared()).max(0.0).sqrt() * 127.0 + 128.5) as u8]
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
    pub fn path(
        &mut self,
        shading: Shading,
        channel: Channel,
        skins: &[Skin],
    ) -> io::Result<Option<String>> {
        // Packing them would take longer than writing a house.
        static PACKED: LazyLock<Cache<(Shading, Channel), Picture>> =
            LazyLock::new(|| Cache::new(256));
        let picture =
            PACKED.get_or_insert_with(&(Shading { glow: None, ..shading }, channel), || {
                Ok::<_, io::Error>(shading.png(channel, skins, true)?.map(|png| {
                    let (finish, hash) = (shading.finish.name(), Fingerprint::of_bytes(&png));
                    (format!("burgage-textures/{finish}-{hash}.png"), png.into())
                }))
            })?;
        self.files.extend(picture.clone());
        Ok(picture.map(|(path, _)| path))
    }
}

fn png(side: u32, pixels: &[u8], is_small: bool) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    let has_alpha = pixels.len() == 4 * side.pow(2) as usize;
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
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
