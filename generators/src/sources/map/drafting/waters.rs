//! Gives each piece of water its level and its depth.

use std::{collections::BTreeMap, sync::Arc};

use glam::{DVec2, DVec3, Vec3Swizzles};
use rstar::RTree;

use crate::{
    plan::water::Waterline,
    polygon::{self, Entry, Polygon, Rect},
    sources::map::{
        feature::{Area, Feature, Ground, River},
        sheet::{MARGIN, SheetKey, area_of, key_at},
    },
};

/// A narrower waterway sets the level of no area.
const BROAD: f64 = 5.0;
/// A map does not say how deep water is.
const DEPTH: f64 = 1.4;
/// A quay or a pier stands at least this far above its water.
pub(super) const QUAY: f64 = 1.0;

pub(super) struct Waters {
    /// Each sheet's own, in the order that they are laid.
    pieces: Vec<(SheetKey, Area, Arc<Waterline>)>,
    index: RTree<Entry<usize>>,
}

impl Waters {
    pub fn new(features: &[(SheetKey, Feature)], view: Rect) -> Self {
        let mut sheets = BTreeMap::<_, (Vec<&Area>, Vec<&River>)>::new();
        for (key, feature) in features.iter().filter(|it| area_of(it.0).touches(view)) {
            match feature {
                Feature::Area(area) if area.ground.is_water() => {
                    sheets.entry(*key).or_default().0.push(area)
                }
                Feature::River(river) => sheets.entry(*key).or_default().1.push(river),
                _ => {}
            }
        }
        let mut pieces = Vec::new();
        for (key, (mut areas, mut rivers)) in sheets {
            rivers.sort_by(|a, b| a.width.total_cmp(&b.width));
            areas.sort_by_key(|area| area.ground);
            let strips =
                rivers.iter().flat_map(|river| strips(river, &areas, area_of(key).grown(MARGIN)));
            let bodies = areas.iter().map(|&area| (area.clone(), waterline(area, &rivers)));
            pieces.extend(strips.chain(bodies).map(|(area, line)| (key, area, Arc::new(line))));
        }
        let extents = pieces.iter().map(|it| Rect::of_points(it.1.region.outline.iter().copied()));
        let index = RTree::bulk_load(extents.zip(0..).map(|(it, index)| it.entry(index)).collect());
        Self { pieces, index }
    }

    pub fn all(&self) -> impl Iterator<Item = (SheetKey, &Area, &Arc<Waterline>)> {
        self.pieces.iter().map(|(key, area, line)| (*key, area, line))
    }

    pub fn of(&self, sheet: SheetKey) -> impl Iterator<Item = (&Area, &Arc<Waterline>)> {
        self.all().filter(move |piece| piece.0 == sheet).map(|piece| (piece.1, piece.2))
    }

    /// The nearest water within a distance of a point: how far it is, its level and its sort.
    pub fn near(&self, point: DVec2, reach: f64) -> Option<(f64, f64, Ground)> {
        let near = Rect::square(point, reach).search(&self.index).copied();
        let distances = near.filter(|&index| self.pieces[index].0 == key_at(point)).map(|index| {
            let region = &self.pieces[index].1.region;
            let to_edges = || region.rings().map(|ring| polygon::distance_to_edge(ring, point));
            (if region.contains(point) { 0.0 } else { to_edges().fold(f64::MAX, f64::min) }, index)
        });
        let (distance, index) = distances.min_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)))?;
        let (_, area, line) = &self.pieces[index];
        (distance <= reach).then(|| (distance, line.at(point), area.ground))
    }

    /// An area of land, at the height of a quay if it is a pier.
    pub fn borne(&self, area: &Area) -> Area {
        let corners = area.region.outline.iter().filter(|_| area.ground == Ground::Pier);
        match corners.filter_map(|&corner| self.near(corner, 5.0)).next() {
            Some((_, level, _)) => Area { level: level + QUAY + 0.12, ..area.clone() },
            None if area.ground == Ground::Pier => Area { ground: Ground::Square, ..area.clone() },
            None => area.clone(),
        }
    }
}

fn legs(points: &[DVec3]) -> impl Iterator<Item = [DVec3; 2]> {
    points.windows(2).map(|pair| [pair[0], pair[1]])
}

/// A river's area slopes with its centre line, and so does any water that one runs right through.
fn waterline(area: &Area, rivers: &[&River]) -> Waterline {
    let broad =
        || rivers.iter().filter(|river| river.width >= BROAD).flat_map(|it| legs(&it.points));
    let width = 2.0 * area.region.area() / polygon::perimeter(&area.region.outline);
    let flows = match area.ground {
        Ground::River => true,
        Ground::Lake => width < 60.0 && broad().any(|leg| area.region.contains(leg[0].xz())),
        _ => false,
    };
    Waterline { level: area.level, depth: DEPTH, course: broad().filter(|_| flows).collect() }
}

/// The beds of a waterway, where it has no area of its own.
fn strips(river: &River, areas: &[&Area], frame: Rect) -> Vec<(Area, Waterline)> {
    let is_bare = |[a, b]: &[DVec3; 2]| {
        let is_wet = |at: &DVec3| areas.iter().any(|area| area.region.contains(at.xz()));
        Rect::of_points([a.xz(), b.xz()]).touches(frame) && !(is_wet(a) && is_wet(b))
    };
    let bare = Vec::from_iter(legs(&river.points).filter(is_bare));
    let strip = |course: &[[DVec3; 2]]| {
        let normal = |leg: usize| (course[leg][1] - course[leg][0]).xz().normalize_or_zero().perp();
        let bank = |side: f64| {
            (0..=course.len()).map(move |at| {
                let (before, after) = (at.saturating_sub(1), at.min(course.len() - 1));
                let across = (normal(before) + normal(after)).normalize_or_zero();
                course[after][at - after].xz() + across * side * river.width / 2.0
            })
        };
        let region = Polygon::new(bank(-1.0).chain(bank(1.0).rev()).collect(), []);
        let (ground, depth) =
            if river.width < BROAD { (Ground::Stream, 0.3) } else { (Ground::River, DEPTH) };
        let area = Area { region, ground, size: 200.0 * river.width, level: 0.0 };
        (area, Waterline { level: 0.0, depth, course: course.into() })
    };
    bare.chunk_by(|a, b| a[1] == b[0]).map(strip).collect()
}
