use burgage_core::glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::{
    SimulationError,
    error::{check_range, check_speed},
};

/// What a walker is trying to do. It holds until it is replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub(crate) velocity: DVec3,
    pub(crate) gait: Gait,
    pub(crate) jump: bool,
    /// At the wheel of a car: the steering, and the throttle.
    pub(crate) wheel: DVec2,
}

/// How a walker gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gait {
    /// On the ground, under gravity.
    #[default]
    OnFoot,
    /// In any direction, stopped by walls.
    Flying,
    /// In any direction, through everything. It needs no colliders, so it never waits for its own.
    Ghost,
}

/// Something that a walker does once, on the next tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Opens or shuts the nearest door within reach.
    UseDoor,
    /// Sends the lift that the walker is in up by this many more stops, or down if negative.
    LiftBy(i32),
    /// Sends the lift that the walker is in to a stop, counted from 0 at the lowest.
    LiftTo(usize),
    /// Takes the wheel of the nearest car of the traffic within 3 m, or gets out of one.
    UseCar,
}

impl Controls {
    /// The speed of [`walk`](Self::walk), in metres a second.
    pub const WALK_SPEED: f64 = 2.0;
    /// The speed of [`run`](Self::run), in metres a second.
    pub const RUN_SPEED: f64 = 5.0;
    /// The greatest speed that may be asked for, in metres a second.
    pub const MAX_SPEED: f64 = 500.0;

    /// On foot, at a velocity whose upward part is ignored.
    pub const fn moving(velocity: DVec3) -> Self {
        Self { velocity, gait: Gait::OnFoot, jump: false, wheel: DVec2::ZERO }
    }

    /// Walks the level way nearest to a direction of any length; stands if there is none.
    pub fn walk(direction: DVec3) -> Self {
        Self::moving(direction.with_y(0.0).normalize_or_zero() * Self::WALK_SPEED)
    }

    /// As [`walk`](Self::walk), but faster.
    pub fn run(direction: DVec3) -> Self {
        Self::moving(direction.with_y(0.0).normalize_or_zero() * Self::RUN_SPEED)
    }

    /// Flies at a velocity.
    pub const fn fly(velocity: DVec3) -> Self {
        Self::moving(velocity).with_gait(Gait::Flying)
    }

    /// For a walker at the wheel of a car. The throttle runs from −1, which brakes and then
    /// reverses, to 1; the steering from −1, left, to 1, right.
    pub const fn drive(throttle: f64, steering: f64) -> Self {
        Self { wheel: DVec2::new(steering, throttle), ..Self::moving(DVec3::ZERO) }
    }

    pub(crate) fn checked(self) -> Result<Self, SimulationError> {
        check_speed("speed of a walker", self.velocity, Self::MAX_SPEED)?;
        check_range("steering", self.wheel.x, -1.0, 1.0)?;
        check_range("throttle", self.wheel.y, -1.0, 1.0)?;
        Ok(self)
    }

    /// Sets the gait.
    #[must_use]
    pub const fn with_gait(self, gait: Gait) -> Self {
        Self { gait, ..self }
    }

    /// Jumps whenever there is ground to jump from.
    #[must_use]
    pub const fn with_jump(self, jump: bool) -> Self {
        Self { jump, ..self }
    }
}
