//! Turns features into sheets, one region at a time, so that memory does not grow with the map.
//!
//! A region is drafted with its surroundings in view, but gives only what has its middle within
//! it. The heights of nodes near its border are kept for the regions that follow.

mod buildings;
mod levels;
mod marks;
mod paving;
mod scene;
mod stance;
mod waters;
mod ways;
mod widths;

use std::{collections::BTreeMap, sync::Arc};

use burgage_core::internal::in_parallel;
use glam::DVec2;
use rustc_hash::FxHashMap;

use super::{
    feature::Feature,
    sheet::{MARGIN, Plot, SHEET_SIDE, Sheet, SheetKey, area_of, key_at, keys_in},
};
use crate::{
    building::outside::particulars::Particulars,
    land::mapped::Heights,
    polygon::Rect,
    sources::footprints::{mapped::Record, parts::inside, surroundings::Map},
};
use {
    buildings::Walls,
    scene::{Graded, Scene, Setting},
    ways::Ways,
};

/// The sheets along a side of a region.
pub const REGION: i32 = 4;
/// How far beyond a region its ways are in view, and its buildings.
const WAYS_SEEN: f64 = 300.0;
const BUILDINGS_SEEN: f64 = 200.0;
/// The heights of nodes this far beyond a region are settled with it.
const SETTLED: f64 = 100.0;

/// What a region gives.
#[derive(Default)]
pub struct Draft {
    /// Its own, and the margins of its neighbours'.
    pub sheets: BTreeMap<SheetKey, Sheet>,
    /// Each building, and a point within it.
    pub buildings: Vec<(Arc<Particulars>, DVec2)>,
    /// Ids, each with what was changed (`Ok`) or why it was left out (`Err`).
    pub remarks: Vec<(String, Result<String, String>)>,
}

impl Draft {
    fn add_plots(&mut self, plots: impl Iterator<Item = Arc<Plot>>) {
        for plot in plots {
            let Record { particulars, region, .. } = &plot.building;
            self.buildings
                .extend((particulars.piece == 0).then(|| (particulars.clone(), inside(region))));
            for key in keys_in(plot.building.extent().grown(MARGIN)) {
                self.sheets.entry(key).or_default().plots.push(plot.clone());
            }
        }
    }

    fn add_ways(&mut self, ways: &Ways, region: Rect) {
        for way in ways.network.ways.iter().filter(|way| region.owns(way.line().middle())) {
            let nodes = way.junctions.map(|junction| ways.nodes[junction]);
            for key in keys_in(way.line().bounds().grown(MARGIN)) {
                self.sheets.entry(key).or_default().ways.push((nodes, way.clone()));
            }
        }
    }

    fn add_land(&mut self, scene: &Scene, map: &Map) {
        let own = Vec::from_iter(keys_in(scene.region.grown(-1.0)));
        let paved = in_parallel(&own, scene.setting.threads, |&key| paving::paved(scene, map, key));
        for (key, paved) in own.into_iter().zip(paved) {
            let areas =
                scene.areas.get(&key).into_iter().flatten().map(|area| scene.waters.borne(area));
            let waters = scene.waters.of(key).map(|(area, line)| (area.clone(), line.clone()));
            let land = Sheet {
                areas: areas.chain(paved).collect(),
                waters: waters.collect(),
                ..Sheet::default()
            };
            if !(land.areas.is_empty() && land.waters.is_empty()) {
                self.sheets.entry(key).or_default().join(land);
            }
        }
    }

    /// The building with the most shops and houses round it, and a measure of those.
    pub fn busiest(&self) -> Option<(usize, DVec2)> {
        let mut squares = BTreeMap::new();
        for (own, place) in &self.buildings {
            let square =
                squares.entry((place / 200.0).floor().as_ivec2().to_array()).or_insert((0, *place));
            *square = (
                square.0 + 1 + 8 * own.shops.len(),
                if own.shops.is_empty() { square.1 } else { *place },
            );
        }
        squares.into_values().max_by_key(|square| square.0)
    }
}

/// Drafts the regions of one map. They must come row by row.
pub struct Drafter {
    setting: Setting,
    /// By node: its Z and its height.
    settled: FxHashMap<u64, (f64, f64)>,
}

impl Drafter {
    pub fn new(has_relief: bool, threads: usize) -> Self {
        Self { setting: Setting { has_relief, threads }, settled: FxHashMap::default() }
    }

    /// The first and the last sheet whose features a region needs.
    pub fn view_of(region: [i32; 2]) -> [SheetKey; 2] {
        [-1, REGION].map(|offset| region.map(|index| index * REGION + offset))
    }

    /// `features` are those that were dealt to the sheets in view, and `natural` covers them.
    pub fn draft(
        &mut self,
        region: [i32; 2],
        mut features: Vec<(SheetKey, Feature)>,
        natural: &Heights,
    ) -> Draft {
        let min = area_of(region.map(|index| index * REGION)).min;
        let (region, mut draft) =
            (Rect::new(min, min + f64::from(REGION) * SHEET_SIDE), Draft::default());
        features.retain(
            |(key, it)| !matches!(it, Feature::Building(one) if key_at(one.middle()) != *key),
        );
        buildings::find_gateways(&mut features);
        let scene = Scene::new(region, &features, natural, self.setting);

        // Buildings have their outlines whatever else there is, and ways fit between them.
        let map = buildings::standing(&scene, &mut draft.remarks);
        let (walls, mut ways) = (Walls::of(&map), Ways::cut(&scene));
        ways.fit_to_walls(&scene, &walls);
        self.settle_heights(&mut ways, &scene, &walls);
        ways.fit_to_each_other(&scene);

        // Buildings then take their heights from the ways, and small things fit round both.
        let (ground, marks) = (Graded::of(&scene, &ways), marks::Marks::of(&scene));
        let site = stance::Site::new(&scene, &map, &walls, &ways, &marks, &ground);
        let is_near =
            |&index: &usize| region.grown(MARGIN).owns(map.buildings[index].extent().centre());
        let near = Vec::from_iter((0..map.buildings.len()).filter(is_near));
        let plots = scene.each(&near, |&index| Arc::new(site.plot(index)));
        for mark in marks.placed(&scene, &ways, &walls, &plots) {
            draft.sheets.entry(key_at(mark.place)).or_default().marks.push(mark);
        }
        draft.add_plots(plots.into_iter().filter(|plot| region.owns(plot.building.middle())));
        draft.add_ways(&ways, region);
        draft.add_land(&scene, &map);
        draft
    }

    fn settle_heights(&mut self, ways: &mut Ways, scene: &Scene, walls: &Walls) {
        self.settled.retain(|_, (z, _)| *z > scene.region.min.y - WAYS_SEEN);
        levels::solve(ways, scene, walls, |node| self.settled.get(&node).map(|it| it.1));
        for (&node, junction) in ways.nodes.iter().zip(&ways.network.junctions) {
            if scene.region.grown(SETTLED).owns(junction.place) {
                self.settled.insert(node, (junction.place.y, junction.height));
            }
        }
    }
}
