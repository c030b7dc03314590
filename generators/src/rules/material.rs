use burgage_core::{Material, MaterialError};
use serde::Deserialize;

/// A material as a style writes it: `"brick"`, `"brick #a4553c"`, or `"#a4553c"` for flat colour.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct StyleMaterial(pub(crate) Material);

impl TryFrom<String> for StyleMaterial {
    type Error = MaterialError;

    fn try_from(text: String) -> Result<Self, MaterialError> {
        text.parse().map(Self)
    }
}
