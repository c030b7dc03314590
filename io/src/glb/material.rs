use std::io;

use burgage_core::{
    Fingerprint, Finish, Material, Skin, Texture,
    internal::{linear_from_srgb, srgb_from_linear},
};
use glam::Vec3;
use gltf::json::texture::{LINEAR, LINEAR_MIPMAP_LINEAR};
use serde_json::json;

use super::container::Container;

const GLASS_OPACITY: f32 = 0.3;

/// An sRGB colour, `0xRRGGBB`, in linear light.
pub(super) fn linear(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes().map(linear_from_srgb);
    Vec3::new(red, green, blue)
}

/// What tells one glTF material from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shading {
    finish: Finish,
    /// The colour that it gives off, since glTF's vertex colours do not tint that.
    glow: Option<u32>,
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
    pub fn tinted(self, tint: Vec3) -> Self {
        let tinted = |glow| {
            let [red, green, blue] = (linear(glow) * tint).to_array().map(srgb_from_linear);
            u32::from_be_bytes([0, red, green, blue])
        };
        Self { glow: self.glow.map(tinted), ..self }
    }

    /// Writes its material with its texture, and returns the material's index. Its skin, if it
    /// has one, is among those given.
    pub fn write(self, skins: &[Skin], file: &mut Container) -> io::Result<usize> {
        let (texture, name) = (self.texture(), self.finish.name());
        let mut pbr =
            json!({"metallicFactor": texture.metalness(), "roughnessFactor": texture.roughness()});
        let png = match skins.iter().find(|skin| Some(skin.id()) == self.skin) {
            Some(skin) => Some(png(skin.side(), skin.pixels().as_flattened())?),
            None if texture.is_flat() => None,
            None => Some(png_of(texture, Texture::GAIN / self.gain())?),
        };
        if let Some(png) = png {
            let view = file.push_view(&png, json!({}))?;
            let image = file.push(
                "images",
                json!({"name": name, "bufferView": view, "mimeType": "image/png"}),
            )?;
            let sampler = file.push(
                "samplers",
                json!({"magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR}),
            )?;
            let index = file.push("textures", json!({"source": image, "sampler": sampler}))?;
            pbr["baseColorTexture"] = json!({"index": index});
        }
        let mut material = json!({"name": name, "pbrMetallicRoughness": pbr});
        if self.finish == Finish::GLASS {
            material["alphaMode"] = "BLEND".into();
            material["pbrMetallicRoughness"]["baseColorFactor"] = json!([1, 1, 1, GLASS_OPACITY]);
        }
        if let Some(glow) = self.glow {
            material["emissiveFactor"] = json!(linear(glow).to_array());
        }
        file.push("materials", material)
    }
}

/// Without alpha, which in a texture is a mask and in glTF would be opacity.
fn png_of(texture: &Texture, brightness: f32) -> io::Result<Vec<u8>> {
    let levels = texture.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]);
    let pixels =
        Vec::from_iter(levels.map(|level| srgb_from_linear(linear_from_srgb(level) * brightness)));
    png(Texture::SIDE, &pixels)
}

fn png(side: u32, pixels: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}
