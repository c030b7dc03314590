//! The materials and models that a scene's prims share. They are written at its end.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use burgage_core::{Fingerprint, Finish, Material, Skin};
use glam::DVec3;

use super::syntax::{list, triangles, tuple};
use crate::scene::{
    Settings,
    body::Body,
    patch::{Paint, Patch, split_by_paint},
    shading::{Channel, GLASS_OPACITY, linear},
    text::z_up,
};

#[derive(Default)]
pub(super) struct Looks {
    materials: BTreeMap<Paint, usize>,
    material_text: Vec<u8>,
    /// By the model, its part and its tint.
    models: BTreeMap<(Fingerprint, usize, u32), usize>,
    model_text: Vec<u8>,
}

impl Looks {
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        for (head, text) in [
            (r#"def Scope "Looks""#, self.material_text),
            (r#"class Scope "Models""#, self.model_text),
        ] {
            writeln!(out, "{head} {{")?;
            out.write_all(&text)?;
            writeln!(out, "}}")?;
        }
        Ok(())
    }

    /// The path of the prim that draws a part of a prop.
    pub fn model(
        &mut self,
        body: &Body<'_>,
        part: usize,
        settings: &mut Settings,
    ) -> io::Result<String> {
        let (model, tint, next) = (body.prop.model(), body.prop.tint(), self.models.len());
        let number = *self.models.entry((model.id(), part, tint)).or_insert(next);
        if number == next {
            let mut text = std::mem::take(&mut self.model_text);
            writeln!(text, "def Xform \"model_{number}\" {{")?;
            let patches = split_by_paint(&[(DVec3::ZERO, body.mesh(part))], model.skins());
            for (place, ((shading, colour), patch)) in patches.into_iter().enumerate() {
                let paint = (
                    shading.tinted(tint),
                    Material::new(shading.finish, colour).tinted(tint).colour(),
                );
                self.write_mesh(
                    &mut text,
                    &format!("surface_{place}"),
                    (paint, &patch),
                    model.skins(),
                    settings,
                )?;
            }
            writeln!(text, "}}")?;
            self.model_text = text;
        }
        Ok(format!("/World/Models/model_{number}"))
    }

    pub fn write_mesh(
        &mut self,
        out: &mut impl Write,
        name: &str,
        (paint, patch): (Paint, &Patch),
        skins: &[Skin],
        settings: &mut Settings,
    ) -> io::Result<()> {
        writeln!(out, "def Mesh \"{name}\" (prepend apiSchemas = [\"MaterialBindingAPI\"]) {{")?;
        writeln!(out, "rel material:binding = <{}>", self.material(paint, skins, settings)?)?;
        writeln!(
            out,
            "color3f[] primvars:displayColor = [{}]",
            tuple(linear(paint.1).as_dvec3().to_array())
        )?;
        triangles(out, patch.positions(), &patch.indices)?;
        writeln!(
            out,
            "normal3f[] normals = {} (interpolation = \"vertex\")",
            list(patch.normals().map(z_up).map(tuple))
        )?;
        if paint.0.is_textured() {
            // A picture's rows count from its bottom here.
            let uvs = list(patch.uvs().map(|[u, v]| tuple([u, 1.0 - v])));
            writeln!(out, "texCoord2f[] primvars:st = {uvs} (interpolation = \"vertex\")")?;
        }
        writeln!(out, "}}")
    }

    fn material(
        &mut self,
        paint: Paint,
        skins: &[Skin],
        settings: &mut Settings,
    ) -> io::Result<String> {
        let ((shading, colour), next, out) = (paint, self.materials.len(), &mut self.material_text);
        let number = *self.materials.entry(paint).or_insert(next);
        let name = format!("{}_{number}", shading.finish.name().replace('-', "_"));
        let path = format!("/World/Looks/{name}");
        if number < next {
            return Ok(path);
        }
        let (colour, texture) = (linear(colour).as_dvec3(), shading.texture());
        let opacity = if shading.finish == Finish::GLASS { GLASS_OPACITY } else { 1.0 };
        let mut inputs = BTreeMap::from([
            ("color3f inputs:diffuseColor", format!(" = {}", tuple(colour.to_array()))),
            (
                "color3f inputs:emissiveColor",
                format!(" = {}", tuple(linear(shading.glow.unwrap_or(0)).as_dvec3().to_array())),
            ),
            ("float inputs:metallic", format!(" = {}", texture.metalness())),
            ("float inputs:opacity", format!(" = {opacity}")),
            ("float inputs:roughness", format!(" = {}", texture.roughness())),
        ]);
        writeln!(out, "def Material \"{name}\" {{")?;
        writeln!(out, "token outputs:surface.connect = <{path}/shader.outputs:surface>")?;
        let gain = (colour * f64::from(shading.gain())).extend(1.0).to_array();
        for (channel, shader, input, output, scale, bias) in [
            (Channel::Colour, "picture", "color3f inputs:diffuseColor", "rgb", gain, [0.0; 4]),
            (
                Channel::Normal,
                "relief",
                "normal3f inputs:normal",
                "rgb",
                [2.0, 2.0, 2.0, 1.0],
                [-1.0, -1.0, -1.0, 0.0],
            ),
            (Channel::Roughness, "gloss", "float inputs:roughness", "g", [1.0; 4], [0.0; 4]),
        ] {
            let file = settings.pictures.as_mut().map(|all| all.path(shading, channel, skins));
            let Some(file) = file.transpose()?.flatten() else { continue };
            inputs.insert(input, format!(".connect = <{path}/{shader}.outputs:{output}>"));
            if texture.has_gaps() {
                inputs.insert(
                    "float inputs:opacity",
                    format!(".connect = <{path}/{shader}.outputs:a>"),
                );
                inputs.insert("float inputs:opacityThreshold", " = 0.5".into());
            }
            let space = if channel == Channel::Colour { "sRGB" } else { "raw" };
            let [scale, bias] = [scale, bias].map(tuple);
            writeln!(
                out,
                r#"def Shader "{shader}" {{
uniform token info:id = "UsdUVTexture"
asset inputs:file = @./{file}@
float2 inputs:st.connect = <{path}/place.outputs:result>
float4 inputs:scale = {scale}
float4 inputs:bias = {bias}
token inputs:sourceColorSpace = "{space}"
token inputs:wrapS = "repeat"
token inputs:wrapT = "repeat"
float3 outputs:rgb
float outputs:g
float outputs:a
}}"#
            )?;
        }
        if shading.is_textured() {
            writeln!(
                out,
                r#"def Shader "place" {{
uniform token info:id = "UsdPrimvarReader_float2"
string inputs:varname = "st"
float2 outputs:result
}}"#
            )?;
        }
        writeln!(out, "def Shader \"shader\" {{\nuniform token info:id = \"UsdPreviewSurface\"")?;
        inputs.iter().try_for_each(|(input, value)| writeln!(out, "{input}{value}"))?;
        writeln!(out, "token outputs:surface\n}}")?;
        writeln!(out, "}}")?;
        Ok(path)
    }
}
