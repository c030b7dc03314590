//! The lines down the middle of the ground that buildings leave open.
//!
//! Points along the walls are triangulated. The middles of the triangles' edges then lie midway
//! between walls, and joining those of each triangle gives a web that passes through every gap.

use glam::DVec2;
use rstar::{AABB, RTree};
use rstar::{PointDistance, primitives::Line};
use smallvec::SmallVec;
use spade::{DelaunayTriangulation, Point2, Triangulation};

use crate::polygon::{Rect, Segment};

/// The metres between the points along a wall.
const SAMPLE_STEP: f64 = 3.0;
/// Where no building stands opposite, a line runs half this far from the wall.
const FENCE: f64 = 15.0;
/// No line comes nearer to a wall than this.
const LEAST_CLEARANCE: f64 = 0.4;
/// Buildings that are further apart than this are not joined.
const WIDEST_GAP: f64 = 2000.0;

pub(super) struct OpenGround {
    pub places: Vec<DVec2>,
    /// How far each is from a wall.
    pub clearances: Vec<f64>,
    pub links: Vec<SmallVec<[usize; 4]>>,
    walls: RTree<Line<[f64; 2]>>,
}

impl OpenGround {
    /// Each wall has its building on its inward side.
    pub fn between(walls: &[Segment]) -> Self {
        let lines = walls.iter().map(|wall| Line::new(wall.from.into(), wall.to.into()));
        let (places, clearances, links) = Default::default();
        let mut ground =
            Self { places, clearances, links, walls: RTree::bulk_load(lines.collect()) };
        let Ok(mesh) = DelaunayTriangulation::<Point2<f64>>::bulk_load(ground.samples(walls))
        else {
            return ground;
        };
        let numbers = Vec::from_iter(mesh.undirected_edges().map(|edge| {
            let [a, b] = edge.positions().map(|end| DVec2::new(end.x, end.y));
            let clearance = ground.clearance(a.midpoint(b));
            (clearance > LEAST_CLEARANCE && a.distance(b) < WIDEST_GAP).then(|| {
                ground.places.push(a.midpoint(b));
                ground.clearances.push(clearance);
                ground.places.len() - 1
            })
        }));
        ground.links = vec![SmallVec::new(); ground.places.len()];
        for face in mesh.inner_faces() {
            let [a, b, c] =
                face.adjacent_edges().map(|edge| numbers[edge.as_undirected().fix().index()]);
            for (a, b) in [a.zip(b), b.zip(c), c.zip(a)].into_iter().flatten() {
                let line = Segment::new(ground.places[a], ground.places[b]);
                let spare = ground.clearances[a] + ground.clearances[b] - line.length();
                if spare > 2.0 * LEAST_CLEARANCE
                    || ground.room_along(line, LEAST_CLEARANCE) >= LEAST_CLEARANCE
                {
                    ground.links[a].push(b);
                    ground.links[b].push(a);
                }
            }
        }
        ground
    }

    /// Points along the walls, and on a fence before those that face open country.
    fn samples(&self, walls: &[Segment]) -> Vec<Point2<f64>> {
        let mut points = Vec::new();
        for wall in walls {
            let (count, out) = ((wall.length() / SAMPLE_STEP).ceil(), -wall.inward());
            let along = (0..count as u32).map(|n| wall.at(wall.length() * f64::from(n) / count));
            let before = along.clone().step_by(3).chain([wall.to]).map(|at| at + out * FENCE);
            let round_corner = wall.to + (out + wall.direction()).normalize_or_zero() * FENCE;
            let fence =
                before.chain([round_corner]).filter(|&at| self.clearance(at) > 0.95 * FENCE);
            points.extend(
                along
                    .chain(fence)
                    .map(|at| (at * 1e3).round() / 1e3)
                    .map(|at| Point2::new(at.x, at.y)),
            );
        }
        points
    }

    fn clearance(&self, point: DVec2) -> f64 {
        let nearest = self.walls.nearest_neighbor(point.into());
        nearest.map_or(f64::MAX, |wall| wall.distance_2(&point.into()).sqrt())
    }

    /// The least distance from a line to a wall, up to `most`.
    pub fn room_along(&self, line: Segment, most: f64) -> f64 {
        let Rect { min, max, .. } = line.bounds().grown(most);
        let near =
            self.walls.locate_in_envelope_intersecting(AABB::from_corners(min.into(), max.into()));
        let gaps = near.map(|wall| Segment::new(wall.from.into(), wall.to.into())).map(|wall| {
            let ends = [
                line.distance(wall.from),
                line.distance(wall.to),
                wall.distance(line.from),
                wall.distance(line.to),
            ];
            if wall.crosses(line) { 0.0 } else { ends.into_iter().fold(most, f64::min) }
        });
        gaps.fold(most, f64::min)
    }
}
