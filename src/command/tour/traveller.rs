use burgage::{ObserverId, glam::DVec3};

/// An observer on a line of points.
pub struct Traveller {
    pub observer: ObserverId,
    points: Vec<DVec3>,
    /// How far along the line each point is.
    distances: Vec<f64>,
}

impl Traveller {
    pub fn new(observer: ObserverId, points: Vec<DVec3>) -> Self {
        let legs = points.windows(2).scan(0.0, |so_far, leg| {
            *so_far += leg[0].distance(leg[1]);
            Some(*so_far)
        });
        Self { observer, distances: std::iter::once(0.0).chain(legs).collect(), points }
    }

    /// Where it is after so many metres. It stops at the end of its line.
    pub fn position(&self, metres: f64) -> DVec3 {
        let next = self.distances.partition_point(|&distance| distance <= metres).max(1);
        let Some(&ahead) = self.points.get(next) else { return self.points[next - 1] };
        let (from, to) = (self.distances[next - 1], self.distances[next]);
        let behind = self.points[next - 1];
        behind + (ahead - behind) * ((metres - from) / (to - from))
    }
}
