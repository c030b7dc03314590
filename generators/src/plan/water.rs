//! Water that has a level of its own.

use glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::polygon::Segment;

/// How high a body of water stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Waterline {
    /// Its level, if it is still.
    pub level: f64,
    pub depth: f64,
    /// The stretches of river that flow through it. It is as high as the nearest.
    pub course: Vec<[DVec3; 2]>,
}

impl Waterline {
    pub(crate) fn at(&self, point: DVec2) -> f64 {
        let levels = self.course.iter().map(|[a, b]| {
            let share = Segment::new(a.xz(), b.xz()).nearest_share(point);
            (a.xz().lerp(b.xz(), share).distance_squared(point), f64::lerp(a.y, b.y, share))
        });
        levels.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.level, |nearest| nearest.1)
    }
}
