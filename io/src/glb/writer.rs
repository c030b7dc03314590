use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::PathBuf,
};

use burgage_core::{Fingerprint, Light, Mesh, Model, Motion, Prop, Skin};
use glam::{DQuat, DVec3};
use gltf::json::accessor::FLOAT;
use serde_json::{Value, json};

use super::{
    container::{Container, INSTANCING, LIGHTS},
    items::Items,
    material::Materials,
    primitive::{Geometry, accessor, write_features, write_geometry},
};
use crate::scene::{
    Extras, SceneNode, Settings, extras_of,
    shading::{candelas, linear},
};

/// Meshes are joined within cubes of this side, in metres. That keeps coordinates under 128, where
/// `f32` rounds by at most 4 µm; the rest of each position goes in a node's translation.
const JOIN_SIDE: f64 = 128.0;
/// Copies of a model are worth a node with instances once they have so many vertices in all.
const LEAST_INSTANCED: usize = 400;
pub(super) const WHITE: u32 = 0xff_ffff;

/// Each finish has its own materials, with colours on the vertices. Props share their models' meshes.
pub(crate) struct Glb {
    pub(super) file: Container,
    /// A file states its length in 32 bits.
    max_bytes: u64,
    materials: Materials,
    model_geometry: BTreeMap<Fingerprint, Vec<Geometry>>,
    tinted_meshes: BTreeMap<(Fingerprint, u32), usize>,
    doors: usize,
}

impl Glb {
    /// Spools into `folder`.
    pub fn new(folder: PathBuf) -> Self {
        let (materials, model_geometry, tinted_meshes, doors) = Default::default();
        let (file, max_bytes) = (Container::new(folder), u32::MAX.into());
        Self { file, max_bytes, materials, model_geometry, tinted_meshes, doors }
    }

    pub fn add(&mut self, node: &SceneNode<'_>, settings: &Settings) -> io::Result<()> {
        self.file.is_compressed = settings.compressed;
        let index = self.write_node(node, settings.origin)?;
        self.file.roots.push(index);
        self.check_size(settings)
    }

    pub fn bytes(&self) -> u64 {
        self.file.bytes()
    }

    pub fn finish(self, settings: &Settings, out: &mut impl Write) -> io::Result<()> {
        self.check_size(settings)?;
        self.file.write(out, settings.extras.clone().into(), settings.copyright.clone())
    }

    fn check_size(&self, settings: &Settings) -> io::Result<()> {
        let notes = json!([settings.extras, {"copyright": settings.copyright}]).to_string();
        if self.bytes() + notes.len() as u64 <= self.max_bytes {
            return Ok(());
        }
        Err(io::Error::other(
            "it would pass 4 GB, the most that glTF can hold; write less at a time",
        ))
    }

    fn write_node(&mut self, node: &SceneNode<'_>, parent: DVec3) -> io::Result<usize> {
        let (merged, mut children) = self.write_instances(node)?;
        let mut cubes: BTreeMap<[i64; 3], Vec<(DVec3, &Mesh)>> = BTreeMap::new();
        cubes.extend((!merged.is_empty()).then(Default::default));
        for (origin, mesh) in &node.meshes {
            let cube = ((origin - node.origin) / JOIN_SIDE).round();
            let offset = origin - node.origin - cube * JOIN_SIDE;
            cubes.entry(cube.as_i64vec3().to_array()).or_default().push((offset, mesh));
        }
        let mut json = json!({"name": node.name, "translation": (node.origin - parent).to_array()});
        for (cube, meshes) in cubes {
            let mut geometry = write_geometry(&meshes, &[], false, &mut self.file)?;
            if cube == [0; 3] {
                geometry.extend(write_geometry(
                    &[(DVec3::ZERO, &merged)],
                    &[],
                    true,
                    &mut self.file,
                )?);
                json["mesh"] = self.write_mesh(&node.name, &geometry, &[], WHITE)?.into();
                continue;
            }
            let mesh = self.write_mesh(&node.name, &geometry, &[], WHITE)?;
            let name = format!("{}-part-{}", node.name, children.len());
            let translation = cube.map(|index| index as f64 * JOIN_SIDE);
            let part = json!({"name": name, "mesh": mesh, "translation": translation, "extras": {"kind": "part"}});
            children.push(self.file.push("nodes", part)?);
        }
        for (prop, extras) in node.props.iter().filter(|(prop, _)| !prop.model().mesh().is_empty())
        {
            children.push(self.write_prop(prop, extras, node.origin)?);
        }
        for (prop, light) in node.lamps() {
            children.push(self.write_light(prop, light, node.origin)?);
        }
        for child in &node.children {
            children.push(self.write_node(child, node.origin)?);
        }
        if !children.is_empty() {
            json["children"] = children.into();
        }
        if !node.extras.is_empty() {
            json["extras"] = node.extras.clone().into();
        }
        self.file.push("nodes", json)
    }

    /// Gives the mesh of the merged props that are not instanced, and the nodes of those that are.
    pub(super) fn write_instances(
        &mut self,
        node: &SceneNode<'_>,
    ) -> io::Result<(Mesh, Vec<usize>)> {
        let mut alike = BTreeMap::<_, Vec<&Prop>>::new();
        for &prop in &node.merged {
            alike.entry((prop.model().id(), prop.tint())).or_default().push(prop);
        }
        let (mut rest, mut nodes, precision) = (Vec::new(), Vec::new(), self.file.precision);
        for props in alike.into_values() {
            let model = props[0].model();
            let spared = (props.len() - 1) * model.mesh().positions().len();
            if !self.file.is_compressed || spared < LEAST_INSTANCED && model.skins().is_empty() {
                rest.extend(props);
                continue;
            }
            let attributes = json!({
                "TRANSLATION": self.write_floats(&props, |it| (it.position() - node.origin).to_array().map(|it| precision.position(it)))?,
                "ROTATION": self.write_floats(&props, |it| it.rotation().normalize().to_array().map(|it| precision.factor(it)))?,
                "SCALE": self.write_floats(&props, |it| it.scale().to_array().map(|it| precision.factor(it)))?,
            });
            let mesh = self.model_mesh(model, props[0].tint())?;
            let json = json!({
                "name": model.name(), "mesh": mesh, "extras": {"kind": "part"},
                "extensions": {INSTANCING: {"attributes": attributes}},
            });
            self.file.extensions.insert(INSTANCING);
            nodes.push(self.file.push("nodes", json)?);
        }
        Ok((node.mesh_of(&rest), nodes))
    }

    fn write_floats<const N: usize>(
        &mut self,
        props: &[&Prop],
        of: impl Fn(&Prop) -> [f64; N],
    ) -> io::Result<usize> {
        let words =
            Vec::from_iter(props.iter().map(|prop| of(prop).map(|it| (it as f32).to_bits())));
        let view = self.file.push_items(Items::Instances(N), words.as_flattened())?;
        self.file.push("accessors", accessor(view, FLOAT, props.len(), &format!("VEC{N}")))
    }

    fn write_light(&mut self, prop: &Prop, light: Light, parent: DVec3) -> io::Result<usize> {
        let colour = rounded(linear(light.colour).as_dvec3().to_array(), 1e3);
        let index = self
            .file
            .light(json!({"type": "point", "color": colour, "intensity": candelas(light)}));
        let json = json!({
            "name": "light", "translation": rounded((light.position - parent).to_array(), 1e3),
            "extensions": {LIGHTS: {"light": index}}, "extras": {"kind": "light", "lamp": prop.id().to_string()},
        });
        self.file.push("nodes", json)
    }

    fn write_prop(&mut self, prop: &Prop, more: &Extras, parent: DVec3) -> io::Result<usize> {
        let mut extras = extras_of(prop);
        extras.extend(more.clone());
        let name = if let Motion::Hinged(_) = prop.motion() {
            self.doors += 1;
            &format!("door-{}", self.doors - 1)
        } else {
            prop.model().name()
        };
        let mut json = json!({
            "name": name,
            "mesh": self.model_mesh(prop.model(), prop.tint())?,
            "translation": rounded((prop.position() - parent).to_array(), 1e6),
        });
        json["extras"] = extras.into();
        if prop.rotation() != DQuat::IDENTITY {
            json["rotation"] = rounded(prop.rotation().normalize().to_array(), 1e8);
        }
        if prop.scale() != DVec3::ONE {
            json["scale"] = rounded(prop.scale().to_array(), 1e8);
        }
        self.file.push("nodes", json)
    }

    fn model_mesh(&mut self, model: &Model, tint: u32) -> io::Result<usize> {
        if let Some(&mesh) = self.tinted_meshes.get(&(model.id(), tint)) {
            return Ok(mesh);
        }
        let geometry = match self.model_geometry.remove(&model.id()) {
            Some(written) => written,
            None if self.file.shared_pictures.is_some() => {
                write_features(&[(DVec3::ZERO, model.mesh())], model.skins(), 0, &mut self.file)?
            }
            None => write_geometry(
                &[(DVec3::ZERO, model.mesh())],
                model.skins(),
                false,
                &mut self.file,
            )?,
        };
        let mesh = self.write_mesh(model.name(), &geometry, model.skins(), tint)?;
        self.model_geometry.insert(model.id(), geometry);
        self.tinted_meshes.insert((model.id(), tint), mesh);
        Ok(mesh)
    }

    pub(super) fn write_mesh(
        &mut self,
        name: &str,
        geometry: &[Geometry],
        skins: &[Skin],
        tint: u32,
    ) -> io::Result<usize> {
        let mut primitives = Vec::new();
        for part in geometry {
            let shading = part.shading.tinted(tint);
            let material =
                self.materials.index(shading, part.has_tangents(), skins, &mut self.file)?;
            primitives.push(part.tinted(linear(tint), material, &mut self.file)?);
        }
        self.file.push("meshes", json!({"name": name, "primitives": primitives}))
    }
}

/// Further digits would only lengthen the file.
fn rounded<const N: usize>(values: [f64; N], steps: f64) -> Value {
    values.iter().map(|value| (value * steps).round() / steps).collect()
}

#[cfg(test)]
mod tests {
    use burgage_core::{Bounds, Frame, Material, MeshBuilder};

    use super::*;

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let (mut glb, settings) = (Glb::new(std::env::temp_dir()), Settings::default());
        let mut cube = MeshBuilder::new(DVec3::ZERO);
        cube.cuboid(Frame::WORLD, Bounds::around(DVec3::ZERO, 1.0), Material::GLASS);
        let (cube, mut node, mut out) =
            (cube.build(), SceneNode::new("cube", DVec3::ZERO), Vec::new());
        node.add_mesh(DVec3::ZERO, &cube);
        glb.add(&node, &settings).unwrap();
        glb.max_bytes = glb.bytes() + 100;
        assert!(glb.add(&node, &settings).unwrap_err().to_string().contains("4 GB"));
        assert!(glb.finish(&settings, &mut out).is_err() && out.is_empty());
    }
}
