use std::{collections::BTreeMap, io};

use burgage_core::{Bounds, Mesh, Skin};
use glam::{DVec3, Vec3};
use gltf::json::{
    accessor::{FLOAT, UNSIGNED_INT, UNSIGNED_SHORT},
    buffer::{ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER},
};
use serde_json::{Value, json};

use super::{
    container::Container,
    material::{Shading, linear},
};

/// The triangles of one material.
#[derive(Default)]
struct Primitive {
    /// Position, normal and texture coordinates.
    vertices: Vec<[f32; 8]>,
    colours: Vec<u32>,
    indices: Vec<u32>,
}

/// The accessors of a primitive that was written, which every tint of a prop shares.
pub(super) struct Geometry {
    pub shading: Shading,
    /// The accessor of the positions; normals, texture coordinates and indices follow it.
    first_accessor: usize,
    colours: Vec<u32>,
}

/// Joins meshes, each moved by its offset, and writes them split by material. Only a lone mesh may
/// have skins.
pub(super) fn write_geometry(
    meshes: &[(DVec3, &Mesh)],
    skins: &[Skin],
    file: &mut Container,
) -> io::Result<Vec<Geometry>> {
    let mut primitives = BTreeMap::<Shading, Primitive>::new();
    for &(offset, mesh) in meshes {
        let materials =
            |triangle: &[u32; 3]| triangle.map(|vertex| mesh.materials()[vertex as usize]);
        // Where each vertex went. On terrain, one can go to several primitives.
        let mut placed: Vec<Option<(Shading, u32)>> = vec![None; mesh.positions().len()];
        let mut first = 0;
        let is_alike = |a: &_, b: &_| skins.is_empty() && materials(a) == materials(b);
        for run in mesh.indices().as_chunks().0.chunk_by(is_alike) {
            let skin = skins.iter().find(|skin| skin.triangles().contains(&first));
            first += run.len();
            // The first corner has the finish, and the palest must not be clipped.
            let corners = materials(&run[0]);
            let [a, b, c] =
                corners.map(|corner| Shading::of(corners[0].with_colour(corner.colour())));
            let shading = skin.map_or(a.min(b).min(c), Shading::of_skin);
            let primitive = primitives.entry(shading).or_default();
            let tile = skin.map_or(shading.texture().size() as f32, |_| 1.0);
            for &vertex in run.as_flattened() {
                let index = match placed[vertex as usize] {
                    Some((holder, index)) if holder == shading => index,
                    _ => primitive.add_vertex(mesh, vertex as usize, offset, tile),
                };
                placed[vertex as usize] = Some((shading, index));
                primitive.indices.push(index);
            }
        }
    }
    primitives.into_iter().map(|(shading, primitive)| primitive.write(shading, file)).collect()
}

fn accessor(view: usize, component: u32, count: usize, kind: &str) -> Value {
    json!({"bufferView": view, "componentType": component, "count": count, "type": kind})
}

impl Primitive {
    /// `tile` is the side of one repeat of the texture.
    fn add_vertex(&mut self, mesh: &Mesh, vertex: usize, offset: DVec3, tile: f32) -> u32 {
        let position = (Vec3::from(mesh.positions()[vertex]).as_dvec3() + offset).as_vec3();
        let normal = Vec3::from(mesh.normals()[vertex]).normalize_or(Vec3::Y);
        let [u, v] = mesh.uvs()[vertex].map(|metres| metres / tile);
        self.vertices
            .push([position.x, position.y, position.z, normal.x, normal.y, normal.z, u, v]);
        self.colours.push(mesh.materials()[vertex].colour());
        self.colours.len() as u32 - 1
    }

    fn write(mut self, shading: Shading, file: &mut Container) -> io::Result<Geometry> {
        if shading.skin.is_some() {
            self.colours.fill(0xff_ffff);
        }
        let count = self.colours.len();
        let floats =
            Vec::from_iter(self.vertices.as_flattened().iter().map(|float| float.to_le_bytes()));
        let view = file
            .push_view(floats.as_flattened(), json!({"byteStride": 32, "target": ARRAY_BUFFER}))?;
        let [mut positions, mut normals, mut uvs] =
            ["VEC3", "VEC3", "VEC2"].map(|kind| accessor(view, FLOAT, count, kind));
        let bounds = Bounds::of_points(
            self.vertices.iter().map(|floats| Vec3::from_slice(floats).as_dvec3()),
        );
        (positions["min"], positions["max"]) =
            (json!(bounds.min.to_array()), json!(bounds.max.to_array()));
        (normals["byteOffset"], uvs["byteOffset"]) = (12.into(), 24.into());

        let indices = self.indices.iter();
        // The greatest value of each type is kept for restarting strips.
        let (component, bytes): (_, Vec<u8>) = if count <= usize::from(u16::MAX) {
            (UNSIGNED_SHORT, indices.flat_map(|&index| (index as u16).to_le_bytes()).collect())
        } else {
            (UNSIGNED_INT, indices.flat_map(|index| index.to_le_bytes()).collect())
        };
        let view = file.push_view(&bytes, json!({"target": ELEMENT_ARRAY_BUFFER}))?;
        let first_accessor = file.push("accessors", positions)?;
        for next in [normals, uvs, accessor(view, component, self.indices.len(), "SCALAR")] {
            file.push("accessors", next)?;
        }
        Ok(Geometry { shading, first_accessor, colours: self.colours })
    }
}

impl Geometry {
    /// Writes its colours times `tint`, and returns the JSON of the primitive.
    pub fn tinted(&self, tint: Vec3, material: usize, file: &mut Container) -> io::Result<Value> {
        let tint = tint * self.shading.gain();
        // As `u16`, since eight linear bits lose the dark colours.
        let mut bytes = Vec::new();
        for run in self.colours.chunk_by(|a, b| a == b) {
            let levels = (linear(run[0]) * tint).extend(1.0) * f32::from(u16::MAX);
            let colour = levels.round().as_u16vec4().to_array().map(u16::to_le_bytes);
            run.iter().for_each(|_| bytes.extend_from_slice(colour.as_flattened()));
        }
        let view = file.push_view(&bytes, json!({"byteStride": 8, "target": ARRAY_BUFFER}))?;
        let mut colours = accessor(view, UNSIGNED_SHORT, self.colours.len(), "VEC4");
        colours["normalized"] = true.into();
        let colours = file.push("accessors", colours)?;
        let [positions, normals, uvs, indices] = std::array::from_fn(|i| self.first_accessor + i);
        let attributes = json!({"POSITION": positions, "NORMAL": normals, "TEXCOORD_0": uvs, "COLOR_0": colours});
        Ok(json!({"attributes": attributes, "indices": indices, "material": material}))
    }
}
