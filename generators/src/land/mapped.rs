//! The land of a real place: heights from a raster, and cover from a map.

use burgage_core::Material;
use glam::DVec2;
use rstar::RTree;
use serde::{Deserialize, Serialize};

use super::{cover::Cover, relief::LOWEST_BED};
use crate::polygon::{self, Entry, Polygon, Rect};

/// Beyond a coast's map, the raster is sea wherever it is lower than this.
const TIDEMARK: f64 = 0.3;
/// Nothing grows this near to a wall.
const WALL_ROOM: f64 = 3.5;

/// Heights on a square lattice. Beyond it, they are those of its edge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heights {
    /// The least corner, in steps from the origin.
    pub first: [i64; 2],
    pub step: f64,
    pub columns: usize,
    pub values: Vec<f32>,
}

impl Heights {
    /// Samples each point of the lattice that covers an area.
    pub fn over([min, max]: [DVec2; 2], step: f64, mut at: impl FnMut([i64; 2]) -> f32) -> Self {
        let [first, last] = [(min / step).floor(), (max / step).ceil()].map(|it| it.as_i64vec2());
        let points = (first.y..=last.y).flat_map(|z| (first.x..=last.x).map(move |x| [x, z]));
        let columns = (last.x - first.x + 1) as usize;
        Self { first: first.into(), step, columns, values: points.map(&mut at).collect() }
    }

    pub fn level() -> Self {
        Self::over([DVec2::ZERO; 2], 1.0, |_| 0.0)
    }

    pub fn at(&self, point: DVec2) -> f64 {
        let sizes = [self.columns, self.values.len() / self.columns];
        let [(left, right, u), (top, bottom, v)] = [0, 1].map(|axis| {
            // The share comes from the point alone, so lattices that overlap agree exactly.
            let steps = point[axis] / self.step;
            let index = |n: f64| (n - self.first[axis] as f64).clamp(0.0, (sizes[axis] - 1) as f64);
            let low = steps.floor();
            (index(low) as usize, index(low + 1.0) as usize, steps - low)
        });
        let between = |a: f64, b: f64, share: f64| a + (b - a) * share;
        let value = |row: usize, column: usize| f64::from(self.values[row * self.columns + column]);
        let [a, b] = [top, bottom].map(|row| between(value(row, left), value(row, right), u));
        between(a, b, v)
    }

    /// The lowest and the highest.
    pub fn span(&self) -> [f64; 2] {
        let all = self.values.iter().map(|&value| f64::from(value));
        all.fold([f64::MAX, f64::MIN], |[low, high], y| [low.min(y), high.max(y)])
    }
}

/// What grows on the land, and what it looks like.
type Covering = (Cover, Material);

pub(crate) struct MappedLand {
    pub heights: Heights,
    /// The area in which the sea is mapped, if the raster tells where it is beyond that.
    pub coast: Option<Rect>,
    /// Where they overlap, the greatest number wins. With no cover it is a building.
    covers: RTree<Entry<(usize, Polygon, Option<Covering>)>>,
}

impl MappedLand {
    /// The deepest cutting or tunnel, and the highest bank or bridge.
    pub const WORKS: f64 = 200.0;

    /// Later regions lie on top.
    pub fn new(
        heights: Heights,
        coast: Option<Rect>,
        regions: impl Iterator<Item = (Polygon, Option<Covering>)>,
    ) -> Self {
        let entry = |(order, (region, cover)): (usize, (Polygon, _))| {
            Rect::of_points(region.outline.iter().copied()).entry((order, region, cover))
        };
        Self { heights, coast, covers: RTree::bulk_load(regions.enumerate().map(entry).collect()) }
    }

    pub fn is_open_sea(&self, point: DVec2) -> bool {
        self.coast.is_some_and(|coast| coast.distance(point) > 0.0)
    }

    pub fn height(&self, point: DVec2) -> f64 {
        let height = self.heights.at(point);
        if height < TIDEMARK && self.is_open_sea(point) { LOWEST_BED } else { height }
    }

    /// Whether it is too steep for grass, or a shore or a way has cut far into it.
    pub fn is_cliff(&self, point: DVec2, graded: f64) -> bool {
        let here = self.heights.at(point);
        let slope =
            DVec2::new(self.heights.at(point + DVec2::X), self.heights.at(point + DVec2::Y)) - here;
        slope.length() > 0.7 || here - graded > 6.0
    }

    pub fn cover(&self, point: DVec2) -> Option<Covering> {
        let near = Rect::square(point, WALL_ROOM).search(&self.covers);
        let over = near.filter(|(_, region, cover)| {
            region.contains(point)
                || cover.is_none() && polygon::distance_to_edge(&region.outline, point) < WALL_ROOM
        });
        let over = Vec::from_iter(over);
        let top =
            over.iter().filter_map(|it| Some((it.0, it.2?))).max_by_key(|it| it.0).map(|it| it.1);
        match over.iter().any(|it| it.2.is_none()) {
            true => Some((Cover::Bare, top.map_or(Material::GRASS, |top| top.1))),
            false => top,
        }
    }
}
