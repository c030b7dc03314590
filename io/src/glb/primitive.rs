use std::{collections::BTreeMap, io};

use burgage_core::{Finish, Mesh, Texture};
use glam::{DVec3, Vec3};

use super::{
    container::{Array, Container, View},
    material::{gain, linear},
};

/// Position, normal and texture coordinates, as `f32`.
const VERTEX_BYTES: usize = 32;
/// Linear RGBA as `u16`, since eight linear bits lose the dark colours.
const COLOUR_BYTES: usize = 8;

const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;

/// The triangles of one finish.
pub(super) struct Primitive {
    finish: Finish,
    /// The side of one repeat of the texture.
    tile: f32,
    vertices: Vec<u8>,
    colours: Vec<u32>,
    indices: Vec<u32>,
    min: Vec3,
    max: Vec3,
}

/// The accessors of a primitive that was written, which every tint of a prop shares.
pub(super) struct Geometry {
    pub finish: Finish,
    /// The accessor of the positions; normals, texture coordinates and indices follow it.
    first_accessor: usize,
    colours: Vec<u32>,
}

/// Joins meshes, each moved by its offset, and splits them by finish.
pub(super) fn primitives_of(meshes: &[(DVec3, &Mesh)]) -> impl Iterator<Item = Primitive> {
    let mut primitives = BTreeMap::new();
    for &(offset, mesh) in meshes {
        let finish_of = |triangle: &[u32; 3]| mesh.materials()[triangle[0] as usize].finish();
        // Where each vertex went. On terrain, one can go to several finishes.
        let mut placed: Vec<Option<(Finish, u32)>> = vec![None; mesh.positions().len()];
        for run in mesh.indices().as_chunks().0.chunk_by(|a, b| finish_of(a) == finish_of(b)) {
            let finish = finish_of(&run[0]);
            let primitive = primitives.entry(finish).or_insert_with(|| Primitive::new(finish));
            for &vertex in run.as_flattened() {
                let index = match placed[vertex as usize] {
                    Some((holder, index)) if holder == finish => index,
                    _ => primitive.add_vertex(mesh, vertex as usize, offset),
                };
                placed[vertex as usize] = Some((finish, index));
                primitive.indices.push(index);
            }
        }
    }
    primitives.into_values()
}

impl Primitive {
    fn new(finish: Finish) -> Self {
        let (min, max) = (Vec3::INFINITY, Vec3::NEG_INFINITY);
        let tile = Texture::of(finish).size() as f32;
        Self {
            finish,
            tile,
            vertices: Vec::new(),
            colours: Vec::new(),
            indices: Vec::new(),
            min,
            max,
        }
    }

    fn add_vertex(&mut self, mesh: &Mesh, vertex: usize, offset: DVec3) -> u32 {
        let position = (Vec3::from(mesh.positions()[vertex]).as_dvec3() + offset).as_vec3();
        let normal = Vec3::from(mesh.normals()[vertex]).normalize_or(Vec3::Y);
        let [u, v] = mesh.uvs()[vertex].map(|metres| metres / self.tile);
        let floats = [position.x, position.y, position.z, normal.x, normal.y, normal.z, u, v];
        self.vertices.extend_from_slice(floats.map(f32::to_le_bytes).as_flattened());
        (self.min, self.max) = (self.min.min(position), self.max.max(position));
        self.colours.push(mesh.materials()[vertex].colour());
        self.colours.len() as u32 - 1
    }

    pub fn write(self, file: &mut Container) -> io::Result<Geometry> {
        let count = self.colours.len();
        let view = file.push_view(View::Vertices { stride: VERTEX_BYTES }, &self.vertices)?;
        let floats = format_args!(r#""bufferView":{view},"componentType":{FLOAT},"count":{count}"#);
        // As `f64` they print exactly, and the validator compares them with the data.
        let [min, max] = [self.min, self.max].map(|corner| corner.as_dvec3().to_array());
        let positions = format_args!(r#"{{{floats},"type":"VEC3","min":{min:?},"max":{max:?}}}"#);
        let first_accessor = file.push(Array::Accessors, positions)?;
        file.push(Array::Accessors, format_args!(r#"{{{floats},"type":"VEC3","byteOffset":12}}"#))?;
        file.push(Array::Accessors, format_args!(r#"{{{floats},"type":"VEC2","byteOffset":24}}"#))?;
        self.write_indices(file)?;
        Ok(Geometry { finish: self.finish, first_accessor, colours: self.colours })
    }

    fn write_indices(&self, file: &mut Container) -> io::Result<usize> {
        let indices = self.indices.iter();
        // The greatest value of each type is kept for restarting strips.
        let (component, bytes): (_, Vec<u8>) = if self.colours.len() <= usize::from(u16::MAX) {
            (UNSIGNED_SHORT, indices.flat_map(|&index| (index as u16).to_le_bytes()).collect())
        } else {
            (UNSIGNED_INT, indices.flat_map(|index| index.to_le_bytes()).collect())
        };
        let (view, count) = (file.push_view(View::Indices, &bytes)?, self.indices.len());
        let json = format_args!(
            r#"{{"bufferView":{view},"componentType":{component},"count":{count},"type":"SCALAR"}}"#
        );
        file.push(Array::Accessors, json)
    }
}

impl Geometry {
    /// Writes its colours times `tint`, and returns the JSON of the primitive.
    pub fn tinted(&self, tint: Vec3, material: usize, file: &mut Container) -> io::Result<String> {
        let tint = tint * gain(self.finish);
        let mut bytes = Vec::with_capacity(self.colours.len() * COLOUR_BYTES);
        for run in self.colours.chunk_by(|a, b| a == b) {
            let levels = (linear(run[0]) * tint).min(Vec3::ONE).extend(1.0) * f32::from(u16::MAX);
            let colour = levels.round().as_u16vec4().to_array().map(u16::to_le_bytes);
            run.iter().for_each(|_| bytes.extend_from_slice(colour.as_flattened()));
        }
        let view = file.push_view(View::Vertices { stride: COLOUR_BYTES }, &bytes)?;
        let count = self.colours.len();
        let json = format_args!(
            r#"{{"bufferView":{view},"componentType":{UNSIGNED_SHORT},"normalized":true,"count":{count},"type":"VEC4"}}"#
        );
        let colours = file.push(Array::Accessors, json)?;
        let [positions, normals, uvs, indices] = std::array::from_fn(|i| self.first_accessor + i);
        Ok(format!(
            r#"{{"attributes":{{"POSITION":{positions},"NORMAL":{normals},"TEXCOORD_0":{uvs},"COLOR_0":{colours}}},"indices":{indices},"material":{material}}}"#
        ))
    }
}
