use std::str::FromStr;

use crate::{Finish, Material};

/// Why some text is not a [`Material`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MaterialError(String);

impl FromStr for Material {
    type Err = MaterialError;

    /// Reads `brick`, `brick #a4553c`, or `#a4553c` for flat colour, in any letter case.
    fn from_str(text: &str) -> Result<Self, MaterialError> {
        let Some((name, colour)) = text.split_once('#') else {
            return Self::named(text.trim()).ok_or_else(|| {
                let known: Vec<_> = Self::NAMED.iter().map(|(name, _)| *name).collect();
                MaterialError(format!(
                    "`{text}` is not a material; give a finish and a colour, as in \"plaster #e6dcc8\", or one of {}",
                    known.join(", ")
                ))
            });
        };
        let finish = match name.trim() {
            "" => Finish::PLAIN,
            name => Finish::named(name).ok_or_else(|| {
                let known: Vec<_> = Finish::all().map(Finish::name).collect();
                MaterialError(format!("`{name}` is not a finish; there are {}", known.join(", ")))
            })?,
        };
        let digits = Some(colour.trim()).filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let rgb = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let bad_colour = || MaterialError(format!("`#{colour}` is not a colour of six hex digits"));
        Ok(Self::new(finish, rgb.ok_or_else(bad_colour)?))
    }
}
