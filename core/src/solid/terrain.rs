//! Terrain as brushes, for the chunks that an edit touches.

use glam::{DVec3, I64Vec3, Vec3Swizzles};
use smallvec::smallvec;

use super::brush::{Brush, Rings};
use super::form_brushes::cuboid_brush;
use super::grid::{GridBox, UNITS_PER_METRE, snap};
use super::placement::Placement;
use super::plane::Plane;
use super::prism::wall;
use crate::{
    ChunkPos, Edit, ExactEdit, Material, Op, Shape,
    content::{self, Terrain, TerrainColumn, Wall},
};

const TURF_DEPTH: i64 = (content::TURF_DEPTH * UNITS_PER_METRE) as i64;
/// Where soil gives way to rock, in grid units below the surface.
const SOIL_DEPTH: i64 = (2.5 * UNITS_PER_METRE) as i64;
/// The masonry of a wall lies between these many metres behind its face.
const MASONRY: [f64; 2] = [-0.002, 0.3];

/// The edits that make up the ground in one chunk: its own material on top, then soil from 0.15 m
/// down and rock from 2.5 m. Their top is the surface of [`terrain_mesh`](crate::terrain_mesh).
///
/// They are right only for that chunk, and reach just beyond it so that it has no wall at its borders.
pub fn terrain_edits(terrain: &Terrain, chunk: ChunkPos) -> Vec<ExactEdit> {
    if terrain.column((chunk.x, chunk.z)).is_none() {
        return Vec::new();
    }
    let mut ground = Ground {
        chunk: GridBox::of_chunk(chunk),
        bottom: snap(DVec3::splat(terrain.underside().bottom.max(-crate::WORLD_LIMIT))).y,
        edits: Vec::new(),
    };
    let around =
        || (0..9).filter_map(|i| terrain.column((chunk.x + i % 3 - 1, chunk.z + i / 3 - 1)));
    around().for_each(|column| ground.add_column(terrain, column));
    let walls = around().flat_map(|column| terrain.walls_in(column));
    let masonry = walls.filter_map(|wall| masonry(wall, terrain.underside().masonry));
    ground.edits.extend(masonry.filter(|paint| paint.touches(chunk)));
    ground.edits
}

/// Paints a wall's face below the turf, if it is as high as that.
fn masonry(wall: &Wall, material: Material) -> Option<ExactEdit> {
    let ([a, b], foot) = (wall.top, wall.foot?);
    let turf = [0, 1].map(|end| (wall.top[end].y - content::TURF_DEPTH).max(foot[end]));
    (turf != foot).then_some(())?;
    let (origin, inward) = (a.round(), DVec3::Y.cross(b - a).normalize());
    let face = [a.with_y(foot[0]), a.with_y(turf[0]), b.with_y(foot[1]), b.with_y(turf[1])];
    let corners = MASONRY.map(|depth| face.map(|corner| corner - origin + inward * depth));
    ExactEdit::new(&Edit::paint(Shape::hull(corners.as_flattened()).at(origin), material)).ok()
}

struct Ground {
    chunk: GridBox,
    bottom: i64,
    edits: Vec<ExactEdit>,
}

impl Ground {
    fn add_column(&mut self, terrain: &Terrain, column: &TerrainColumn) {
        let plan = GridBox::of_chunk(ChunkPos::new(column.key.0, 0, column.key.1));
        let (triangles, lowest) = (terrain.triangles_in(column), snap(DVec3::Y * column.lowest).y);
        // One box holds the rock up to where the layers start to follow the surface.
        let bedrock = if column.is_whole { lowest - SOIL_DEPTH } else { self.bottom };
        self.add_slab(plan, self.bottom, bedrock, Material::ROCK);
        let turf = terrain.material_of(&triangles[0]);
        if column.is_whole
            && column.lowest == column.highest
            && triangles.iter().all(|triangle| terrain.material_of(triangle) == turf)
        {
            self.add_slab(plan, bedrock, lowest - TURF_DEPTH, Material::SOIL);
            return self.add_slab(plan, lowest - TURF_DEPTH, lowest, turf);
        }
        for triangle @ &[a, b, c] in triangles {
            let top = terrain.corners(&[a, c, b]).map(snap);
            let below = |depth| top.map(|corner| corner.y - depth);
            self.add_layer(top, [bedrock; 3], below(SOIL_DEPTH), Material::ROCK);
            self.add_layer(top, below(SOIL_DEPTH), below(TURF_DEPTH), Material::SOIL);
            self.add_layer(top, below(TURF_DEPTH), below(0), terrain.material_of(triangle));
        }
    }

    fn add_slab(&mut self, plan: GridBox, low: i64, high: i64, material: Material) {
        let slab =
            GridBox { min: plan.min.with_y(low.max(self.bottom)), max: plan.max.with_y(high) };
        if slab.min.y < slab.max.y && slab.touches(self.chunk) {
            self.add(cuboid_brush(slab, &Placement::WORLD), material);
        }
    }

    /// Fills between two heights at each corner of a triangle that is anticlockwise from below.
    fn add_layer(&mut self, plan: [I64Vec3; 3], low: [i64; 3], high: [i64; 3], material: Material) {
        let raise =
            |heights: [i64; 3]| [0, 1, 2].map(|i| plan[i].with_y(heights[i].max(self.bottom)));
        let (low, high) = (raise(low), raise(high));
        let bounds = GridBox::of_points(low.into_iter().chain(high));
        if low == high || !bounds.touches(self.chunk) {
            return;
        }
        let walls = [0, 1, 2].map(|i| wall(plan[i].xz(), plan[(i + 1) % 3].xz()));
        let planes = [Plane::of_triangle(low), -Plane::of_triangle(high)].into_iter().chain(walls);
        let rings = if (0..3).all(|i| low[i] != high[i]) { Rings::Prism } else { Rings::Unknown };
        self.add(Brush::new(planes, rings, bounds, &Placement::WORLD), material);
    }

    fn add(&mut self, brush: Brush, material: Material) {
        self.edits.push(ExactEdit::of_brushes(
            Op::Add(material),
            Placement::WORLD,
            smallvec![brush],
        ));
    }
}
