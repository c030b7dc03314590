use glam::DVec3;

/// How far the world reaches from the origin along each axis, in metres: 2³⁴.
pub const WORLD_LIMIT: f64 = (1u64 << 34) as f64;

/// Why a point is not a place in the world.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A coordinate is NaN or infinite.
    #[error("{axis} is {value}, which is not a finite number")]
    NotFinite {
        /// `x`, `y` or `z`.
        axis: char,
        /// The coordinate as given.
        value: f64,
    },
    /// A coordinate is past [`WORLD_LIMIT`].
    #[error("{axis} ({value:e}) is outside the world, which reaches ±{WORLD_LIMIT} m")]
    OutOfRange {
        /// `x`, `y` or `z`.
        axis: char,
        /// The coordinate as given.
        value: f64,
    },
}

/// Passes a point through if it is finite and within [`WORLD_LIMIT`].
pub fn check_position(point: DVec3) -> Result<DVec3, PositionError> {
    for (axis, value) in ['x', 'y', 'z'].into_iter().zip(point.to_array()) {
        if !value.is_finite() {
            return Err(PositionError::NotFinite { axis, value });
        }
        if value.abs() > WORLD_LIMIT {
            return Err(PositionError::OutOfRange { axis, value });
        }
    }
    Ok(point)
}
