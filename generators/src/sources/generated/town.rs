//! From a site to its plan.

use std::{
    f64::consts::{PI, TAU},
    ops::Range,
    sync::{Arc, OnceLock},
};

use burgage_core::{Rng, mix};
use glam::DVec2;

use super::{
    draft::{ceiling, lay_out_block},
    grid::Shore,
    parcel::Parcel,
    site::{MainStreets, QUAY_HEIGHT, Site},
    streets::streets_between,
    zoning::Zoning,
};
use crate::{
    kinds::{DistrictKind, SettlementKind, StreetKind},
    land::relief::LOWEST_BED,
    plan::{
        network::Network,
        town::{Block, District, Indexes, TownPlan},
        way::Structure,
    },
    polygon::{Rect, depth_in, middle},
    style::{Style, city::CityStyle},
};

/// The most square metres that are left undivided at the very centre, for the church.
const CATHEDRAL_CLOSE: f64 = 14_000.0;
const CHURCH_CLOSE: f64 = 6_500.0;

/// How far a block's markings, boughs and eaves may reach beyond its parcel.
const OVERHANG: f64 = 14.0;

/// A block, before it is laid out.
pub(crate) struct Zoned {
    pub parcel: Parcel,
    pub kind: DistrictKind,
    pub land_use: LandUse,
    pub seed: u64,
    /// How near it is to the heart of things: 1 there, and 0 at the edge.
    pub prominence: f64,
}

/// What a block is given over to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LandUse {
    Plots,
    Tower,
    Church,
    /// Tanks and chimneys.
    Works,
    Market,
    Square,
    Park,
    /// Left to grass at the town's edge.
    Paddock,
    Water,
}

pub(crate) fn plan_town(site: Arc<Site>, style: Arc<Style>) -> TownPlan {
    let (rules, landform) = (&style.city, site.landform.clone());
    let (zoned, ranges) = divide(&site, rules);
    let parcels = Vec::from_iter(zoned.iter().map(|block| &block.parcel));
    let (mut network, around) = streets_between(&parcels, &rules.streets);
    lay_ways(&mut network, &site, &zoned);

    let district = |blocks: Range<usize>| {
        let ways =
            around[blocks.clone()].iter().flatten().flat_map(|&way| network.ways[way].heights);
        let (low, high) = ways.fold((f64::MAX, f64::MIN), |(l, h), y| (l.min(y), h.max(y)));
        // The ground between streets may rise over them or dip under, the more so the steeper it is.
        let margin = if landform.hill.is_some() { 25.0 + (high - low) / 2.0 } else { 1.0 };
        let stature =
            zoned[blocks.clone()].iter().map(|block| ceiling(block, rules)).fold(0.0, f64::max);
        let is_water = zoned[blocks.start].land_use == LandUse::Water;
        let low = if is_water { LOWEST_BED } else { (low - margin).max(LOWEST_BED) };
        District { blocks, span: [low, high + margin + stature], stature }
    };
    let districts = ranges.into_iter().map(district).collect();
    let blocks = zoned.iter().zip(around).map(|(block, ways)| Block {
        reach: Rect::of_points(block.parcel.corners.iter().copied()).grown(OVERHANG),
        kind: block.kind,
        seed: block.seed,
        is_built_up: block.land_use == LandUse::Plots,
        ways,
        layout: OnceLock::new(),
    });
    TownPlan {
        centre: landform.centre,
        seed: site.seed,
        kerb_height: rules.streets.kerb_height,
        network,
        districts,
        blocks: blocks.collect(),
        skyline: skyline(&zoned),
        natural: Box::new(move |local| landform.ground(local)),
        lay_out: Box::new(move |town, block| lay_out_block(town, &site, &zoned[block], block)),
        land: crate::land::Land::Level,
        shores: Vec::new(),
        indexes: Indexes::default(),
        style,
    }
}

/// A site's blocks, and which of them each district has.
fn divide(site: &Site, rules: &CityStyle) -> (Vec<Zoned>, Vec<Range<usize>>) {
    let rng = &mut Rng::new(mix(site.seed, 1));
    let (towers, works) = (rng.range(0.0, TAU), rng.range(1.5, 4.8));
    let mut zoning = Zoning { kind: site.kind, rules: &rules.settlements, towers, works };
    let districts = match &site.main_streets {
        MainStreets::Web(web) => web.districts(&zoning, rng),
        MainStreets::Grid(grid) => {
            if grid.shore == Shore::Lake {
                // Both stand on the shore, to either side of the old town.
                (zoning.towers, zoning.works) =
                    (libm::atan2(grid.axes.u.y, grid.axes.u.x) - 0.3, PI + 0.55);
            }
            grid.districts(&zoning, rng)
        }
    };
    let close = if site.kind == SettlementKind::City { CATHEDRAL_CLOSE } else { CHURCH_CLOSE };
    let is_aligned = matches!(site.main_streets, MainStreets::Grid(_));
    let (mut blocks, mut ranges) = (Vec::new(), Vec::new());
    for (kind, parcel) in districts {
        let (first, zone) = (blocks.len(), rules.districts.of(kind));
        let is_whole = matches!(kind, DistrictKind::Park | DistrictKind::Water)
            || first == 0 && site.kind == SettlementKind::Village;
        let parcels = if is_whole {
            vec![parcel]
        } else {
            parcel.divide(zone, &rules.streets, close, is_aligned, rng)
        };
        blocks.extend(parcels.into_iter().map(|parcel| Zoned {
            land_use: usual_use(kind, &parcel, zone.open, rng),
            prominence: (1.0 - middle(&parcel.corners).length() / site.landform.radius).max(0.0),
            seed: rng.bits(),
            parcel,
            kind,
        }));
        ranges.push(first..blocks.len());
    }
    choose_heart(&mut blocks[ranges[0].clone()]);
    raise_towers(&mut blocks, rng);
    (blocks, ranges)
}

/// Makes bridges of the ways between waters, plants trees, and gives all their heights.
fn lay_ways(network: &mut Network, site: &Site, blocks: &[Zoned]) {
    let gates = site
        .gates
        .iter()
        .filter_map(|&(at, _)| Some((network.junction_at(at)?, site.street_height(at))));
    let mut pinned = Vec::from_iter(gates);
    for way in &mut network.ways {
        let wet_sides = way.blocks.map(|block| blocks[block].land_use == LandUse::Water);
        if wet_sides.contains(&true) {
            pinned.extend(way.junctions.map(|junction| (junction, QUAY_HEIGHT)));
        }
        if wet_sides == [true; 2] {
            way.structure = Structure::Bridge;
            continue;
        }
        // Trees line every avenue and quay and half the streets, where the pavement has room.
        let mut rng = Rng::new(mix(blocks[way.blocks[0]].seed, way.blocks[1] as u64));
        let is_wanted = way.kind == StreetKind::Avenue
            || way.kind == StreetKind::Street && (rng.chance(0.5) || wet_sides.contains(&true));
        way.is_tree_lined = is_wanted && way.section.pavement >= 2.8;
    }
    network.solve_heights(|local| site.street_height(local), &pinned);
}

/// Where the tallest buildings stand.
fn skyline(blocks: &[Zoned]) -> DVec2 {
    let tallest = blocks.iter().find(|it| it.kind == DistrictKind::Centre && it.prominence == 1.0);
    let landmark = || blocks.iter().find(|block| block.land_use == LandUse::Church);
    tallest.or_else(landmark).map_or(DVec2::ZERO, |block| middle(&block.parcel.corners))
}

fn usual_use(kind: DistrictKind, parcel: &Parcel, open: f64, rng: &mut Rng) -> LandUse {
    let (luck, at_edge) = (rng.unit(), parcel.streets.contains(&None));
    match kind {
        DistrictKind::Park => LandUse::Park,
        DistrictKind::Water => LandUse::Water,
        DistrictKind::Suburb if at_edge && luck > 0.7 => LandUse::Paddock,
        _ if luck >= open => LandUse::Plots,
        DistrictKind::OldTown | DistrictKind::Centre => LandUse::Square,
        DistrictKind::Industry => LandUse::Works,
        DistrictKind::Village => LandUse::Paddock,
        _ => LandUse::Park,
    }
}

/// Gives a roomy block near the centre to the church, and one beside that to the market.
fn choose_heart(core: &mut [Zoned]) {
    let mut aim = DVec2::ZERO;
    for (land_use, metres_a_metre_of_room) in [(LandUse::Church, 14.0), (LandUse::Market, 2.0)] {
        let merit = |block: &Zoned| {
            let heart = middle(&block.parcel.corners);
            depth_in(&block.parcel.corners, heart) * metres_a_metre_of_room - heart.distance(aim)
        };
        let free = core.iter_mut().filter(|block| block.land_use != LandUse::Church);
        let Some(block) = free.max_by(|a, b| merit(a).total_cmp(&merit(b))) else { return };
        (block.land_use, aim) = (land_use, middle(&block.parcel.corners));
    }
}

/// Makes the centre's skyline peak in its own middle.
fn raise_towers(blocks: &mut [Zoned], rng: &mut Rng) {
    let mut centre: Vec<_> = blocks.iter_mut().filter(|b| b.kind == DistrictKind::Centre).collect();
    let hearts: Vec<DVec2> = centre.iter().map(|block| middle(&block.parcel.corners)).collect();
    let peak = middle(&hearts);
    let nearest = hearts.iter().map(|heart| heart.distance(peak)).fold(f64::MAX, f64::min);
    for (block, heart) in centre.iter_mut().zip(hearts) {
        let beyond = heart.distance(peak) - nearest;
        block.prominence = 1.0 / (1.0 + beyond / 170.0);
        if beyond == 0.0
            || block.land_use == LandUse::Plots && rng.chance(0.15 + 0.8 * block.prominence)
        {
            block.land_use = LandUse::Tower;
        }
    }
}
