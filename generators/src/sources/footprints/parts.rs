//! Makes one building of an outline and the parts that are mapped within it.
//!
//! The parts that stand on each other and are large enough for a stair become its floors. What is
//! left of each part above those is an annex, with no rooms.

use std::sync::Arc;

use glam::DVec2;
use rstar::RTree;

use super::mapped::MappedBuilding;
use crate::{
    building::outside::{
        footprint::Footprint,
        particulars::{Annex, Particulars},
    },
    kinds::{BuildingKind, RoofShape},
    polygon::{self, Polygon, Rect},
};

/// A part that begins within this many metres of a level stands on it.
const RESTS: f64 = 1.5;
const LOWEST_STOREY: f64 = 2.8;
const PARAPET: f64 = 1.0;
/// The least width of floors that are worth a stair.
const NARROWEST: f64 = 6.0;
const MOST_TIERS: usize = 8;
/// Parts that cover this share of their outline are all of its mass.
const WHOLE: f64 = 0.75;

struct Mass<'a> {
    of: &'a MappedBuilding,
    region: Polygon,
    inside: DVec2,
    bottom: f64,
    eaves: f64,
    top: f64,
}

/// Parts, and buildings that begin above the ground, join the building that they lie in. A part
/// that lies in none is a building.
pub fn join_parts(all: Vec<MappedBuilding>) -> Vec<MappedBuilding> {
    let is_upper = |one: &MappedBuilding| one.is_part || one.particulars.min_height > 0.0;
    let outlines = all.iter().enumerate().filter(|(_, one)| !is_upper(one) && !one.is_canopy());
    let entries = outlines.map(|(index, one)| one.extent().entry(index));
    let (index, mut parts) = (RTree::bulk_load(entries.collect()), vec![Vec::new(); all.len()]);
    let stands_alone = Vec::from_iter(all.iter().map(|one| {
        let host = is_upper(one).then(|| inside(&one.region())).and_then(|point| {
            let near = Rect::square(point, 0.0).search(&index).copied();
            let round = near.filter(|&host| all[host].region().contains(point));
            round.min_by_key(|&host| (all[host].footprint.area() as u64, all[host].seed()))
        });
        host.map(|host| parts[host].push(one)).is_none()
    }));
    let joined = Vec::from_iter(
        all.iter()
            .zip(&parts)
            .map(|(host, parts)| (!parts.is_empty()).then(|| composed(host, parts))),
    );
    let kept = all.into_iter().zip(joined).zip(stands_alone).filter(|(_, is_alone)| *is_alone);
    kept.map(|((one, joined), _)| joined.unwrap_or(one)).collect()
}

/// A point that is well within a region.
pub(crate) fn inside(region: &Polygon) -> DVec2 {
    let triangles = polygon::triangulate(region).into_iter();
    let largest = triangles.max_by(|a, b| polygon::area(a).total_cmp(&polygon::area(b)));
    largest.map_or(region.outline[0], |corners| polygon::middle(&corners))
}

impl<'a> Mass<'a> {
    fn new(of: &'a MappedBuilding, usual_top: f64) -> Self {
        let (region, bottom) = (of.region(), of.particulars.min_height);
        let is_flat = of.roof().is_none_or(|roof| roof == RoofShape::Flat);
        let run = 2.0 * region.area() / polygon::perimeter(&region.outline);
        let rise =
            of.particulars.roof_height.unwrap_or(if is_flat { PARAPET } else { run.min(5.0) });
        let by_floors = of.floors().map(|floors| 3.0 * floors as f64 + rise);
        let top = of.height.or(by_floors).unwrap_or(usual_top).max(bottom + 0.5);
        Self { of, inside: inside(&region), region, bottom, eaves: (top - rise).max(bottom), top }
    }

    fn is_flat(&self) -> bool {
        self.of.roof().is_none_or(|roof| roof == RoofShape::Flat)
    }

    fn roof(&self) -> Particulars {
        let Particulars { ridge, walls, covering, .. } = *self.of.particulars;
        let roof_height = Some(if self.is_flat() { 0.3 } else { self.top - self.eaves });
        Particulars { ridge, walls, covering, roof_height, ..Particulars::default() }
    }
}

pub(crate) fn composed(host: &MappedBuilding, parts: &[&MappedBuilding]) -> MappedBuilding {
    let whole = Mass::new(host, 9.0);
    let mut masses = Vec::from_iter(parts.iter().map(|part| Mass::new(part, whole.top)));
    masses.sort_by_key(|mass| (-(mass.region.area() * 10.0) as i64, mass.of.seed()));

    // The ground floor is what the parts cover, or else the outline, up to the lowest part above.
    let grounded = masses.iter().filter(|mass| mass.bottom < RESTS && !mass.of.is_canopy());
    let rings = Vec::from_iter(grounded.flat_map(|mass| mass.region.rings().cloned()));
    let covered = polygon::intersection(&whole.region, &rings).into_iter().next();
    let covered = covered.filter(|region| region.area() > WHOLE * whole.region.area());
    let footprint = match covered {
        Some(region) if region.area() > 0.98 * whole.region.area() => Some(host.footprint.clone()),
        covered => covered.and_then(|it| Footprint::new(it.outline, it.holes).ok()),
    };
    let footprint = footprint.unwrap_or_else(|| {
        let is_overall = masses.iter().any(|mass| (mass.top - whole.top).abs() < 0.5);
        let bottoms = masses.iter().map(|mass| mass.bottom).filter(|&it| is_overall && it >= RESTS);
        let top = bottoms.fold(whole.top, |top, bottom| top.min(bottom + whole.top - whole.eaves));
        masses
            .insert(0, Mass { eaves: whole.eaves - whole.top + top, top, ..Mass::new(host, 9.0) });
        host.footprint.clone()
    });

    let tiers = stacked(footprint.region(DVec2::ZERO), &masses, host.kind());
    let (last, level) = &tiers[tiers.len() - 1];
    let crown = masses.iter().position(|mass| {
        (mass.eaves - level).abs() < 0.5
            && last.contains(mass.inside)
            && (mass.region.area() / last.area() - 1.0).abs() < 0.15
    });
    let own = crown.map(|index| masses[index].roof());
    let own = own.unwrap_or(Particulars { roof_height: Some(0.3), ..masses[0].roof() });
    let annexes = (0..masses.len()).filter(|&index| Some(index) != crown);
    let particulars = Particulars {
        roof_height: own.roof_height.filter(|_| crown.is_none_or(|it| !masses[it].is_flat())),
        ridge: own.ridge,
        walls: own.walls.or(host.particulars.walls),
        covering: own.covering.or(host.particulars.covering),
        setbacks: tiers.windows(2).map(|pair| (pair[0].1, pair[1].0.clone())).collect(),
        annexes: annexes.filter_map(|index| annex(index, &masses, &tiers)).collect(),
        ..Particulars::clone(&host.particulars)
    };
    let mut joined = host.clone().with_floors(None);
    (joined.footprint, joined.particulars) = (footprint, Arc::new(particulars));
    joined
        .with_height(crown.map_or(level + 0.3, |index| masses[index].top))
        .with_roof(crown.and_then(|index| masses[index].of.roof()).unwrap_or(RoofShape::Flat))
}

/// The outline of each tier, and the level at which it ends.
fn stacked(ground: Polygon, masses: &[Mass], kind: Option<BuildingKind>) -> Vec<(Polygon, f64)> {
    let (mut tiers, mut next) = (Vec::new(), Some((ground, 0.0)));
    let rises_from = |level: f64| {
        move |mass: &&Mass| {
            mass.bottom < level + RESTS
                && mass.eaves >= level + LOWEST_STOREY
                && !mass.of.is_canopy()
        }
    };
    while let Some((region, from)) = next.take() {
        let within = masses.iter().filter(rises_from(from)).filter(|it| region.contains(it.inside));
        let level = within.map(|mass| mass.eaves).reduce(f64::min).unwrap_or(from + LOWEST_STOREY);
        let higher = masses.iter().filter(rises_from(level));
        let rings = Vec::from_iter(higher.flat_map(|mass| mass.region.rings().cloned()));
        let has_room = |above: &Polygon| {
            tiers.len() + 1 < MOST_TIERS
                && kind != Some(BuildingKind::Church)
                && Rect::within(above).is_some_and(|rect| rect.size().min_element() >= NARROWEST)
        };
        let above = polygon::intersection(&region, &rings).into_iter().next().filter(has_room);
        next = above.map(|above| (above, level));
        tiers.push((region, level));
    }
    tiers
}

/// What a part has above the floors that it is over, if that is more than their parapet.
fn annex(index: usize, masses: &[Mass], tiers: &[(Polygon, f64)]) -> Option<Annex> {
    let mass = &masses[index];
    let under = tiers.iter().rfind(|tier| tier.0.contains(mass.inside)).map(|tier| tier.1);
    let min_height = under.unwrap_or(0.0).max(mass.bottom);
    let others = || masses.iter().enumerate().filter(|it| it.0 != index).map(|it| it.1);
    let hides = |other: &&Mass| other.eaves > mass.eaves - 1.0 && other.bottom < mass.eaves;
    let bears = |other: &Mass| other.bottom < mass.bottom && other.region.contains(mass.inside);
    (mass.top - min_height > if mass.is_flat() { PARAPET + 0.6 } else { 0.3 }).then(|| Annex {
        region: mass.region.clone(),
        height: mass.top,
        roof: mass.of.roof().or(Some(RoofShape::Flat)),
        own: Particulars { min_height, ..mass.roof() },
        beside: others().filter(hides).map(|other| other.region.outline.clone()).collect(),
        is_borne: under.is_some() || others().any(bears),
    })
}
