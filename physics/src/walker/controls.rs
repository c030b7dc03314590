use burgage_core::glam::DVec3;

/// What a walker is trying to do. It holds until it is replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub(crate) velocity: DVec3,
    pub(crate) gait: Gait,
    pub(crate) jump: bool,
}

/// How a walker gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Opens or shuts the nearest door within reach.
    UseDoor,
    /// Sends the lift that the walker is in up by this many more stops, or down if negative.
    LiftBy(i32),
    /// Sends the lift that the walker is in to a stop, counted from 0 at the lowest.
    LiftTo(usize),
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
        Self { velocity, gait: Gait::OnFoot, jump: false }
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
