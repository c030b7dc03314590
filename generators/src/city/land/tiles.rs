use std::sync::Arc;

use burgage_core::{Bounds, Child, GenerateError, HeightField, Material, Output, StandIn};
use glam::DVec2;

use super::{
    Grove, Patch,
    far_ground::{FarGround, draw_water},
    plants::{TALLEST_TREE, far_trees},
    relief::LOWEST_BED,
};
use crate::city::{
    atlas::Atlas,
    plane::{Rect, draw_level, lift},
    roads::{self, Carriageway},
    towns::ROADBED,
};

const LEAF_SIDE: f64 = 128.0;
pub(super) const LEAF_STEP: f64 = 4.0;
/// A tile that lies wholly under a town is level, and needs few triangles.
const LEVEL_STEP: f64 = 16.0;
/// How much solid ground there is at least under any point.
const DEPTH: f64 = 32.0;
/// Nothing in the world lies below this.
pub(in crate::city) const DEEPEST: f64 = LOWEST_BED - DEPTH - 1.0;
/// How far a tile's roads and trees may reach beyond it.
const OVERHANG: f64 = 12.0;

/// A square of land: a node of kind `land`.
pub(in crate::city) struct Tile {
    area: Rect,
    patch: Patch,
}

impl Tile {
    /// The side of the largest tiles.
    pub const LARGEST: f64 = 2048.0;

    pub fn largest(atlas: &Arc<Atlas>, area: Rect, parent: Bounds) -> Child {
        Self::child(&Patch::new(atlas, area.grown(OVERHANG)), area, parent)
    }

    fn child(land: &Patch, area: Rect, parent: Bounds) -> Child {
        let tile = Self { area, patch: land.narrowed(area.grown(OVERHANG)) };
        let (low, high) = tile.height_range();
        let bounds = area.grown(OVERHANG).between((low - DEPTH).floor(), high + TALLEST_TREE);
        Child::new("land", bounds.intersection(parent)).with_data(tile)
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) -> Result<(), GenerateError> {
        if self.side() > LEAF_SIDE {
            let parts = if self.side() == Self::LARGEST { 4 } else { 2 };
            for part in self.area.divided(parts) {
                out.child(Self::child(&self.patch, part, bounds));
            }
            return Ok(());
        }
        let (corner, bottom) = (self.area.min, bounds.min.y);
        if let Some(level) = self.town_level() {
            let soil = |_| (level, Material::SOIL);
            out.terrain(HeightField::sample(corner, LEAF_SIDE, LEVEL_STEP, bottom, soil)?);
            return Ok(());
        }
        let ground = |point| self.patch.ground(point);
        let field = HeightField::sample(corner, LEAF_SIDE, LEAF_STEP, bottom, ground)?;
        draw_water(out.mesh(), &field, self.patch.atlas.rules().land.water.0);
        let own = self.patch.stretches.iter().filter(|s| self.area.owns(s.middle()));
        if let Some(road) = Carriageway::child(own.copied().collect(), &self.patch.atlas.style) {
            out.child(road);
        }
        for grove in Grove::children(&self.patch, &field, self.area, bounds) {
            out.child(grove);
        }
        out.terrain(field);
        Ok(())
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        if let Some(level) = self.town_level() {
            let origin = lift(DVec2::ZERO, level);
            return draw_level(out.mesh(), origin, &self.area.corners(), Material::SOIL);
        }
        let cells = if self.side() == Self::LARGEST { 24 } else { 16 };
        let ground = FarGround::sample(&self.patch, self.area, cells);
        let rules = self.patch.atlas.rules();
        ground.draw(out.mesh(), rules.land.water.0);
        let clearance = 0.03 * self.side() / cells as f64;
        for stretch in self.patch.stretches.iter().filter(|s| self.area.owns(s.middle())) {
            roads::drape(out.mesh(), stretch, rules, |point| ground.height(point) + clearance);
        }
        if self.side() < Self::LARGEST {
            far_trees(&self.patch, self.area, |point| ground.height(point), out);
        }
    }

    fn side(&self) -> f64 {
        self.area.max.x - self.area.min.x
    }

    /// The height of the ground, if a town hides all of it.
    fn town_level(&self) -> Option<f64> {
        let site = self.patch.sites.iter().find(|site| site.covers(self.area))?;
        Some(site.level - ROADBED)
    }

    /// The ground's least and greatest height, from a few samples and a margin for what lies
    /// between them.
    fn height_range(&self) -> (f64, f64) {
        if let Some(level) = self.town_level() {
            return (level, level + 1.0 - TALLEST_TREE);
        }
        if self.side() == Self::LARGEST {
            return (LOWEST_BED, self.patch.atlas.relief.highest());
        }
        let cells = if self.side() > 2.0 * LEAF_SIDE { 8 } else { 4 };
        let step = self.side() / f64::from(cells);
        let grid = (0..=cells).flat_map(|z| (0..=cells).map(move |x| glam::IVec2::new(x, z)));
        let heights = grid.map(|at| self.patch.spot(self.area.min + at.as_dvec2() * step).height);
        let roads = self.patch.stretches.iter().map(|stretch| stretch.ends[0].y);
        let (low, high) =
            heights.chain(roads).fold((f64::MAX, f64::MIN), |(l, h), y| (l.min(y), h.max(y)));
        let margin = 2.0 + (high - low) * 0.2 + step / 16.0;
        ((low - margin).max(LOWEST_BED), high + margin)
    }
}

/// The height within a cell of a grid, split as a [`HeightField`] splits it.
pub(super) fn on_cell(within: DVec2, corner: impl Fn(usize, usize) -> f64) -> f64 {
    let (first, last) = (corner(0, 0), corner(1, 1));
    let third = if within.x > within.y { corner(1, 0) } else { corner(0, 1) };
    first + (third - first) * within.max_element() + (last - third) * within.min_element()
}

/// The height on a grid with `cells` along each side of `area`. Beyond it, that of its border.
pub(super) fn on_grid(
    area: Rect,
    cells: usize,
    point: DVec2,
    height: impl Fn(usize, usize) -> f64,
) -> f64 {
    let place =
        ((point - area.min) / (area.max - area.min)).clamp(DVec2::ZERO, DVec2::ONE) * cells as f64;
    let [column, row] = place.to_array().map(|index| (index as usize).min(cells - 1));
    let within = place - DVec2::new(column as f64, row as f64);
    on_cell(within, |right, down| height(column + right, row + down))
}
