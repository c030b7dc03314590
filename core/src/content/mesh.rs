use glam::Vec3;

use crate::{Bounds, Fingerprint, Material};

/// Indexed triangles, anticlockwise from outside. A triangle's vertices share one material, except
/// on terrain, where colours blend.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub(crate) positions: Vec<[f32; 3]>,
    pub(crate) normals: Vec<[f32; 3]>,
    pub(crate) uvs: Vec<[f32; 2]>,
    pub(crate) materials: Vec<Material>,
    pub(crate) indices: Vec<u32>,
}

impl Mesh {
    /// Each vertex's place, in metres from the origin that the mesh came with.
    pub fn positions(&self) -> &[[f32; 3]] {
        &self.positions
    }

    /// Each vertex's unit normal.
    pub fn normals(&self) -> &[[f32; 3]] {
        &self.normals
    }

    /// Each vertex's texture coordinates, in metres along the surface.
    pub fn uvs(&self) -> &[[f32; 2]] {
        &self.uvs
    }

    /// Each vertex's material.
    pub fn materials(&self) -> &[Material] {
        &self.materials
    }

    /// Three vertex numbers for each triangle.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// How many triangles it has.
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }

    /// Whether it has no triangles.
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// The box round its vertices, relative to its origin.
    pub fn bounds(&self) -> Bounds {
        Bounds::of_points(self.positions.iter().map(|&p| Vec3::from(p).as_dvec3()))
    }

    /// The memory that its arrays take.
    pub fn bytes(&self) -> usize {
        self.positions.len() * 36 + self.indices.len() * 4
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.positions.shrink_to_fit();
        self.normals.shrink_to_fit();
        self.uvs.shrink_to_fit();
        self.materials.shrink_to_fit();
        self.indices.shrink_to_fit();
    }

    /// A hash of its positions, materials and triangles.
    pub fn fingerprint(&self) -> Fingerprint {
        let positions = self.positions.as_flattened().iter().map(|it| it.to_bits().to_le_bytes());
        let mut words = Vec::with_capacity(4 * self.positions.len() + self.indices.len());
        words.extend(positions);
        words.extend(self.materials.iter().map(|it| it.to_bits().to_le_bytes()));
        words.extend(self.indices.iter().map(|it| it.to_le_bytes()));
        Fingerprint::of_bytes(words.as_flattened())
    }
}
