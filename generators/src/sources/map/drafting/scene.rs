//! What the steps of drafting a region share.

use std::collections::BTreeMap;

use burgage_core::internal::in_parallel;
use glam::DVec2;

use super::{BUILDINGS_SEEN, WAYS_SEEN, waters::Waters, ways::Ways};
use crate::{
    land::{cover::Spot, mapped::Heights},
    plan::grading::{Verge, Verges},
    polygon::Rect,
    sources::{
        footprints::mapped::Record,
        map::{
            feature::{Area, Course, Feature, Ground, Mark},
            planning::shores,
            sheet::{KERB, SheetKey, key_at},
        },
    },
};

/// What holds for every region.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub has_relief: bool,
    pub threads: usize,
}

/// All that is in view of a region.
pub(super) struct Scene<'a> {
    pub region: Rect,
    pub natural: &'a Heights,
    pub setting: Setting,
    pub courses: Vec<&'a Course>,
    pub buildings: Vec<&'a Record>,
    pub marks: Vec<&'a Mark>,
    pub areas: BTreeMap<SheetKey, Vec<&'a Area>>,
    pub waters: Waters,
}

impl<'a> Scene<'a> {
    pub fn new(
        region: Rect,
        features: &'a [(SheetKey, Feature)],
        natural: &'a Heights,
        setting: Setting,
    ) -> Self {
        let (courses, buildings, marks, areas) = Default::default();
        let waters = Waters::new(features, region.grown(WAYS_SEEN));
        let mut scene = Self { region, natural, setting, courses, buildings, marks, areas, waters };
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

    /// The result of each of many small jobs, in their order.
    pub fn each<J: Sync, T: Send>(&self, jobs: &[J], run: impl Fn(&J) -> T + Sync) -> Vec<T> {
        let lots = Vec::from_iter(jobs.chunks(128));
        let done =
            in_parallel(&lots, self.setting.threads, |lot| Vec::from_iter(lot.iter().map(&run)));
        done.into_iter().flatten().collect()
    }

    /// What the quarter round a point is used for.
    pub fn zone(&self, point: DVec2) -> Option<Ground> {
        let areas = self.areas.get(&key_at(point))?.iter();
        let round = areas.filter(|area| area.ground < Ground::Paved && area.region.contains(point));
        round.min_by(|a, b| a.size.total_cmp(&b.size)).map(|area| area.ground)
    }
}

/// The land, as ways and water have graded it.
pub(super) struct Graded<'a>(&'a Heights, Verges);

impl<'a> Graded<'a> {
    pub fn of(scene: &Scene<'a>, ways: &Ways) -> Self {
        let of_ways =
            ways.network.ways.iter().filter_map(|way| Verge::of_way(way, KERB, DVec2::ZERO));
        let banks = scene.waters.all().flat_map(|(key, area, line)| shores(area, line, key));
        let verges = of_ways.chain(banks.map(Verge::of_shore));
        Self(scene.natural, Verges::new(verges, scene.region.grown(BUILDINGS_SEEN)))
    }

    pub fn height(&self, point: DVec2) -> f64 {
        let natural = Spot { height: self.0.at(point), from_town: 0.0, from_road: 0.0 };
        self.1.graded(natural, point, f64::MIN).height
    }
}
