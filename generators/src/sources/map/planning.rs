//! From stored sheets to a town plan.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use burgage_core::{Finish, Material, Rng, mix};
use glam::{DVec2, DVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    feature::{Area, Ground, Mark, MarkKind},
    sheet::{KERB, MARGIN, Plot, Sheet, SheetKey, TERRACE, area_of, key_at},
    source::Setting,
};
use crate::{
    building::outside::{brief::Building, footprint::Footprint},
    kinds::{BuildingKind, DistrictKind},
    land::{Land, cover::Cover, mapped::MappedLand},
    models::{TreeKind, model},
    plan::{
        layout::{CAR_COLOURS, Detail, Gate, Height, Layer, Layout, Ornament, Surface, Tree},
        network::Network,
        road::Stretch,
        town::{Block, District, Indexes, TownPlan},
        water::Waterline,
        way::{Traffic, Way},
    },
    polygon::{self, Polygon, Rect, Segment, outset, raised},
    style::city::{CityStyle, CrossSection},
};

/// The side of the squares that are blocks, in metres, and how many lie along a district's.
const BLOCK_SIDE: f64 = 128.0;
const BLOCKS_A_DISTRICT: i64 = 2;
/// The top of a bank is this far above its water.
pub(super) const BANK: f64 = 0.3;
pub(super) const PATH_WIDTH: f64 = 1.3;

/// What a block has.
#[derive(Default)]
struct Members {
    plots: Vec<Arc<Plot>>,
    marks: Vec<Mark>,
    ways: SmallVec<[usize; 8]>,
}

/// The plan of one sheet, with all that shapes its ground.
pub(super) fn plan_of(setting: &Setting, key: SheetKey) -> TownPlan {
    let (mut sheet, area) = (setting.sheets.sheet(key), area_of(key).grown(MARGIN));
    let rules = &setting.style.city;
    sheet.areas.sort_by_key(|area| (layer(area.ground), -area.size as i64));
    let areas = sheet.areas.iter().chain(sheet.waters.iter().map(|water| &water.0));
    let covers = areas.map(|area| (area.region.clone(), Some(cover(area, rules))));
    let walls = sheet.plots.iter().map(|plot| (plot.building.region.clone(), None));
    let paths = sheet.plots.iter().filter_map(|plot| path(plot));
    let paths = paths.map(|path| (Polygon::new(path.outline(0.1).into(), []), None));
    let heights = setting.sheets.heights([area.min, area.max]);
    let land =
        Arc::new(MappedLand::new(heights, setting.coast(), covers.chain(walls).chain(paths)));

    // One more block, in no district, has the surfaces of the whole sheet.
    let is_empty =
        sheet.ways.len() + sheet.plots.len() + sheet.areas.len() + sheet.waters.len() == 0;
    let layout = Layout { surfaces: surfaces(&sheet, rules), ..Layout::default() };
    let shores = sheet.waters.iter().flat_map(|(area, line)| shores(area, line, key)).collect();
    let mut plan = assemble(setting, sheet, |point| key_at(point) == key, land);
    let ground = Block { layout: layout.into(), ..block(area, 0, SmallVec::new(), false) };
    plan.blocks.extend((!is_empty).then_some(ground));
    TownPlan { shores, ..plan }
}

/// A plan of the ways and buildings of many sheets, for answering questions.
pub(super) fn plan_over(setting: &Setting, [first, last]: [SheetKey; 2]) -> TownPlan {
    let mut all = Sheet::default();
    for key in setting.sheets.keys(first, last) {
        let sheet = setting.sheets.sheet(key);
        all.ways.extend(sheet.ways.into_iter().filter(|it| key_at(it.1.line().middle()) == key));
        all.plots.extend(sheet.plots.into_iter().filter(|it| key_at(it.building.middle()) == key));
    }
    let land = setting.bare_land(Rect::new(area_of(first).min, area_of(last).max));
    assemble(setting, all, |_| true, land)
}

/// The tops of the banks of a sheet's piece of water. Where the margin cuts it, it has none.
pub(super) fn shores(
    area: &Area,
    line: &Waterline,
    key: SheetKey,
) -> impl Iterator<Item = [DVec3; 2]> {
    let edges = area.region.rings().flat_map(|ring| polygon::edges(ring));
    let banks = edges.filter_map(move |edge| edge.clipped(area_of(key).grown(MARGIN - 1.0)));
    banks.map(move |bank| [bank.from, bank.to].map(|end| raised(end, line.at(end) + BANK)))
}

fn block(reach: Rect, seed: u64, ways: SmallVec<[usize; 8]>, is_built_up: bool) -> Block {
    let kind = if is_built_up { DistrictKind::Perimeter } else { DistrictKind::Suburb };
    Block { reach, kind, seed, is_built_up, ways, layout: OnceLock::new() }
}

/// Tracks have junctions of their own, where they share a node with a road.
fn network(ways: Vec<([u64; 2], Way)>) -> Network {
    let (mut places, mut numbers) = (Vec::new(), FxHashMap::default());
    let joined = ways.into_iter().map(|(nodes, way)| {
        let junctions = [0, 1].map(|end| {
            *numbers.entry((nodes[end], way.traffic == Traffic::Rail)).or_insert_with(|| {
                places.push(way.ends[end]);
                places.len() - 1
            })
        });
        Way { junctions, blocks: [usize::MAX; 2], ..way }
    });
    let ways = joined.collect();
    let mut network = Network::new(&places, ways);
    for way in &network.ways {
        (0..2).for_each(|end| network.junctions[way.junctions[end]].height = way.heights[end]);
    }
    network
}

fn assemble(
    setting: &Setting,
    sheet: Sheet,
    owns: impl Fn(DVec2) -> bool,
    land: Arc<MappedLand>,
) -> TownPlan {
    // Each thing belongs to the square that holds its middle.
    let (mut network, mut squares) = (network(sheet.ways), BTreeMap::<_, Members>::new());
    let square = |point: DVec2| {
        let block = (point / BLOCK_SIDE).floor().as_i64vec2().to_array();
        (block.map(|index| index.div_euclid(BLOCKS_A_DISTRICT)), block)
    };
    for plot in sheet.plots.into_iter().filter(|plot| owns(plot.building.middle())) {
        squares.entry(square(plot.building.middle())).or_default().plots.push(plot);
    }
    for mark in sheet.marks {
        squares.entry(square(mark.place)).or_default().marks.push(mark);
    }
    for (index, way) in network.ways.iter().enumerate().filter(|it| owns(it.1.line().middle())) {
        squares.entry(square(way.line().middle())).or_default().ways.push(index);
    }

    let (mut districts, mut blocks, mut members) = (Vec::<District>::new(), Vec::new(), Vec::new());
    let ([low, high], mut last) = (land.heights.span(), None);
    for ((district, [x, z]), mut own) in squares {
        own.ways.iter().for_each(|&way| network.ways[way].blocks = [blocks.len(); 2]);
        let corners = own.plots.iter().flat_map(|plot| plot.building.corners());
        let ends = own.ways.iter().flat_map(|&way| network.ways[way].ends);
        let reach = Rect::of_points(corners.chain(ends).chain(own.marks.iter().map(|it| it.place)));
        let built: f64 = own.plots.iter().map(|plot| plot.building.region.area()).sum();
        let (seed, is_built_up) =
            (mix(mix(setting.seed, x as u64), z as u64), built > 0.2 * BLOCK_SIDE * BLOCK_SIDE);
        if last.replace(district) != Some(district) {
            let span = [low - MappedLand::WORKS, high + MappedLand::WORKS + Building::MAX_HEIGHT];
            districts.push(District { blocks: blocks.len()..blocks.len(), span, stature: 20.0 });
        }
        blocks.push(block(reach.grown(12.0), seed, std::mem::take(&mut own.ways), is_built_up));
        districts.last_mut().into_iter().for_each(|district| district.blocks.end = blocks.len());
        members.push(own);
    }
    let natural = land.clone();
    TownPlan {
        centre: DVec2::ZERO,
        seed: setting.seed,
        style: setting.style.clone(),
        kerb_height: KERB,
        network,
        districts,
        blocks,
        skyline: setting.sheets.about().centre,
        natural: Box::new(move |point| natural.height(point)),
        land: Land::Mapped(land),
        shores: Vec::new(),
        lay_out: Box::new(move |town, block| lay_out(town, block, &members[block])),
        indexes: Indexes::default(),
    }
}

fn lay_out(town: &TownPlan, block: usize, members: &Members) -> Layout {
    let building = |plot: &Arc<Plot>| {
        let footprint = Footprint::of_region(&plot.building.region)
            .with_street_edges(plot.street_edges.iter().copied())
            .with_neighbours(plot.neighbours.iter().cloned());
        let building = plot.building.building(footprint, town.seed, &town.style);
        building.with_ground(plot.level).with_footing(plot.footing.unwrap_or(0.3))
    };
    let gate = |plot: &Arc<Plot>| {
        let [inner, outer] =
            [0.5, 1.0].map(|depth| plot.door.map(|[at, out]| at + out * TERRACE * depth));
        Some(Gate { inner: inner?, outer: outer?, foot: plot.path })
    };
    let mut layout = Layout {
        buildings: members.plots.iter().map(building).collect(),
        gates: members.plots.iter().map(gate).collect(),
        ..Layout::default()
    };
    let slope = OnceLock::new();
    for &Mark { kind, place, run, .. } in &members.marks {
        let mut rng = Rng::new(mix(mix(town.seed, place.x.to_bits()), place.y.to_bits()));
        let model = match kind {
            MarkKind::Tree | MarkKind::Conifer => {
                let leafy = [TreeKind::Lime, TreeKind::Lime, TreeKind::Oak, TreeKind::Birch];
                let kind =
                    if kind == MarkKind::Tree { leafy[rng.below(4)] } else { TreeKind::Spruce };
                let foot = slope.get_or_init(|| town.slope(town.blocks[block].reach)).point(place);
                layout.trees.push(Tree { kind, foot: foot - DVec3::Y * 0.3, size: 0.85, rng });
                continue;
            }
            MarkKind::Lamp => model!("lantern"),
            MarkKind::Bench => model!("bench"),
            MarkKind::Bin => model!("litter-bin"),
            MarkKind::Bollard => model!("bollard"),
            MarkKind::Fountain => model!("fountain"),
            MarkKind::Statue => model!("statue"),
            MarkKind::Shelter => model!("bus-shelter"),
            MarkKind::Signal => model!("traffic-light"),
            MarkKind::Car => model!("car"),
            MarkKind::Wall => model!("garden-wall"),
            MarkKind::Hedge => model!("hedge"),
            MarkKind::Fence => model!("fence"),
            _ => continue,
        };
        let is_line = matches!(kind, MarkKind::Wall | MarkKind::Hedge | MarkKind::Fence);
        let is_upright = !is_line && kind != MarkKind::Car;
        let level =
            || slope.get_or_init(|| town.slope(town.blocks[block].reach)).height(place) - KERB;
        layout.ornaments.push(Ornament {
            model,
            place,
            level: is_upright.then(level),
            facing: run.normalize_or(DVec2::X).perp(),
            stretch: if is_line { run.length() / 2.0 } else { 1.0 },
            tint: if kind == MarkKind::Car {
                CAR_COLOURS[rng.below(CAR_COLOURS.len())]
            } else {
                0xff_ffff
            },
        });
    }
    layout
}

fn layer(ground: Ground) -> Layer {
    match ground {
        Ground::Paved => Layer::Yard,
        Ground::Pier => Layer::Feature,
        _ if ground.is_water() => Layer::Water,
        _ if ground < Ground::Paved => Layer::Zone,
        _ => Layer::Cover,
    }
}

/// What grows on an area, and what it looks like.
fn cover(area: &Area, rules: &CityStyle) -> (Cover, Material) {
    let (land, streets, crop) = (&rules.land, &rules.streets, area.size as u16);
    let bare = |material| (Cover::Bare, material);
    match area.ground {
        Ground::Homes | Ground::Park => (Cover::Garden, streets.lawn.0),
        Ground::Wood => (Cover::Wood, land.woodland.0),
        Ground::Scrub => (Cover::Garden, land.woodland.0),
        Ground::Meadow | Ground::Farmyard => (Cover::Meadow, land.meadow.0),
        Ground::Field => (Cover::Field(crop), land.crops[usize::from(crop) % land.crops.len()].0),
        Ground::Lawn => bare(streets.lawn.0),
        Ground::Pitch => bare(Material::GRASS.with_colour(0x4f9a48)),
        Ground::Court => bare(Material::new(Finish::SOIL, 0xb0603c)),
        Ground::Trade | Ground::Works => bare(Material::CONCRETE.with_colour(0x96948e)),
        Ground::Railway => bare(Material::new(Finish::SOIL, 0x8a8272)),
        Ground::Paved | Ground::Pier => bare(streets.pavement.0),
        Ground::Parking => bare(streets.asphalt.0),
        Ground::Square => bare(streets.square.0),
        Ground::Sand => bare(Material::new(Finish::SOIL, 0xd6c69a)),
        Ground::Rock => bare(Material::ROCK),
        Ground::Stream | Ground::River | Ground::Lake | Ground::Pool | Ground::Sea => {
            bare(land.water.0)
        }
    }
}

fn surfaces(sheet: &Sheet, rules: &CityStyle) -> Vec<Surface> {
    /// A smaller area is not seen from afar.
    const LARGE: f64 = 600.0;
    let of_area = |area: &Area, material, height| {
        let detail = if area.size > LARGE { Detail::Far } else { Detail::Near };
        let Polygon { outline, holes } = area.region.clone();
        Surface { outline, holes, material, layer: layer(area.ground), height, detail }
    };
    let areas = sheet.areas.iter().map(|area| {
        let height =
            if area.ground == Ground::Pier { Height::Level(area.level) } else { Height::Graded };
        of_area(area, cover(area, rules).1, height)
    });
    let beds = sheet.waters.iter();
    let beds =
        beds.map(|(area, line)| of_area(area, rules.land.shore.0, Height::Bed(line.clone())));
    let mut surfaces = Vec::from_iter(areas.chain(beds));
    sheet.plots.iter().for_each(|plot| level_ground(plot, rules, &mut surfaces));
    let dug = sheet.plots.iter().filter(|plot| plot.building.particulars.has_basement);
    surfaces.extend(dug.flat_map(|plot| Surface::pit(&plot.building.region, plot.level)));
    surfaces
}

/// The path from a building's terrace to its way.
fn path(plot: &Plot) -> Option<Stretch> {
    let ([door, out], foot) = (plot.door?, plot.path?);
    let section = CrossSection { carriageway: PATH_WIDTH, pavement: 0.0, grade: 0.0 };
    Some(Stretch::straight([raised(door + out * TERRACE, plot.level), foot], section))
}

/// Lays a building's foundation, its terrace, and its path or steps.
fn level_ground(plot: &Plot, rules: &CityStyle, surfaces: &mut Vec<Surface>) {
    /// A path that is steeper than this has steps.
    const STEEP: f64 = 0.14;
    let (region, paving) = (&plot.building.region, rules.streets.pavement.0);
    let mut lay = |outline, holes, layer, detail, height| {
        surfaces.push(Surface { outline, holes, material: paving, layer, height, detail });
    };
    let level = Height::Level(plot.level);
    if plot.building.kind == Some(BuildingKind::Canopy)
        || plot.building.particulars.min_height > 0.0
    {
        return;
    }
    lay(
        region.outline.clone(),
        region.holes.clone(),
        Layer::Foundation,
        Detail::Full,
        level.clone(),
    );
    if let Some(path) = path(plot) {
        let is_steep = (path.ends[1].y - plot.level).abs() > STEEP * path.line().length();
        for piece in if is_steep { path.treads().collect() } else { vec![path] } {
            let outline = piece.outline(PATH_WIDTH / 2.0).into();
            lay(outline, Vec::new(), Layer::Approach, Detail::Full, Height::Sloping(piece));
        }
    }
    if plot.footing.is_some() {
        let depth = |edge| if plot.blind_edges.contains(&edge) { 0.02 } else { TERRACE };
        lay(
            outset(&region.outline, depth),
            Vec::new(),
            Layer::Terrace,
            Detail::Near,
            level.clone(),
        );
    }
    if let Some([door, out]) = plot.door.filter(|_| plot.footing.is_some() || plot.path.is_some()) {
        let width = if plot.footing.is_some() { 3.0 } else { PATH_WIDTH };
        let landing = Segment::new(door, door + out * TERRACE).band(width);
        lay(landing.into(), Vec::new(), Layer::Approach, Detail::Full, level.clone());
        // A path that leaves at a slant has a corner to turn on.
        if let Some(foot) = plot.path {
            let (gate, onward) =
                (door + out * TERRACE, (foot.xz() - door - out * TERRACE).normalize_or(out));
            let turn = Segment::new(gate - onward * 0.7, gate).band(PATH_WIDTH);
            lay(turn.into(), Vec::new(), Layer::Approach, Detail::Full, level);
        }
    }
}
