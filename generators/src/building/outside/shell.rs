//! The outside of a building: all that is known of it without planning.

use std::{ops::Range, sync::Arc};

use burgage_core::{Bounds, Frame, Rng};
use glam::{DVec2, DVec3};

use super::{
    brief::{Brief, Building},
    look::Look,
    walls::{Exposure, Wall},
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

/// Floors that share an outline. Only towers have more than one tier.
#[derive(Debug)]
pub(crate) struct Tier {
    pub(crate) region: Arc<Polygon>,
    pub(crate) walls: Vec<Wall>,
    pub(crate) floors: Range<usize>,
    /// What is kept of the footprint, if this tier is set back.
    pub(crate) clip: Option<Rect>,
}

impl Tier {
    /// What lies this far within its outer faces, largest piece first.
    pub(crate) fn inside(&self, depth: f64) -> Vec<Polygon> {
        polygon::inset(&self.region, depth)
    }
}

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
}

impl Shell {
    pub(crate) fn of(brief: &Brief) -> Self {
        let site = Exposure::of(brief);
        let wanted = wanted_floors(brief);
        let look = Look::of(brief, wanted);
        let clips = setbacks(brief, &site.region, wanted);
        let mut tiers: Vec<_> =
            clips.into_iter().filter_map(|clip| tier(&site, clip, look.bay)).collect();

        let mut roof = look.roof(&tiers[tiers.len() - 1]);
        let levels = match height_of(brief) {
            None => levels(brief, wanted, None),
            Some(height) => {
                // The roof takes what is left by as many of the given floors as fit.
                let walls = height - THRESHOLD - Roof::MIN_HEIGHT;
                let floors = brief.floors.unwrap_or(1).min(floors_within(walls)).max(1);
                let spare = height - THRESHOLD - STOREYS.start() * floors as f64;
                let most = spare.min(0.35 * height);
                if roof.height() > most {
                    roof = roof.with_height(most);
                }
                levels(brief, wanted, Some(height - roof.height()))
            }
        };
        share_floors(&mut tiers, levels.len() - 1);
        Self {
            brief: brief.clone(),
            frame: site.frame,
            look,
            wall_thickness: wall_thickness(&site.region),
            height: levels[levels.len() - 1] + roof.height(),
            tiers,
            levels,
            roof,
            neighbours: site.neighbours,
            yards: site.yards,
        }
    }

    pub(crate) fn floors(&self) -> usize {
        self.levels.len() - 1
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
        let mass = bounds_of(self.frame, &self.tiers[0].region.outline, -REACH_BELOW, top);
        let reach = DVec3::new(REACH, 0.0, REACH);
        Bounds::new(mass.min - reach, mass.max + reach)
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
    brief.height.filter(|&metres| metres > 0.0 && metres <= Building::MAX_HEIGHT)
}

fn wanted_floors(brief: &Brief) -> usize {
    let rules = brief.style.buildings.kind(brief.kind);
    let [least, most] = rules.floors;
    let floors = brief.floors.unwrap_or_else(|| match height_of(brief) {
        Some(height) => (height / rules.storey).round() as usize,
        None => least + Rng::new(brief.seed).below(most - least + 1),
    });
    floors.clamp(1, Building::MAX_FLOORS)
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
        if brief.floors.is_none() {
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

/// What each tier keeps of the footprint.
fn setbacks(brief: &Brief, region: &Polygon, floors: usize) -> Vec<Option<Rect>> {
    const NARROWEST: f64 = 14.0;
    let mut clips = vec![None];
    if brief.kind != BuildingKind::Tower || !region.holes.is_empty() {
        return clips;
    }
    let mut rect = Rect::around(&region.outline);
    if region.area() < 0.7 * rect.area() {
        return clips;
    }
    let mut rng = Rng::new(brief.seed).fork(1);
    for _ in 0..(floors / 6).min(2 + rng.below(2)) {
        let step = (rect.size() * rng.range(0.07, 0.12)).min((rect.size() - NARROWEST) / 2.0);
        // A side that cannot step back by a useful amount is not cut at all.
        let step =
            step.map(|metres| if metres < 1.0 { 0.0 } else { (metres * 10.0).round() / 10.0 });
        if step == DVec2::ZERO {
            break;
        }
        rect = Rect { min: rect.min + step, max: rect.max - step, ..rect };
        clips.push(Some(rect));
    }
    clips
}

fn tier(site: &Exposure, clip: Option<Rect>, bay_width: f64) -> Option<Tier> {
    let region = match clip {
        None => site.region.clone(),
        Some(rect) => {
            let [outline] = <[_; 1]>::try_from(polygon::clip(&site.region.outline, rect)).ok()?;
            Polygon { outline, holes: Vec::new() }
        }
    };
    Some(Tier {
        walls: site.walls(&region, bay_width),
        region: Arc::new(region),
        floors: 0..0,
        clip,
    })
}

/// Gives a low podium to the first tier and most floors to the second.
fn share_floors(tiers: &mut Vec<Tier>, floors: usize) {
    tiers.truncate(floors);
    let shares: &[f64] = match tiers.len() {
        1 => &[1.0],
        2 => &[0.3, 1.0],
        3 => &[0.22, 0.72, 1.0],
        _ => &[0.16, 0.6, 0.85, 1.0],
    };
    let mut start = 0;
    for (i, (tier, share)) in tiers.iter_mut().zip(shares).enumerate() {
        let last = floors - (shares.len() - 1 - i);
        tier.floors = start..((floors as f64 * share).round() as usize).clamp(start + 1, last);
        start = tier.floors.end;
    }
}
