//! The keys and the camera of a player at the wheel.

use burgage::{
    glam::{DVec3, Vec3Swizzles},
    physics::Controls,
    render::Camera,
};

use super::{game::Game, keys::Input};

/// The camera is this many metres behind the driver's eye, and this many above it.
const BEHIND: f64 = 6.5;
const ABOVE: f64 = 0.9;
/// It makes up most of a turn in the time that the car takes to go this many metres.
const TRAILING: f64 = 4.0;

impl Game {
    pub fn driving(&self, input: &Input) -> Option<Controls> {
        self.body().car().filter(|_| self.player.roaming.is_none())?;
        Some(Controls::drive(-input.way().z, input.way().x))
    }

    /// Where the camera is, given the walker's eye: behind a car, short of any wall.
    pub fn chasing(&self, eye: DVec3) -> DVec3 {
        if self.body().car().is_none() {
            return eye;
        }
        let back = -Camera::turned(eye, self.player.yaw, self.player.pitch.min(5.0)).forward();
        let wall = self.world.cast_ray(eye + DVec3::Y * ABOVE, back, BEHIND).ok().flatten();
        eye + DVec3::Y * ABOVE + back * wall.map_or(BEHIND, |hit| (hit.distance - 0.3).max(0.0))
    }

    /// Swings the view round to the way that a moving car points.
    pub fn turn_with_car(&mut self, seconds: f64) {
        let Some(car) = self.body().car() else { return };
        let (heading, metres) = (car.heading().xz(), car.speed().abs() * seconds);
        let off = (f64::atan2(-heading.x, -heading.y).to_degrees() - self.player.yaw + 180.0)
            .rem_euclid(360.0)
            - 180.0;
        self.player.yaw += off * metres / (TRAILING + metres);
    }
}
