//! A long drive through the streets, and from town to town.

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use super::{ground::nearest_street, search::cheapest_way, within_world};
use crate::city::{
    City,
    plane::lift,
    roads::Link,
    towns::{Network, Town},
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
        let mut town = self.town_near(within_world(from));
        let (segment, _) = nearest_street(&town, within_world(from), |_| true);
        let forwards = usize::from(segment.direction().dot(heading) > 0.0);
        let (mut at, mut behind) =
            (segment.junctions[forwards], Some(segment.junctions[1 - forwards]));
        let mut seen: Vec<I64Vec2> = Vec::new();
        while path.left > 0.0 {
            let cell = town.site.cell;
            seen.push(cell);
            let mut drive = Drive::new(&town, at, behind, &mut path);
            drive.wander();
            let beyond = |link: &Link| if link.from == cell { link.to() } else { link.from };
            let exits = (0..4).filter_map(|gate| Some((gate, Link::at_gate(cell, gate)?)));
            let last_seen = |link: &Link| seen.iter().rposition(|&cell| cell == beyond(link));
            let nearness = |gate| town.site.gate(gate).0.distance(drive.place().xz()) as u64;
            let (gate, link) = exits
                .min_by_key(|(gate, link)| (last_seen(link), nearness(*gate)))
                .expect("the world is wide");
            drive.go_to(town.gate_junction(gate));

            self.atlas
                .road(link)
                .points_from_gate(gate, 0.0)
                .into_iter()
                .for_each(|point| path.go(point));
            town = self.atlas.town(beyond(&link));
            (at, behind) = (town.gate_junction((gate + 2) % 4), None);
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
    town: &'a Town,
    network: &'a Network,
    path: &'a mut Path,
    at: usize,
    heading: DVec2,
    visited: Vec<bool>,
    driven: Vec<bool>,
}

impl<'a> Drive<'a> {
    fn new(town: &'a Town, to: usize, from: Option<usize>, path: &'a mut Path) -> Self {
        let network = town.network();
        let (visited, driven) =
            (vec![false; network.junctions.len()], vec![false; network.segments.len()]);
        let mut drive = Self {
            town,
            network,
            path,
            at: from.unwrap_or(to),
            heading: DVec2::ZERO,
            visited,
            driven,
        };
        drive.step(to);
        drive
    }

    fn place(&self) -> DVec3 {
        self.town.origin() + lift(self.network.junctions[self.at].place, 0.0)
    }

    fn step(&mut self, to: usize) {
        let (from, junctions) = (self.at, &self.network.junctions);
        for &segment in &junctions[from].segments {
            self.driven[segment] |= self.network.segments[segment].other_end(from) == to;
        }
        self.heading = (junctions[to].place - junctions[from].place).normalize_or_zero();
        (self.visited[from], self.visited[to], self.at) = (true, true, to);
        self.path.go(self.place());
    }

    /// Drives as straight as it can to junctions that it has not been to, and avoids dead ends.
    fn wander(&mut self) {
        let junctions = &self.network.junctions;
        while self.path.left > 0.0 {
            let is_new =
                |junction: usize| !self.visited[junction] && junctions[junction].segments.len() > 1;
            let straightness = |to: usize| {
                (junctions[to].place - junctions[self.at].place).normalize().dot(self.heading)
            };
            let neighbours = junctions[self.at]
                .segments
                .iter()
                .map(|&i| self.network.segments[i].other_end(self.at));
            if let Some(next) = neighbours
                .filter(|&to| is_new(to))
                .max_by(|&a, &b| straightness(a).total_cmp(&straightness(b)))
            {
                self.step(next);
                continue;
            }
            let Some(way) = self.way_to(is_new) else { return };
            let length = way
                .windows(2)
                .map(|pair| junctions[pair[0]].place.distance(junctions[pair[1]].place));
            if length.sum::<f64>() > LONGEST_RETRACE {
                return;
            }
            way.into_iter().skip(1).for_each(|junction| self.step(junction));
        }
    }

    fn go_to(&mut self, goal: usize) {
        let way = self.way_to(|junction| junction == goal).unwrap_or_default();
        way.into_iter().skip(1).for_each(|junction| self.step(junction));
    }

    fn way_to(&self, is_goal: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
        cheapest_way(self.network.junctions.len(), self.at, is_goal, |junction, visit| {
            for &index in &self.network.junctions[junction].segments {
                let segment = &self.network.segments[index];
                visit(
                    segment.other_end(junction),
                    segment.length() * if self.driven[index] { RETRACE_COST } else { 1.0 },
                );
            }
        })
    }
}
