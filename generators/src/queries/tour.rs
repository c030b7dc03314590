//! A long drive through the streets, and from town to town.

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use pathfinding::directed::dijkstra::dijkstra;

use super::nearest::nearest_street;
use crate::{
    plan::{network::micrometres, town::TownPlan, way::Arm},
    polygon::{Rect, raised},
    tree::city::{City, within_world},
};

/// A tour leaves a town rather than drive this far over streets that it has seen.
const LONGEST_RETRACE: f64 = 450.0;
/// How much longer a street that has been driven counts.
const RETRACE_COST: f64 = 4.0;

impl City {
    /// The longest [`street_path`](Self::street_path), in metres.
    pub const LONGEST_PATH: f64 = 1_000_000.0;

    /// A line along the middle of streets and roads, at the height of their surface, that begins at
    /// [`street_near`](Self::street_near) and is `metres` long, or at most
    /// [`LONGEST_PATH`](Self::LONGEST_PATH).
    ///
    /// It keeps to a settlement while it finds streets that it has not driven, and then takes the
    /// road to one that it has not seen.
    pub fn street_path(&self, from: DVec2, metres: f64) -> Vec<DVec3> {
        let (start, heading) = self.street_near(from);
        let left = if metres > 0.0 { metres.min(Self::LONGEST_PATH) } else { 0.0 };
        let mut path = Path { points: vec![start], left };
        let mut id = self.source.nearest(within_world(from));
        let reach = self.source.longest_walk().map_or(0.0, |most| left.min(most / 10.0));
        let mut town = self.source.plan_round(Rect::square(within_world(from), reach));
        let Some(way) = nearest_street(&town, within_world(from)) else { return path.points };
        let forwards = usize::from(way.direction().dot(heading) > 0.0);
        let ahead = way.points_from(1 - forwards).into_iter().map(|point| town.origin() + point);
        ahead
            .filter(|point| (point - start).xz().dot(heading) > 0.01)
            .for_each(|point| path.go(point));
        let (mut at, mut heading, mut seen) = (way.junctions[forwards], heading, Vec::new());
        while path.left > 0.0 {
            seen.push(id);
            let left_before = path.left;
            let mut drive = Drive::new(&town, at, heading, &mut path);
            drive.wander();

            // Leave by the nearest road to the neighbour that was seen longest ago.
            let roads = self
                .source
                .neighbours(id)
                .into_iter()
                .map(|next| (next, self.source.road_between([id, next], 0.0)));
            let last_seen = |next: &I64Vec2| seen.iter().rposition(|id| id == next);
            let exit = roads.min_by_key(|(next, road)| {
                (last_seen(next), road[0].distance(drive.place()) as u64)
            });
            let Some((next, road)) = exit else {
                (at, heading) = (drive.at, drive.heading);
                if path.left == left_before { break } else { continue }
            };
            drive.go_to(town.network.junction_at(road[0].xz() - town.centre));
            road.iter().for_each(|&point| path.go(point));
            (id, town) = (next, self.source.plan(next));
            at = town
                .network
                .junction_at(road[road.len() - 1].xz() - town.centre)
                .unwrap_or_default();
        }
        path.points
    }
}

/// A line that stops growing at a length.
struct Path {
    points: Vec<DVec3>,
    left: f64,
}

impl Path {
    fn go(&mut self, to: DVec3) {
        let from = self.points[self.points.len() - 1];
        let distance = from.distance(to);
        if self.left > 0.0 && distance > 0.0 {
            self.points.push(from + (to - from) * (self.left / distance).min(1.0));
            self.left -= distance;
        }
    }
}

/// The part of a tour within one town.
struct Drive<'a> {
    town: &'a TownPlan,
    path: &'a mut Path,
    at: usize,
    heading: DVec2,
    visited: Vec<bool>,
    driven: Vec<bool>,
}

impl<'a> Drive<'a> {
    fn new(town: &'a TownPlan, at: usize, heading: DVec2, path: &'a mut Path) -> Self {
        let (mut visited, driven) =
            (vec![false; town.network.junctions.len()], vec![false; town.network.ways.len()]);
        visited[at] = true;
        Self { town, path, at, heading, visited, driven }
    }

    fn place(&self) -> DVec3 {
        let junction = &self.town.network.junctions[self.at];
        self.town.origin() + raised(junction.place, junction.height)
    }

    /// The arms of a junction that can be driven.
    fn exits(&self, junction: usize) -> impl Iterator<Item = Arm> + use<'a> {
        let network = &self.town.network;
        network.junctions[junction]
            .arms
            .iter()
            .copied()
            .filter(|arm| network.ways[arm.way].is_driven())
    }

    fn step(&mut self, to: usize) {
        let network = &self.town.network;
        let Some(arm) = self.exits(self.at).find(|&arm| network.beyond(arm) == to) else { return };
        (self.driven[arm.way], self.visited[to], self.at, self.heading) =
            (true, true, to, network.away(arm));
        for &point in &network.ways[arm.way].points_from(arm.end)[1..] {
            self.path.go(self.town.origin() + point);
        }
    }

    /// Drives as straight as it can to junctions that it has not been to, and avoids dead ends.
    fn wander(&mut self) {
        let network = &self.town.network;
        while self.path.left > 0.0 {
            let is_new =
                |junction: usize| !self.visited[junction] && self.exits(junction).count() > 1;
            let straightness = |arm: Arm| network.away(arm).dot(self.heading);
            let onward = self.exits(self.at).filter(|&arm| is_new(network.beyond(arm)));
            if let Some(arm) = onward.max_by(|&a, &b| straightness(a).total_cmp(&straightness(b))) {
                self.step(network.beyond(arm));
                continue;
            }
            let Some(way) = self.way_to(is_new) else { return };
            let legs = way.windows(2).map(|pair| {
                network.junctions[pair[0]].place.distance(network.junctions[pair[1]].place)
            });
            if legs.sum::<f64>() > LONGEST_RETRACE {
                return;
            }
            way.into_iter().skip(1).for_each(|junction| self.step(junction));
        }
    }

    fn go_to(&mut self, goal: Option<usize>) {
        let way = self.way_to(|junction| Some(junction) == goal).unwrap_or_default();
        way.into_iter().skip(1).for_each(|junction| self.step(junction));
    }

    fn way_to(&self, is_goal: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        let network = &self.town.network;
        let onward = |&junction: &usize| {
            self.exits(junction).map(|arm| {
                let weight = if self.driven[arm.way] { RETRACE_COST } else { 1.0 };
                (network.beyond(arm), micrometres(network.ways[arm.way].length() * weight))
            })
        };
        Some(dijkstra(&self.at, onward, |&junction| is_goal(junction))?.0)
    }
}
