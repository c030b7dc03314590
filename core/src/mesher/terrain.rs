//! Meshes a height field directly.

use std::ops::Range;

use glam::DVec3;

use crate::{CHUNK_SIZE, ChunkPos, HeightField, Mesh, TextureAxes};

/// How far the skirt round a tile hangs, in cells: enough to reach a coarser neighbour's edge.
const SKIRT_CELLS: f64 = 2.0;

/// How far a skirt hangs beside a skipped column, in metres. It only backs the T-junctions with
/// that column's merged faces, and must not show in a hole dug there.
const SEAM_DEPTH: f64 = 0.01;

/// The column and row of a grid point.
type GridPoint = (usize, usize);

/// The ground with smooth normals and a material at each vertex, relative to `origin`.
///
/// It leaves out each column of chunks for whose x and z `skip` is true. A skirt hangs from the
/// tile's outer edge, to hide the cracks against neighbours with other steps.
pub fn terrain_mesh(field: &HeightField, origin: DVec3, skip: impl Fn(i64, i64) -> bool) -> Mesh {
    let (cells, first) = (field.cells(), ChunkPos::containing(field.point(0, 0)));
    let per_chunk = (CHUNK_SIZE / field.step()) as usize;
    let chunks = cells / per_chunk;
    let skipped: Vec<bool> = (0..chunks * chunks)
        .map(|index| skip(first.x + (index % chunks) as i64, first.z + (index / chunks) as i64))
        .collect();
    let is_skipped = |(column, row): GridPoint| {
        (column < cells && row < cells)
            .then(|| skipped[row / per_chunk * chunks + column / per_chunk])
    };
    let mut ground = Ground {
        field,
        origin,
        axes: TextureAxes::new(DVec3::Y, origin),
        numbers: vec![None; (cells + 1).pow(2)],
        mesh: Mesh::default(),
    };
    for (c, r) in (0..cells).flat_map(|row| (0..cells).map(move |column| (column, row))) {
        if is_skipped((c, r)) == Some(true) {
            continue;
        }
        for corner in cell_triangles(c, r, 1).into_iter().flatten() {
            let vertex = ground.vertex(corner);
            ground.mesh.indices.push(vertex);
        }
        let rim = [(c, r), (c, r + 1), (c + 1, r + 1), (c + 1, r), (c, r)];
        let beyond = [(c.wrapping_sub(1), r), (c, r + 1), (c + 1, r), (c, r.wrapping_sub(1))];
        for (side, cell) in beyond.into_iter().enumerate() {
            match is_skipped(cell) {
                None => ground.hang(rim[side], rim[side + 1], SKIRT_CELLS * field.step()),
                Some(true) => ground.hang(rim[side], rim[side + 1], SEAM_DEPTH),
                Some(false) => {}
            }
        }
    }
    ground.mesh
}

/// The columns and rows of the cells in a column of chunks, if the field covers it.
pub(crate) fn cells_in_column(
    field: &HeightField,
    chunk: ChunkPos,
) -> Option<(Range<usize>, Range<usize>)> {
    let first = ChunkPos::containing(field.point(0, 0));
    let per_chunk = (CHUNK_SIZE / field.step()) as usize;
    let cells = |index: i64, first: i64| {
        let start = usize::try_from(index.checked_sub(first)?).ok()?.checked_mul(per_chunk)?;
        (start < field.cells()).then(|| start..start + per_chunk)
    };
    Some((cells(chunk.x, first.x)?, cells(chunk.z, first.z)?))
}

/// The two triangles of a square of cells, anticlockwise from above.
pub(super) fn cell_triangles(column: usize, row: usize, side: usize) -> [[GridPoint; 3]; 2] {
    let (least, greatest) = ((column, row), (column + side, row + side));
    [[least, greatest, (column + side, row)], [least, (column, row + side), greatest]]
}

struct Ground<'a> {
    field: &'a HeightField,
    origin: DVec3,
    axes: TextureAxes,
    /// The vertex at each grid point, once it has one.
    numbers: Vec<Option<u32>>,
    mesh: Mesh,
}

impl Ground<'_> {
    fn vertex(&mut self, (column, row): GridPoint) -> u32 {
        let slot = row * (self.field.cells() + 1) + column;
        let number = self.numbers[slot].unwrap_or_else(|| self.vertex_below((column, row), 0.0));
        self.numbers[slot] = Some(number);
        number
    }

    fn vertex_below(&mut self, (column, row): GridPoint, depth: f64) -> u32 {
        let point = self.field.point(column, row) - self.origin - DVec3::Y * depth;
        self.mesh.positions.push(point.as_vec3().into());
        self.mesh.normals.push(self.field.normal(column, row).as_vec3().into());
        self.mesh.uvs.push(self.axes.uv(point).as_vec2().into());
        self.mesh.materials.push(self.field.material(column, row));
        self.mesh.positions.len() as u32 - 1
    }

    /// Hangs a wall from an edge that has the ground on its left as seen from above.
    fn hang(&mut self, from: GridPoint, to: GridPoint, depth: f64) {
        let [a, b] = [from, to].map(|point| self.vertex(point));
        let [c, d] = [from, to].map(|point| self.vertex_below(point, depth));
        self.mesh.indices.extend([a, c, d, a, d, b]);
    }
}
