//! Where a settlement stands, on what ground, and with what plan of main streets.

use std::{
    f64::consts::{FRAC_PI_2, TAU},
    sync::Arc,
};

use burgage_core::{Rng, mix};
use glam::{DVec2, I64Vec2};

use super::{
    atlas::Atlas,
    grid::{Grid, Shore},
    web::Web,
};
use crate::{
    kinds::SettlementKind,
    land::{
        landform::{Hill, Landform},
        noise::Noise,
        relief::WATER_LEVEL,
    },
    plan::heights::millimetres,
    polygon::unit_at,
};

/// Every point of a square lattice has a settlement near it.
pub(crate) const SITE_SPACING: f64 = 2800.0;
/// Each square of this many along both axes has one city.
pub(crate) const CITY_PERIOD: i64 = 5;
/// The height of a quay's carriageway, which leaves room for arches under the bridges.
pub(crate) const QUAY_HEIGHT: f64 = WATER_LEVEL + 4.5;

/// All that the land and the roads need of a settlement. Points are relative to its centre.
pub(crate) struct Site {
    /// Whether saves of format 1 were made in it, whose ground has no pits.
    pub is_as_released: bool,
    pub cell: I64Vec2,
    pub kind: SettlementKind,
    pub seed: u64,
    pub landform: Arc<Landform>,
    pub main_streets: MainStreets,
    /// Where the roads towards +x, +z, −x and −z leave, and the direction of the street there.
    pub gates: [(DVec2, DVec2); 4],
    kerb_height: f64,
}

pub(crate) enum MainStreets {
    Web(Web),
    Grid(Grid),
}

/// The share of its radius at which each ring of districts ends.
pub(crate) fn ring_shares(kind: SettlementKind) -> &'static [f64] {
    match kind {
        SettlementKind::City => &[0.22, 0.42, 0.62, 0.81, 1.0],
        SettlementKind::Town => &[0.33, 0.65, 1.0],
        SettlementKind::Village => &[0.3, 1.0],
    }
}

impl Site {
    pub fn new(atlas: &Atlas, cell: I64Vec2) -> Self {
        let seed = mix(mix(mix(atlas.seed, 40), cell.x as u64), cell.y as u64);
        let mut rng = Rng::new(seed);
        let rules = &atlas.rules().settlements;
        let square = (cell + CITY_PERIOD / 2).div_euclid(I64Vec2::splat(CITY_PERIOD));
        // The strays keep the slopes of any two sites apart, at the largest radii that styles allow.
        let (kind, stray) = match (cell - city_of(atlas.seed, square)).abs().element_sum() {
            0 => (SettlementKind::City, 0.0),
            1 => (SettlementKind::Village, 250.0),
            _ if rng.chance(rules.towns) => (SettlementKind::Town, 400.0),
            _ => (SettlementKind::Village, 400.0),
        };
        let offset = DVec2::new(rng.range(-stray, stray), rng.range(-stray, stray));
        let centre = cell.as_dvec2() * SITE_SPACING + offset.round();
        let ([least, most], spokes) = match kind {
            SettlementKind::City => (rules.city_radius, 8),
            SettlementKind::Town => (rules.town_radius, 7),
            SettlementKind::Village => (rules.village_radius, 5),
        };
        let radius = rng.range(least, most);
        let web = Web::new(radius, spokes, ring_shares(kind), &mut rng);
        let (level, lobes) = (7.5 + rng.below(7) as f64, web.phases.map(unit_at));

        // What follows has numbers of its own, so that a levelled world is that of the first release.
        let (rng, streets) = (&mut Rng::new(mix(seed, 2)), &atlas.rules().streets);
        let banks =
            Vec::from_iter(web.outline().iter().map(|&at| (at, atlas.relief().bank(centre + at))));
        let (siting, bank) = choose_siting(atlas, kind, &banks, rng);
        let main_streets = match siting {
            Some((shore, turn)) => {
                MainStreets::Grid(Grid::new(kind, radius, shore, turn, streets, rng))
            }
            None => MainStreets::Web(web),
        };
        let (outline, gates, waterfront) = match &main_streets {
            MainStreets::Web(web) => (web.outline().into(), web.gates(), None),
            MainStreets::Grid(grid) => (grid.outline(), grid.gates(), grid.waterfront(streets)),
        };
        let is_level = atlas.is_levelled || atlas.style.scripts_towns() || rules.relief == 0.0;
        let hill = hill(kind, radius, &main_streets, lobes, rng).filter(|_| !is_level);
        let landform = Landform {
            centre,
            radius: outline.iter().map(|corner| corner.length()).fold(0.0, f64::max),
            outline,
            bank,
            level: streets.kerb_height + if waterfront.is_some() { QUAY_HEIGHT } else { level },
            hill: hill.map(|hill| Hill { height: hill.height * rules.relief, ..hill }),
            waterfront,
        };
        let (landform, kerb_height) = (Arc::new(landform), streets.kerb_height);
        Self {
            cell,
            kind,
            seed,
            landform,
            main_streets,
            gates,
            kerb_height,
            is_as_released: atlas.is_levelled,
        }
    }

    /// The height that a carriageway would like to have.
    pub fn street_height(&self, local: DVec2) -> f64 {
        millimetres(self.landform.ground(local) - self.kerb_height)
    }
}

/// The water and the bearing of a grid, unless it is a web, and the bank of the rivers that it is on.
/// `banks` holds the rivers' field at points round it.
fn choose_siting(
    atlas: &Atlas,
    kind: SettlementKind,
    banks: &[(DVec2, f64)],
    rng: &mut Rng,
) -> (Option<(Shore, f64)>, f64) {
    let (rules, bank) = (&atlas.rules().settlements, banks.iter().map(|it| it.1).sum::<f64>());
    if atlas.is_levelled || kind == SettlementKind::Village {
        return (None, bank.signum());
    }
    let is_wet = rng.chance(rules.waterside * if kind == SettlementKind::City { 1.0 } else { 0.7 });
    let is_crossed = banks.iter().any(|it| it.1 * bank < 0.0);
    // A grid keeps near to the world's axes, so that each gate faces its road.
    let (askew, quarters) = (rng.range(-0.33, 0.33), rng.below(4) as f64);
    let (shore, quarters) = if is_wet && is_crossed && rng.chance(0.85) {
        // Its river runs as the wild one would, and so joins that at both ends.
        let mean = bank / banks.len() as f64;
        let uphill: DVec2 = banks.iter().map(|(at, field)| at.normalize() * (field - mean)).sum();
        let along = (uphill * bank.signum()).perp();
        (Shore::River, (libm::atan2(along.y, along.x) / FRAC_PI_2).round())
    } else if is_wet && rng.chance(0.55) {
        (Shore::Lake, quarters)
    } else if rng.chance(rules.gridded) {
        (Shore::Dry, quarters)
    } else {
        return (None, bank.signum());
    };
    (Some((shore, quarters * FRAC_PI_2 + askew)), bank.signum())
}

/// The hill that a settlement stands on, unless it is one of the flat ones.
fn hill(
    kind: SettlementKind,
    radius: f64,
    main_streets: &MainStreets,
    lobes: [DVec2; 2],
    rng: &mut Rng,
) -> Option<Hill> {
    let anywhere = unit_at(rng.range(0.0, TAU)) * radius;
    // Where its summit is, how far its steep sides reach, and their rise in a metre.
    let (summit, steep, grade, flat_share) = match main_streets {
        _ if kind == SettlementKind::Village => (anywhere * 0.8, radius * 1.6, 0.025, 0.3),
        // The old town is the hilltop, within the first ring.
        MainStreets::Web(_) => (DVec2::ZERO, radius * (ring_shares(kind)[0] + 0.03), 0.115, 0.2),
        MainStreets::Grid(grid) if grid.shore == Shore::Dry => {
            (anywhere * 0.3, radius * 0.45, 0.05, 0.45)
        }
        MainStreets::Grid(grid) => {
            let behind = grid.axes.point(anywhere.x * 0.1, -330.0);
            (behind, 330.0 + 0.15 * radius, 0.05, 0.15)
        }
    };
    let hill = Hill {
        summit,
        height: 2.0 * steep * grade * rng.range(0.75, 1.1),
        radii: [steep, (radius * 1.1).max(1.8 * steep)],
        lobes,
        rolling: Noise::new(rng.bits(), 0, 620.0),
    };
    (!rng.chance(flat_share)).then_some(hill)
}

/// The cell of the city of a square. It is off the middle, so that cities do not stand in rows, but
/// never at the edge, so that its neighbours are in the square too. The first is at the origin.
pub(crate) fn city_of(seed: u64, square: I64Vec2) -> I64Vec2 {
    let mut rng = Rng::new(mix(mix(mix(seed, 41), square.x as u64), square.y as u64));
    let offset = I64Vec2::new(rng.below(3) as i64, rng.below(3) as i64) - 1;
    square * CITY_PERIOD + if square == I64Vec2::ZERO { I64Vec2::ZERO } else { offset }
}
