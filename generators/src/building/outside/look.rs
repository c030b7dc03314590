//! One building's choices, which are made before it is planned.

use burgage_core::{Material, Rng};

use super::{brief::Brief, shell::SLAB, tiers::Tier, walls::Wall};
use crate::{
    kinds::{BuildingKind, RoofShape, RoomKind, WindowKind},
    models::Glazing,
    polygon::{self, Segment},
    roof::Roof,
    style::facades::{Architecture, Balcony, Ornament, Porch, Proportions, Surround},
};

/// A taller building has a flat roof unless it asks for another.
const MAX_PITCHED_FLOORS: usize = 8;
/// Under a higher ceiling than this, windows sit high up, with room for lorries' doors beneath.
pub(crate) const HALL_CEILING: f64 = 5.2;

/// The choices that make one building's architecture.
#[derive(Debug)]
pub(crate) struct Look {
    pub(crate) wall: Material,
    pub(crate) base: Material,
    pub(crate) base_height: f64,
    pub(crate) trim: u32,
    pub(crate) frames: u32,
    pub(crate) paint: u32,
    pub(crate) covering: Material,
    pub(crate) deck: Material,
    roof: RoofShape,
    pitch: f64,
    eaves: f64,
    /// The width of bay to aim for. Rooms are about as wide as one or two.
    pub(crate) bay: f64,
    pub(crate) window: Proportions,
    pub(crate) glazing: Glazing,
    pub(crate) surround: Surround,
    pub(crate) balcony: Balcony,
    /// Balconies are in every this-many bays, counted from the nearer end of a wall, and from
    /// which bay.
    balcony_rhythm: (usize, usize),
    pub(crate) porch: Porch,
    /// Whether small rooms get small windows, which would spoil the rhythm of a tall building.
    has_small_windows: bool,
    /// A bit for each [`Ornament`].
    ornaments: u32,
}

/// Where a window is wanted.
pub(crate) struct WindowSite<'a> {
    pub wall: &'a Wall,
    pub bay: usize,
    pub floor: usize,
    /// The metres from the floor to the ceiling.
    pub ceiling: f64,
    pub is_in_attic: bool,
    pub room: Option<RoomKind>,
}

/// A window's sort and size. It is made narrower if its room is.
pub(crate) struct WindowShape {
    pub kind: WindowKind,
    pub width: f64,
    pub sill: f64,
    pub head: f64,
}

/// The top of a shop's window, if the ceiling leaves room for a fascia above that and the door.
pub(crate) fn shopfront_head(ceiling: f64) -> Option<f64> {
    (ceiling > 2.9).then(|| (ceiling - 0.6).min(3.2))
}

/// One entry of a list that the style's check has found not to be empty.
fn one<T: Copy>(rng: &mut Rng, list: &[T]) -> T {
    list[rng.below(list.len())]
}

/// The one that was asked for, or else one of its kind's own, or one that suits its kind and its
/// height, or else any.
pub(super) fn architecture(brief: &Brief, floors: usize) -> (&String, &Architecture) {
    let (facades, rules, mut rng) =
        (&brief.style.facades, brief.rules(), choices_of(brief).fork(2));
    let own = || rng.fork(0).pick(&rules.architectures).map(String::as_str);
    let named = brief.architecture.as_deref().or_else(own);
    named.and_then(|name| facades.architectures.get_key_value(name)).unwrap_or_else(|| {
        let all: Vec<_> = facades.architectures.iter().collect();
        let weight = |(name, one): &(&String, &Architecture)| {
            let suits_height = (one.floors[0]..=one.floors[1]).contains(&floors);
            let is_flat = brief.roof == Some(RoofShape::Flat);
            let suits_roof = !is_flat || one.roofs.contains(&RoofShape::Flat);
            let is_local = facades.chosen_from.is_empty() || facades.chosen_from.contains(name);
            let liking = one.kinds.get(&rules.name).or(one.kinds.get(brief.kind.name()));
            liking.map_or(1e-6, |liking| liking + 1e-6)
                * if suits_height { 1.0 } else { 1e-10 }
                * if suits_roof { 1.0 } else { 1e-3 }
                * if is_local { 1.0 } else { 1e-4 }
        };
        *rng.pick_weighted(&all, weight).unwrap_or(&all[0])
    })
}

/// The same for all the pieces of one building.
fn choices_of(brief: &Brief) -> Rng {
    Rng::new(brief.seed.wrapping_sub(brief.particulars.piece))
}

impl Look {
    pub(crate) fn of(brief: &Brief, floors: usize) -> Self {
        let (choices, mapped) = (architecture(brief, floors).1, &brief.particulars);
        let rng = &mut choices_of(brief).fork(3);
        let usual_roof = one(rng, &choices.roofs);
        let usual_roof = match usual_roof {
            _ if floors > MAX_PITCHED_FLOORS || brief.kind == BuildingKind::Tower => {
                RoofShape::Flat
            }
            RoofShape::Shed if floors > 3 => RoofShape::Flat,
            RoofShape::Mansard if floors < 2 => RoofShape::Hipped,
            shape => shape,
        };
        let has_balconies = brief.rules().balconies;
        let ornaments = choices.ornaments.iter();
        let ornaments =
            ornaments.filter(|(ornament, chance)| rng.fork(**ornament as u64).chance(**chance));
        // A map's own walls have no timbers, and an outhouse has no hearth.
        let is_barred = |ornament: Ornament| match ornament {
            Ornament::TimberFrame => mapped.walls.material.is_some(),
            Ornament::Chimneys | Ornament::Dormers => brief.is_annex || brief.rules().hall,
            _ => false,
        };
        let ornaments = ornaments.filter(|(ornament, _)| !is_barred(**ornament));
        let ornaments = ornaments.fold(0, |bits, (&ornament, _)| bits | 1 << ornament as u32);
        Self {
            wall: mapped.walls.over(one(rng, &choices.walls).0),
            base: one(rng, &choices.bases).0,
            base_height: one(rng, &choices.base_heights),
            trim: one(rng, &choices.trims).0.colour(),
            frames: one(rng, &choices.frames).0.colour(),
            paint: one(rng, &choices.paints).0.colour(),
            covering: mapped.covering.over(one(rng, &choices.coverings).0),
            deck: mapped.covering.over(one(rng, &brief.style.facades.decks).0),
            roof: brief.roof.unwrap_or(usual_roof),
            pitch: rng.range(choices.pitch[0], choices.pitch[1]),
            eaves: choices.eaves,
            bay: choices.bay,
            window: choices.window,
            glazing: one(rng, &choices.glazings),
            surround: one(rng, &choices.surrounds),
            balcony: if has_balconies { one(rng, &choices.balconies) } else { Balcony::None },
            balcony_rhythm: one(rng, &[(2, 1), (3, 1), (3, 1), (3, 2)]),
            porch: one(rng, &choices.porches),
            has_small_windows: floors <= 3,
            ornaments,
        }
    }

    pub(crate) fn has(&self, ornament: Ornament) -> bool {
        self.ornaments >> ornament as u32 & 1 == 1
    }

    pub(crate) fn roof(&self, tier: &Tier) -> Roof {
        self.roof_of_shape(tier, self.roof)
    }

    pub(crate) fn roof_of_shape(&self, tier: &Tier, shape: RoofShape) -> Roof {
        // The roof is told of each stretch of wall, since an edge may be party wall only in part.
        let mut party = Vec::new();
        let mut rings = tier.region.rings().map(|ring| {
            let mut corners = Vec::with_capacity(ring.len());
            for edge in polygon::edges(ring) {
                let is_on = |face: Segment| {
                    edge.overlap(face).is_some() && face.inward().dot(edge.inward()) > 0.0
                };
                let walls = tier.walls.iter().skip(party.len()).take_while(|wall| is_on(wall.face));
                for wall in walls {
                    corners.push(wall.face.from);
                    party.push(wall.is_party);
                }
            }
            corners
        });
        let (outline, holes) = (rings.next().unwrap_or_default(), rings.collect::<Vec<_>>());
        let roof =
            Roof::new(&outline, &holes, shape).with_party_walls(&party).with_pitch(self.pitch);
        let covering = if roof.shape() == RoofShape::Flat { self.deck } else { self.covering };
        roof.with_overhang(self.eaves).with_materials(covering, self.wall)
    }

    pub(crate) fn window(&self, site: &WindowSite) -> WindowShape {
        use RoomKind::*;
        let (bay, storey) = (site.wall.bay_width(), site.ceiling + SLAB);
        let (sill, head) = self.sill_and_head(storey);
        let width = (self.window.width * bay).max(0.8).min(bay - 0.15);
        let shape = |kind, width, sill, head| WindowShape { kind, width, sill, head };
        let is_glass = self.glazing == Glazing::Curtain;
        match site.room {
            Some(Shop | Cafe | Restaurant | Lobby | Reception)
                if site.floor == 0
                    && site.wall.faces_street
                    && bay > 1.8
                    && let Some(head) = shopfront_head(site.ceiling) =>
            {
                shape(WindowKind::Shopfront, bay - 0.55, 0.4, head)
            }
            Some(Nave) => shape(WindowKind::Plain, width, 0.25 * storey, 0.85 * site.ceiling),
            _ if is_glass => shape(WindowKind::Plain, width, sill, head),
            Some(Bathroom | Toilet | Washroom | Storeroom | Laundry)
                if self.has_small_windows && !site.wall.faces_street =>
            {
                shape(WindowKind::Small, width.min(0.8), (head - 0.8).max(sill), head)
            }
            Some(Bathroom | Toilet | Washroom | Stairs | OpenOffice | Office | MeetingRoom) => {
                shape(WindowKind::Plain, width, sill, head)
            }
            _ if self.has_balcony(site) => shape(WindowKind::French, width, 0.08, head),
            _ => shape(WindowKind::Plain, width, sill, head),
        }
    }

    /// Those of an ordinary window, above its floor.
    pub(crate) fn sill_and_head(&self, storey: f64) -> (f64, f64) {
        let ceiling = storey - SLAB;
        if ceiling > HALL_CEILING && self.glazing != Glazing::Curtain {
            return (ceiling - 1.7, ceiling - 0.4);
        }
        ((self.window.sill * storey).min(1.1), (self.window.head * storey).min(ceiling - 0.05))
    }

    fn has_balcony(&self, site: &WindowSite) -> bool {
        let (every, first) = self.balcony_rhythm;
        let from_end = site.bay.min(site.wall.bays.saturating_sub(site.bay + 1));
        self.balcony != Balcony::None
            && (self.balcony != Balcony::Iron || site.wall.faces_street)
            && site.floor > 0
            && !site.is_in_attic
            && site.ceiling < HALL_CEILING
            && site.wall.bays > 2
            && from_end % every == first
    }
}
