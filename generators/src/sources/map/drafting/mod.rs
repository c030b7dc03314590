//! Turns features into sheets, one region at a time, so that memory does not grow with the map.
//!
//! A region is drafted with its surroundings in view, but gives only what has its middle within
//! it. The heights of nodes near its border are kept for the regions that follow.

mod buildings;
mod levels;
mod marks;
mod stance;
mod waters;
mod ways;

use std::{collections::BTreeMap, sync::Arc};

use burgage_core::internal::in_parallel;
use glam::DVec2;
use rustc_hash::FxHashMap;

use super::{
    feature::{Area, Course, Feature, Ground, Mark},
    planning::shores,
    sheet::{KERB, MARGIN, SHEET_SIDE, Sheet, SheetKey, area_of, key_at, keys_in},
};
use crate::{
    building::outside::particulars::Particulars,
    land::{cover::Spot, mapped::Heights},
    plan::grading::{Verge, Verges},
    polygon::Rect,
    sources::footprints::{mapped::Record, parts::inside},
};
use {buildings::Walls, waters::Waters, ways::Ways};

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
    has_relief: bool,
    threads: usize,
    /// By node: its Z and its height.
    settled: FxHashMap<u64, (f64, f64)>,
}

/// All that is in view of a region.
struct Scene<'a> {
    region: Rect,
    natural: &'a Heights,
    has_relief: bool,
    courses: Vec<&'a Course>,
    buildings: Vec<&'a Record>,
    marks: Vec<&'a Mark>,
    areas: BTreeMap<SheetKey, Vec<&'a Area>>,
    waters: Waters,
}

impl<'a> Scene<'a> {
    fn new(
        region: Rect,
        features: &'a [(SheetKey, Feature)],
        natural: &'a Heights,
        has_relief: bool,
    ) -> Self {
        let (courses, buildings, marks, areas) = Default::default();
        let waters = Waters::new(features, region.grown(WAYS_SEEN));
        let mut scene =
            Self { region, natural, has_relief, courses, buildings, marks, areas, waters };
        for (key, feature) in features {
            match feature {
                Feature::Way(course) => scene.courses.push(course),
                Feature::Building(record)
                    if record.extent().touches(region.grown(BUILDINGS_SEEN)) =>
                {
                    scene.buildings.push(record);
                }
                Feature::Mark(mark) => scene.marks.push(mark),
                Feature::Area(area) if !area.ground.is_water() => {
                    scene.areas.entry(*key).or_default().push(area)
                }
                _ => {}
            }
        }
        scene.courses.sort_by_key(|course| course.key);
        scene.courses.dedup_by_key(|course| course.key);
        scene
    }

    /// What the quarter round a point is used for.
    fn zone(&self, point: DVec2) -> Option<Ground> {
        let areas = self.areas.get(&key_at(point))?.iter();
        let round = areas.filter(|area| area.ground < Ground::Paved && area.region.contains(point));
        round.min_by(|a, b| a.size.total_cmp(&b.size)).map(|area| area.ground)
    }
}

/// The land, as ways and water have graded it.
struct Graded<'a>(&'a Heights, Verges);

impl Graded<'_> {
    fn height(&self, point: DVec2) -> f64 {
        let natural = Spot { height: self.0.at(point), from_town: 0.0, from_road: 0.0 };
        self.1.graded(natural, point, f64::MIN).height
    }
}

impl Drafter {
    pub fn new(has_relief: bool, threads: usize) -> Self {
        Self { has_relief, threads, settled: FxHashMap::default() }
    }

    /// The first and the last sheet whose features a region needs.
    pub fn view_of(region: [i32; 2]) -> [SheetKey; 2] {
        [-1, REGION].map(|offset| region.map(|index| index * REGION + offset))
    }

    /// `features` are those that were dealt to the sheets in view, and `natural` covers them.
    pub fn draft(
        &mut self,
        region: [i32; 2],
        features: &[(SheetKey, Feature)],
        natural: &Heights,
    ) -> Draft {
        let min = area_of(region.map(|index| index * REGION)).min;
        let region = Rect::new(min, min + f64::from(REGION) * SHEET_SIDE);
        let (scene, mut draft) =
            (Scene::new(region, features, natural, self.has_relief), Draft::default());

        let map = buildings::standing(&scene, &mut draft.remarks);
        let walls = Walls::of(&map);
        let mut ways = Ways::of(&scene, &walls);
        self.settled.retain(|_, (z, _)| *z > region.min.y - WAYS_SEEN);
        levels::solve(&mut ways, &scene, &walls, |node| self.settled.get(&node).map(|it| it.1));
        for (&node, junction) in ways.nodes.iter().zip(&ways.network.junctions) {
            if region.grown(SETTLED).owns(junction.place) {
                self.settled.insert(node, (junction.place.y, junction.height));
            }
        }

        let of_ways =
            ways.network.ways.iter().filter_map(|way| Verge::of_way(way, KERB, DVec2::ZERO));
        let banks = scene.waters.all().flat_map(|(_, area, line)| shores(area, |at| line.at(at)));
        let banks = banks.filter(|[a, b]| a.distance(*b) < SHEET_SIDE).map(Verge::of_shore);
        let ground =
            Graded(natural, Verges::new(of_ways.chain(banks), region.grown(BUILDINGS_SEEN)));
        let marks = marks::Marks::of(&scene);
        let site = stance::Site::new(&scene, &map, &walls, &ways, &marks, &ground);
        let near = (0..map.buildings.len())
            .filter(|&it| region.grown(MARGIN).owns(map.buildings[it].extent().centre()));
        let near = Vec::from_iter(near);
        let batches = Vec::from_iter(near.chunks(256));
        let plots = in_parallel(&batches, self.threads, |batch| {
            Vec::from_iter(batch.iter().map(|&index| Arc::new(site.plot(index))))
        });
        let plots = plots.concat();

        for mark in marks.placed(&scene, &ways, &walls, &plots) {
            draft.sheets.entry(key_at(mark.place)).or_default().marks.push(mark);
        }
        for plot in plots.into_iter().filter(|plot| region.owns(plot.building.middle())) {
            if plot.building.particulars.piece == 0 {
                draft
                    .buildings
                    .push((plot.building.particulars.clone(), inside(&plot.building.region)));
            }
            for key in keys_in(plot.building.extent().grown(MARGIN)) {
                draft.sheets.entry(key).or_default().plots.push(plot.clone());
            }
        }
        for way in ways.network.ways.iter().filter(|way| region.owns(way.line().middle())) {
            let nodes = way.junctions.map(|junction| ways.nodes[junction]);
            for key in keys_in(way.line().bounds().grown(MARGIN)) {
                draft.sheets.entry(key).or_default().ways.push((nodes, way.clone()));
            }
        }
        let own = Vec::from_iter(keys_in(region.grown(-1.0)));
        for (key, paved) in
            own.iter().zip(in_parallel(&own, self.threads, |&key| buildings::paved(&map, key)))
        {
            let areas =
                scene.areas.get(key).into_iter().flatten().map(|&area| scene.waters.borne(area));
            let areas = Vec::from_iter(areas.chain(paved));
            let waters =
                scene.waters.all().filter(|it| it.0 == *key).map(|it| (it.1.clone(), it.2.clone()));
            let waters = Vec::from_iter(waters);
            if areas.len() + waters.len() > 0 {
                draft.sheets.entry(*key).or_default().join(Sheet {
                    areas,
                    waters,
                    ..Sheet::default()
                });
            }
        }
        draft
    }
}
