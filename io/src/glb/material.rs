use std::{collections::BTreeMap, io};

use burgage_core::{Finish, Skin};
use gltf::json::texture::{LINEAR, LINEAR_MIPMAP_LINEAR};
use serde_json::{Value, json};

use super::container::Container;
use crate::scene::shading::{Channel, GLASS_OPACITY, Shading, linear};

/// The materials and textures of a file, each written once.
#[derive(Default)]
pub(super) struct Materials {
    /// By whether they show their relief, too.
    written: BTreeMap<(Shading, bool), usize>,
    reliefs: BTreeMap<Finish, [Option<Value>; 2]>,
}

impl Materials {
    /// The index of a material. Its skin is among those given.
    pub fn index(
        &mut self,
        shading: Shading,
        shows_relief: bool,
        skins: &[Skin],
        file: &mut Container,
    ) -> io::Result<usize> {
        if let Some(&index) = self.written.get(&(shading, shows_relief)) {
            return Ok(index);
        }
        let (texture, finish) = (shading.texture(), shading.finish);
        let mut material = json!({"name": finish.name()});
        let mut pbr =
            json!({"metallicFactor": texture.metalness(), "roughnessFactor": texture.roughness()});
        if let Some(colour) = write_texture(shading, Channel::Colour, skins, file)? {
            pbr["baseColorTexture"] = colour;
        }
        if shows_relief && !self.reliefs.contains_key(&finish) {
            let [normal, roughness] = [Channel::Normal, Channel::Roughness]
                .map(|it| write_texture(shading, it, &[], file));
            self.reliefs.insert(finish, [normal?, roughness?]);
        }
        if let Some([Some(normal), Some(roughness)]) =
            self.reliefs.get(&finish).filter(|_| shows_relief)
        {
            material["normalTexture"] = normal.clone();
            (pbr["metallicRoughnessTexture"], pbr["roughnessFactor"]) =
                (roughness.clone(), 1.into());
        }
        if finish == Finish::GLASS {
            material["alphaMode"] = "BLEND".into();
            pbr["baseColorFactor"] = json!([1, 1, 1, GLASS_OPACITY]);
        } else if texture.has_gaps() {
            material["alphaMode"] = "MASK".into();
        }
        if let Some(glow) = shading.glow {
            material["emissiveFactor"] = json!(linear(glow).to_array());
        }
        material["pbrMetallicRoughness"] = pbr;
        let index = file.push("materials", material)?;
        self.written.insert((shading, shows_relief), index);
        Ok(index)
    }
}

/// Gives what refers to it, if the shading has that picture.
fn write_texture(
    shading: Shading,
    channel: Channel,
    skins: &[Skin],
    file: &mut Container,
) -> io::Result<Option<Value>> {
    let image = match &mut file.shared_pictures {
        Some(pictures) => pictures
            .path(shading, channel, skins)?
            .map(|path| json!({"uri": format!("../../{path}")})),
        None => {
            let (png, name) =
                (shading.png(channel, skins, file.is_compressed)?, shading.finish.name());
            let view = png.map(|png| file.push_view(&png, json!({}))).transpose()?;
            view.map(|view| json!({"name": name, "bufferView": view, "mimeType": "image/png"}))
        }
    };
    let Some(image) = image else { return Ok(None) };
    let image = file.push("images", image)?;
    let sampler =
        file.push("samplers", json!({"magFilter": LINEAR, "minFilter": LINEAR_MIPMAP_LINEAR}))?;
    Ok(Some(json!({"index": file.push("textures", json!({"source": image, "sampler": sampler}))?})))
}
