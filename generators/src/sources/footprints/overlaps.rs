//! Maps hold the same building twice, and outlines that were drawn over each other.

use std::cmp::Reverse;

use glam::DVec2;
use rstar::RTree;

use super::mapped::MappedBuilding;
use crate::{
    building::{facade::canopy, outside::footprint::Footprint},
    polygon::{self, Polygon},
};

/// A shared strip thinner than this, in metres, is a party wall and the rounding of its corners.
const SLIVER: f64 = 0.01;
/// A footprint that would keep less than this share of its area is a copy.
const LEAST_LEFT: f64 = 0.3;
/// The least and the usual height of one floor and its roof, in metres.
const ONE_FLOOR: (f64, f64) = (3.0, 4.0);

/// Cuts or drops footprints until no two buildings share space, and reports each by its id,
/// with what was done: `Ok` if it was cut, and `Err` if it was dropped.
pub fn separate(
    mut buildings: Vec<MappedBuilding>,
    mut report: impl FnMut(&str, Result<String, String>),
) -> Vec<MappedBuilding> {
    // Each gives way to those before it. Only those that stand are indexed, so copies cost little.
    let mut order = Vec::from_iter(0..buildings.len());
    order.sort_by_cached_key(|&index| {
        let one = &buildings[index];
        (one.is_canopy(), one.is_sunken, Reverse((one.footprint.area() * 10.0).round() as u64))
    });
    let (mut standing, mut stands) = (RTree::new(), vec![false; buildings.len()]);
    for index in order {
        let footprint = &buildings[index].footprint;
        let (extent, least) = (buildings[index].extent(), LEAST_LEFT * footprint.area());
        let mut near = Vec::from_iter(extent.search(&standing).copied());
        near.sort_unstable();
        let cuts = near.into_iter().map(|other| {
            let [own, other] =
                buildings.get_disjoint_mut([index, other]).expect("it is not yet indexed");
            give_way(own, other, least)
        });
        match cuts.collect::<Result<Vec<_>, _>>() {
            Ok(cuts) => {
                cuts.into_iter().flatten().for_each(|cut| report(buildings[index].id(), Ok(cut)));
                standing.insert(extent.entry(index));
                stands[index] = true;
            }
            Err(why) => report(buildings[index].id(), Err(why)),
        }
    }
    buildings.into_iter().zip(stands).filter_map(|(one, stands)| stands.then_some(one)).collect()
}

/// Cuts `own` clear of `other`, or fails if less than `least` square metres would be left.
fn give_way(
    own: &mut MappedBuilding,
    other: &mut MappedBuilding,
    least: f64,
) -> Result<Option<String>, String> {
    let origin = own.footprint.outline()[0];
    let ground = own.footprint.region(origin);
    let taken = Vec::from_iter(other.footprint.region(origin).rings().cloned());
    let is_wide =
        |piece: &&Polygon| 2.0 * piece.area() > SLIVER * polygon::perimeter(&piece.outline);
    let shared: f64 =
        polygon::intersection(&ground, &taken).iter().filter(is_wide).map(Polygon::area).sum();
    if shared == 0.0 {
        return Ok(None);
    }
    let name = other.id().escape_debug().to_string();
    let covers_other = shared > other.footprint.area() / 2.0;
    if own.is_canopy() && !other.is_canopy() {
        let clearance = own.canopy_height() - canopy::THICKNESS;
        if covers_other && other.floors().unwrap_or(1) == 1 && clearance >= ONE_FLOOR.0 {
            other.height.get_or_insert(ONE_FLOOR.1.min(clearance));
        }
        if other.height.is_some_and(|height| height <= clearance) {
            return Ok(None);
        }
    } else if own.is_sunken && !other.is_sunken && covers_other {
        return Err(format!("it is on a layer beneath {name}"));
    }
    let moved = |ring: &Vec<DVec2>| ring.iter().map(|&corner| corner + origin).collect();
    let rest = polygon::difference(&ground, &taken).into_iter().next();
    let rest = rest.and_then(|rest| {
        Footprint::new(moved(&rest.outline), rest.holes.iter().map(moved).collect()).ok()
    });
    let rest = rest.filter(|rest| rest.area() >= least);
    own.footprint = rest.ok_or_else(|| format!("it shares most of its ground with {name}"))?;
    let lost = ground.area() - own.footprint.area();
    Ok(Some(format!("it overlaps {name}, so {lost:.1} m² are cut from it")))
}
