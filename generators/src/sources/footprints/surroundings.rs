use burgage_core::{Bounds, Fingerprint};
use glam::{DVec2, DVec3, Vec3Swizzles};
use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::{mapped::MappedBuilding, yards::closed_yards};
use crate::polygon::{self, Axes, Ring, Segment};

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

/// Something in an R-tree, under the box round its outline.
pub(crate) type Entry<T> = GeomWithData<Rectangle<[f64; 2]>, T>;

pub(crate) fn indexed<T>(outline: &[DVec2], data: T) -> Entry<T> {
    let bounds = Axes::XZ.bounds(outline);
    Entry::new(Rectangle::from_corners(bounds.min.into(), bounds.max.into()), data)
}

fn touching<T>(tree: &RTree<Entry<T>>, bounds: Bounds) -> impl Iterator<Item = &T> {
    let envelope = AABB::from_corners(bounds.min.xz().into(), bounds.max.xz().into());
    tree.locate_in_envelope_intersecting(envelope).map(|entry| &entry.data)
}

impl Map {
    pub fn new(buildings: Vec<MappedBuilding>) -> Self {
        let outlines = buildings.iter().map(|one| one.footprint().outline());
        let box_of = |outline: &[DVec2]| Bounds::of_points(outline.iter().copied().map(on_ground));
        let boxes = outlines.clone().map(box_of).collect();
        let index = RTree::bulk_load(
            outlines.zip(0..).map(|(outline, index)| indexed(outline, index)).collect(),
        );
        let fingerprint = buildings.iter().map(MappedBuilding::fingerprint).sum();
        let map = Self { buildings, fingerprint, boxes, index, yards: RTree::new() };
        let yards = closed_yards(&map).into_iter().map(|yard| indexed(&yard, yard.clone()));
        Self { yards: RTree::bulk_load(yards.collect()), ..map }
    }

    /// The footprints whose boxes touch `bounds`, in ascending order.
    pub fn touching(&self, bounds: Bounds) -> Vec<usize> {
        let mut found = Vec::from_iter(touching(&self.index, bounds).copied());
        found.sort_unstable();
        found
    }

    /// Those of them that have walls.
    pub fn walled(&self, bounds: Bounds) -> Vec<usize> {
        self.touching(bounds)
            .into_iter()
            .filter(|&index| !self.buildings[index].is_canopy())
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

    pub fn surroundings(&self, index: usize) -> Surroundings<'_> {
        let in_sight = self.walled(self.boxes[index].grown(SIGHT));
        let others = || in_sight.iter().copied().filter(|&other| other != index);
        let reach = self.boxes[index].grown(CLOSE);
        let close: Vec<_> = others().filter(|&other| self.boxes[other].touches(reach)).collect();
        let yards = Vec::from_iter(touching(&self.yards, reach).cloned());

        let outline = self.outline(index);
        let outward = -polygon::signed_area(outline).signum();
        let (mut shared, mut openness) = (0.0, Vec::new());
        for wall in polygon::edges(outline) {
            let out = wall.direction().perp() * outward;
            let is_shared = self.is_covered(wall.middle() + out * TOUCHING, &close);
            shared += if is_shared { wall.length() } else { 0.0 };
            let faces_yard =
                yards.iter().any(|yard| polygon::contains(yard, wall.middle() + out * PAVEMENT));
            openness.push(if is_shared || faces_yard {
                0.0
            } else {
                self.openness(wall, out, &in_sight)
            });
        }
        let enough = openness.iter().copied().fold(0.0, f64::max) * NEARLY_AS_OPEN;
        Surroundings {
            outlines: close.iter().flat_map(|&other| self.as_seen_from(index, other)).collect(),
            yards,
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
