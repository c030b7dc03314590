use std::sync::Arc;

use burgage_core::{Bounds, glam::DVec3};
use serde::{Deserialize, Serialize};

/// Points joined by straight legs, each with its distance from the first. Clones are cheap.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Line(Arc<(Vec<DVec3>, Vec<f64>)>);

impl Line {
    pub fn new(points: impl IntoIterator<Item = DVec3>) -> Self {
        let mut points = Vec::from_iter(points);
        points.dedup_by(|a, b| a.distance_squared(*b) < 1e-6);
        let stations = points.iter().scan((0.0, None), |(gone, last), &point| {
            *gone += last.replace(point).map_or(0.0, |last: DVec3| last.distance(point));
            Some(*gone)
        });
        let stations = stations.collect();
        Self(Arc::new((points, stations)))
    }

    /// A smooth turn from one point and direction to another.
    pub fn curve((from, out): (DVec3, DVec3), (to, on): (DVec3, DVec3)) -> Self {
        // One that turns right round needs room ahead to do so.
        let pull = (from.distance(to) * 0.4).max(if out.dot(on) < -0.7 { 3.0 } else { 0.0 });
        let [b, c] = [from + out * pull, to - on * pull];
        let steps = (2.0 * pull + b.distance(c)).ceil().clamp(1.0, 64.0);
        Self::new((0..=steps as u32).map(|step| {
            let share = f64::from(step) / steps;
            let [a, b, c] = [from.lerp(b, share), b.lerp(c, share), c.lerp(to, share)];
            a.lerp(b, share).lerp(b.lerp(c, share), share)
        }))
    }

    pub fn points(&self) -> &[DVec3] {
        &self.0.0
    }

    pub fn length(&self) -> f64 {
        self.0.1.last().copied().unwrap_or(0.0)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of_points(self.points().iter().copied())
    }

    /// The point this far along, or the nearer end, and the unit direction there.
    pub fn at(&self, distance: f64) -> (DVec3, DVec3) {
        let (points, stations) = &*self.0;
        if points.len() < 2 {
            return (points.first().copied().unwrap_or_default(), DVec3::Z);
        }
        let next = stations.partition_point(|&at| at <= distance).clamp(1, points.len() - 1);
        let (direction, length) = (points[next] - points[next - 1]).normalize_and_length();
        (
            points[next - 1] + direction * (distance - stations[next - 1]).clamp(0.0, length),
            direction,
        )
    }

    /// How far along it comes nearest to a point.
    pub fn nearest(&self, point: DVec3) -> f64 {
        let legs = self.points().windows(2).zip(&self.0.1).map(|(leg, station)| {
            let (direction, length) = (leg[1] - leg[0]).normalize_and_length();
            let along = direction.dot(point - leg[0]).clamp(0.0, length);
            ((leg[0] + direction * along).distance(point), station + along)
        });
        legs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, along)| along)
    }

    /// What is left of it after a distance.
    pub fn beyond(&self, distance: f64) -> Self {
        let rest = self.points().iter().zip(&self.0.1).filter(|(_, at)| **at > distance);
        Self::new([self.at(distance).0].into_iter().chain(rest.map(|(point, _)| *point)))
    }
}
