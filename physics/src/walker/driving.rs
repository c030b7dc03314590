//! A walker at the wheel. The car steers as a bicycle does, and feels its way with a ring of the
//! walker's own capsules.

use burgage_core::glam::{DVec2, DVec3, Vec3Swizzles};

use super::{GRAVITY, Obstacles, TERMINAL_SPEED, Walker};
use crate::Car;

/// In metres a second, forwards and in reverse.
const TOP_SPEED: f64 = 45.0;
const REVERSE_SPEED: f64 = 7.0;
/// In m/s²: the engine's pull from rest, the brakes', the drag of coasting, and the tyres' grip.
const PULL: f64 = 7.0;
const BRAKES: f64 = 14.0;
const DRAG: f64 = 2.0;
const GRIP: f64 = 12.0;
/// The radius of the tightest turn, in metres.
const LOCK: f64 = 4.0;
/// A wheel rides over this many metres, and drops by as many without leaving the ground.
const TRAVEL: f64 = 0.4;
/// A move is made in pieces under a capsule's radius.
const LONGEST_PIECE: f64 = 0.2;

impl Walker {
    pub(super) fn drive(&mut self, obstacles: &Obstacles, seconds: f64) {
        let Some(mut car) = self.car.take() else { return };
        let DVec2 { x: steering, y: throttle } = self.controls.wheel;
        car.before = (self.position(), car.nose);
        if self.on_ground {
            car.speed = accelerated(car.speed, throttle, seconds);
        }
        let bend = steering / LOCK.max(car.speed * car.speed / GRIP) * f64::from(self.on_ground);
        let pieces = (car.speed.abs() * seconds / LONGEST_PIECE).ceil().max(1.0);
        let mut place = DVec3::ZERO;
        for _ in 0..pieces as u32 {
            let stride = car.speed * seconds / pieces;
            let (sin, cos) = libm::sincos(bend * stride);
            let heading = DVec2::new(cos, sin).rotate(car.nose.xz().normalize_or(DVec2::Y));
            let from = (place, car.nose);
            place += heading.extend(0.0).xzy() * stride;
            self.settle(&mut car, &mut place, heading, obstacles, seconds / pieces);
            // It slides along what it grazes, and stops at what it meets head on.
            let Some((normal, depth)) = deepest(&car, place, obstacles) else { continue };
            place += normal.with_y(0.0) * depth.min(LONGEST_PIECE);
            car.speed *= 1.0 - (normal.xz().dot(heading) * car.speed.signum()).min(0.0).powi(2);
            if deepest(&car, place, obstacles).is_some_and(|(_, left)| left > 0.05 && left >= depth)
            {
                ((place, car.nose), car.speed) = (from, 0.0);
            }
        }
        self.velocity =
            (car.nose.with_y(0.0).normalize_or_zero() * car.speed).with_y(self.velocity.y);
        self.shift(place);
        (car.position, self.eye_lag) = (self.position(), 0.0);
        self.car = Some(car);
    }

    /// Sets a car on the ground under its axles, or lets it fall.
    fn settle(
        &mut self,
        car: &mut Car,
        place: &mut DVec3,
        heading: DVec2,
        obstacles: &Obstacles,
        seconds: f64,
    ) {
        let (slope, reach) = (car.nose.y / car.nose.xz().length().max(0.5), car.half.z * 0.65);
        let fall = if self.on_ground { TRAVEL } else { -self.velocity.y * seconds + 0.01 };
        let [rear, front] = [-reach, reach].map(|along| {
            let height = place.y + slope * along;
            let wheels =
                [-0.7, 0.7].map(|aside| place.xz() + heading * along + heading.perp() * aside);
            let grounds =
                wheels.map(|wheel| obstacles.ground(wheel, height - fall, height + TRAVEL));
            (grounds.into_iter().flatten().max_by(f64::total_cmp), height)
        });
        self.on_ground = rear.0.is_some() || front.0.is_some();
        self.velocity.y = match self.on_ground {
            true => 0.0,
            false => (self.velocity.y - GRAVITY * seconds).max(-TERMINAL_SPEED),
        };
        // An axle with nothing under it sinks.
        let sinking = if self.on_ground { 2.0 } else { -self.velocity.y } * seconds;
        let [rear, front] =
            [rear, front].map(|(ground, height)| ground.unwrap_or(height - sinking));
        place.y = rear.midpoint(front);
        let slope = ((front - rear) / (2.0 * reach)).clamp(-1.0, 1.0);
        car.nose = heading.extend(slope).xzy().normalize();
    }
}

fn accelerated(speed: f64, throttle: f64, seconds: f64) -> f64 {
    if throttle == 0.0 || throttle * speed < 0.0 {
        let slowing = DRAG.max(BRAKES * throttle.abs()) * seconds;
        return (speed.abs() - slowing).max(0.0).copysign(speed);
    }
    let most = if throttle > 0.0 { TOP_SPEED } else { REVERSE_SPEED };
    speed + throttle * PULL * (1.0 - (speed / most).powi(2)) * seconds
}

/// The way out of what a car is deepest in, and how deep that is.
fn deepest(car: &Car, place: DVec3, obstacles: &Obstacles) -> Option<(DVec3, f64)> {
    let across = car.nose.cross(DVec3::Y).normalize_or_zero() * (car.half.x - Walker::RADIUS);
    let along = car.nose * (car.half.z - Walker::RADIUS);
    let sides = (-3..=3).flat_map(|step| [-1.0, 1.0].map(|side| (f64::from(step) / 3.0, side)));
    let ring = sides.chain([(-1.0, 0.0), (1.0, 0.0)]).map(|(a, b)| place + along * a + across * b);
    let deepest =
        ring.filter_map(|feet| obstacles.deepest(feet)).max_by(|a, b| a.depth.total_cmp(&b.depth));
    deepest.map(|overlap| (overlap.normal, overlap.depth))
}
