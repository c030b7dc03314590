//! The towns that a walk passes through, and the roads between them.

use std::sync::Arc;

use glam::{DVec2, DVec3, Vec3Swizzles};
use smallvec::SmallVec;

use super::{Router, ends::End, graph::Graph};
use crate::{
    plan::{network::WAY_REACH, town::TownPlan},
    polygon::{Rect, Segment, raised},
    tree::city::{City, within_world},
};

/// How far inside the right-hand edge of a road people walk.
const ROAD_MARGIN: f64 = 0.8;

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

/// A town's pavements or a road's edge, as numbered places that are joined by straight lines.
pub(super) enum Stage {
    Town(Arc<TownPlan>),
    Road(Vec<DVec3>),
}

impl Stage {
    pub fn place(&self, index: usize) -> DVec3 {
        match self {
            Self::Town(town) => town.origin() + town.footways().places[index],
            Self::Road(points) => points[index],
        }
    }

    /// The places that one is joined to, and whether that is across a street.
    pub fn links(&self, index: usize) -> SmallVec<[(usize, bool); 3]> {
        match self {
            Self::Town(town) => town.footways().links[index].clone(),
            Self::Road(points) => {
                let beside = [index.wrapping_sub(1), index + 1].into_iter();
                beside.filter(|&next| next < points.len()).map(|next| (next, false)).collect()
            }
        }
    }

    /// The lines that may pass through an area, each by its places with the lesser first.
    pub fn lines_in(&self, area: Rect) -> Vec<[usize; 2]> {
        let places = match self {
            Self::Town(town) => {
                let ways = town.network.near(area.grown(WAY_REACH / 2.0).moved(-town.centre));
                Vec::from_iter(
                    ways.iter().flat_map(|&way| &town.footways().pavements[way]).flatten().copied(),
                )
            }
            Self::Road(points) => Vec::from_iter((1..points.len()).filter(|&next| {
                Segment::new(points[next - 1].xz(), points[next].xz()).bounds().touches(area)
            })),
        };
        let from =
            |at: usize| self.links(at).into_iter().map(move |(to, _)| [at.min(to), at.max(to)]);
        let mut lines = Vec::from_iter(places.into_iter().flat_map(from));
        lines.sort_unstable();
        lines.dedup();
        lines
    }

    /// The line nearest to a point, and the place on it.
    pub fn nearest(&self, point: DVec2) -> Option<([usize; 2], DVec3)> {
        let ([a, b], place) = match self {
            Self::Town(town) => {
                let (ends, place) = town.footways().nearest(&town.network, point - town.centre)?;
                (ends, town.origin() + place)
            }
            Self::Road(points) => {
                let places = points.windows(2).zip(1..).map(|(line, next)| {
                    let share = Segment::new(line[0].xz(), line[1].xz()).nearest_share(point);
                    ([next - 1, next], line[0].lerp(line[1], share))
                });
                places
                    .min_by(|a, b| a.1.xz().distance(point).total_cmp(&b.1.xz().distance(point)))?
            }
        };
        Some(([a.min(b), a.max(b)], place))
    }
}

impl City {
    /// The farthest apart that the ends of a [`walking_route`](Self::walking_route) may be, in metres.
    pub const LONGEST_WALK: f64 = 200_000.0;

    /// A walk along pavements, over crossings and by the side of roads, at the height of the ground.
    ///
    /// It runs from the pavement nearest to `from` to that nearest to `to`, and knows of no edits.
    /// It is the shortest within each settlement, and between them it takes the
    /// roads that keep nearest to the straight line.
    pub fn walking_route(&self, from: DVec2, to: DVec2) -> Result<Vec<DVec3>, WalkError> {
        let ends = [from, to].map(|end| End::Pavement(raised(within_world(end), 0.0)));
        let stages = self.itinerary(ends.each_ref().map(|end| end.position().xz()))?;
        let router = Router::without_memory(self.clone());
        let points = Graph::over(stages, &router, None, &ends, &[]).and_then(Graph::search);
        points.ok().flatten().ok_or_else(|| self.no_way(ends[0].position()))
    }

    pub(super) fn no_way(&self, from: DVec3) -> WalkError {
        WalkError::NoWay(self.town_near(within_world(from.xz())).centre)
    }

    /// Towns and roads by turns, from the town nearest to one point to that nearest to another.
    pub(super) fn itinerary(&self, [from, to]: [DVec2; 2]) -> Result<Vec<Stage>, WalkError> {
        if from.distance(to) > Self::LONGEST_WALK {
            return Err(WalkError::TooFar(from.distance(to)));
        }
        if let Some(most) = self.source.longest_walk() {
            let area = Rect::of_points([from, to]).grown(from.distance(to) / 4.0);
            return match from.distance(to) > most {
                true => Err(WalkError::TooFarOnMap(from.distance(to), most)),
                false => Ok(vec![Stage::Town(self.source.plan_round(area))]),
            };
        }
        let (mut id, goal) = (self.source.nearest(from), self.source.nearest(to));
        let aside = self.source.style().city.streets.road.carriageway / 2.0 - ROAD_MARGIN;
        let mut stages = vec![Stage::Town(self.source.plan(id))];
        while id != goal {
            let next =
                self.source.neighbours(id).into_iter().min_by_key(|it| it.distance_squared(goal));
            let next = next.ok_or(WalkError::NoWay(from))?;
            stages.push(Stage::Road(self.source.road_between([id, next], aside)));
            stages.push(Stage::Town(self.source.plan(next)));
            id = next;
        }
        Ok(stages)
    }
}
