//! Routes on foot.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{search::cheapest_way, within_world};
use crate::city::{
    City,
    plane::{lift, nearest_on},
    roads::Link,
    towns::Town,
};

/// Waiting to cross a street is worth this many metres.
const CROSSING_COST: f64 = 6.0;
/// How far inside the right-hand edge of a road people walk.
const ROAD_MARGIN: f64 = 0.8;

/// Why there is no [`walking_route`](City::walking_route).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// The ends are more than [`City::LONGEST_WALK`] apart.
    #[error("the ends are {0:.0} m apart, and a route is found up to {max} m", max = City::LONGEST_WALK)]
    TooFar(f64),
    /// The style's blocks are so small for its streets that a settlement's pavements do not join.
    #[error("the pavements of the settlement at {0} do not join; the style's blocks are too small")]
    NoWay(DVec2),
}

impl City {
    /// The farthest apart that the ends of a [`walking_route`](Self::walking_route) may be, in metres.
    pub const LONGEST_WALK: f64 = 200_000.0;

    /// A walk along pavements, over crossings and by the side of roads, at the height of the ground.
    ///
    /// It runs from the pavement nearest to `from` to that nearest to `to`; within a block, that is
    /// the block's own. It is the shortest within each settlement, and between them it takes the
    /// roads that keep nearest to the straight line.
    pub fn walking_route(&self, from: DVec2, to: DVec2) -> Result<Vec<DVec3>, WalkError> {
        let (from, to) = (within_world(from), within_world(to));
        if from.distance(to) > Self::LONGEST_WALK {
            return Err(WalkError::TooFar(from.distance(to)));
        }
        let (mut town, goal) = (self.town_near(from), self.atlas.nearest_site(to).cell);
        let (mut start, mut points) = (from, Vec::new());
        while town.site.cell != goal {
            let left = goal - town.site.cell;
            let axis = usize::from(left.y.abs() > left.x.abs());
            let gate = if left[axis] > 0 { axis } else { axis + 2 };
            let link = Link::at_gate(town.site.cell, gate).expect("it leads towards a site");
            let aside = self.atlas.rules().streets.road.carriageway / 2.0 - ROAD_MARGIN;
            let road = self.atlas.road(link).points_from_gate(gate, aside);
            let exit = beside_gate(&town, gate, aside);
            through(&town, start, exit, &mut points)?;
            // A pavement ends in a point, so the way steps off it first, and cuts no corner.
            points.push(lift(exit, town.site.level));
            town = self.atlas.town(if gate < 2 { link.to() } else { link.from });
            start = beside_gate(&town, (gate + 2) % 4, -aside);
            points.extend(road);
            points.push(lift(start, town.site.level));
        }
        through(&town, start, to, &mut points)?;
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        Ok(points)
    }
}

/// A point just inside a gate, to the right of one who leaves by it.
fn beside_gate(town: &Town, gate: usize, aside: f64) -> DVec2 {
    let (place, outward) = town.site.gate(gate);
    place + outward.rotate(DVec2::new(-8.0, aside))
}

/// Adds the walk between the pavements nearest to two points.
fn through(town: &Town, from: DVec2, to: DVec2, points: &mut Vec<DVec3>) -> Result<(), WalkError> {
    let (ways, no_way) = (town.footways(), || WalkError::NoWay(town.site.centre));
    let (first, start) = nearest_pavement(town, from).ok_or_else(no_way)?;
    let (last, end) = nearest_pavement(town, to).ok_or_else(no_way)?;
    // The two ends join the graph as its last two nodes.
    let (source, sink) = (ways.places.len(), ways.places.len() + 1);
    let place = |node: usize| {
        ways.places.get(node).copied().unwrap_or(if node == source { start } else { end })
    };
    let onward = |node: usize, visit: &mut dyn FnMut(usize, f64)| {
        let mut step =
            |next: usize, extra: f64| visit(next, place(node).distance(place(next)) + extra);
        if node == source {
            first.into_iter().for_each(|next| step(next, 0.0));
        } else {
            ways.links[node]
                .iter()
                .for_each(|&(next, crosses)| step(next, if crosses { CROSSING_COST } else { 0.0 }));
        }
        if last.contains(&node) || node == source && first == last {
            step(sink, 0.0);
        }
    };
    let way = cheapest_way(sink + 1, source, |node| node == sink, onward).ok_or_else(no_way)?;
    let kerb = town.rules().streets.kerb_height;
    points.extend(way.into_iter().map(|node| town.origin() + lift(place(node), kerb)));
    Ok(())
}

/// The stretch of pavement nearest to a point of the world, and the place on it.
fn nearest_pavement(town: &Town, point: DVec2) -> Option<([usize; 2], DVec2)> {
    let (ways, local) = (town.footways(), point - town.origin().xz());
    let own = town.block_at(local).filter(|&block| !ways.pavements[block].is_empty());
    let blocks = own.map_or(&ways.pavements[..], |block| &ways.pavements[block..=block]);
    let places = blocks
        .iter()
        .flatten()
        .map(|&[a, b]| ([a, b], nearest_on(ways.places[a], ways.places[b], local)));
    places.min_by(|a, b| a.1.distance_squared(local).total_cmp(&b.1.distance_squared(local)))
}
