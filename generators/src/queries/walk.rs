//! Routes on foot.

use glam::{DVec2, DVec3, Vec3Swizzles};
use pathfinding::directed::astar::astar;

use crate::{
    kinds::BuildingKind,
    plan::{network::micrometres, town::TownPlan},
    polygon::{Obstacles, Rect, Ring, distance_to_edge, raised},
    tree::city::{City, within_world},
};

/// Waiting to cross a street is worth this many metres.
const CROSSING_COST: f64 = 6.0;
/// How far inside the right-hand edge of a road people walk.
const ROAD_MARGIN: f64 = 0.8;
/// How far out of its way the walk from a door may go, and how far it keeps from walls.
const DETOUR: f64 = 25.0;
const CLEARANCE: f64 = 0.5;

/// Why there is no [`walking_route`](City::walking_route).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// The ends are more than [`City::LONGEST_WALK`] apart.
    #[error("the ends are {0:.0} m apart, and a route is found up to {max} m", max = City::LONGEST_WALK)]
    TooFar(f64),
    /// The ends are this far apart, which is more than the limit on a map.
    #[error("the ends are {0:.0} m apart, and on a map a route is found up to {1} m")]
    TooFarOnMap(f64, f64),
    /// No pavements join the ends: a map's footprints leave no room, or a style's blocks are too small.
    #[error("the pavements of the settlement at {0} do not join")]
    NoWay(DVec2),
}

impl City {
    /// The farthest apart that the ends of a [`walking_route`](Self::walking_route) may be, in metres.
    pub const LONGEST_WALK: f64 = 200_000.0;

    /// A walk along pavements, over crossings and by the side of roads, at the height of the ground.
    ///
    /// It runs from the pavement nearest to `from` to that nearest to `to`.
    /// It is the shortest within each settlement, and between them it takes the
    /// roads that keep nearest to the straight line.
    pub fn walking_route(&self, from: DVec2, to: DVec2) -> Result<Vec<DVec3>, WalkError> {
        let (from, to) = (within_world(from), within_world(to));
        if from.distance(to) > Self::LONGEST_WALK {
            return Err(WalkError::TooFar(from.distance(to)));
        }
        if let Some(most) = self.source.longest_walk().filter(|&most| from.distance(to) > most) {
            return Err(WalkError::TooFarOnMap(from.distance(to), most));
        }
        let (mut id, goal) = (self.source.nearest(from), self.source.nearest(to));
        let (mut start, mut points) = (from, Vec::new());
        let aside = self.source.style().city.streets.road.carriageway / 2.0 - ROAD_MARGIN;
        while id != goal {
            let next = self
                .source
                .neighbours(id)
                .into_iter()
                .min_by_key(|next| next.distance_squared(goal));
            let next = next.ok_or(WalkError::NoWay(start))?;
            let road = self.source.road_between([id, next], aside);
            through(&self.source.plan(id), start, road[0].xz(), &mut points)?;
            (id, start) = (next, road[road.len() - 1].xz());
            points.extend(road);
        }
        let town = match self.source.longest_walk() {
            Some(_) => {
                self.source.plan_round(Rect::of_points([from, to]).grown(from.distance(to) / 4.0))
            }
            None => self.source.plan(id),
        };
        through(&town, start, to, &mut points)?;
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        Ok(points)
    }

    /// The way on from a point before a building's door: along its terrace, and round other
    /// buildings, to the pavement.
    #[doc(hidden)]
    pub fn way_out(&self, door: DVec3) -> Vec<DVec3> {
        let town = self.town_near(door.xz());
        let Some((_, pavement)) = town.footways().nearest(&town.network, door.xz() - town.centre)
        else {
            return Vec::new();
        };
        let around = Rect::of_points([door.xz() - town.centre, pavement.xz()]).grown(DETOUR);
        let layouts =
            Vec::from_iter(town.blocks_in(around).into_iter().map(|block| town.layout(block)));
        let buildings =
            layouts.iter().flat_map(|layout| layout.buildings.iter().zip(&layout.gates));
        let buildings = buildings.filter(|(building, _)| building.kind() != BuildingKind::Canopy);
        let near = Vec::from_iter(buildings.filter_map(|(building, gate)| {
            let outline = Ring::from_iter(
                building.footprint().outline().iter().map(|&corner| corner - town.centre),
            );
            Rect::of_points(outline.iter().copied()).touches(around).then_some((outline, *gate))
        }));

        // A terrace is left by its gate, which may be nearer to another pavement.
        let start = door.with_x(door.x - town.centre.x).with_z(door.z - town.centre.y);
        let distance = |outline: &Ring| distance_to_edge(outline, start.xz());
        let gate = near
            .iter()
            .min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)))
            .and_then(|own| own.1);
        let mut stops = Vec::from_iter(
            gate.iter().flat_map(|gate| [gate.inner, gate.outer]).map(|at| raised(at, door.y)),
        );
        stops.extend(gate.and_then(|gate| gate.foot));
        let from_gate =
            stops.last().and_then(|last| town.footways().nearest(&town.network, last.xz()));
        stops.push(from_gate.map_or(pavement, |(_, place)| place));

        let (walls, mut points) =
            (Obstacles::new(None, near.into_iter().map(|(outline, _)| outline)), vec![start]);
        for stop in stops {
            let from = points[points.len() - 1];
            let turns = walls.search(from.xz(), stop.xz(), CLEARANCE).unwrap_or_default();
            points.extend(turns.into_iter().map(|turn| raised(turn, from.y)).chain([stop]));
        }
        points[1..].iter().map(|&point| town.origin() + point).collect()
    }
}

/// Adds the walk between the pavements nearest to two points.
fn through(
    town: &TownPlan,
    from: DVec2,
    to: DVec2,
    points: &mut Vec<DVec3>,
) -> Result<(), WalkError> {
    let (ways, no_way) = (town.footways(), || WalkError::NoWay(town.centre));
    let nearest =
        |point: DVec2| ways.nearest(&town.network, point - town.centre).ok_or_else(no_way);
    let ((first, start), (last, end)) = (nearest(from)?, nearest(to)?);
    // The two ends join the graph as its last two nodes.
    let (source, sink) = (ways.places.len(), ways.places.len() + 1);
    let place = |node: usize| {
        ways.places.get(node).copied().unwrap_or(if node == source { start } else { end })
    };
    let cost = |from: usize, to: usize, crosses: bool| {
        micrometres(place(from).distance(place(to)) + if crosses { CROSSING_COST } else { 0.0 })
    };
    let from_source = first.map(|next| (next, false));
    let onward = |&node: &usize| {
        let links = ways.links.get(node).map_or(&from_source[..], |links| links);
        let arrives = last.contains(&node) || node == source && first == last;
        let links = links.iter().copied().chain(arrives.then_some((sink, false)));
        links.map(move |(next, crosses)| (next, cost(node, next, crosses)))
    };
    let (way, _) = astar(&source, onward, |&node| cost(node, sink, false), |&node| node == sink)
        .ok_or_else(no_way)?;
    points.extend(way.into_iter().map(|node| town.origin() + place(node)));
    Ok(())
}
