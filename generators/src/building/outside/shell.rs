//! The outside of a building: all that is known of it without planning.

use std::sync::Arc;

use burgage_core::{Bounds, Frame, Rng};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    brief::{Brief, Building},
    footprint::Footprint,
    look::{Look, architecture},
    particulars::{Annex, Particulars, Ridge},
    tiers::{Tier, share_floors, tiers},
    walls::Exposure,
};
use crate::{
    kinds::{BuildingKind, STOREYS},
    polygon::{self, Polygon, Rect, raised},
    roof::Roof,
};

/// The ground floor lies this far above the street: one easy step.
pub(crate) const THRESHOLD: f64 = 0.12;
/// Doorsteps and the like may be bedded this far into the ground.
const REACH_BELOW: f64 = 0.2;
/// The thickness of a floor, and of the top floor's ceiling.
pub(crate) const SLAB: f64 = 0.25;
/// Half the thickness of a wall between rooms.
pub(crate) const HALF_WALL: f64 = 0.06;
/// Nothing reaches further than this from the walls.
const REACH: f64 = 1.5;
/// Nothing reaches further than this above the roof.
const REACH_ABOVE: f64 = 1.5;

/// A building's mass, storeys and roof, in the frame of its plan.
#[derive(Debug)]
pub(crate) struct Shell {
    pub(crate) brief: Brief,
    pub(crate) frame: Frame,
    pub(crate) look: Look,
    pub(crate) tiers: Vec<Tier>,
    /// The level of each floor, and then the top of the walls.
    pub(crate) levels: Vec<f64>,
    pub(crate) wall_thickness: f64,
    /// It stands on the last tier, at the last level.
    pub(crate) roof: Roof,
    pub(crate) height: f64,
    pub(crate) neighbours: Vec<polygon::Ring>,
    /// Ground that no one can leave.
    pub(crate) yards: Vec<polygon::Ring>,
    pub(crate) entrances: Vec<DVec2>,
    pub(crate) annexes: Vec<Building>,
}

impl Shell {
    pub(crate) fn of(brief: &Brief) -> Self {
        let site = Exposure::of(brief);
        let wanted = wanted_floors(brief);
        let look = Look::of(brief, wanted);
        let mut tiers = tiers(brief, &site, wanted, look.bay);

        let last = &tiers[tiers.len() - 1];
        let mut roof = look.roof(last).with_aim(aim(brief, site.frame, &last.region));
        let (height, given) = (height_of(brief), brief.particulars.roof_height);
        roof = given.into_iter().fold(roof, Roof::with_height);
        if let Some(height) = height {
            // The roof takes what is left by as many of the given floors as fit.
            let walls = height - THRESHOLD - Roof::MIN_HEIGHT;
            let floors = brief.floors.unwrap_or(1).min(floors_within(walls)).max(1);
            let spare = height - THRESHOLD - STOREYS.start() * floors as f64;
            let most = match given {
                Some(_) if brief.is_annex => height - THRESHOLD,
                Some(_) => height - THRESHOLD - STOREYS.start(),
                None => spare.min(0.35 * height),
            };
            if roof.height() > most {
                roof = roof.with_height(most);
            }
        }
        let top = height.map(|height| (height - roof.height()).max(height / 100.0));
        let mut levels = levels(brief, wanted, top);
        if last.mapped_from.is_some() {
            let walls = levels[levels.len() - 1];
            levels = stepped_levels(&mut tiers, walls / (levels.len() - 1) as f64, walls);
        } else {
            share_floors(&mut tiers, levels.len() - 1);
        }
        Self {
            brief: brief.clone(),
            frame: site.frame,
            look,
            wall_thickness: wall_thickness(&site.region),
            height: levels[levels.len() - 1] + roof.height(),
            tiers,
            levels,
            roof,
            entrances: site.local(&brief.particulars.entrances),
            annexes: annexes(brief, wanted),
            neighbours: site.neighbours,
            yards: site.yards,
        }
    }

    pub(crate) fn floors(&self) -> usize {
        self.levels.len() - 1
    }

    /// How far its frame is above the ground, on posts.
    pub(crate) fn lift(&self) -> f64 {
        self.brief.particulars.min_height
    }

    /// The metres from a floor to the next.
    pub(crate) fn storey(&self, floor: usize) -> f64 {
        self.levels[floor + 1] - self.levels[floor]
    }

    /// The place in `tiers` of the one that holds a floor.
    pub(crate) fn tier_of(&self, floor: usize) -> usize {
        self.tiers.partition_point(|tier| tier.floors.end <= floor)
    }

    /// The heights of the foot and the top of a tier's walls.
    pub(crate) fn span_of(&self, tier: &Tier) -> (f64, f64) {
        let first = tier.floors.start;
        (if first == 0 { 0.0 } else { self.levels[first] }, self.levels[tier.floors.end])
    }

    pub(crate) fn bounds(&self) -> Bounds {
        let top = self.height + REACH_ABOVE;
        let bottom = -REACH_BELOW - self.lift();
        let mass = bounds_of(self.frame, &self.tiers[0].region.outline, bottom, top);
        let reach = DVec3::new(REACH, 0.0, REACH);
        let own = Bounds::new(mass.min - reach, mass.max + reach);
        self.annexes.iter().map(Building::bounds).fold(own, |all, annex| all.union(annex))
    }
}

/// The box in the world round a ring of a frame, between two heights.
pub(crate) fn bounds_of(frame: Frame, ring: &[DVec2], bottom: f64, top: f64) -> Bounds {
    let rotation = frame.rotation();
    let flat = Bounds::of_points(ring.iter().map(|&point| rotation * raised(point, 0.0)));
    Bounds::new(flat.min.with_y(bottom), flat.max.with_y(top)).moved(frame.origin())
}

/// Small buildings have thin walls, which would otherwise take much of their floor.
fn wall_thickness(region: &Polygon) -> f64 {
    let perimeter: f64 = region.rings().map(|ring| polygon::perimeter(ring)).sum();
    ((0.14 * region.area() / perimeter).clamp(0.16, 0.32) * 50.0).round() / 50.0
}

/// A height out of range is refused by planning; until then the building goes without.
fn height_of(brief: &Brief) -> Option<f64> {
    let height = brief.height.filter(|&metres| metres <= Building::MAX_HEIGHT)?;
    Some(height - brief.particulars.min_height).filter(|&metres| metres > 0.0)
}

/// The direction in a frame in which the roof's main slope should fall.
fn aim(brief: &Brief, frame: Frame, region: &Polygon) -> Option<DVec2> {
    Some(match brief.particulars.ridge? {
        Ridge::Along => Rect::around(&region.outline).axes.v(),
        Ridge::Across => Rect::around(&region.outline).axes.u,
        Ridge::Facing(direction) => (frame.rotation().inverse() * raised(direction, 0.0)).xz(),
    })
}

fn wanted_floors(brief: &Brief) -> usize {
    let rules = brief.style.buildings.kind(brief.kind);
    let [least, most] = rules.floors;
    let floors = brief.floors.unwrap_or_else(|| match height_of(brief) {
        Some(_) if is_one_hall(brief) => 1,
        Some(height) => (height / rules.storey).round() as usize,
        None => least + Rng::new(brief.seed).below(most - least + 1),
    });
    floors.clamp(1, Building::MAX_FLOORS)
}

/// Whether it has one floor however high it is.
fn is_one_hall(brief: &Brief) -> bool {
    matches!(brief.kind, BuildingKind::Church | BuildingKind::Garage) && !brief.is_annex
}

/// The most floors that fit in walls of this height.
fn floors_within(metres: f64) -> usize {
    ((metres + polygon::EPSILON) / STOREYS.start()) as usize
}

/// The level of each floor and of the top of the walls, which may be given.
fn levels(brief: &Brief, mut floors: usize, top: Option<f64>) -> Vec<f64> {
    let rules = brief.style.buildings.kind(brief.kind);
    let (mut lowest, mut upper) = (rules.ground_storey, rules.storey);
    if let Some(top) = top {
        let walls = top - THRESHOLD;
        if brief.floors.is_none() && !is_one_hall(brief) {
            floors = ((walls - lowest) / upper + 1.0).round() as usize;
        }
        floors = floors.min(floors_within(walls)).clamp(1, Building::MAX_FLOORS);
        let scale = walls / (lowest + upper * (floors - 1) as f64);
        (lowest, upper) = if upper.min(lowest) * scale < *STOREYS.start() {
            (walls / floors as f64, walls / floors as f64)
        } else {
            (lowest * scale, upper * scale)
        };
    }
    let [lowest, upper] = [lowest, upper].map(|m| (m.min(*STOREYS.end()) * 1e3).round() / 1e3);
    let above = (0..floors).map(|floor| THRESHOLD + lowest + upper * floor as f64);
    let mut levels: Vec<f64> = std::iter::once(THRESHOLD).chain(above).collect();
    if let Some(top) = top {
        levels[0] = THRESHOLD.min(top / 2.0);
        levels[floors] = top;
    }
    levels
}

/// The levels of a building whose tiers begin at mapped heights. It gives them their floors.
fn stepped_levels(tiers: &mut Vec<Tier>, storey: f64, top: f64) -> Vec<f64> {
    tiers.retain(|tier| tier.mapped_from.is_none_or(|from| floors_within(top - from) > 0));
    let ends = Vec::from_iter(tiers.iter().filter_map(|tier| tier.mapped_from).chain([top]));
    let mut levels = vec![THRESHOLD];
    for (tier, end) in tiers.iter_mut().zip(ends) {
        let (first, start) = (levels.len() - 1, levels[levels.len() - 1]);
        let floors = ((end - start) / storey).round() as usize;
        let floors = floors.min(floors_within(end - start)).max(1);
        let level = |n: usize| start + (end - start) * n as f64 / floors as f64;
        levels.extend((1..=floors).map(|n| (level(n) * 1e3).round() / 1e3));
        tier.floors = first..first + floors;
    }
    levels
}

/// Each has the building's own architecture and colours, unless the map says otherwise.
fn annexes(brief: &Brief, floors: usize) -> Vec<Building> {
    let main = &brief.particulars;
    let building = |annex: &Annex| {
        let beside = annex.beside.iter().chain(&brief.footprint.neighbours).cloned();
        let (walls, covering) =
            (annex.own.walls.or(main.walls), annex.own.covering.or(main.covering));
        let own = Particulars { walls, covering, piece: main.piece, ..annex.own.clone() };
        // One that is borne stands on the building as on the ground.
        let rest = if annex.is_borne { own.min_height } else { 0.0 };
        Building::of(Brief {
            footprint: Arc::new(Footprint::of_region(&annex.region).with_neighbours(beside)),
            floors: None,
            height: Some(annex.height - rest),
            roof: annex.roof,
            architecture: Some(architecture(brief, floors).0[..].into()),
            fixed: Default::default(),
            ground: brief.ground + rest,
            footing: 0.0,
            is_annex: true,
            particulars: Arc::new(Particulars { min_height: own.min_height - rest, ..own }),
            ..brief.clone()
        })
    };
    main.annexes.iter().map(building).collect()
}
