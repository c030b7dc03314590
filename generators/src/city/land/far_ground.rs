//! The coarse ground of stand-ins, and water.

use burgage_core::{HeightField, Material, MeshBuilder, internal::TEXTURE_PERIOD};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Patch, WATER_LEVEL, tiles::on_grid};
use crate::city::plane::{Rect, draw_level, lift};

/// A grid of samples with a skirt that hangs over the gaps between it and finer or coarser ones.
pub(super) struct FarGround {
    area: Rect,
    cells: usize,
    step: f64,
    samples: Vec<(DVec3, Material)>,
}

impl FarGround {
    pub fn sample(patch: &Patch, area: Rect, cells: usize) -> Self {
        let step = (area.max.x - area.min.x) / cells as f64;
        let grid = (0..=cells).flat_map(|row| (0..=cells).map(move |column| (column, row)));
        let samples = grid.map(|(column, row)| {
            let point = area.min + DVec2::new(column as f64, row as f64) * step;
            let (height, material) = patch.ground(point);
            (lift(point, height), material)
        });
        Self { area, cells, step, samples: samples.collect() }
    }

    pub fn height(&self, point: DVec2) -> f64 {
        on_grid(self.area, self.cells, point, |column, row| self.point(column, row).y)
    }

    pub fn draw(&self, mesh: &mut MeshBuilder, water: Material) {
        let stride = self.cells + 1;
        let vertices: Vec<u32> =
            (0..self.samples.len()).map(|i| self.vertex(mesh, i, 0.0)).collect();
        for first in (0..self.cells).flat_map(|row| (0..self.cells).map(move |x| row * stride + x))
        {
            let [a, b, c, d] = [0, 1, stride, stride + 1].map(|offset| vertices[first + offset]);
            mesh.triangle([a, d, b]);
            mesh.triangle([a, c, d]);
        }
        let rim = self.rim();
        let hem: Vec<u32> =
            rim.iter().map(|&i| self.vertex(mesh, i, 4.0 + 1.5 * self.step)).collect();
        for i in 0..rim.len() {
            let next = (i + 1) % rim.len();
            mesh.triangle([vertices[rim[i]], vertices[rim[next]], hem[next]]);
            mesh.triangle([vertices[rim[i]], hem[next], hem[i]]);
        }
        flood(mesh, self.cells, |column, row| self.point(column, row), water);
    }

    fn point(&self, column: usize, row: usize) -> DVec3 {
        self.samples[row * (self.cells + 1) + column].0
    }

    fn uv(&self, point: DVec3) -> DVec2 {
        const _: () = assert!(128.0 % TEXTURE_PERIOD == 0.0, "tiles begin where textures do");
        (point.xz() - self.area.min) * DVec2::new(1.0, -1.0)
    }

    fn vertex(&self, mesh: &mut MeshBuilder, index: usize, drop: f64) -> u32 {
        let (column, row) = (index % (self.cells + 1), index / (self.cells + 1));
        let either_side = |i: usize| (i.saturating_sub(1), (i + 1).min(self.cells));
        let ((west, east), (north, south)) = (either_side(column), either_side(row));
        let along_x = self.point(east, row) - self.point(west, row);
        let along_z = self.point(column, south) - self.point(column, north);
        let (point, material) = self.samples[index];
        mesh.vertex(
            point - DVec3::Y * drop,
            along_z.cross(along_x).normalize(),
            self.uv(point),
            material,
        )
    }

    /// The samples on the border, in order round it.
    fn rim(&self) -> Vec<usize> {
        let (cells, stride) = (self.cells, self.cells + 1);
        let north = 0..cells;
        let east = (0..cells).map(|row| row * stride + cells);
        let half: Vec<usize> = north.chain(east).collect();
        half.iter().copied().chain(half.iter().map(|i| self.samples.len() - 1 - i)).collect()
    }
}

pub(super) fn draw_water(mesh: &mut MeshBuilder, field: &HeightField, water: Material) {
    flood(mesh, field.cells(), |column, row| field.point(column, row), water);
}

/// Covers the cells that dip under water and no others, so that none shows in a tunnel inland.
fn flood(
    mesh: &mut MeshBuilder,
    cells: usize,
    point: impl Fn(usize, usize) -> DVec3,
    water: Material,
) {
    for row in 0..cells {
        let dips = |column| point(column, row).y.min(point(column, row + 1).y) < WATER_LEVEL;
        let mut start = None;
        for column in 0..=cells {
            match (start, column < cells && (dips(column) || dips(column + 1))) {
                (None, true) => start = Some(column),
                (Some(first), false) => {
                    let run =
                        Rect { min: point(first, row).xz(), max: point(column, row + 1).xz() };
                    draw_level(mesh, DVec3::Y * WATER_LEVEL, &run.corners(), water);
                    start = None;
                }
                _ => {}
            }
        }
    }
}
