use glam::DVec3;
use rustc_hash::FxHashMap;

use crate::solid::mesh_point_in_metres;
use crate::{CHUNK_SIZE, ChunkPos, Fingerprint, HeightField, Surface, content::Terrain};

/// The triangles to collide with in one chunk, relative to its origin and anticlockwise from
/// outside. Materials make no edges in it, and the triangles of one surface share their vertices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CollisionMesh {
    positions: Vec<[f32; 3]>,
    triangles: Vec<[u32; 3]>,
}

impl CollisionMesh {
    /// Adds a solid's surface in the chunk.
    pub fn add_surface(&mut self, surface: &Surface) {
        let Some(faces) = surface.faces().map(|faces| faces.unpainted()) else { return };
        let capacity = faces.vertex_count() / 3;
        let mut known = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        let mut numbers = Vec::new();
        for (_, vertices, triangles) in faces.by_plane() {
            numbers.clear();
            numbers.extend(vertices.iter().map(|&point| {
                *known.entry(point).or_insert_with(|| {
                    self.positions.push(mesh_point_in_metres(point));
                    self.positions.len() as u32 - 1
                })
            }));
            let renumber = |triangle: &[u32; 3]| triangle.map(|vertex| numbers[vertex as usize]);
            self.triangles.extend(triangles.iter().map(renumber));
        }
    }

    /// Adds the triangles of the ground that reach into a chunk. They are not cut at its top or
    /// bottom. Level ground on a border belongs to the chunk below.
    pub fn add_terrain(&mut self, field: &HeightField, chunk: ChunkPos) {
        self.add_ground(&field.into(), chunk);
    }

    #[doc(hidden)]
    pub fn add_ground(&mut self, terrain: &Terrain, chunk: ChunkPos) {
        let Some(column) = terrain.column((chunk.x, chunk.z)) else { return };
        let mut known = FxHashMap::default();
        let mut add = |corners: [DVec3; 3]| {
            let corners = corners.map(|corner| (corner - chunk.origin()).as_vec3());
            let heights = corners.map(|corner| f64::from(corner.y));
            if heights.iter().any(|&y| y > 0.0) && heights.iter().any(|&y| y <= CHUNK_SIZE) {
                self.triangles.push(corners.map(|corner| {
                    *known.entry(corner.to_array().map(f32::to_bits)).or_insert_with(|| {
                        self.positions.push(corner.into());
                        self.positions.len() as u32 - 1
                    })
                }));
            }
        };
        if column.is_whole && column.lowest == column.highest {
            let at =
                |x, z| (chunk.origin() + DVec3::new(x, 0.0, z) * CHUNK_SIZE).with_y(column.lowest);
            add([at(0.0, 0.0), at(1.0, 1.0), at(1.0, 0.0)]);
            add([at(0.0, 0.0), at(0.0, 1.0), at(1.0, 1.0)]);
        } else {
            terrain.triangles_in(column).iter().for_each(|triangle| add(terrain.corners(triangle)));
        }
        for wall in terrain.walls_in(column) {
            let (Some(foot), [a, b]) = (wall.foot, wall.top) else { continue };
            let (c, d) = (a.with_y(foot[0]), b.with_y(foot[1]));
            [(a != c, [a, c, d]), (b != d, [a, d, b])]
                .into_iter()
                .filter(|(has_area, _)| *has_area)
                .for_each(|(_, corners)| add(corners));
        }
    }

    /// Each vertex's place, in metres from the chunk's origin.
    pub fn positions(&self) -> &[[f32; 3]] {
        &self.positions
    }

    /// Three vertex numbers for each triangle.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.triangles
    }

    /// Whether it has no triangles.
    pub fn is_empty(&self) -> bool {
        self.triangles.is_empty()
    }

    /// A hash of its positions and triangles.
    pub fn fingerprint(&self) -> Fingerprint {
        let positions = self.positions.as_flattened().iter().map(|value| value.to_bits());
        let words = positions.chain(self.triangles.as_flattened().iter().copied());
        Fingerprint::of_words(words.map(u64::from))
    }
}
