//! Settles which buildings stand, and where passages run through them.

use std::sync::Arc;

use glam::DVec2;
use rstar::RTree;
use rustc_hash::FxHashSet;

use super::Scene;
use crate::{
    building::outside::{
        footprint::Footprint,
        particulars::{Annex, Particulars},
    },
    kinds::{RoofShape, StreetKind},
    plan::way::{Structure, Traffic},
    polygon::{self, Entry, Polygon, Rect, Ring, Segment},
    sources::{
        footprints::{
            mapped::MappedBuilding,
            overlaps::separate,
            parts::{inside, join_parts},
            surroundings::Map,
        },
        map::{
            feature::{Course, Feature},
            sheet::SheetKey,
        },
    },
};

/// A longer tunnel is no gateway.
const LONGEST_GATEWAY: f64 = 40.0;
/// A piece that a passage leaves is a building from this many square metres. Below, it is a pier.
const LEAST_PIECE: f64 = 1.0;

/// The walls that stand on the ground, each with its building on its inward side.
pub(super) struct Walls<'a> {
    pub map: &'a Map,
    index: RTree<Entry<Segment>>,
}

impl<'a> Walls<'a> {
    pub fn of(map: &'a Map) -> Self {
        let regions =
            map.buildings.iter().filter(|one| one.has_walls()).map(MappedBuilding::region);
        let walls =
            regions.flat_map(|it| Vec::from_iter(it.rings().flat_map(|ring| polygon::edges(ring))));
        Self { map, index: RTree::bulk_load(walls.map(|wall| wall.bounds().entry(wall)).collect()) }
    }

    /// Those that may come within a distance of a line.
    pub fn near(&self, line: Segment, reach: f64) -> impl Iterator<Item = Segment> {
        line.bounds().grown(reach).search(&self.index).copied()
    }

    pub fn cover(&self, point: DVec2) -> bool {
        self.map.is_covered(point, &self.map.walled(Rect::square(point, 0.0).between(0.0, 0.0)))
    }
}

/// Mappers often tag the way through a gate tower as a tunnel. One that is short and mostly within
/// buildings is a passage.
pub(super) fn find_gateways(features: &mut [(SheetKey, Feature)]) {
    let (mut outlines, mut tunnels) = (Vec::new(), Vec::new());
    for (_, feature) in features {
        match feature {
            Feature::Building(it) => outlines.push(it.extent().entry(&it.region.outline)),
            Feature::Way(it) if it.structure == Structure::Tunnel && it.layer >= -1 => {
                tunnels.push(it)
            }
            _ => {}
        }
    }
    let outlines = RTree::bulk_load(outlines);
    for tunnel in tunnels {
        let within = tunnel.legs().flat_map(|leg| {
            leg.bounds()
                .search(&outlines)
                .flat_map(move |ring| polygon::stretches_inside(ring, leg))
        });
        let length: f64 = tunnel.legs().map(Segment::length).sum();
        if length < LONGEST_GATEWAY
            && within.map(|(from, to)| to - from).sum::<f64>() > 0.4 * length
        {
            (tunnel.structure, tunnel.layer, tunnel.is_passage) = (Structure::Ground, 0, true);
        }
    }
}

pub(super) fn standing(scene: &Scene, remarks: &mut Vec<(String, Result<String, String>)>) -> Map {
    let mut records = scene.buildings.clone();
    records.sort_by_key(|record| record.seed);
    let own = records.iter().filter(|record| scene.region.owns(record.middle()));
    let own = FxHashSet::from_iter(own.map(|record| &record.particulars.id[..]));
    let joined = join_parts(records.iter().map(|&record| record.clone().into()).collect());
    let apart = separate(joined, |id, remark| {
        remarks.extend(own.contains(id).then(|| (id.into(), remark)));
    });
    let legs = scene.courses.iter().filter(|course| course.is_passage || is_open_street(course));
    let legs =
        legs.flat_map(|&course| course.legs().map(move |leg| leg.bounds().entry((leg, course))));
    let legs = RTree::bulk_load(legs.collect());
    let opened = scene.each(&apart, |one| opened(with_tower(one.clone()), &legs));
    for (one, _) in
        apart.iter().zip(&opened).filter(|it| it.1.is_empty() && own.contains(it.0.id()))
    {
        remarks.push((one.id().into(), Err("it is on a layer beneath a street".into())));
    }
    Map::without_yards(opened.into_iter().flatten().collect())
}

fn is_open_street(course: &Course) -> bool {
    course.structure == Structure::Ground
        && course.traffic == Traffic::Road
        && course.kind > StreetKind::Lane
}

/// A church that has no parts gets a tower at its west end.
fn with_tower(mut church: MappedBuilding) -> MappedBuilding {
    if !church.has_tower || !church.particulars.annexes.is_empty() {
        return church;
    }
    let Some(nave) = Rect::within(&church.region()) else { return church };
    let (width, own) = (nave.size().min_element(), Particulars::clone(&church.particulars));
    let (eaves, rise) = ((0.75 * width).clamp(4.5, 16.0), (0.6 * width).min(8.0));
    // A mapped height is more often the spire's than the nave's.
    let top = church.height.filter(|&it| it > 1.3 * (eaves + rise)).unwrap_or(2.3 * (eaves + rise));
    let side = (0.55 * width).clamp(2.0, 8.0);
    let axis = if nave.size().x >= nave.size().y { DVec2::X } else { DVec2::Y };
    let ends = [-1.0, 1.0].map(|end| {
        nave.min.midpoint(nave.max) + axis * end * (nave.size().max_element() - side - 0.1) / 2.0
    });
    let towers =
        ends.map(|at| Rect { min: at - side / 2.0, max: at + side / 2.0, ..nave }.corners());
    let west = towers[usize::from(polygon::middle(&towers[1]).x < polygon::middle(&towers[0]).x)];
    let tower = Annex {
        region: Polygon::new(west.into(), []),
        height: top,
        roof: Some(RoofShape::Pyramidal),
        own: Particulars {
            min_height: eaves,
            roof_height: Some(0.3 * top),
            ..Particulars::default()
        },
        beside: Vec::new(),
        is_borne: true,
    };
    church.particulars =
        Arc::new(Particulars { annexes: vec![tower], roof_height: Some(rise), ..own });
    church.with_height(eaves + rise).with_floors(None)
}

pub(super) fn passage_width(course: &Course) -> f64 {
    course.width.clamp(2.0, 8.0) * 0.8 + 0.4
}

/// The pieces that passages leave of a building. The largest bears what lies over them.
/// There are none if it lies beneath a street.
fn opened(whole: MappedBuilding, legs: &RTree<Entry<(Segment, &Course)>>) -> Vec<MappedBuilding> {
    let (region, mut near) = (whole.region(), Vec::from_iter(whole.extent().search(legs).copied()));
    near.sort_by_key(|(leg, course)| (course.key, leg.from.x.to_bits()));
    let within = |leg: Segment| {
        let stretches = polygon::stretches_inside(&region.outline, leg).into_iter();
        stretches
            .filter(|&(from, to)| region.contains(leg.at(from.midpoint(to))))
            .map(|(from, to)| to - from)
            .sum::<f64>()
    };
    // A street that runs right through a building is a passage, however it is tagged.
    let through = near.chunk_by(|a, b| a.1.key == b.1.key).filter(|run| {
        run.iter().map(|it| within(it.0)).sum::<f64>() > if run[0].1.is_passage { 1.0 } else { 6.0 }
    });
    let through = Vec::from_iter(through.flatten().filter(|_| whole.has_walls()));
    if through.is_empty() {
        return vec![whole];
    } else if whole.is_sunken && through.iter().any(|(_, course)| !course.is_passage) {
        return Vec::new();
    }
    let band = |(leg, course): &&(Segment, &Course)| {
        leg.part(-1.5, leg.length() + 1.5).band(passage_width(course))
    };
    let bands = Vec::from_iter(through.iter().map(band).map(Ring::from));
    let pieces =
        polygon::difference(&region, &bands).into_iter().filter(|it| it.area() > LEAST_PIECE);
    let pieces = Vec::from_iter(pieces.filter_map(|it| Footprint::new(it.outline, it.holes).ok()));

    // All must rise alike, so nothing is left to each piece's own inference.
    let roof = whole.roof().unwrap_or(if region.area() < 500.0 {
        RoofShape::Gabled
    } else {
        RoofShape::Flat
    });
    let rise =
        whole.particulars.roof_height.unwrap_or(if roof == RoofShape::Flat { 0.8 } else { 3.5 });
    let height = whole.height.unwrap_or(3.0 * whole.floors().unwrap_or(3) as f64 + rise);
    let is_driven = through.iter().any(|(_, course)| course.traffic != Traffic::Foot);
    let min_height = if is_driven { 4.0 } else { 3.0 };
    let over =
        polygon::intersection(&region, &bands).into_iter().filter(|it| it.area() > LEAST_PIECE);
    let over = over.filter(|_| height - rise > min_height + 0.3).map(|region| Annex {
        region,
        height,
        roof: Some(roof),
        own: Particulars { min_height, roof_height: Some(rise), ..Particulars::default() },
        beside: pieces.iter().map(|piece| piece.outline().into()).collect(),
        is_borne: true,
    });
    let (over, main) = (Vec::from_iter(over), &whole.particulars);
    let piece = |(footprint, piece): (&Footprint, u64)| {
        let mut own = Particulars { piece, roof_height: Some(rise), ..Particulars::clone(main) };
        own.annexes = if piece == 0 { [&main.annexes[..], &over].concat() } else { Vec::new() };
        own.setbacks.retain(|setback| polygon::contains(footprint.outline(), inside(&setback.1)));
        let mut one = whole.clone().with_height(height).with_roof(roof);
        (one.footprint, one.particulars) = (footprint.clone(), Arc::new(own));
        one
    };
    if pieces.is_empty() { vec![whole] } else { pieces.iter().zip(0..).map(piece).collect() }
}
