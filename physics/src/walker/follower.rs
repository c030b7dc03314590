use burgage_core::glam::{DVec3, Vec3Swizzles};

use super::{Controls, Walker};

/// A point is reached from this near on the map, in metres.
const NEAR: f64 = 0.08;
/// And from this near in height, which allows for a line drawn up the middle of a stair.
const NEAR_IN_HEIGHT: f64 = 1.0;
/// The speed is at most the distance to the next point over this many seconds, so corners are not
/// overshot.
const BRAKING: f64 = 0.1;
/// A walker who gets no nearer for this many ticks is stuck.
const PATIENCE: u32 = 240;

/// Steers a walker along a line of points on the ground, such as a route.
#[derive(Clone, Debug)]
pub struct Follower {
    points: Vec<DVec3>,
    speed: f64,
    next: usize,
    nearest: f64,
    ticks_without_progress: u32,
}

impl Follower {
    /// Goes to each point in turn, at up to `speed` metres a second.
    pub fn new(points: impl IntoIterator<Item = DVec3>, speed: f64) -> Self {
        let points = points.into_iter().collect();
        Self { points, speed, next: 0, nearest: f64::INFINITY, ticks_without_progress: 0 }
    }

    /// The controls for the next tick, or none once it has arrived. Call it once for each tick.
    pub fn steer(&mut self, walker: &Walker) -> Option<Controls> {
        let way = loop {
            let way = self.remaining().first()? - walker.position();
            if way.xz().length() > NEAR || way.y.abs() > NEAR_IN_HEIGHT {
                break way;
            }
            (self.next, self.nearest) = (self.next + 1, f64::INFINITY);
        };
        self.ticks_without_progress = self.ticks_without_progress.saturating_add(1);
        if way.length() < self.nearest - NEAR {
            (self.nearest, self.ticks_without_progress) = (way.length(), 0);
        }
        let level = way.with_y(0.0);
        Some(Controls::moving(level.normalize_or_zero() * self.speed.min(level.length() / BRAKING)))
    }

    /// The points that it has yet to reach.
    pub fn remaining(&self) -> &[DVec3] {
        &self.points[self.next..]
    }

    /// Whether the walker has come no nearer to the next point for 240 ticks.
    pub fn is_stuck(&self) -> bool {
        self.ticks_without_progress >= PATIENCE
    }
}
