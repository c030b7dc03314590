//! Runs the walker down the streets, so that a frame rate is measured the same way each time.

use std::time::Duration;

use burgage::{glam::DVec3, physics::Controls};

use super::player::Player;

/// It heads for the first point that is farther than this, in metres, which rounds the corners.
const LOOK_AHEAD: f64 = 4.0;
/// The share of a turn that the head has yet to make after a second.
const LAG: f64 = 0.05;

pub struct Autopilot {
    /// The last is the next.
    points: Vec<DVec3>,
    time_left: Duration,
}

impl Autopilot {
    pub fn new(mut points: Vec<DVec3>, duration: Duration) -> Self {
        points.reverse();
        Self { points, time_left: duration }
    }

    pub fn is_done(&self) -> bool {
        self.time_left.is_zero()
    }

    /// With no path left, it turns on the spot.
    pub fn steer(
        &mut self,
        player: &mut Player,
        feet: DVec3,
        elapsed: Duration,
    ) -> Option<Controls> {
        self.time_left = self.time_left.saturating_sub(elapsed);
        while self.points.pop_if(|next| next.distance(feet) < LOOK_AHEAD).is_some() {}
        let Some(way) = self.points.last().map(|next| next - feet) else {
            player.yaw += 20.0 * elapsed.as_secs_f64();
            return None;
        };
        let turn = f64::atan2(-way.x, -way.z).to_degrees() - player.yaw;
        player.yaw +=
            ((turn + 180.0).rem_euclid(360.0) - 180.0) * (1.0 - LAG.powf(elapsed.as_secs_f64()));
        Some(Controls::run(way))
    }
}
