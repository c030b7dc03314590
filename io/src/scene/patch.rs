//! Meshes, split into the triangles of each material.

use std::collections::BTreeMap;

use burgage_core::{Material, Mesh, Skin};
use glam::{DVec3, Vec3};

use super::{SceneNode, shading::Shading};

/// The triangles of one material.
#[derive(Default)]
pub(crate) struct Patch {
    /// Position, normal, and texture coordinates in repeats.
    pub vertices: Vec<[f32; 8]>,
    pub colours: Vec<u32>,
    pub indices: Vec<u32>,
    /// Which of the meshes each vertex is from.
    pub sources: Vec<u32>,
}

/// A material of a format that has no colours on its vertices.
pub(crate) type Paint = (Shading, u32);

/// Joins meshes, each moved by its offset, and splits them by a key that is made from a triangle's
/// shading and its first corner's material. Only a lone mesh may have skins.
pub(crate) fn split<Key: Copy + Ord>(
    meshes: &[(DVec3, &Mesh)],
    skins: &[Skin],
    key: impl Fn(Shading, Material) -> Key,
) -> BTreeMap<Key, Patch> {
    let mut patches = BTreeMap::<Key, Patch>::new();
    for (source, &(offset, mesh)) in (0..).zip(meshes) {
        let materials =
            |triangle: &[u32; 3]| triangle.map(|vertex| mesh.materials()[vertex as usize]);
        // Where each vertex went. On terrain, one can go to several patches.
        let mut placed: Vec<Option<(Key, u32)>> = vec![None; mesh.positions().len()];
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
            let key = key(shading, corners[0]);
            let patch = patches.entry(key).or_default();
            let tile = skin.map_or(shading.texture().size() as f32, |_| 1.0);
            for &vertex in run.as_flattened() {
                let index = match placed[vertex as usize] {
                    Some((holder, index)) if holder == key => index,
                    _ => patch.add_vertex(mesh, vertex as usize, offset, tile),
                };
                placed[vertex as usize] = Some((key, index));
                patch.indices.push(index);
            }
            patch.sources.resize(patch.vertices.len(), source);
        }
    }
    patches
}

/// As [`split`], by colour too. Colours are rounded, since on terrain they blend without end.
pub(crate) fn split_by_paint(meshes: &[(DVec3, &Mesh)], skins: &[Skin]) -> BTreeMap<Paint, Patch> {
    let rounded = |material: Material| material.colour() & 0xf8_f8f8 | 0x04_0404;
    split(meshes, skins, |shading, it| (shading, shading.skin.map_or(rounded(it), |_| 0xff_ffff)))
}

/// The meshes and merged props of a node, relative to its pivot.
pub(crate) fn painted(node: &SceneNode<'_>) -> BTreeMap<Paint, Patch> {
    let merged = node.mesh_of(&node.merged);
    let own = node.meshes.iter().map(|(origin, mesh)| (origin - node.origin, &**mesh));
    split_by_paint(&Vec::from_iter(own.chain([(DVec3::ZERO, &merged)])), &[])
}

impl Patch {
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

    pub fn positions(&self) -> impl Iterator<Item = DVec3> + Clone {
        self.vertices.iter().map(|floats| Vec3::from_slice(floats).as_dvec3())
    }

    pub fn normals(&self) -> impl Iterator<Item = DVec3> + Clone {
        self.vertices.iter().map(|floats| Vec3::from_slice(&floats[3..]).as_dvec3())
    }

    pub fn uvs(&self) -> impl Iterator<Item = [f64; 2]> + Clone {
        self.vertices.iter().map(|floats| [floats[6], floats[7]].map(f64::from))
    }
}
