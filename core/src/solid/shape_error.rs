use std::fmt;

/// Why a shape cannot be used. It reads as the field and then the fault:
/// `box min.y (3) is not below max.y (3)`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} {fault}")]
pub struct ShapeError {
    field: String,
    fault: String,
    too_thin: bool,
}

impl ShapeError {
    pub(super) fn new(field: impl fmt::Display, fault: impl fmt::Display) -> Self {
        Self { field: field.to_string(), fault: fault.to_string(), too_thin: false }
    }

    pub(super) fn thin(field: impl fmt::Display, fault: impl fmt::Display) -> Self {
        Self { too_thin: true, ..Self::new(field, fault) }
    }

    /// What to change, as a batch file names it: `box min.y`, `prism holes[0][2].x`, `yaw`.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Whether the only fault is that the shape has no volume on the 0.25 mm grid. A generator can
    /// leave such a sliver out.
    pub fn is_too_thin(&self) -> bool {
        self.too_thin
    }
}
