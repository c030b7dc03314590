use burgage_core::{
    Bounds, Rng, Snapshot,
    glam::{DVec2, DVec3, Vec3},
};
use serde::{Deserialize, Serialize};

use super::{Order, Person};

/// Says where people walk. The simulation knows no cities, so it asks this.
pub trait Ways: Send + Sync + 'static {
    /// The ways of the people who belong to a square of the map, one each. `corner` is the square's
    /// least x and z.
    ///
    /// It must be a pure function. It is called once for each square, during the tick on which a
    /// player first comes near, so it should be quick. With islands, another thread calls it sooner.
    fn ways(&self, corner: DVec2, side: f64) -> Vec<Way>;

    /// What a pedestrian does next. With `None`, the default, they walk on for a second.
    ///
    /// It must be a pure function too. It is called whenever their last order has run out.
    fn steer(&self, person: &Person, rng: Rng) -> Option<Order> {
        let _ = (person, rng);
        None
    }

    /// A way between two points of the edited world, for a pedestrian whose own an edit has spoilt.
    /// With `None`, the default, they turn back short of the edit.
    ///
    /// It must be a pure function too. It runs on a thread of its own, and has a second of ticks to
    /// answer before one waits for it.
    fn detour(&self, world: &Snapshot, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        let _ = (world, from, to);
        None
    }
}

/// A line along which one pedestrian goes to and fro.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Way {
    pub(super) seed: u64,
    points: Box<[Vec3]>,
    pub(super) length: f64,
    pub(super) indoors: [bool; 2],
}

impl Way {
    /// Points on the ground, with x and z relative to the square's corner. The seed picks the
    /// pedestrian's pace, looks and starting place. A way with no length is ignored.
    pub fn new(seed: u64, points: impl IntoIterator<Item = DVec3>) -> Self {
        let mut points: Vec<_> = points.into_iter().map(|point| point.as_vec3()).collect();
        points.dedup();
        let mut way = Self { seed, points: points.into(), length: 0.0, indoors: [false; 2] };
        way.length = way.legs().map(|(from, to)| from.distance(to)).sum();
        way
    }

    /// Says which ends lie inside a door. There the pedestrian stays out of sight for a while.
    #[must_use]
    pub fn with_ends_indoors(self, first: bool, last: bool) -> Self {
        Self { indoors: [first, last], ..self }
    }

    fn legs(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        self.points.windows(2).map(|leg| (leg[0].as_dvec3(), leg[1].as_dvec3()))
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of_points(self.points.iter().map(|point| point.as_dvec3()))
    }

    /// Its points from one distance along it to another, which may be less.
    pub(super) fn between(&self, from: f64, to: f64) -> Vec<DVec3> {
        let stations = self.legs().scan(0.0, |gone, (start, end)| {
            *gone += start.distance(end);
            Some((*gone, end))
        });
        let inner = stations.filter(|(at, _)| from.min(to) < *at && *at < from.max(to));
        let mut inner = Vec::from_iter(inner.map(|(_, point)| point));
        if to < from {
            inner.reverse();
        }
        [vec![self.point(from)], inner, vec![self.point(to)]].concat()
    }

    /// The point this far along, or the nearer end.
    pub(super) fn point(&self, distance: f64) -> DVec3 {
        let (mut left, mut last) = (distance.max(0.0), DVec3::ZERO);
        for (from, to) in self.legs() {
            let length = from.distance(to);
            if left <= length {
                return from.lerp(to, left / length);
            }
            (left, last) = (left - length, to);
        }
        last
    }
}
