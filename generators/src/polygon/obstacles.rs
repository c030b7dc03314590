//! The shortest way round some rings.

use glam::DVec2;
use pathfinding::directed::astar::astar;

use super::{Axes, Rect, Ring, Segment, contains, corner, edges, is_reflex, positive};

/// Rings with the free ground on their inward side.
pub(crate) struct Obstacles(Vec<(Ring, Rect)>);

impl Obstacles {
    /// Things that stand within a positive ring, or in the open.
    pub fn new(within: Option<Ring>, things: impl Iterator<Item = Ring>) -> Self {
        let negative = |ring: Ring| positive(ring).into_iter().rev().collect();
        let rings = within.into_iter().chain(things.map(negative));
        Self(rings.map(|ring: Ring| (ring.clone(), Axes::XZ.bounds(&ring))).collect())
    }

    pub fn is_clear(&self, step: Segment, clearance: f64) -> bool {
        let reach = step.bounds().grown(clearance);
        let near = self.0.iter().filter(|(_, bounds)| bounds.touches(reach));
        near.flat_map(|(ring, _)| edges(ring)).all(|edge| {
            let gaps = [step.distance(edge.from), edge.distance(step.from), edge.distance(step.to)];
            gaps.iter().all(|&gap| gap >= clearance) && !edge.crosses(step)
        })
    }

    /// Whether a point is in none of the things, if they stand within a ring.
    pub fn is_outside(&self, point: DVec2) -> bool {
        self.0.iter().skip(1).all(|(ring, _)| !contains(ring, point))
    }

    /// Points just clear of each corner that juts into the free floor.
    fn turning_points(&self, clearance: f64) -> impl Iterator<Item = DVec2> {
        let radius = clearance + 0.005;
        let round = move |ring: &Ring, i: usize| {
            let [before, at, after] = corner(ring, i);
            let (a, b) = (Segment::new(before, at).inward(), Segment::new(at, after).inward());
            let middle = (a + b).normalize_or_zero();
            [a, b].map(|side| at + (side + middle) / (1.0 + side.dot(middle)) * radius)
        };
        let corners = self.0.iter().flat_map(|(ring, _)| (0..ring.len()).map(move |i| (ring, i)));
        corners.filter(|&(ring, i)| is_reflex(ring, i)).flat_map(move |(ring, i)| round(ring, i))
    }

    /// A* over the turning points, which tests a step only when it is about to take it.
    pub fn search(&self, from: DVec2, to: DVec2, clearance: f64) -> Option<Vec<DVec2>> {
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
        // A node is a step from one point to another. One that goes nowhere is the point reached.
        let mut is_reached = vec![false; points.len()];
        let onward = |&(last, at): &(usize, usize)| {
            if last != at {
                let step = Segment::new(points[last], points[at]);
                let is_taken = !is_reached[at] && self.is_clear(step, clearance);
                return Vec::from_iter(is_taken.then_some(((at, at), 0)));
            }
            is_reached[at] = true;
            let step = |next: usize| ((at, next), millimetres(at, next));
            let mut steps: Vec<_> =
                (2..points.len()).filter(|&next| !is_reached[next]).map(step).collect();
            if steps.len() > NEIGHBOURS {
                steps.select_nth_unstable_by_key(NEIGHBOURS, |&(step, length)| (length, step));
                steps.truncate(NEIGHBOURS);
            }
            steps.push(step(1));
            steps
        };
        let (way, _) =
            astar(&(0, 0), onward, |&(_, at)| millimetres(at, 1), |&node| node == (1, 1))?;
        let turns = way.into_iter().filter(|&(last, at)| last == at && at > 1);
        Some(turns.map(|(_, at)| points[at]).collect())
    }
}
