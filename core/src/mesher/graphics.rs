use glam::Vec3;

use crate::solid::mesh_point_in_metres;
use crate::{Mesh, Surface, TextureAxes};

/// A surface's triangles, relative to its chunk's origin and grouped by material.
///
/// Each flat face of one material is triangulated whole, with vertices only at its corners and
/// where another face has one on its edge. That holds across chunk borders too, to the last bit.
pub fn graphics_mesh(surface: &Surface) -> Mesh {
    let Some(faces) = surface.faces() else { return Mesh::default() };
    let (origin, vertices) = (surface.chunk().origin(), faces.vertex_count());
    let mut mesh = Mesh {
        positions: Vec::with_capacity(vertices),
        normals: Vec::with_capacity(vertices),
        uvs: Vec::with_capacity(vertices),
        materials: Vec::with_capacity(vertices),
        indices: Vec::with_capacity(3 * faces.triangle_count()),
    };
    for (face, vertices, triangles) in faces.by_material() {
        let (first, normal) = (mesh.positions.len(), face.normal.normalize());
        let axes = TextureAxes::with_grain(normal, origin, || surface.grain(face.material));
        mesh.positions.extend(vertices.iter().map(|&p| mesh_point_in_metres(p)));
        let uv =
            |&position: &[f32; 3]| axes.uv(Vec3::from(position).as_dvec3()).as_vec2().to_array();
        mesh.uvs.extend(mesh.positions[first..].iter().map(uv));
        mesh.normals.resize(mesh.positions.len(), normal.as_vec3().to_array());
        mesh.materials.resize(mesh.positions.len(), face.material);
        mesh.indices.extend(triangles.as_flattened().iter().map(|i| first as u32 + i));
    }
    mesh
}
