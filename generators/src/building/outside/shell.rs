//! The outside of a building: all that is known of it without planning.

use std::sync::Arc;

use burgage_core::{Bounds, Frame, Rng};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    attic::{self, Attic},
    brief::{Brief, Building},
    footprint::Footprint,
    look::{Look, architecture},
    particulars::{Annex, Particulars, Ridge},
    tiers::{Tier, share_floors, tiers, tower},
    walls::Exposure,
};
use crate::{
    kinds::{RoofShape, STOREYS},
    polygon::{self, Axes, Polygon, Rect, Segment, raised},
    roof::Roof,
    style::facades::Ornament,
};

/// The ground floor lies this far above the street: one easy step.
pub(crate) const THRESHOLD: f64 = 0.12;
/// Doorsteps and the like may be bedded this far into the ground.
const REACH_BELOW: f64 = 0.2;
/// The thickness of a floor, and of the top floor's ceiling.
pub(crate) const SLAB: f64 = 0.25;
/// From a basement's floor to the ground floor, and from the ground to the underside of its slab.
pub(crate) const BASEMENT: f64 = *STOREYS.start();
pub(crate) const PIT: f64 = BASEMENT + SLAB - THRESHOLD;
/// A smaller footprint has no basement, and no attic.
const LEAST_FOR_MORE: f64 = 55.0;
/// Half the thickness of a wall between rooms.
pub(crate) const HALF_WALL: f64 = 0.06;
/// Nothing reaches further than this from the walls.
const REACH: f64 = 1.5;
/// Nothing reaches further than this above the roof.
const REACH_ABOVE: f64 = 1.5;
/// The pitch of the roof round a tower, and the height of its spire in sides of it.
const NAVE_PITCH: f64 = 45.0;
const SPIRE: f64 = 2.0;
/// A wider front has its eaves on the street, whatever its architecture.
const WIDEST_GABLE: f64 = 13.0;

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
    /// The roof round the foot of a tower. Without one, lower tiers end in terraces.
    pub(crate) lower_roof: Option<Roof>,
    /// If it has one, its last floor lies there.
    pub(crate) attic: Option<Attic>,
    pub(crate) has_basement: bool,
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
        let wanted = wanted_floors(brief, &site.region);
        let look = Look::of(brief, wanted);
        let mut tiers = tiers(brief, &site, wanted, look.bay);

        let last = &tiers[tiers.len() - 1];
        let has_tower =
            tiers.len() > 1 && brief.rules().tower.is_some() && last.mapped_from.is_none();
        let street = look.has(Ornament::GableToStreet).then_some(DVec2::X);
        let street =
            street.filter(|_| Axes::XZ.bounds(&last.region.outline).size().x < WIDEST_GABLE);
        let roof_on =
            |tier: &Tier| look.roof(tier).with_aim(aim(brief, site.frame, &tier.region).or(street));
        let lower_roof = has_tower.then(|| roof_on(&tiers[0]).with_pitch(NAVE_PITCH));
        let mut roof = match last.clip.filter(|_| has_tower) {
            Some(tower) => {
                look.roof_of_shape(last, RoofShape::Pyramidal).with_height(SPIRE * tower.size().x)
            }
            None => roof_on(last),
        };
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
            share_floors(&mut tiers, levels.len() - 1, has_tower);
        }
        let (floors, rules, mut rng) =
            (levels.len() - 1, brief.rules(), Rng::new(brief.seed).fork(5));
        let is_free = floors > 1
            && brief.fixed.is_empty()
            && !brief.is_annex
            && site.region.area() > LEAST_FOR_MORE;
        // A map's floors are those under the eaves.
        let may_have_attic = is_free
            && tiers.len() == 1
            && floors < brief.style.buildings.lift_from
            && site.region.area() < rules.corridors_from
            && height.is_none()
            && !brief.particulars.has_floors;
        let attic =
            (rng.chance(rules.attic) && may_have_attic).then(|| Attic::under(&roof, &tiers[0]));
        let attic =
            attic.flatten().inspect(|attic| levels[floors] = levels[floors - 1] + attic.knee);
        let has_basement = brief.basement.unwrap_or(rng.chance(rules.basement))
            && is_free
            && brief.particulars.min_height == 0.0
            && !brief.style.has_scripted_nodes();
        Self {
            brief: brief.clone(),
            frame: site.frame,
            look,
            wall_thickness: wall_thickness(&site.region),
            height: levels[levels.len() - 1] + roof.height(),
            tiers,
            levels,
            roof,
            lower_roof,
            attic,
            has_basement,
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

    /// The attic, if this floor lies in one.
    pub(crate) fn attic_on(&self, floor: usize) -> Option<&Attic> {
        self.attic.as_ref().filter(|_| floor + 1 == self.floors())
    }

    /// The metres from a floor to its ceiling.
    pub(crate) fn ceiling(&self, floor: usize) -> f64 {
        self.attic_on(floor).map_or(self.storey(floor) - SLAB, |_| attic::CEILING)
    }

    /// Whether something may jut this far from a stretch of wall without meeting another building
    /// or wing.
    pub(crate) fn is_open(&self, face: Segment, depth: f64) -> bool {
        let ahead = face.moved(face.inward() * -depth);
        [ahead.from, ahead.middle(), ahead.to].into_iter().all(|point: DVec2| {
            !self.tiers[0].region.contains(point)
                && !self.neighbours.iter().any(|ring| polygon::contains(ring, point))
        })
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
        let nave = self.lower_roof.as_ref().map_or(0.0, |roof| self.levels[1] + roof.height());
        let top = self.height.max(nave) + REACH_ABOVE;
        let bottom = -self.lift() - if self.has_basement { PIT } else { REACH_BELOW };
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

fn wanted_floors(brief: &Brief, region: &Polygon) -> usize {
    let rules = brief.rules();
    let [least, most] = rules.floors;
    let floors = brief.floors.unwrap_or_else(|| match height_of(brief) {
        Some(_) if is_one_hall(brief) => 1,
        Some(height) => (height / rules.storey).round() as usize,
        None if rules.tower.is_some() && tower(brief, region).is_none() => 1,
        None => least + Rng::new(brief.seed).below(most - least + 1),
    });
    floors.clamp(1, Building::MAX_FLOORS)
}

/// Whether it has one floor however high it is.
fn is_one_hall(brief: &Brief) -> bool {
    let rules = brief.rules();
    rules.hall && (rules.annex.is_none() || !rules.is_family() && !rules.ramp) && !brief.is_annex
}

/// The most floors that fit in walls of this height.
fn floors_within(metres: f64) -> usize {
    ((metres + polygon::EPSILON) / STOREYS.start()) as usize
}

/// The level of each floor and of the top of the walls, which may be given.
fn levels(brief: &Brief, mut floors: usize, top: Option<f64>) -> Vec<f64> {
    let rules = brief.rules();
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
