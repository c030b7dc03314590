use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use burgage_core::{Rng, mix};
use glam::{DVec2, DVec3};

use super::{Cell, DistrictKind, Footways, Network, SettlementKind, Site, districts::districts};
use crate::{
    Style,
    city::{
        CityStyle,
        blocks::Layout,
        plane::{Rect, depth_in, lift, middle},
    },
};

/// The most square metres that are left undivided at the very centre, for the church.
const CATHEDRAL_CLOSE: f64 = 14_000.0;
const CHURCH_CLOSE: f64 = 6_500.0;

/// The plan of a whole settlement, relative to its centre. What only some callers need is made
/// when it is first asked for.
pub(in crate::city) struct Town {
    pub site: Arc<Site>,
    pub style: Arc<Style>,
    pub districts: Vec<District>,
    pub blocks: Vec<Block>,
    network: OnceLock<Network>,
    footways: OnceLock<Footways>,
}

pub(in crate::city) struct District {
    pub outline: Vec<DVec2>,
    pub blocks: Range<usize>,
}

pub(in crate::city) struct Block {
    pub cell: Cell,
    pub kind: DistrictKind,
    pub role: Role,
    pub seed: u64,
    /// How near it is to the heart of things: 1 there, and 0 at the edge.
    pub prominence: f64,
    layout: OnceLock<Layout>,
}

/// What a block is given over to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::city) enum Role {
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
}

impl Town {
    pub fn new(site: Arc<Site>, style: Arc<Style>) -> Self {
        let (rules, mut rng) = (&style.city, Rng::new(mix(site.seed, 1)));
        let close = if site.kind == SettlementKind::City { CATHEDRAL_CLOSE } else { CHURCH_CLOSE };
        let (mut all, mut blocks) = (Vec::new(), Vec::new());
        for (kind, cell) in districts(&site, &rules.settlements, &mut rng) {
            let (outline, first, zone) =
                (cell.corners.clone(), blocks.len(), rules.districts.of(kind));
            let is_green = kind == DistrictKind::Park
                || all.is_empty() && site.kind == SettlementKind::Village;
            let cells = if is_green {
                vec![cell]
            } else {
                cell.divide(zone, &rules.streets, close, &mut rng)
            };
            blocks.extend(cells.into_iter().map(|cell| Block {
                role: usual_role(kind, &cell, zone.open, &mut rng),
                prominence: (1.0 - middle(&cell.corners).length() / site.radius).max(0.0),
                seed: rng.bits(),
                layout: OnceLock::new(),
                cell,
                kind,
            }));
            all.push(District { outline, blocks: first..blocks.len() });
        }
        choose_heart(&mut blocks[all[0].blocks.clone()]);
        raise_towers(&mut blocks, &mut rng);
        Self {
            site,
            style,
            districts: all,
            blocks,
            network: OnceLock::new(),
            footways: OnceLock::new(),
        }
    }

    pub fn rules(&self) -> &CityStyle {
        &self.style.city
    }

    /// The point of the world to which its plans are relative, at the height of its carriageways.
    pub fn origin(&self) -> DVec3 {
        lift(self.site.centre, self.site.level)
    }

    pub fn network(&self) -> &Network {
        self.network.get_or_init(|| Network::new(&self.blocks, &self.rules().streets))
    }

    pub fn footways(&self) -> &Footways {
        self.footways.get_or_init(|| Footways::new(self))
    }

    pub fn layout(&self, block: usize) -> &Layout {
        let block = &self.blocks[block];
        block.layout.get_or_init(|| Layout::new(self, block))
    }

    /// The area of the world round an outline of its own.
    pub fn extent(&self, outline: &[DVec2]) -> Rect {
        Rect::of_points(outline.iter().copied()).moved(self.site.centre)
    }

    /// The junction at which the road leaves by one of the site's gates.
    pub fn gate_junction(&self, gate: usize) -> usize {
        let place = self.site.gate(gate).0 - self.site.centre;
        let junctions = &self.network().junctions;
        let distance = |i: usize| junctions[i].place.distance_squared(place);
        (0..junctions.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// The block that holds a point relative to the centre, out to the middle of its streets.
    pub fn block_at(&self, local: DVec2) -> Option<usize> {
        let holds = |outline: &[DVec2]| depth_in(outline, local) > -1e-6;
        let districts = self.districts.iter().filter(|district| holds(&district.outline));
        districts
            .flat_map(|district| district.blocks.clone())
            .find(|&i| holds(&self.blocks[i].cell.corners))
    }
}

fn usual_role(kind: DistrictKind, cell: &Cell, open: f64, rng: &mut Rng) -> Role {
    let (luck, at_edge) = (rng.unit(), cell.streets.contains(&None));
    match kind {
        DistrictKind::Park => Role::Park,
        DistrictKind::Suburb if at_edge && luck > 0.7 => Role::Paddock,
        _ if luck >= open => Role::Plots,
        DistrictKind::OldTown | DistrictKind::Centre => Role::Square,
        DistrictKind::Industry => Role::Works,
        DistrictKind::Village => Role::Paddock,
        _ => Role::Park,
    }
}

/// Gives a roomy block near the centre to the church, and one beside that to the market.
fn choose_heart(core: &mut [Block]) {
    let mut aim = DVec2::ZERO;
    for (role, metres_a_metre_of_room) in [(Role::Church, 14.0), (Role::Market, 2.0)] {
        let merit = |block: &Block| {
            let heart = middle(&block.cell.corners);
            depth_in(&block.cell.corners, heart) * metres_a_metre_of_room - heart.distance(aim)
        };
        let free = core.iter_mut().filter(|block| block.role != Role::Church);
        let Some(block) = free.max_by(|a, b| merit(a).total_cmp(&merit(b))) else { return };
        (block.role, aim) = (role, middle(&block.cell.corners));
    }
}

/// Makes the centre's skyline peak in its own middle.
fn raise_towers(blocks: &mut [Block], rng: &mut Rng) {
    let mut centre: Vec<_> = blocks.iter_mut().filter(|b| b.kind == DistrictKind::Centre).collect();
    let hearts: Vec<DVec2> = centre.iter().map(|block| middle(&block.cell.corners)).collect();
    let peak = middle(&hearts);
    let nearest = hearts.iter().map(|heart| heart.distance(peak)).fold(f64::MAX, f64::min);
    for (block, heart) in centre.iter_mut().zip(hearts) {
        let beyond = heart.distance(peak) - nearest;
        block.prominence = 1.0 / (1.0 + beyond / 170.0);
        if beyond == 0.0 || block.role == Role::Plots && rng.chance(0.15 + 0.8 * block.prominence) {
            block.role = Role::Tower;
        }
    }
}
