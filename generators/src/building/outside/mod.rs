//! What was asked for, and all that is known of a building without planning it.

pub(crate) mod brief;
pub(crate) mod fixed_floor;
pub(crate) mod footprint;
pub(crate) mod look;
pub(crate) mod shell;
pub(crate) mod walls;
