//! The walker: a capsule that floats over its feet.
//!
//! It moves by its own arithmetic in the frame of its chunk, not by Rapier's character controller,
//! whose stepping fails far from the origin.

mod controls;
mod driving;
mod follower;
mod obstacles;
mod stride;

use burgage_core::{
    Bounds, CellPoint, Fingerprint, Grid, PositionError, PropId, check_position, glam::DVec3,
};
pub use controls::{Action, Controls, Gait};
pub use follower::Follower;
pub(crate) use obstacles::{CLEARANCE, Obstacles};
use serde::{Deserialize, Serialize};
use stride::Stride;

use crate::{BodyId, Car, freezing::Placed, solid_box::SolidBox, words::point_words};

/// Twice the real figure, in m/s², since a true jump feels like floating on a screen.
const GRAVITY: f64 = 19.6;
const JUMP_SPEED: f64 = 5.5;
const TERMINAL_SPEED: f64 = 55.0;
/// In m/s².
const GROUND_ACCELERATION: f64 = 40.0;
const AIR_ACCELERATION: f64 = 8.0;
/// Seconds in which flight makes up most of the difference to the velocity that is asked for.
const FLIGHT_RESPONSE: f64 = 0.2;
/// Seconds in which the eye makes up most of a step.
const EYE_RESPONSE: f64 = 0.08;
/// After falling for this many seconds a walker is put back where it last stood.
const LONGEST_FALL: f64 = 20.0;
/// Doors and lifts notice a walker within this many metres.
const NOTICE: f64 = 2.0;

/// Names a walker in its simulation. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WalkerId(pub(crate) u64);

/// A player's body, or that of an [`Entity`](crate::Entity) that walks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walker {
    feet: CellPoint,
    velocity: DVec3,
    on_ground: bool,
    propped: bool,
    seconds_falling: f64,
    last_stood: CellPoint,
    /// How far the eye trails the feet after a step.
    eye_lag: f64,
    /// Where the eye was a tick ago.
    pub(crate) last_eye: DVec3,
    pub(crate) controls: Controls,
    pub(crate) actions: Vec<Action>,
    pub(crate) lift_stop: Option<(usize, usize)>,
    /// The locked door that it is trying.
    pub(crate) trying: Option<PropId>,
    pub(crate) car: Option<Car>,
}

impl Walker {
    /// Half of its width, in metres.
    pub const RADIUS: f64 = 0.3;
    /// From its feet to the top of its head, in metres.
    pub const HEIGHT: f64 = 1.8;
    /// From its feet to its eye, in metres.
    pub const EYE_HEIGHT: f64 = 1.65;
    /// The highest step that it is sure to take without jumping, in metres.
    pub const STEP: f64 = 0.35;

    /// One that stands with its feet at a point, for [`Surroundings::walk`](crate::Surroundings::walk).
    pub fn at(position: DVec3) -> Result<Self, PositionError> {
        let feet = CellPoint::new(Grid::CHUNKS, position)?;
        Ok(Self {
            feet,
            velocity: DVec3::ZERO,
            on_ground: false,
            propped: false,
            seconds_falling: 0.0,
            last_stood: feet,
            eye_lag: 0.0,
            last_eye: position + DVec3::Y * Self::EYE_HEIGHT,
            controls: Controls::default(),
            actions: Vec::new(),
            lift_stop: None,
            trying: None,
            car: None,
        })
    }

    /// Where its feet are.
    pub fn position(&self) -> DVec3 {
        self.feet.position()
    }

    /// Its velocity, in metres a second, not counting steps and lifts.
    pub fn velocity(&self) -> DVec3 {
        self.velocity
    }

    /// Whether it stands on something.
    pub fn is_on_ground(&self) -> bool {
        self.on_ground
    }

    /// What it is trying to do.
    pub fn controls(&self) -> Controls {
        self.controls
    }

    /// If it is in a lift: the nearest stop, counted from 0, and how many stops there are.
    pub fn lift_stop(&self) -> Option<(usize, usize)> {
        self.lift_stop
    }

    /// The car that it is driving.
    pub fn car(&self) -> Option<&Car> {
        self.car.as_ref()
    }

    /// Whether others must go round it: it is on foot or flying, and in no car.
    pub(crate) fn is_in_the_way(&self) -> bool {
        self.car.is_none() && self.controls.gait != Gait::Ghost
    }

    /// The upright box round it.
    pub(crate) fn solid(&self) -> SolidBox {
        SolidBox::upright(self.position(), Self::RADIUS, Self::HEIGHT)
    }

    pub(crate) fn feet(&self) -> CellPoint {
        self.feet
    }

    pub(crate) fn eye(&self) -> DVec3 {
        self.position() + DVec3::Y * (Self::EYE_HEIGHT - self.eye_lag)
    }

    /// The farthest that it can move in the next tick.
    pub(crate) fn travel(&self, seconds: f64) -> f64 {
        let level = self.velocity.length().max(self.controls.velocity.length());
        let rise = if self.controls.jump { JUMP_SPEED } else { GRAVITY * seconds };
        // Stairs are as steep as they are long.
        (level * 1.5 + rise) * seconds
            + self.car.as_ref().map_or(0.0, |car| car.half.length() + 1.0)
    }

    /// The space whose colliders the next tick reads, unless it passes through everything.
    pub(crate) fn region(&self, seconds: f64) -> Option<Bounds> {
        let body = Bounds::new(self.position(), self.position() + DVec3::Y * Self::HEIGHT);
        (self.controls.gait != Gait::Ghost || self.car.is_some())
            .then(|| body.grown(NOTICE + self.travel(seconds)))
    }

    /// Moves it without its own effort, unless that would take it out of the world.
    pub(crate) fn shift(&mut self, step: DVec3) {
        let moved = self.feet.moved(step);
        match check_position(moved.position() + DVec3::Y * Self::HEIGHT)
            .and(check_position(moved.position()))
        {
            Ok(_) => self.feet = moved,
            Err(_) => self.velocity = DVec3::ZERO,
        }
    }

    /// A tick with nothing to hit and, on foot, nothing to fall from.
    pub(crate) fn glide(&mut self, seconds: f64) {
        if self.car.is_none() {
            self.on_ground = self.controls.gait == Gait::OnFoot && self.velocity.y == 0.0;
            self.accelerate(seconds);
        }
        self.shift(self.velocity * seconds);
    }

    /// A tick among obstacles. Returns the bodies that it ran into, and which way.
    pub(crate) fn step(&mut self, obstacles: &Obstacles, seconds: f64) -> Vec<(BodyId, DVec3)> {
        if self.car.is_some() {
            self.drive(obstacles, seconds);
            self.end_endless_fall(seconds);
            return Vec::new();
        }
        self.accelerate(seconds);
        let mut stride = Stride {
            obstacles,
            gait: self.controls.gait,
            feet: DVec3::ZERO,
            velocity: self.velocity,
            on_ground: self.on_ground,
            propped: false,
            stepped: 0.0,
            bumped: Vec::new(),
        };
        stride.take(seconds);
        (self.velocity, self.on_ground, self.propped) =
            (stride.velocity, stride.on_ground, stride.propped);
        self.shift(stride.feet);
        let lag = (self.eye_lag + stride.stepped).clamp(-Self::STEP, Self::STEP);
        self.eye_lag = lag * EYE_RESPONSE / (EYE_RESPONSE + seconds);
        self.end_endless_fall(seconds);
        stride.bumped
    }

    fn accelerate(&mut self, seconds: f64) {
        let Controls { velocity: wish, gait, jump, .. } = self.controls;
        if gait != Gait::OnFoot {
            self.on_ground = false;
            self.velocity = self.velocity.lerp(wish, seconds / (FLIGHT_RESPONSE + seconds));
            return;
        }
        let acceleration = if self.on_ground { GROUND_ACCELERATION } else { AIR_ACCELERATION };
        let level =
            self.velocity.with_y(0.0).move_towards(wish.with_y(0.0), acceleration * seconds);
        let rise = match self.on_ground {
            _ if jump && (self.on_ground || self.propped) => JUMP_SPEED,
            true => 0.0,
            false => (self.velocity.y - GRAVITY * seconds).max(-TERMINAL_SPEED),
        };
        self.on_ground &= rise == 0.0;
        self.velocity = level.with_y(rise);
    }

    fn end_endless_fall(&mut self, seconds: f64) {
        if self.on_ground || self.controls.gait != Gait::OnFoot {
            self.last_stood = self.feet;
        }
        let falling = self.controls.gait == Gait::OnFoot && self.velocity.y < 0.0;
        self.seconds_falling = if falling { self.seconds_falling + seconds } else { 0.0 };
        if self.seconds_falling > LONGEST_FALL {
            (self.feet, self.velocity, self.seconds_falling) = (self.last_stood, DVec3::ZERO, 0.0);
            self.last_eye = self.eye();
        }
    }

    /// A hash of its state.
    pub fn fingerprint(&self) -> Fingerprint {
        let numbers = self.velocity.to_array().into_iter().chain([self.seconds_falling]);
        let places = point_words(self.feet).chain(point_words(self.last_stood));
        let flags = [self.on_ground, self.propped].map(u64::from);
        let car = self.car.iter().map(|car| car.fingerprint().to_bits());
        Fingerprint::of_words(places.chain(numbers.map(f64::to_bits)).chain(flags).chain(car))
    }
}

impl Placed for Walker {
    fn place(&self) -> DVec3 {
        self.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        Self::fingerprint(self)
    }
}
