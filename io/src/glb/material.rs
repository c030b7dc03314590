use std::io;

use burgage_core::{Finish, Skin};
use gltf::json::texture::{LINEAR, LINEAR_MIPMAP_LINEAR};
use serde_json::json;

use super::container::Container;
use crate::scene::shading::{GLASS_OPACITY, Shading, linear};

/// Writes a material with its texture, and returns its index. Its skin is among those given.
pub(super) fn write_material(
    shading: Shading,
    skins: &[Skin],
    file: &mut Container,
) -> io::Result<usize> {
    let (texture, name) = (shading.texture(), shading.finish.name());
    let mut pbr =
        json!({"metallicFactor": texture.metalness(), "roughnessFactor": texture.roughness()});
    let image = match &mut file.shared_pictures {
        Some(pictures) => {
            pictures.path(shading, skins)?.map(|path| json!({"uri": format!("../../{path}")}))
        }
        None => {
            let view =
                shading.png(skins, file.is_compressed)?.map(|png| file.push_view(&png, json!({})));
            view.transpose()?
                .map(|view| json!({"name": name, "bufferView": view, "mimeType": "image/png"}))
        }
    };
    if let Some(image) = image {
        let image = file.push("images", image)?;
        let sampler = json!({"magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR});
        let sampler = file.push("samplers", sampler)?;
        let index = file.push("textures", json!({"source": image, "sampler": sampler}))?;
        pbr["baseColorTexture"] = json!({"index": index});
    }
    let mut material = json!({"name": name, "pbrMetallicRoughness": pbr});
    if shading.finish == Finish::GLASS {
        material["alphaMode"] = "BLEND".into();
        material["pbrMetallicRoughness"]["baseColorFactor"] = json!([1, 1, 1, GLASS_OPACITY]);
    }
    if let Some(glow) = shading.glow {
        material["emissiveFactor"] = json!(linear(glow).to_array());
    }
    file.push("materials", material)
}
