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
    kinds::{BuildingKind, RoofShape},
    plan::way::Traffic,
    polygon::{self, Entry, Polygon, Rect, Ring, Segment},
    sources::{
        footprints::{
            mapped::MappedBuilding,
            overlaps::separate,
            parts::{inside, join_parts},
            surroundings::Map,
        },
        map::{
            feature::{Area, Course, Ground},
            sheet::{MARGIN, SheetKey, area_of},
        },
    },
};

/// The ground is paved this far round close-set buildings.
const FORECOURT: f64 = 7.0;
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

pub(super) fn standing(scene: &Scene, remarks: &mut Vec<(String, Result<String, String>)>) -> Map {
    let mut records = scene.buildings.clone();
    records.sort_by_key(|record| record.seed);
    let own = records.iter().filter(|record| scene.region.owns(record.middle()));
    let own = FxHashSet::from_iter(own.map(|record| &record.particulars.id[..]));
    let joined = join_parts(records.iter().map(|&record| record.clone().into()).collect());
    let apart = separate(joined, |id, remark| {
        remarks.extend(own.contains(id).then(|| (id.into(), remark)));
    });
    let passages = scene
        .courses
        .iter()
        .filter(|course| course.is_passage)
        .map(|&course| Rect::of_points(course.nodes.iter().map(|node| node.1)).entry(course));
    let passages = RTree::bulk_load(passages.collect());
    Map::without_yards(
        apart.into_iter().flat_map(|one| opened(with_tower(one), &passages)).collect(),
    )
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
    let ends = [-1.0, 1.0]
        .map(|end| nave.centre() + axis * end * (nave.size().max_element() - side - 0.1) / 2.0);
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
fn opened(whole: MappedBuilding, passages: &RTree<Entry<&Course>>) -> Vec<MappedBuilding> {
    let courses = Vec::from_iter(whole.extent().search(passages).filter(|_| whole.has_walls()));
    let bands = Vec::from_iter(courses.iter().flat_map(|course| {
        course.nodes.windows(2).filter(|pair| pair[0].1 != pair[1].1).map(|pair| {
            let leg = Segment::new(pair[0].1, pair[1].1);
            Ring::from(leg.part(-1.5, leg.length() + 1.5).band(passage_width(course)))
        })
    }));
    let region = whole.region();
    let runs_through = |course: &&&Course| {
        course.nodes.windows(2).any(|pair| {
            let stretches =
                polygon::stretches_inside(&region.outline, Segment::new(pair[0].1, pair[1].1));
            stretches.iter().any(|(from, to)| to - from > 1.0)
        })
    };
    if !courses.iter().any(runs_through) {
        return vec![whole];
    }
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
    let is_driven = courses.iter().any(|course| course.traffic != Traffic::Foot);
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

/// The ground of a sheet that lies between close-set buildings, which is seldom mapped.
pub(super) fn paved(map: &Map, key: SheetKey) -> Vec<Area> {
    let forecourt = |index: usize| {
        let (one, near) = (&map.buildings[index], || map.walled(map.boxes[index].grown(0.3)));
        let is_home = matches!(one.kind(), Some(BuildingKind::House | BuildingKind::Garage));
        let is_town = !is_home
            && (one.footprint.area() > 300.0 || one.footprint.area() > 60.0 && near().len() > 2);
        let hull = is_town.then(|| polygon::convex_hull(one.footprint.outline()))?;
        Some(Polygon::new(polygon::outset(&hull, |_| FORECOURT), []))
    };
    let near = map.walled(area_of(key).grown(MARGIN / 2.0).between(0.0, 0.0));
    let regions = polygon::union(&Vec::from_iter(near.into_iter().filter_map(forecourt)));
    let plain = |mut region: Polygon| {
        region.holes.retain(|hole| polygon::area(hole) > 150.0);
        for ring in region.holes.iter_mut().chain([&mut region.outline]) {
            polygon::simplify(ring, 1.5);
        }
        (region.outline.len() >= 3).then(|| Area {
            size: region.area(),
            region,
            ground: Ground::Paved,
            level: 0.0,
        })
    };
    regions.into_iter().filter_map(plain).collect()
}
