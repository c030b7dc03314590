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
    shading::{GLASS_OPACITY, linear},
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
        let picture =
            settings.pictures.as_mut().map(|all| all.path(shading, skins)).transpose()?.flatten();
        let (colour, glow) =
            (linear(colour).as_dvec3(), linear(shading.glow.unwrap_or(0)).as_dvec3());
        let (roughness, metalness) = (shading.texture().roughness(), shading.texture().metalness());
        let opacity = if shading.finish == Finish::GLASS { GLASS_OPACITY } else { 1.0 };
        let diffuse = match picture {
            Some(_) => format!(".connect = <{path}/picture.outputs:rgb>"),
            None => format!(" = {}", tuple(colour.to_array())),
        };
        writeln!(
            out,
            r#"def Material "{name}" {{
token outputs:surface.connect = <{path}/shader.outputs:surface>
def Shader "shader" {{
uniform token info:id = "UsdPreviewSurface"
color3f inputs:diffuseColor{diffuse}
color3f inputs:emissiveColor = {}
float inputs:roughness = {roughness}
float inputs:metallic = {metalness}
float inputs:opacity = {opacity}
token outputs:surface
}}"#,
            tuple(glow.to_array())
        )?;
        if let Some(file) = picture {
            writeln!(
                out,
                r#"def Shader "place" {{
uniform token info:id = "UsdPrimvarReader_float2"
string inputs:varname = "st"
float2 outputs:result
}}
def Shader "picture" {{
uniform token info:id = "UsdUVTexture"
asset inputs:file = @./{file}@
float2 inputs:st.connect = <{path}/place.outputs:result>
float4 inputs:scale = {}
token inputs:sourceColorSpace = "sRGB"
token inputs:wrapS = "repeat"
token inputs:wrapT = "repeat"
float3 outputs:rgb
}}"#,
                tuple((colour * f64::from(shading.gain())).extend(1.0).to_array())
            )?;
        }
        writeln!(out, "}}")?;
        Ok(path)
    }
}
