//! Where the player looks, and how the keys become a velocity.

use burgage::{
    WORLD_LIMIT,
    glam::{DQuat, DVec2, DVec3},
    physics::{Controls, Gait},
};

use super::keys::Input;

const DEGREES_A_COUNT: f64 = 0.13;
const ARROW_DEGREES_A_SECOND: f64 = 100.0;
const STEEPEST: f64 = 89.0;
/// Metres a second: brisker than life, since a screen shows less than the eye does.
const WALK_SPEED: f64 = 2.6;
const RUN_SPEED: f64 = 6.5;
const FLIGHT_SPEED: f64 = 10.0;
/// Flight gains this many metres a second for each metre of height, so the ground slides by evenly.
const SPEED_A_METRE_UP: f64 = 0.35;
const HURRY: f64 = 5.0;

#[derive(Default)]
pub struct Player {
    /// Degrees, right-handed about +Y, from looking along −Z.
    pub yaw: f64,
    /// Degrees upwards.
    pub pitch: f64,
    pub is_flying: bool,
    /// Where the camera is, when it has left the walker.
    pub roaming: Option<DVec3>,
}

impl Player {
    pub fn face(&mut self, direction: DVec3) {
        self.yaw = f64::atan2(-direction.x, -direction.z).to_degrees();
        self.pitch = direction.normalize_or_zero().y.asin().to_degrees().clamp(-STEEPEST, STEEPEST);
    }

    pub fn look(&mut self, input: &Input, seconds: f64) {
        let DVec2 { x: right, y: down } =
            input.mouse * DEGREES_A_COUNT + input.turn() * ARROW_DEGREES_A_SECOND * seconds;
        self.yaw = (self.yaw - right).rem_euclid(360.0);
        self.pitch = (self.pitch - down).clamp(-STEEPEST, STEEPEST);
    }

    /// What the walker should do, at a height above the ground.
    pub fn controls(&self, input: &Input, height: f64) -> Controls {
        if self.roaming.is_some() {
            Controls::default().with_gait(if self.is_flying { Gait::Ghost } else { Gait::OnFoot })
        } else if self.is_flying {
            let velocity = self.flight(input, flight_speed(height));
            Controls::fly(velocity.clamp_length_max(Controls::MAX_SPEED - 1.0))
                .with_gait(Gait::Ghost)
        } else {
            let way = DQuat::from_rotation_y(self.yaw.to_radians()) * input.way().with_y(0.0);
            let speed = if input.hurries() { RUN_SPEED } else { WALK_SPEED };
            Controls::moving(way.normalize_or_zero() * speed).with_jump(input.way().y > 0.0)
        }
    }

    /// Moves the camera, if it has left the walker.
    pub fn roam(&mut self, input: &Input, speed: f64, seconds: f64) {
        let (step, limit) = (self.flight(input, speed) * seconds, DVec3::splat(WORLD_LIMIT - 1.0));
        self.roaming = self.roaming.map(|eye| (eye + step).clamp(-limit, limit));
    }

    fn flight(&self, input: &Input, speed: f64) -> DVec3 {
        let turn = DQuat::from_rotation_y(self.yaw.to_radians())
            * DQuat::from_rotation_x(self.pitch.to_radians());
        let way = turn * input.way().with_y(0.0) + DVec3::Y * input.way().y;
        way.normalize_or_zero() * speed * if input.hurries() { HURRY } else { 1.0 }
    }
}

pub fn flight_speed(height: f64) -> f64 {
    FLIGHT_SPEED + height.clamp(0.0, 1000.0) * SPEED_A_METRE_UP
}
