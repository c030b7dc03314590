//! The paved ground between close-set buildings and along quays, which is seldom mapped.

use glam::Vec3Swizzles;

use super::Scene;
use crate::{
    polygon::{self, Polygon, Segment},
    sources::{
        footprints::surroundings::Map,
        map::{
            feature::{Area, Ground},
            planning::shores,
            sheet::{MARGIN, SheetKey, area_of},
        },
    },
};

/// The ground is paved this far round a large building, and round any in a crowd.
const FORECOURT: f64 = 9.0;
const LARGE: f64 = 400.0;
/// In a crowd, buildings cover this share of the ground within the next distance.
const CROWDED: f64 = 0.36;
const ROUND_ABOUT: f64 = 18.0;
/// A low shore is a quay if there are buildings this near.
const HARBOUR: f64 = 120.0;
const QUAY_WIDTH: f64 = 40.0;
const HIGHEST_QUAY: f64 = 16.0;

pub(super) fn paved(scene: &Scene, map: &Map, key: SheetKey) -> Vec<Area> {
    let forecourt = |index: usize| {
        let (footprint, round) =
            (&map.buildings[index].footprint, map.boxes[index].grown(ROUND_ABOUT));
        let built = || {
            map.walled(round).into_iter().map(|it| map.buildings[it].footprint.area()).sum::<f64>()
        };
        let is_paved = footprint.area() > LARGE
            || built() > CROWDED * (round.size().xz() + 8.0).element_product();
        let hull = is_paved.then(|| polygon::convex_hull(footprint.outline()))?;
        Some(Polygon::new(polygon::outset(&hull, |_| FORECOURT), []))
    };
    let seas = scene.waters.of(key).filter(|(area, _)| area.ground == Ground::Sea);
    let coast = seas
        .flat_map(|(area, line)| shores(area, line, key))
        .map(|[a, b]| Segment::new(a.xz(), b.xz()));
    let quays = coast.filter(|shore| {
        shore.length() > 1.0
            && scene.natural.at(shore.middle()) < HIGHEST_QUAY
            && !map.walled(shore.bounds().grown(HARBOUR).between(0.0, 0.0)).is_empty()
    });
    let quays = quays.map(|it| {
        Polygon::new(it.part(-10.0, it.length() + 10.0).band(2.0 * QUAY_WIDTH).into(), [])
    });
    let near = map.walled(area_of(key).grown(MARGIN / 2.0).between(0.0, 0.0));
    let regions =
        polygon::union(&Vec::from_iter(near.into_iter().filter_map(forecourt).chain(quays)));
    let plain = |mut region: Polygon| {
        region.holes.retain(|hole| polygon::area(hole) > 300.0);
        for ring in region.holes.iter_mut().chain([&mut region.outline]) {
            polygon::simplify(ring, 1.5);
        }
        (region.outline.len() >= 3).then(|| Area {
            size: region.area(),
            region,
            ground: Ground::Paved,
            level: 0.0,
        })
    };
    regions.into_iter().filter_map(plain).collect()
}
