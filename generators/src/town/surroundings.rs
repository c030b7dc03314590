use std::collections::BTreeMap;

use burgage_core::Bounds;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::MappedBuilding;
use crate::polygon::{self, Region, Ring, Segment};

/// The side of the squares by which footprints are found, in metres.
const SQUARE: f64 = 64.0;
/// No real square holds more. The limit keeps a file of one footprint repeated from taking for ever.
const MOST_IN_A_SQUARE: usize = 256;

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
pub(super) struct Map {
    pub buildings: Vec<MappedBuilding>,
    /// The box round each footprint, at y = 0.
    pub boxes: Vec<Bounds>,
    squares: BTreeMap<[i64; 2], Vec<usize>>,
}

/// What stands round one building.
pub(super) struct Surroundings<'a> {
    /// The outlines that it may touch.
    pub outlines: Vec<Ring>,
    pub street_edges: Vec<usize>,
    /// The share of its outline that it has in common with neighbours.
    pub attached: f64,
    pub in_sight: Vec<&'a MappedBuilding>,
}

pub(super) fn on_ground(point: DVec2) -> DVec3 {
    DVec3::new(point.x, 0.0, point.y)
}

fn squares_of(bounds: Bounds) -> impl Iterator<Item = [i64; 2]> {
    let [low, high] =
        [bounds.min, bounds.max].map(|corner| (corner.xz() / SQUARE).floor().as_i64vec2());
    (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |z| [x, z]))
}

impl Map {
    pub fn new(buildings: Vec<MappedBuilding>) -> Self {
        let box_of = |one: &MappedBuilding| {
            Bounds::of_points(one.footprint().outline().iter().copied().map(on_ground))
        };
        let boxes: Vec<_> = buildings.iter().map(box_of).collect();
        let mut squares: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, &bounds) in boxes.iter().enumerate() {
            squares_of(bounds).for_each(|square| squares.entry(square).or_default().push(index));
        }
        squares.values_mut().for_each(|indices| indices.truncate(MOST_IN_A_SQUARE));
        Self { buildings, boxes, squares }
    }

    /// The footprints whose boxes touch `bounds`, in ascending order.
    pub fn touching(&self, bounds: Bounds) -> Vec<usize> {
        let nearby = squares_of(bounds).filter_map(|square| self.squares.get(&square)).flatten();
        let mut found: Vec<_> =
            nearby.copied().filter(|&index| self.boxes[index].touches(bounds)).collect();
        found.sort_unstable();
        found.dedup();
        found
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

    pub fn surroundings(&self, index: usize) -> Surroundings<'_> {
        let in_sight = self.touching(self.boxes[index].grown(SIGHT));
        let others = || in_sight.iter().copied().filter(|&other| other != index);
        let reach = self.boxes[index].grown(CLOSE);
        let close: Vec<_> = others().filter(|&other| self.boxes[other].touches(reach)).collect();

        let outline = self.outline(index);
        let outward = -polygon::signed_area(outline).signum();
        let (mut shared, mut openness) = (0.0, Vec::new());
        for wall in polygon::edges(outline) {
            let out = wall.direction().perp() * outward;
            let is_shared = self.is_covered(wall.middle() + out * TOUCHING, &close);
            shared += if is_shared { wall.length() } else { 0.0 };
            openness.push(if is_shared { 0.0 } else { self.openness(wall, out, &in_sight) });
        }
        let enough = openness.iter().copied().fold(0.0, f64::max) * NEARLY_AS_OPEN;
        Surroundings {
            outlines: close.iter().flat_map(|&other| self.as_seen_from(index, other)).collect(),
            street_edges: (0..outline.len()).filter(|&edge| openness[edge] > enough).collect(),
            attached: shared / polygon::perimeter(outline),
            in_sight: others().map(|other| &self.buildings[other]).collect(),
        }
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
        let local = |ring: &[DVec2]| ring.iter().map(|&corner| corner - middle).collect();
        let region = Region::new(
            local(footprint.outline()),
            footprint.holes().iter().map(|hole| local(hole)),
        );
        let triangles = polygon::triangulate(&region).into_iter();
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
