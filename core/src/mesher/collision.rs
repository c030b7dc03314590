use rustc_hash::FxHashMap;

use super::outlines::Outlines;
use super::terrain::{cell_triangles, cells_in_column};
use super::triangulator::Triangulator;
use crate::solid::mesh_point_in_metres;
use crate::{CHUNK_SIZE, ChunkPos, Fingerprint, HeightField, Material, Surface};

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
        let outlines = Outlines::new(surface, |_| Material::CONCRETE);
        let capacity = outlines.segment_count() / 3;
        let mut known = FxHashMap::with_capacity_and_hasher(capacity, Default::default());
        let (mut triangulator, mut numbers) = (Triangulator::default(), Vec::new());
        outlines.for_each_face(|face, outline| {
            triangulator.triangulate(face.normal, outline);
            numbers.clear();
            numbers.extend(triangulator.vertices.iter().map(|&point| {
                *known.entry(point).or_insert_with(|| {
                    self.positions.push(mesh_point_in_metres(point));
                    self.positions.len() as u32 - 1
                })
            }));
            let renumber = |triangle: &[u32; 3]| triangle.map(|vertex| numbers[vertex as usize]);
            self.triangles.extend(triangulator.triangles.iter().map(renumber));
        });
    }

    /// Adds the triangles of the ground that reach into a chunk. They are not cut at its top or
    /// bottom. Level ground on a border belongs to the chunk below.
    pub fn add_terrain(&mut self, field: &HeightField, chunk: ChunkPos) {
        let Some((columns, rows)) = cells_in_column(field, chunk) else { return };
        let height = field.point(columns.start, rows.start).y;
        let is_level = (rows.start..=rows.end).all(|row| {
            (columns.start..=columns.end).all(|column| field.point(column, row).y == height)
        });
        let stride = if is_level { columns.len() } else { 1 };
        let mut known = FxHashMap::default();
        let point = |(column, row)| field.point(column, row) - chunk.origin();
        for row in rows.step_by(stride) {
            for corners in
                columns.clone().step_by(stride).flat_map(|c| cell_triangles(c, row, stride))
            {
                let heights = corners.map(|corner| point(corner).y);
                if heights.iter().any(|&y| y > 0.0) && heights.iter().any(|&y| y <= CHUNK_SIZE) {
                    self.triangles.push(corners.map(|corner| {
                        *known.entry(corner).or_insert_with(|| {
                            self.positions.push(point(corner).as_vec3().to_array());
                            self.positions.len() as u32 - 1
                        })
                    }));
                }
            }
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
