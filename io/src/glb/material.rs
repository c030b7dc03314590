use std::io;

use burgage_core::{Finish, Texture, internal::linear_from_srgb};
use glam::Vec3;
use serde_json::json;

use super::container::{Array, Container, View};

const GLASS_OPACITY: f32 = 0.3;

/// What a lit lamp gives off: a warm white, in linear light.
const LAMP_LIGHT: [f32; 3] = [1.0, 0.85, 0.6];

/// An sRGB colour, `0xRRGGBB`, in linear light.
pub(super) fn linear(colour: u32) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes().map(linear_from_srgb);
    Vec3::new(red, green, blue)
}

/// What vertex colours are multiplied by, so that they and the texture average the material's colour.
pub(super) fn gain(finish: Finish) -> f32 {
    if Texture::of(finish).is_flat() { 1.0 } else { Texture::GAIN }
}

/// Writes a finish's material with its texture, and returns the material's index.
pub(super) fn write_material(finish: Finish, file: &mut Container) -> io::Result<usize> {
    let texture = Texture::of(finish);
    let mut pbr =
        json!({"metallicFactor": texture.metalness(), "roughnessFactor": texture.roughness()});
    if !texture.is_flat() {
        let view = file.push_view(View::Image, &png_of(texture)?)?;
        let image = json!({"name": finish.name(), "bufferView": view, "mimeType": "image/png"});
        let image = file.push(Array::Images, image)?;
        let sampler = file.push(Array::Samplers, r#"{"magFilter":9729,"minFilter":9987}"#)?;
        let index = file.push(Array::Textures, json!({"source": image, "sampler": sampler}))?;
        pbr["baseColorTexture"] = json!({"index": index});
    }
    let mut material = json!({"name": finish.name(), "pbrMetallicRoughness": pbr});
    match finish {
        Finish::GLASS => {
            material["alphaMode"] = "BLEND".into();
            material["pbrMetallicRoughness"]["baseColorFactor"] = json!([1, 1, 1, GLASS_OPACITY]);
        }
        Finish::LAMP | Finish::GLOW => material["emissiveFactor"] = json!(LAMP_LIGHT),
        _ => {}
    }
    file.push(Array::Materials, material)
}

/// Without alpha, which in a texture is a mask and in glTF would be opacity.
fn png_of(texture: &Texture) -> io::Result<Vec<u8>> {
    let pixels: Vec<u8> = texture.pixels().iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, Texture::SIDE, Texture::SIDE);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
