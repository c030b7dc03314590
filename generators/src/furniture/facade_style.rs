use serde::Deserialize;

/// The `[facades]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FacadeStyle {}

impl FacadeStyle {
    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Result<(), (String, String)> {
        Ok(())
    }
}
