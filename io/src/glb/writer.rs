use std::{
    collections::{BTreeMap, btree_map::Entry},
    io,
    path::Path,
};

use burgage_core::{Fingerprint, Mesh, Model, Motion, Prop, Skin};
use glam::{DQuat, DVec3, Vec3};
use serde_json::{Value, json};

use super::{
    Extras, GlbNode,
    container::Container,
    material::{Shading, linear},
    primitive::{Geometry, write_geometry},
};
use crate::{WholeFile, WriteError};

/// A binary glTF file states its length in 32 bits.
const MAX_BYTES: u64 = u32::MAX as u64;

/// Meshes are joined within cubes of this side, in metres. That keeps coordinates under 128, where
/// `f32` rounds by at most 4 µm; the rest of each position goes in a node's translation.
const JOIN_SIDE: f64 = 128.0;

/// Streams a scene to a binary glTF file, which appears whole or not at all.
///
/// Each [`Finish`](burgage_core::Finish) has its own PBR materials, with colours on the vertices.
/// Props share their
/// models' meshes. A hinged prop's node is named `door-N`, and turns about its own Y axis.
pub struct GlbWriter {
    out: WholeFile,
    file: Container,
    origin: DVec3,
    extras: Extras,
    copyright: Option<String>,
    max_bytes: u64,
    materials: BTreeMap<Shading, usize>,
    model_geometry: BTreeMap<Fingerprint, Vec<Geometry>>,
    tinted_meshes: BTreeMap<(Fingerprint, u32), usize>,
    doors: usize,
}

impl GlbWriter {
    /// Begins a file. Its zero is the world's until [`set_origin`](Self::set_origin) moves it.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let path = path.as_ref();
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gltf")) {
            let advice = "burgage writes binary glTF, so end the name in .glb";
            return Err(WriteError::new(path, io::Error::other(advice)));
        }
        let out = WholeFile::create(path)?;
        Ok(Self {
            file: Container::new(out.folder()),
            out,
            origin: DVec3::ZERO,
            extras: Extras::new(),
            copyright: None,
            max_bytes: MAX_BYTES,
            materials: BTreeMap::new(),
            model_geometry: BTreeMap::new(),
            tinted_meshes: BTreeMap::new(),
            doors: 0,
        })
    }

    /// Sets the point of the world that is the file's zero. Call it before adding anything, with a
    /// point near the content, so that readers which work in `f32` lose nothing.
    pub fn set_origin(&mut self, origin: DVec3) {
        self.origin = origin;
    }

    /// Adds an entry to the scene's `extras`, which also hold its `origin`.
    pub fn set_extra(&mut self, key: &str, value: impl Into<Value>) {
        self.extras.insert(key.into(), value.into());
    }

    /// Adds a node to the scene, unless it is empty. It fails once the file passes 4 GB.
    pub fn add(&mut self, node: GlbNode<'_>) -> Result<(), WriteError> {
        if !node.is_empty() {
            self.write_node(node).map_err(|source| WriteError::new(self.out.path(), source))?;
        }
        self.check_size()
    }

    /// About how many bytes the file holds so far.
    pub fn bytes(&self) -> u64 {
        self.file.bytes()
    }

    /// Sets the notice in the file's `asset`, such as a map's [credit](burgage_generators::City::credit).
    pub fn set_copyright(&mut self, notice: impl Into<String>) {
        self.copyright = Some(notice.into());
    }

    /// Puts the file in place.
    pub fn finish(mut self) -> Result<(), WriteError> {
        self.set_extra("origin", self.origin.to_array().to_vec());
        self.check_size()?;
        let written = self.file.write(&mut self.out, self.extras.into(), self.copyright);
        written.map_err(|source| WriteError::new(self.out.path(), source))?;
        self.out.finish()
    }

    fn check_size(&self) -> Result<(), WriteError> {
        let extras = serde_json::json!([self.extras, {"copyright": self.copyright}])
            .to_string()
            .len() as u64;
        if self.bytes() + extras <= self.max_bytes {
            return Ok(());
        }
        let advice = "it would pass 4 GB, the most that glTF can hold; write less at a time";
        Err(WriteError::new(self.out.path(), io::Error::other(advice)))
    }

    fn write_node(&mut self, node: GlbNode<'_>) -> io::Result<()> {
        let mut cubes: BTreeMap<[i64; 3], Vec<(DVec3, &Mesh)>> = BTreeMap::new();
        for (origin, mesh) in node.meshes {
            let cube = ((origin - node.origin) / JOIN_SIDE).round();
            let offset = origin - node.origin - cube * JOIN_SIDE;
            cubes.entry(cube.as_i64vec3().to_array()).or_default().push((offset, mesh));
        }
        let mut json =
            json!({"name": node.name, "translation": (node.origin - self.origin).to_array()});
        let mut children = Vec::new();
        for (cube, meshes) in cubes {
            let geometry = write_geometry(&meshes, &[], &mut self.file)?;
            let mesh = self.write_mesh(&node.name, &geometry, &[], Vec3::ONE)?;
            if cube == [0; 3] {
                json["mesh"] = mesh.into();
                continue;
            }
            let name = format!("{}-part-{}", node.name, children.len());
            let translation = cube.map(|index| index as f64 * JOIN_SIDE);
            let part = json!({"name": name, "mesh": mesh, "translation": translation, "extras": {"kind": "part"}});
            children.push(self.file.push("nodes", part)?);
        }
        for (prop, extras) in node.props {
            if !prop.model().mesh().is_empty() {
                children.push(self.write_prop(prop, extras, node.origin)?);
            }
        }
        if !children.is_empty() {
            json["children"] = children.into();
        }
        if !node.extras.is_empty() {
            json["extras"] = node.extras.into();
        }
        let index = self.file.push("nodes", json)?;
        self.file.roots.push(index);
        Ok(())
    }

    fn write_prop(&mut self, prop: &Prop, more: Extras, parent: DVec3) -> io::Result<usize> {
        let mut extras = extras_of(prop);
        extras.extend(more);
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
            None => write_geometry(&[(DVec3::ZERO, model.mesh())], model.skins(), &mut self.file)?,
        };
        let mesh = self.write_mesh(model.name(), &geometry, model.skins(), linear(tint))?;
        self.model_geometry.insert(model.id(), geometry);
        self.tinted_meshes.insert((model.id(), tint), mesh);
        Ok(mesh)
    }

    fn write_mesh(
        &mut self,
        name: &str,
        geometry: &[Geometry],
        skins: &[Skin],
        tint: Vec3,
    ) -> io::Result<usize> {
        let mut primitives = Vec::new();
        for part in geometry {
            let shading = part.shading.tinted(tint);
            let material = match self.materials.entry(shading) {
                Entry::Occupied(written) => *written.get(),
                Entry::Vacant(place) => *place.insert(shading.write(skins, &mut self.file)?),
            };
            primitives.push(part.tinted(tint, material, &mut self.file)?);
        }
        self.file.push("meshes", json!({"name": name, "primitives": primitives}))
    }
}

fn extras_of(prop: &Prop) -> Extras {
    let (kind, motion) = match prop.motion() {
        Motion::Hinged(degrees) => ("door", Some(("opens_by", (*degrees).into()))),
        Motion::Lift(stops) => ("lift", Some(("stops", stops.to_vec().into()))),
        Motion::Loose(kilograms) => ("body", Some(("kilograms", (*kilograms).into()))),
        Motion::Debris(debris) => ("body", Some(("kilograms", debris.kilograms().into()))),
        _ => ("prop", None),
    };
    let own = [
        ("kind", kind.into()),
        ("model", prop.model().name().into()),
        ("id", prop.id().to_string().into()),
    ];
    own.into_iter().chain(motion).map(|(key, value)| (key.into(), value)).collect()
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
    fn a_file_past_the_limit_is_refused_and_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut writer = GlbWriter::create(folder.path().join("large.glb")).unwrap();
        let mut cube = MeshBuilder::new(DVec3::ZERO);
        cube.cuboid(Frame::WORLD, Bounds::around(DVec3::ZERO, 1.0), Material::GLASS);
        let cube = cube.build();
        let mut node = GlbNode::new("cube", DVec3::ZERO);
        node.add_mesh(DVec3::ZERO, &cube);
        writer.add(node.clone()).unwrap();
        writer.max_bytes = writer.bytes() + 100;
        assert!(writer.add(node).unwrap_err().to_string().contains("4 GB"));
        assert!(writer.finish().is_err());
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
