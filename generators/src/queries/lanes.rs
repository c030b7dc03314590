//! Where cars drive: on the right, clear of those that are parked.

use burgage_core::{Frame, Prop, Rng};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    kinds::StreetKind,
    models::model,
    plan::{
        layout::CAR_COLOURS,
        road::Road,
        town::TownPlan,
        way::{CROSSING_WIDTH, PARKING, Structure, Way},
    },
    polygon::{Rect, raised},
    tree::city::{City, within_world},
};

/// The least free width, in metres, in which two cars pass, and in which one does.
const TWO_WAY: f64 = 4.6;
const ONE_WAY: f64 = 2.8;
/// A car keeps its middle within this many metres of the edge of what is free.
const FROM_KERB: f64 = 1.75;
/// A road between towns joins a street that ends within this many metres of it.
const GATE: f64 = 15.0;

/// One way along a street or a road. It may change in any release.
#[doc(hidden)]
pub struct StreetLane {
    pub points: Vec<DVec3>,
    pub junctions: [DVec3; 2],
    /// In metres a second.
    pub speed: f64,
    pub rank: u8,
    /// The mean metres between its cars.
    pub spacing: f64,
    pub ends_at_crossing: bool,
}

/// What a junction is known by, in whichever plan it is found.
fn name_of(place: DVec2) -> DVec3 {
    raised((place * 64.0 + 0.31).floor() / 64.0, 0.0)
}

/// The width of a way's carriageway that is not parked on, and how far aside its middle is.
fn free_width(way: &Way) -> (f64, f64) {
    let [right, left] = way.parking().map(|parks| if parks { PARKING } else { 0.0 });
    (way.section.carriageway - right - left, (left - right) / 2.0)
}

fn takes_cars(way: &Way) -> bool {
    let is_dug = way.structure != Structure::Tunnel
        || way.sweep.as_ref().is_some_and(|it| it.headroom > 2.2);
    let least = if way.sweep.is_some() { ONE_WAY } else { TWO_WAY };
    way.is_driven() && is_dug && free_width(way).0 >= least
}

/// The lane that leaves a way's end, if there is one.
fn lane_of(town: &TownPlan, way: &Way, from: usize) -> Option<StreetLane> {
    let (width, middle) = free_width(way);
    // A street with no room to pass is taken to run one way, as it was drawn.
    let only = way.sweep.as_ref().and_then(|it| it.one_way).or((width < TWO_WAY).then_some(0));
    (takes_cars(way) && only.is_none_or(|end| usize::from(end) == from)).then_some(())?;
    let right = (width / 2.0 - FROM_KERB).max(if only.is_some() { 0.0 } else { width / 4.0 });
    let is_crossing = way.junctions.map(|junction| {
        let arms = town.network.junctions[junction].arms.iter();
        arms.filter(|arm| takes_cars(&town.network.ways[arm.way])).count() > 2
    });

    // It stops behind the painted crossing, and leaves room for a curve at a bend.
    let mut trims = [0, 1].map(|end| match is_crossing[end] {
        true => way.landings[end] + way.crossings().map_or(0.0, |_| CROSSING_WIDTH + 1.2),
        false => way.landings[end].max((way.length() * 0.3).min(2.5)),
    });
    let squeeze = (way.length() * 0.95 / (trims[0] + trims[1])).min(1.0);
    trims = trims.map(|trim| trim * squeeze);
    let [first, last] = [trims[0], way.length() - trims[1]];
    let breaks = way.ramp().into_iter().flatten().filter(|at| (first..last).contains(at));
    let stations = [first].into_iter().chain(breaks).chain([last]);
    let aside = middle + if from == 0 { right } else { -right };
    let mut points = Vec::from_iter(stations.map(|at| town.origin() + way.point(at, aside)));
    if from == 1 {
        points.reverse();
    }
    let (speed, spacing) = match way.kind {
        StreetKind::Avenue => (13.0, 35.0),
        StreetKind::Street => (10.0, 55.0),
        StreetKind::Lane => (4.0, 400.0),
        _ => (8.0, 110.0),
    };
    let junctions = [from, 1 - from].map(|end| name_of(town.centre + way.ends[end]));
    let (rank, ends_at_crossing) = (way.kind as u8, is_crossing[1 - from]);
    Some(StreetLane { points, junctions, speed, rank, spacing, ends_at_crossing })
}

fn lanes_of(road: &Road) -> Vec<StreetLane> {
    let Some((first, last)) = road.stretches.first().zip(road.stretches.last()) else {
        return Vec::new();
    };
    let [start, end] = [first.ends[0], last.ends[1]].map(|end| name_of(end.xz()));
    let aside = first.section.carriageway / 4.0;
    let back = road.points(-aside).into_iter().rev().collect();
    let lanes =
        [(road.points(aside), [start, end]), (back, [end, start])].map(|(points, junctions)| {
            StreetLane {
                points,
                junctions,
                speed: 19.0,
                rank: 0,
                spacing: 250.0,
                ends_at_crossing: false,
            }
        });
    lanes.into()
}

impl City {
    /// The lanes that may pass through the square within `radius` of a point.
    #[doc(hidden)]
    pub fn lanes_near(&self, point: DVec2, radius: f64) -> Vec<StreetLane> {
        let (area, mut lanes) = (Rect::square(within_world(point), radius + 8.0), Vec::new());
        for town in self.source.plans(area) {
            for way in town.network.near(area.moved(-town.centre)) {
                lanes.extend(
                    (0..2).filter_map(|from| lane_of(&town, &town.network.ways[way], from)),
                );
            }
        }
        lanes.extend(self.source.roads(area).iter().flat_map(|road| lanes_of(road)));
        lanes
    }

    /// The lanes that leave the junction at which one ends.
    #[doc(hidden)]
    pub fn lanes_from(&self, junction: DVec3) -> Vec<StreetLane> {
        let mut lanes = self.lanes_near(junction.xz(), GATE - 8.0);
        let gap = |lane: &StreetLane| lane.junctions[0].distance(junction);
        // A road's end and the street's that it meets are known by different points.
        let is_gate = self
            .source
            .roads(Rect::square(junction.xz(), GATE))
            .iter()
            .flat_map(|it| lanes_of(it))
            .any(|it| gap(&it) < GATE);
        lanes.retain(|lane| gap(lane) <= if is_gate { GATE } else { 0.0 });
        lanes
    }

    /// What the car with a seed looks like, at the origin.
    #[doc(hidden)]
    pub fn vehicle(seed: u64) -> Prop {
        let mut rng = Rng::new(seed);
        let model = if rng.chance(0.12) { model!("van") } else { model!("car") };
        Prop::new(model, Frame::WORLD).with_tint(CAR_COLOURS[rng.below(CAR_COLOURS.len())])
    }
}
