use burgage_core::{PositionError, PropId, glam::DVec3};

/// Why the simulation refused something. It is left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// A point is not in the world.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A number is NaN or out of its range.
    #[error("the {name} ({value}) must be from {least} to {most}")]
    OutOfRange {
        /// Which number.
        name: &'static str,
        /// The number as given.
        value: f64,
        /// The least that it may be.
        least: f64,
        /// The most that it may be.
        most: f64,
    },
    /// An id names a walker or body that was removed.
    #[error("there is no {0} with that id")]
    Unknown(&'static str),
    /// Saved bytes cannot be read.
    #[error("the saved bodies and doors cannot be read: {0}")]
    Bytes(String),
    /// A prop is not the door or the lamp that it was taken for.
    #[error("prop {0} is not a {1}")]
    WrongProp(PropId, &'static str),
    /// The whole state cannot be taken as bytes, or restored from them.
    #[error("the simulation's state cannot be copied: {0}")]
    State(String),
}

pub(crate) fn check_range(
    name: &'static str,
    value: f64,
    least: f64,
    most: f64,
) -> Result<f64, SimulationError> {
    match (least..=most).contains(&value) {
        true => Ok(value),
        false => Err(SimulationError::OutOfRange { name, value, least, most }),
    }
}

pub(crate) fn check_speed(
    name: &'static str,
    velocity: DVec3,
    most: f64,
) -> Result<DVec3, SimulationError> {
    // A unit vector times the limit can come out a rounding error above it.
    let speed = velocity.length();
    check_range(name, if (speed - most).abs() < 1e-6 { most } else { speed }, 0.0, most)?;
    Ok(velocity)
}
