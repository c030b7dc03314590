use serde::Deserialize;

/// The `[furnishing]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FurnishingStyle {}

impl FurnishingStyle {
    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Result<(), (String, String)> {
        Ok(())
    }
}
