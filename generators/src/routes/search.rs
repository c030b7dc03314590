//! A* over the graph, which works a leg out only when it is about to take it.

use std::{cmp::Reverse, collections::BinaryHeap};

use burgage_core::QueryError;
use glam::{DVec3, I64Vec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{
    graph::{Graph, Leg, Stop},
    itinerary::Stage,
    router::length,
    surface::Patch,
    tile::{STEP, area_of, cell_at, tile_of},
};
use crate::plan::network::micrometres;

/// Waiting to cross a street is worth this many metres.
const CROSSING_COST: f64 = 6.0;
/// Open ground may have things on it that the plans do not tell of, so it counts this many times
/// its length, and this many metres more.
const OPEN_GROUND_COST: (f64, f64) = (2.0, 10.0);
/// A spot is on the surface if a foothold is within this many metres.
const ON_SURFACE: f64 = 0.2;

/// A leg that may be taken.
struct Move {
    from: Option<Stop>,
    to: Stop,
    leg: Leg,
    /// The points between its ends, once it is known to be open.
    between: Option<Vec<DVec3>>,
    /// From the start to its far end.
    cost: f64,
    stage: usize,
}

#[derive(Default)]
struct Search {
    moves: Vec<Move>,
    /// Later stages first, so that a long walk never goes back to search the towns behind it.
    frontier: BinaryHeap<(usize, Reverse<(u64, usize)>)>,
    /// The move by which each stop was reached.
    reached: FxHashMap<Stop, usize>,
    /// Where each stage is left.
    exits: Vec<DVec3>,
}

fn cost(leg: Leg, metres: f64) -> f64 {
    match leg {
        Leg::Crossing => metres + CROSSING_COST,
        Leg::OpenGround => metres * OPEN_GROUND_COST.0 + OPEN_GROUND_COST.1,
        _ => metres,
    }
}

impl Search {
    /// Queues a leg from a stop that has been reached, at the least that it may cost.
    fn offer(&mut self, graph: &Graph, from: Stop, to: Stop, leg: Leg) {
        let Some(&last) = self.reached.get(&from).filter(|_| !self.reached.contains_key(&to))
        else {
            return;
        };
        let stage = match to {
            Stop::Place(stage, _) => Some(stage),
            Stop::Spot(spot) => graph.spots[spot].stage,
            Stop::Patch(_) => None,
        };
        let (last, metres) = (&self.moves[last], graph.position(from).distance(graph.position(to)));
        let (cost, stage) = (last.cost + cost(leg, metres), stage.unwrap_or(last.stage));
        self.push(graph, Move { from: Some(from), to, leg, between: None, cost, stage });
    }

    fn push(&mut self, graph: &Graph, next: Move) {
        let left = graph.position(next.to).distance(self.exits[next.stage]);
        self.frontier
            .push((next.stage, Reverse((micrometres(next.cost + left), self.moves.len()))));
        self.moves.push(next);
    }
}

impl Graph<'_> {
    /// The points of the route, if there is one.
    pub fn search(mut self) -> Result<Option<Vec<DVec3>>, QueryError> {
        let Some([start, goal]) = self.ends else { return Ok(None) };
        let exit = |stage: usize| match (self.stages.get(stage), self.stages.get(stage + 1)) {
            (Some(Stage::Road(road)), _) => road[road.len() - 1],
            (_, Some(Stage::Road(road))) => road[0],
            _ => self.position(goal),
        };
        let mut search =
            Search { exits: (0..=self.stages.len()).map(exit).collect(), ..Search::default() };
        let between = Some(Vec::new());
        search.push(
            &self,
            Move { from: None, to: start, leg: Leg::Straight, between, cost: 0.0, stage: 0 },
        );
        while let Some((_, Reverse((_, number)))) = search.frontier.pop() {
            let Move { from, to, leg, ref between, stage, .. } = search.moves[number];
            if search.reached.contains_key(&to) {
                continue;
            }
            if let Some(from) = from.filter(|_| between.is_none()) {
                let Some(line) = self.line(from, to, leg)? else { continue };
                let between = Some(line[1..line.len() - 1].to_vec());
                if line.len() > 2 {
                    let cost = search.moves[search.reached[&from]].cost + cost(leg, length(&line));
                    search.push(&self, Move { from: Some(from), to, leg, between, cost, stage });
                    continue;
                }
            }
            search.reached.insert(to, number);
            if to == goal {
                return self.points(&search, goal);
            }
            let onward = self.onward(to)?;
            // Links that were found meanwhile may leave from stops that are already behind.
            for (from, next, leg) in std::mem::take(&mut self.fresh) {
                if from != to {
                    search.offer(&self, from, next, leg);
                }
            }
            onward.into_iter().for_each(|(next, leg)| search.offer(&self, to, next, leg));
        }
        Ok(None)
    }

    fn onward(&mut self, stop: Stop) -> Result<Vec<(Stop, Leg)>, QueryError> {
        let (point, mut onward) = (self.position(stop), Vec::new());
        self.look_round(&[point])?;
        match stop {
            Stop::Place(stage, place) => {
                for (next, crosses) in self.stages[stage].links(place) {
                    self.look_round(&[point, self.stages[stage].place(next)])?;
                    onward.push((
                        Stop::Place(stage, next),
                        if crosses { Leg::Crossing } else { Leg::Straight },
                    ));
                }
            }
            Stop::Spot(_) => {
                onward.extend(self.foothold(stop)?.map(|(_, it)| (Stop::Patch(it), Leg::Surface)))
            }
            Stop::Patch(patch) => {
                let neighbours = self.surface.neighbours(patch)?.into_iter();
                onward.extend(neighbours.map(|next| (Stop::Patch(next), Leg::Surface)));
                // A spot's foothold may lie just over the border of its tile.
                let tiles = (0..9).map(|at| patch.0 + I64Vec2::new(at % 3 - 1, at / 3 - 1));
                let spots = tiles.filter_map(|tile| self.in_tile.get(&tile)).flatten().copied();
                let near = area_of(patch.0).grown(ON_SURFACE);
                for spot in Vec::from_iter(spots.filter(|&it| near.owns(self.position(it).xz()))) {
                    if self.foothold(spot)?.is_some_and(|(_, own)| own == patch) {
                        onward.push((spot, Leg::Surface));
                    }
                }
            }
        }
        onward.extend(self.links.get(&stop).into_iter().flatten());
        Ok(onward)
    }

    fn foothold(&mut self, spot: Stop) -> Result<Option<(DVec3, Patch)>, QueryError> {
        let point = self.position(spot);
        match self.surface.spans.contains_key(&tile_of(cell_at(point.xz()))) {
            true => self.surface.foothold(point, ON_SURFACE, [-STEP, STEP]),
            false => Ok(None),
        }
    }

    /// The points of a leg, unless it is barred.
    fn line(&mut self, from: Stop, to: Stop, leg: Leg) -> Result<Option<Vec<DVec3>>, QueryError> {
        let ends @ [first, last] = [from, to].map(|stop| self.position(stop));
        let joined = |between: Vec<DVec3>| [&[first][..], &between, &[last]].concat();
        let from_first = |line: &[DVec3]| match line[0] == first {
            true => line.to_vec(),
            false => line.iter().rev().copied().collect(),
        };
        if !matches!(leg, Leg::Straight | Leg::Crossing | Leg::Surface) {
            // This is cheap, and rules out most of what an edit has harmed.
            self.look_round(&ends)?;
            if !ends.iter().all(|&end| self.is_unharmed(&[end, end])) {
                return Ok(None);
            }
        }
        let line = match leg {
            Leg::Surface => return Ok(Some(ends.to_vec())),
            Leg::Straight | Leg::Crossing => Some(ends.to_vec()),
            Leg::Room(house, room, is_promised) => self.houses[house]
                .across(room, first, last)
                .or(is_promised.then(Vec::new))
                .map(joined),
            Leg::Passage(house, passage) => {
                Some(from_first(&self.houses[house].passages[passage].line))
            }
            Leg::Line(line) => Some(from_first(&self.lines[line])),
            Leg::OpenGround => {
                self.router.city.as_ref().and_then(|it| it.open_walk(first, last)).map(joined)
            }
        };
        line.iter().try_for_each(|line| self.look_round(line))?;
        Ok(line.filter(|line| self.is_unharmed(line)))
    }

    /// The way by which a stop was reached, with each run of patches walked in detail.
    fn points(&mut self, search: &Search, goal: Stop) -> Result<Option<Vec<DVec3>>, QueryError> {
        let by = |stop: Stop| &search.moves[search.reached[&stop]];
        let mut moves = Vec::from_iter(std::iter::successors(Some(by(goal)), |it| it.from.map(by)));
        let (mut points, mut patches, mut last) = (Vec::new(), Vec::new(), goal);
        while let Some(Move { to, between, .. }) = moves.pop() {
            if let Stop::Patch(patch) = to {
                patches.push(*patch);
                continue;
            }
            if !patches.is_empty() {
                let footholds = self.foothold(last)?.zip(self.foothold(*to)?);
                let crossing = footholds.and_then(|(a, b)| self.surface.cross(a.0, b.0, &patches));
                let Some(crossing) = crossing else { return Ok(None) };
                points.extend(crossing.iter());
                patches.clear();
            }
            points.extend(between.iter().flatten().chain([&self.position(*to)]));
            last = *to;
        }
        points.dedup_by(|a: &mut DVec3, b| a.distance(*b) < 0.01);
        Ok(Some(points))
    }
}
