use burgage_core::{Bounds, Fingerprint};
use glam::{DVec2, DVec3};
use rstar::RTree;

use super::{mapped::MappedBuilding, yards::closed_yards};
use crate::polygon::{self, Entry, Rect, Ring, Segment};

/// Neighbours within this many metres can block a door.
const CLOSE: f64 = 6.0;
/// A wall with a neighbour within this many metres in front of it is shared.
const TOUCHING: f64 = 0.3;
/// How far one looks along a street, and for neighbours of known height, in metres.
const SIGHT: f64 = 60.0;
/// How far in front of a wall one stands to look along it, in metres.
const PAVEMENT: f64 = 2.0;
/// More open ground than this in front of a wall, in metres, makes it no likelier to be the front.
const STREET_WIDTH: f64 = 12.0;
/// Walls that are this share as open as the most open one face a street too.
const NEARLY_AS_OPEN: f64 = 0.9;

/// Footprints, found by place.
#[derive(Debug)]
pub(crate) struct Map {
    pub buildings: Vec<MappedBuilding>,
    /// The box round each footprint, at y = 0.
    pub boxes: Vec<Bounds>,
    pub fingerprint: Fingerprint,
    index: RTree<Entry<usize>>,
    yards: RTree<Entry<Ring>>,
}

/// What stands round one building.
pub(crate) struct Surroundings<'a> {
    /// The outlines that it may touch.
    pub outlines: Vec<Ring>,
    /// The closed yards that it may open onto.
    pub yards: Vec<Ring>,
    pub street_edges: Vec<usize>,
    /// The share of its outline that it has in common with neighbours.
    pub attached: f64,
    pub in_sight: Vec<&'a MappedBuilding>,
}

pub(crate) fn on_ground(point: DVec2) -> DVec3 {
    DVec3::new(point.x, 0.0, point.y)
}

impl Map {
    pub fn new(buildings: Vec<MappedBuilding>) -> Self {
        let fingerprint = buildings.iter().map(MappedBuilding::fingerprint).sum();
        let map = Self::without_yards(buildings);
        let yards = closed_yards(&map).into_iter();
        let yards = yards.map(|yard| Rect::of_points(yard.iter().copied()).entry(yard));
        Self { yards: RTree::bulk_load(yards.collect()), fingerprint, ..map }
    }

    /// For a place whose streets are known.
    pub fn without_yards(buildings: Vec<MappedBuilding>) -> Self {
        let extents = buildings.iter().map(MappedBuilding::extent);
        let boxes = extents.clone().map(|extent| extent.between(0.0, 0.0)).collect();
        let index = RTree::bulk_load(extents.zip(0..).map(|(it, index)| it.entry(index)).collect());
        Self {
            buildings,
            fingerprint: Fingerprint::of_words([]),
            boxes,
            index,
            yards: RTree::new(),
        }
    }

    /// The footprints whose boxes touch `bounds`, in ascending order.
    pub fn touching(&self, bounds: Bounds) -> Vec<usize> {
        let mut found = Vec::from_iter(Rect::under(bounds).search(&self.index).copied());
        found.sort_unstable();
        found
    }

    /// Those of them that have walls.
    pub fn walled(&self, bounds: Bounds) -> Vec<usize> {
        self.touching(bounds)
            .into_iter()
            .filter(|&index| self.buildings[index].has_walls())
            .collect()
    }

    pub fn outline(&self, index: usize) -> &[DVec2] {
        self.buildings[index].footprint().outline()
    }

    /// Whether a point is under the roof of one of these footprints.
    pub fn is_covered(&self, point: DVec2, among: &[usize]) -> bool {
        among.iter().any(|&index| {
            self.boxes[index].contains(on_ground(point))
                && polygon::contains(self.outline(index), point)
                && !self.buildings[index]
                    .footprint()
                    .holes()
                    .iter()
                    .any(|hole| polygon::contains(hole, point))
        })
    }

    /// How far one sees along a unit direction before a wall of these footprints, up to `limit`.
    pub fn sight(&self, from: DVec2, direction: DVec2, limit: f64, among: &[usize]) -> f64 {
        among.iter().fold(limit, |nearest, &index| {
            let swept = Bounds::of_points([from, from + direction * nearest].map(on_ground));
            if !self.boxes[index].touches(swept) {
                return nearest;
            }
            let holes = self.buildings[index].footprint().holes().iter().map(Vec::as_slice);
            let walls = holes.chain([self.outline(index)]).flat_map(polygon::edges);
            walls.filter_map(|wall| distance_along(from, direction, wall)).fold(nearest, f64::min)
        })
    }

    /// All but its yards and its streets.
    pub fn neighbours(&self, index: usize) -> Surroundings<'_> {
        let mut in_sight = self.walled(self.boxes[index].grown(SIGHT));
        in_sight.retain(|&other| other != index);
        let (close, outline) = (self.close_to(index), self.outline(index));
        let shared = polygon::edges(outline).filter(|&wall| self.is_shared(index, wall, &close));
        Surroundings {
            outlines: close.iter().flat_map(|&other| self.as_seen_from(index, other)).collect(),
            yards: Vec::new(),
            street_edges: Vec::new(),
            attached: shared.map(Segment::length).sum::<f64>() / polygon::perimeter(outline),
            in_sight: in_sight.into_iter().map(|other| &self.buildings[other]).collect(),
        }
    }

    pub fn surroundings(&self, index: usize) -> Surroundings<'_> {
        let (in_sight, close) = (self.walled(self.boxes[index].grown(SIGHT)), self.close_to(index));
        let reach = Rect::under(self.boxes[index].grown(CLOSE));
        let yards = Vec::from_iter(reach.search(&self.yards).cloned());
        let openness = Vec::from_iter(polygon::edges(self.outline(index)).map(|wall| {
            let out = self.outward(index, wall);
            let faces_yard =
                yards.iter().any(|yard| polygon::contains(yard, wall.middle() + out * PAVEMENT));
            let is_shut = faces_yard || self.is_shared(index, wall, &close);
            if is_shut { 0.0 } else { self.openness(wall, out, &in_sight) }
        }));
        let enough = openness.iter().copied().fold(0.0, f64::max) * NEARLY_AS_OPEN;
        let street_edges = (0..openness.len()).filter(|&edge| openness[edge] > enough).collect();
        Surroundings { yards, street_edges, ..self.neighbours(index) }
    }

    fn close_to(&self, index: usize) -> Vec<usize> {
        let mut close = self.walled(self.boxes[index].grown(CLOSE));
        close.retain(|&other| other != index);
        close
    }

    fn outward(&self, index: usize, wall: Segment) -> DVec2 {
        wall.direction().perp() * -polygon::signed_area(self.outline(index)).signum()
    }

    fn is_shared(&self, index: usize, wall: Segment, close: &[usize]) -> bool {
        self.is_covered(wall.middle() + self.outward(index, wall) * TOUCHING, close)
    }

    /// Maps of footprints have no streets. But one sees far along a street, and not along a yard.
    fn openness(&self, wall: Segment, out: DVec2, among: &[usize]) -> f64 {
        if wall.length() < PAVEMENT {
            return 0.0;
        }
        let ahead = self.sight(wall.middle() + out * TOUCHING, out, STREET_WIDTH, among);
        if ahead < PAVEMENT {
            return 0.0;
        }
        let standing = wall.middle() + out * PAVEMENT;
        let sideways = [out.perp(), -out.perp()].map(|way| self.sight(standing, way, SIGHT, among));
        sideways[0] + sideways[1] + ahead * SIGHT / STREET_WIDTH
    }

    /// A neighbour as rings without holes. Its outline will not do for a building in its courtyard.
    fn as_seen_from(&self, index: usize, neighbour: usize) -> Vec<Ring> {
        let footprint = self.buildings[neighbour].footprint();
        let middle = polygon::centroid(self.outline(index));
        if !footprint.holes().iter().any(|hole| polygon::contains(hole, middle)) {
            return vec![footprint.outline().into()];
        }
        let triangles = polygon::triangulate(&footprint.region(middle)).into_iter();
        triangles.map(|corners| corners.map(|corner| corner + middle).into()).collect()
    }
}

/// How far along a ray it meets a wall.
fn distance_along(from: DVec2, direction: DVec2, wall: Segment) -> Option<f64> {
    let (run, start) = (wall.to - wall.from, wall.from - from);
    let crossing = direction.perp_dot(run);
    let (distance, share) = (start.perp_dot(run) / crossing, start.perp_dot(direction) / crossing);
    (distance >= 0.0 && (0.0..=1.0).contains(&share)).then_some(distance)
}
