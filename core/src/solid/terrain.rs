//! Terrain as brushes, for the chunks that an edit touches.

use glam::{I64Vec3, Vec3Swizzles};
use smallvec::smallvec;

use super::brush::{Brush, Rings};
use super::form_brushes::cuboid_brush;
use super::grid::{GridBox, UNITS_PER_METRE, snap};
use super::placement::Placement;
use super::plane::Plane;
use super::prism::wall;
use crate::{ChunkPos, ExactEdit, HeightField, Material, Op};

/// How deep the surface's own material goes, in grid units.
const TURF_DEPTH: i64 = (0.15 * UNITS_PER_METRE) as i64;

/// Where soil gives way to rock, in grid units below the surface.
const SOIL_DEPTH: i64 = (2.5 * UNITS_PER_METRE) as i64;

/// The adds that make up the ground in one chunk: the field's material on top, then soil from
/// 0.15 m down and rock from 2.5 m. Their top is the surface of [`terrain_mesh`](crate::terrain_mesh).
///
/// They are right only for that chunk, and reach just beyond it so that it has no wall at its borders.
pub fn terrain_edits(field: &HeightField, chunk: ChunkPos) -> Vec<ExactEdit> {
    let Some((columns, rows)) = crate::mesher::cells_in_column(field, chunk) else {
        return Vec::new();
    };
    let widen = |cells: std::ops::Range<usize>| {
        cells.start.saturating_sub(1)..field.cells().min(cells.end + 1)
    };
    let (columns, rows) = (widen(columns), widen(rows));
    let samples =
        || (rows.start..=rows.end).flat_map(|r| (columns.start..=columns.end).map(move |c| (c, r)));
    let surface = GridBox::of_points(samples().map(|(c, r)| snap(field.point(c, r))));
    let mut ground = Ground {
        chunk: GridBox::of_chunk(chunk),
        bottom: snap(glam::DVec3::splat(field.bottom().max(-crate::WORLD_LIMIT))).y,
        edits: Vec::new(),
    };
    let turf = field.material(columns.start, rows.start);
    let is_even =
        surface.min.y == surface.max.y && samples().all(|(c, r)| field.material(c, r) == turf);
    // One box holds the rock up to where the layers start to follow the surface.
    let bedrock = surface.min.y - SOIL_DEPTH;
    ground.add_slab(surface, ground.bottom, bedrock, Material::ROCK);
    if is_even {
        ground.add_slab(surface, bedrock, surface.min.y - TURF_DEPTH, Material::SOIL);
        ground.add_slab(surface, surface.min.y - TURF_DEPTH, surface.min.y, turf);
        return ground.edits;
    }
    for (c, r) in rows.clone().flat_map(|r| columns.clone().map(move |c| (c, r))) {
        for corners in [[(c, r), (c + 1, r), (c + 1, r + 1)], [(c, r), (c + 1, r + 1), (c, r + 1)]]
        {
            let top = corners.map(|(c, r)| snap(field.point(c, r)));
            let [first, second, third] = corners.map(|(c, r)| field.material(c, r));
            let below = |depth| top.map(|corner| corner.y - depth);
            ground.add_layer(top, [bedrock; 3], below(SOIL_DEPTH), Material::ROCK);
            ground.add_layer(top, below(SOIL_DEPTH), below(TURF_DEPTH), Material::SOIL);
            ground.add_layer(
                top,
                below(TURF_DEPTH),
                below(0),
                if second == third { second } else { first },
            );
        }
    }
    ground.edits
}

struct Ground {
    chunk: GridBox,
    bottom: i64,
    edits: Vec<ExactEdit>,
}

impl Ground {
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
