//! The way across one room, round its corners, its stair and its furniture.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::DVec2;

use super::Room;
use crate::polygon::{self, Axes, Rect, Ring, Segment};

/// How far the line keeps from things: as much of this as there is space for.
const CLEARANCES: [f64; 4] = [0.38, 0.32, 0.27, 0.2];

/// The walls and obstacles of a room, as rings with the free floor on their inward side.
struct Obstacles(Vec<(Ring, Rect)>);

/// The points at which to turn, between two points of a room's free floor.
pub(super) fn across(room: &Room, from: DVec2, to: DVec2) -> Vec<DVec2> {
    let obstacles = Obstacles::of(room);
    CLEARANCES.into_iter().find_map(|clear| obstacles.search(from, to, clear)).unwrap_or_default()
}

/// As far as one can walk straight from a point towards the middle of the room.
pub(super) fn towards_middle(room: &Room, from: DVec2) -> DVec2 {
    let (obstacles, middle) = (Obstacles::of(room), polygon::centroid(room.outline()));
    let mut nearer = [1.0, 0.7, 0.45, 0.2].into_iter().map(|share| from.lerp(middle, share));
    nearer.find(|&to| obstacles.is_clear(Segment::new(from, to), CLEARANCES[0])).unwrap_or(from)
}

impl Obstacles {
    fn of(room: &Room) -> Self {
        let standing = room.furniture().iter().filter(|thing| thing.stands_on_floor());
        let things =
            standing.map(|thing| thing.footprint()).chain(room.space.well.map(Rect::corners));
        let negative =
            |ring: [DVec2; 4]| polygon::positive(ring.into()).into_iter().rev().collect();
        let rings = [room.outline().to_vec()].into_iter().chain(things.map(negative));
        Self(rings.map(|ring: Ring| (Axes::XZ.bounds(&ring), ring)).map(|(b, r)| (r, b)).collect())
    }

    fn is_clear(&self, step: Segment, clearance: f64) -> bool {
        let reach = Axes::XZ.bounds(&[step.from, step.to]).grown(clearance);
        let near = self.0.iter().filter(|(_, bounds)| bounds.touches(reach));
        near.flat_map(|(ring, _)| polygon::edges(ring)).all(|edge| {
            let gaps = [step.distance(edge.from), edge.distance(step.from), edge.distance(step.to)];
            gaps.iter().all(|&gap| gap >= clearance) && !edge.crosses(step)
        })
    }

    /// Points just clear of each corner that juts into the free floor.
    fn turning_points(&self, clearance: f64) -> impl Iterator<Item = DVec2> {
        let radius = clearance + 0.005;
        let round = move |ring: &Ring, i: usize| {
            let [before, at, after] = polygon::corner(ring, i);
            let (a, b) = (Segment::new(before, at).inward(), Segment::new(at, after).inward());
            let middle = (a + b).normalize_or_zero();
            [a, b].map(|side| at + (side + middle) / (1.0 + side.dot(middle)) * radius)
        };
        let corners = self.0.iter().flat_map(|(ring, _)| (0..ring.len()).map(move |i| (ring, i)));
        corners
            .filter(|&(ring, i)| polygon::is_reflex(ring, i))
            .flat_map(move |(ring, i)| round(ring, i))
    }

    /// A* over the turning points, which tests a step only when it is about to take it.
    fn search(&self, from: DVec2, to: DVec2, clearance: f64) -> Option<Vec<DVec2>> {
        /// Longer steps are tried only to the end, which keeps a hall full of racks cheap.
        const NEIGHBOURS: usize = 96;
        let is_free = |&point: &DVec2| self.is_clear(Segment::new(point, point), clearance);
        if self.is_clear(Segment::new(from, to), clearance) {
            return Some(Vec::new());
        } else if !is_free(&from) || !is_free(&to) {
            return None;
        }
        let turns = self.turning_points(clearance).filter(is_free);
        let points: Vec<DVec2> = [from, to].into_iter().chain(turns).collect();
        let millimetres = |a: usize, b: usize| (points[a].distance(points[b]) * 1e3) as u64;
        let mut before = vec![None; points.len()];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
        while before[1].is_none() {
            let Reverse((_, walked, at, last)) = queue.pop()?;
            if before[at].is_some()
                || !self.is_clear(Segment::new(points[last], points[at]), clearance)
            {
                continue;
            }
            before[at] = Some(last);
            let open = (2..points.len()).filter(|&next| before[next].is_none());
            let mut steps: Vec<_> = open.map(|next| (millimetres(at, next), next)).collect();
            if steps.len() > NEIGHBOURS {
                steps.select_nth_unstable(NEIGHBOURS);
                steps.truncate(NEIGHBOURS);
            }
            for (step, next) in steps.into_iter().chain([(millimetres(at, 1), 1)]) {
                queue.push(Reverse((
                    walked + step + millimetres(next, 1),
                    walked + step,
                    next,
                    at,
                )));
            }
        }
        let back = std::iter::successors(before[1], |&at| before[at]).take_while(|&at| at != 0);
        let mut turns: Vec<_> = back.map(|at| points[at]).collect();
        turns.reverse();
        Some(turns)
    }
}
