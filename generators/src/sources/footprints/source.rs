//! Footprints as a source of plans.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use burgage_core::{Bounds, Fingerprint, Rng, mix};
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use smallvec::SmallVec;

use super::{
    centre_lines::find_streets,
    inference::infer,
    mapped::Record,
    surroundings::{Map, on_ground},
};
use crate::{
    building::outside::brief::Building,
    kinds::{BuildingKind, DistrictKind, SettlementKind},
    land::Land,
    plan::{
        layout::{Detail, Layer, Layout, Surface},
        network::WAY_REACH,
        source::{Settlement, Source},
        town::{Block, District, Indexes, TownPlan},
    },
    polygon::{Rect, convex_hull, outset},
    style::Style,
};

/// The side of the squares that are blocks, in metres, and how many lie along a district's.
const BLOCK_SIDE: f64 = 96.0;
const BLOCKS_A_DISTRICT: i64 = 4;
/// The ground is paved this far round buildings other than detached houses.
const FORECOURT: f64 = 7.0;
/// A block whose footprints cover less than this share of it is a suburb's.
const SUBURBAN: f64 = 0.2;

/// Clones share all that has been worked out.
#[derive(Clone)]
pub(crate) struct Footprints {
    pub buildings: Arc<Buildings>,
    settlement: Option<Settlement>,
    plan: Arc<OnceLock<Arc<TownPlan>>>,
}

/// Each depends on its own seed and on the footprints near it.
pub(crate) struct Buildings {
    pub map: Arc<Map>,
    pub seed: u64,
    style: Arc<Style>,
    buildings: Vec<OnceLock<Building>>,
}

impl Buildings {
    pub fn get(&self, index: usize) -> &Building {
        self.buildings[index].get_or_init(|| {
            let mapped = &self.map.buildings[index];
            let surroundings = self.map.surroundings(index);
            let seed = mix(self.seed, mapped.seed());
            let (kind, floors, roof) = infer(mapped, &surroundings, Rng::new(seed).fork(1));
            let footprint = mapped.footprint().clone().with_street_edges(surroundings.street_edges);
            let footprint =
                footprint.with_neighbours(surroundings.outlines).with_yards(surroundings.yards);
            let inferred = mapped
                .clone()
                .before_inference()
                .with_kind(kind)
                .with_floors(floors)
                .with_roof(roof);
            Record::from(inferred).building(footprint, self.seed, &self.style)
        })
    }
}

impl Footprints {
    pub fn new(map: Arc<Map>, seed: u64, style: Arc<Style>) -> Self {
        let all = map.boxes.iter().fold(Bounds::EMPTY, |all, &one| all.union(one));
        let centre = all.centre().round();
        let corners = map
            .boxes
            .iter()
            .flat_map(|one| Rect::under(one.moved(-centre)).grown(3.0 * WAY_REACH).corners());
        let settlement = (!all.is_empty()).then(|| Settlement {
            id: I64Vec2::ZERO,
            kind: SettlementKind::Town,
            centre,
            outline: convex_hull(&Vec::from_iter(corners)),
        });
        let buildings = vec![OnceLock::new(); map.buildings.len()];
        Self {
            buildings: Arc::new(Buildings { map, seed, style, buildings }),
            settlement,
            plan: Arc::default(),
        }
    }

    /// The middle of the building nearest to the middle of them all.
    pub fn centre(&self) -> DVec2 {
        let boxes = &self.buildings.map.boxes;
        let mean = boxes.iter().map(Bounds::centre).sum::<DVec3>() / boxes.len().max(1) as f64;
        self.nearest_building(mean.xz()).map_or(DVec2::ZERO, |index| boxes[index].centre().xz())
    }

    pub fn nearest_building(&self, point: DVec2) -> Option<usize> {
        let boxes = &self.buildings.map.boxes;
        let distance = |&index: &usize| boxes[index].distance(on_ground(point));
        (0..boxes.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn make_plan(&self) -> TownPlan {
        let (buildings, map) = (self.buildings.clone(), &self.buildings.map);
        let centre = self.settlement.as_ref().map_or(DVec2::ZERO, |it| it.centre.xz());
        // In the order of their seeds, which another order in the file does not change.
        let mut order = Vec::from_iter(0..map.buildings.len());
        order.sort_by_key(|&index| map.buildings[index].seed());
        let in_order = Vec::from_iter(order.iter().map(|&index| buildings.get(index)));
        let mut network = find_streets(&in_order, centre, &buildings.style.city.streets);

        // Each building and each way belongs to the square that holds its middle.
        let mut squares = BTreeMap::<_, (Vec<usize>, SmallVec<[usize; 8]>)>::new();
        let square = |point: DVec2| {
            let block = (point / BLOCK_SIDE).floor().as_i64vec2().to_array();
            (block.map(|index| index.div_euclid(BLOCKS_A_DISTRICT)), block)
        };
        for index in order {
            squares.entry(square(map.boxes[index].centre().xz())).or_default().0.push(index);
        }
        for (index, way) in network.ways.iter().enumerate() {
            squares.entry(square(centre + way.line().middle())).or_default().1.push(index);
        }

        let (mut districts, mut blocks, mut members) = (Vec::new(), Vec::new(), Vec::new());
        for district in Vec::from_iter(squares).chunk_by(|a, b| a.0.0 == b.0.0) {
            let first = blocks.len();
            for ((_, [x, z]), (own, ways)) in district {
                ways.iter().for_each(|&way| network.ways[way].blocks = [blocks.len(); 2]);
                let corners =
                    own.iter().flat_map(|&i| Rect::under(map.boxes[i]).moved(-centre).corners());
                let ends = ways.iter().flat_map(|&way| network.ways[way].ends);
                let built: f64 = own.iter().map(|&i| map.buildings[i].footprint().area()).sum();
                let is_suburb = built < SUBURBAN * BLOCK_SIDE * BLOCK_SIDE;
                blocks.push(Block {
                    reach: Rect::of_points(corners.chain(ends)).grown(3.0 * FORECOURT),
                    kind: if is_suburb { DistrictKind::Suburb } else { DistrictKind::Perimeter },
                    seed: mix(mix(buildings.seed, *x as u64), *z as u64),
                    is_built_up: !is_suburb,
                    ways: ways.clone(),
                    layout: OnceLock::new(),
                });
                members.push(own.clone());
            }
            let span = [-4.0, Building::MAX_HEIGHT + 2.0];
            districts.push(District { blocks: first..blocks.len(), span, stature: 30.0 });
        }
        TownPlan {
            centre,
            seed: buildings.seed,
            style: buildings.style.clone(),
            // All of the ground is at zero, as buildings and edits expect.
            kerb_height: 0.0,
            network,
            districts,
            blocks,
            skyline: self.centre() - centre,
            natural: Box::new(|_| 0.0),
            lay_out: Box::new(move |town, block| {
                lay_out(town, members[block].iter().map(|&i| buildings.get(i)))
            }),
            land: Land::Level,
            shores: Vec::new(),
            indexes: Indexes::default(),
        }
    }
}

fn lay_out<'a>(town: &TownPlan, buildings: impl Iterator<Item = &'a Building>) -> Layout {
    let buildings = Vec::from_iter(buildings.cloned());
    let forecourt = |building: &Building| {
        let hull = convex_hull(&building.footprint().region(town.centre).outline);
        let depth = if building.kind() == BuildingKind::House { 1.0 } else { FORECOURT };
        let (outline, material) = (outset(&hull, |_| depth), town.rules().streets.pavement.0);
        let detail = if depth < FORECOURT { Detail::Full } else { Detail::Far };
        Surface::new(outline, material, Layer::Yard, detail)
    };
    let dug = buildings.iter().filter(|building| building.pit().is_some());
    let pits =
        dug.flat_map(|it| Vec::from_iter(Surface::pit(&it.footprint().region(town.centre), 0.0)));
    let surfaces = buildings.iter().map(forecourt).chain(pits).collect();
    Layout { surfaces, gates: vec![None; buildings.len()], buildings, ..Layout::default() }
}

impl Source for Footprints {
    fn seed(&self) -> u64 {
        self.buildings.seed
    }

    fn style(&self) -> &Arc<Style> {
        &self.buildings.style
    }

    /// Other footprints or another style make another town, so a save keeps the buildings that were edited.
    fn version(&self) -> u64 {
        self.buildings
            .map
            .fingerprint
            .then(Fingerprint::of_words([self.style().version()]))
            .to_bits()
    }

    fn restyled(&self, style: Arc<Style>) -> Arc<dyn Source> {
        Arc::new(Self::new(self.buildings.map.clone(), self.seed(), style))
    }

    fn land(&self, _: Rect) -> Land {
        Land::Level
    }

    fn settlements(&self, area: Rect) -> Vec<Settlement> {
        self.settlement.iter().filter(|it| it.extent().touches(area)).cloned().collect()
    }

    fn only_settlement(&self) -> Option<Settlement> {
        self.settlement.clone()
    }

    fn nearest(&self, _: DVec2) -> I64Vec2 {
        I64Vec2::ZERO
    }

    fn city_near(&self, _: DVec2) -> DVec2 {
        self.centre()
    }

    fn plan(&self, _: I64Vec2) -> Arc<TownPlan> {
        self.plan.get_or_init(|| Arc::new(self.make_plan())).clone()
    }
}
