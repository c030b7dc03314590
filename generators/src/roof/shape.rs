use std::fmt;

use serde::Deserialize;

/// The form of a roof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RoofShape {
    /// Level, behind a parapet.
    Flat,
    /// Sloping from the long sides, with upright ends.
    Gabled,
    /// Sloping from every side.
    Hipped,
    /// Steep below and shallow above.
    Mansard,
    /// One gentle slope.
    Shed,
}

impl RoofShape {
    /// Every shape.
    pub const ALL: &[Self] = &[Self::Flat, Self::Gabled, Self::Hipped, Self::Mansard, Self::Shed];

    /// Its name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Gabled => "gabled",
            Self::Hipped => "hipped",
            Self::Mansard => "mansard",
            Self::Shed => "shed",
        }
    }

    /// The shape with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|shape| shape.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for RoofShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
