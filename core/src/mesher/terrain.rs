//! Meshes terrain directly.

use glam::{DVec3, Vec3Swizzles};

use crate::{
    CHUNK_SIZE, Material, Mesh, MeshBuilder,
    content::{TURF_DEPTH, Terrain, TerrainColumn, TextureAxes, Wall},
};

/// How far a skirt hangs beside a skipped column, in metres. It only backs the T-junctions with
/// that column's merged faces, and must not show in a hole dug there.
const SEAM_DEPTH: f64 = 0.01;

/// The ground and its walls, relative to `origin`.
///
/// It leaves out each column of chunks for whose x and z `skip` is true. A skirt hangs from its rim.
pub fn terrain_mesh(terrain: &Terrain, origin: DVec3, skip: impl Fn(i64, i64) -> bool) -> Mesh {
    let mut mesher = Mesher {
        terrain,
        axes: TextureAxes::new(DVec3::Y, origin),
        numbers: vec![None; terrain.vertices().len()],
        mesh: MeshBuilder::new(origin),
    };
    for column in terrain.columns().iter().filter(|column| !skip(column.key.0, column.key.1)) {
        for triangle in terrain.triangles_in(column) {
            let corners = triangle.map(|corner| mesher.vertex(corner));
            mesher.mesh.triangle(corners);
        }
        terrain.walls_in(column).iter().for_each(|wall| mesher.wall(wall));
        for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let beyond = (column.key.0 + right, column.key.1 + down);
            if skip(beyond.0, beyond.1) && terrain.column(beyond).is_some() {
                mesher.seam(column, beyond);
            }
        }
    }
    mesher.mesh.build()
}

struct Mesher<'a> {
    terrain: &'a Terrain,
    axes: TextureAxes,
    /// The number in the mesh of each of the terrain's vertices, once it has one.
    numbers: Vec<Option<u32>>,
    mesh: MeshBuilder,
}

impl Mesher<'_> {
    fn vertex(&mut self, index: u32) -> u32 {
        let number = self.numbers[index as usize].unwrap_or_else(|| self.vertex_below(index, 0.0));
        *self.numbers[index as usize].insert(number)
    }

    fn vertex_below(&mut self, index: u32, depth: f64) -> u32 {
        let vertex = self.terrain.vertices()[index as usize];
        let uv = self.axes.uv(vertex.position - self.mesh.origin());
        let position = vertex.position - DVec3::Y * depth;
        self.mesh.vertex(position, vertex.normal.as_dvec3(), uv, vertex.material)
    }

    /// A skirt is shaded as the ground above it, so that it does not show in a crack.
    fn hang(&mut self, edge: [u32; 2], depth: f64) {
        let [a, b] = edge.map(|end| self.vertex(end));
        let [c, d] = edge.map(|end| self.vertex_below(end, depth));
        self.mesh.triangle([a, c, d]);
        self.mesh.triangle([a, d, b]);
    }

    fn wall(&mut self, wall: &Wall) {
        let underside = self.terrain.underside();
        let Some(foot) = wall.foot else { return self.hang(wall.edge, underside.skirt) };
        let turf = [0, 1].map(|end| (wall.top[end].y - TURF_DEPTH).max(foot[end]));
        let mut band = |high: [f64; 2], low: [f64; 2], material: Material| {
            let [a, b] = wall.top;
            let corners =
                [a.with_y(high[0]), a.with_y(low[0]), b.with_y(low[1]), b.with_y(high[1])];
            self.mesh.polygon(&corners, material);
        };
        let surface = self.terrain.vertices()[wall.edge[0] as usize].material;
        band(wall.top.map(|end| end.y), turf, surface);
        band(turf, foot, underside.masonry);
    }

    /// Hangs a short skirt from the edges that a column has on its border with another.
    fn seam(&mut self, column: &TerrainColumn, beyond: (i64, i64)) {
        let (axis, own, other) = match beyond.0 == column.key.0 {
            true => (1, column.key.1, beyond.1),
            false => (0, column.key.0, beyond.0),
        };
        let (terrain, border) = (self.terrain, own.max(other) as f64 * CHUNK_SIZE);
        let is_on = |&end: &u32| terrain.vertices()[end as usize].position.xz()[axis] == border;
        for &[a, b, c] in terrain.triangles_in(column) {
            for edge in [[a, b], [b, c], [c, a]].into_iter().filter(|edge| edge.iter().all(is_on)) {
                self.hang(edge, SEAM_DEPTH);
            }
        }
    }
}
