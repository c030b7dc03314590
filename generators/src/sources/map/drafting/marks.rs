//! Trees, lamps, fences and parked cars, each kept clear of ways, walls and doors.

use std::sync::Arc;

use burgage_core::{Rng, mix};
use glam::{DVec2, Vec3Swizzles};
use rstar::RTree;

use super::{
    Scene,
    buildings::Walls,
    ways::{Ways, gap},
};
use crate::{
    plan::way::{Structure, Traffic, Way},
    polygon::{Entry, Rect, Segment},
    sources::map::{
        feature::{Area, Ground, Mark, MarkKind},
        sheet::{Plot, SheetKey, TERRACE, key_at},
    },
};

/// The width of a parking bay, and from one row of them to the next.
const BAY: DVec2 = DVec2::new(2.6, 8.5);
const BAYS_TAKEN: f64 = 0.45;

pub(super) struct Marks<'a>(RTree<Entry<usize>>, &'a [&'a Mark]);

impl<'a> Marks<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let entries = scene
            .marks
            .iter()
            .zip(0..)
            .map(|(mark, index)| Rect::square(mark.place, 0.0).entry(index));
        Self(RTree::bulk_load(entries.collect()), &scene.marks)
    }

    pub fn within(&self, area: Rect) -> impl Iterator<Item = &'a Mark> {
        let mut found = Vec::from_iter(area.search(&self.0).copied());
        found.sort_unstable();
        found.into_iter().map(|index| self.1[index])
    }

    /// Those of the region that are seen, where they can stand.
    pub fn placed(
        &self,
        scene: &Scene,
        ways: &Ways,
        walls: &Walls,
        plots: &[Arc<Plot>],
    ) -> Vec<Mark> {
        let paths = plots.iter().filter_map(|plot| {
            let [door, out] = plot.door?;
            let gate = door + out * TERRACE;
            let path = Segment::new(gate, plot.path.map_or(gate + out, |foot| foot.xz()));
            Some(path.bounds().entry(path))
        });
        let paths = RTree::bulk_load(paths.collect());
        let cars = scene
            .areas
            .iter()
            .flat_map(|(&key, areas)| areas.iter().flat_map(move |it| cars(it, key)));
        let own = scene.marks.iter().map(|&mark| mark.clone()).chain(cars);
        let own = own.filter(|mark| scene.region.owns(mark.place)).filter_map(|mark| {
            let (mark, room) = beside_ways(mark, ways)?;
            let body = Segment::new(mark.place - mark.run / 2.0, mark.place + mark.run / 2.0);
            let is_near = |line: Segment, room: f64| {
                [body.from, mark.place, body.to]
                    .into_iter()
                    .any(|point| line.distance(point) < room)
            };
            let is_clear = !walls.cover(mark.place)
                && !walls.near(body, TERRACE + room).any(|wall| is_near(wall, TERRACE + room))
                && !body
                    .bounds()
                    .grown(1.0 + room)
                    .search(&paths)
                    .any(|&path| is_near(path, 1.0 + room))
                && scene.waters.near(mark.place, 0.0).is_none();
            is_clear.then_some(mark)
        });
        own.collect()
    }
}

/// It steps off the ways and turns to the nearest, or is left out. The number is half its depth.
fn beside_ways(mut mark: Mark, ways: &Ways) -> Option<(Mark, f64)> {
    use MarkKind::*;
    let room = match mark.kind {
        Wall | Hedge | Fence | Lamp | Signal | Bin | Bollard => 0.0,
        Tree | Conifer | Bench => 0.4,
        Statue | Shelter => 1.2,
        Fountain | Car => 2.3,
        Zebra | Entrance | MainEntrance | Shop | Cafe | Restaurant | Address => return None,
    };
    let near = ways.network.near(Rect::square(mark.place, 14.0)).into_iter();
    let near =
        near.map(|index| &ways.network.ways[index]).filter(|it| it.structure != Structure::Tunnel);
    let near = Vec::from_iter(near);
    // Small things may stand on a pavement.
    let is_small = mark.run == DVec2::ZERO && room < 1.0;
    let clearance = |way: &Way, at: DVec2| {
        if is_small {
            way.line().distance(at) - way.section.carriageway / 2.0
        } else {
            gap(way, at)
        }
    };
    let nearest =
        near.iter().min_by(|a, b| clearance(a, mark.place).total_cmp(&clearance(b, mark.place)));
    if let Some(way) = nearest.filter(|_| mark.run == DVec2::ZERO) {
        let away =
            (mark.place - way.line().nearest(mark.place)).normalize_or(way.direction().perp());
        let is_free = mark.kind == Bollard && way.traffic == Traffic::Foot;
        mark.place +=
            away * (room + 0.3 - clearance(way, mark.place)).max(0.0) * f64::from(!is_free);
        mark.run = if mark.kind == Signal { away } else { away.perp() } * 0.1;
    }
    let ends = [-0.5, 0.0, 0.5].map(|share| mark.place + mark.run * share);
    let is_clear = near.iter().all(|way| ends.iter().all(|&at| clearance(way, at) > room - 0.1));
    is_clear.then_some((Mark { name: String::new(), ..mark }, room))
}

/// The cars in the part of a car park that is on one sheet.
fn cars(area: &Area, key: SheetKey) -> Vec<Mark> {
    if area.ground != Ground::Parking {
        return Vec::new();
    }
    let (lot, mut cars) = (Rect::around(&area.region.outline), Vec::new());
    let ([bays, rows], (u, v)) =
        ((lot.size() / BAY).round().max(DVec2::ONE).to_array(), (lot.axes.u, lot.axes.v()));
    for (bay, row) in (0..bays as u32).flat_map(|bay| (0..rows as u32).map(move |row| (bay, row))) {
        let at = lot.min
            + lot.size() * (DVec2::new(bay.into(), row.into()) + 0.5) / DVec2::new(bays, rows);
        let place = u * at.x + v * at.y;
        let fits =
            [-1.0, 1.0].into_iter().all(|end| area.region.contains(place + (v * 2.0 + u) * end));
        if fits
            && key_at(place) == key
            && Rng::new(mix(place.x.to_bits(), place.y.to_bits())).chance(BAYS_TAKEN)
        {
            cars.push(Mark { kind: MarkKind::Car, place, run: u, name: String::new() });
        }
    }
    cars
}
