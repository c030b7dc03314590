use burgage_core::{Finish, Material};
use serde::Deserialize;

/// A material as a style writes it: `"brick"`, `"brick #a4553c"`, or `"#a4553c"` for flat colour.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct StyleMaterial(pub(crate) Material);

impl TryFrom<String> for StyleMaterial {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let Some((name, colour)) = text.split_once('#') else {
            let unknown = || format!("`{text}` needs a colour, as in \"plaster #e6dcc8\"");
            return Material::named(text.trim()).map(Self).ok_or_else(unknown);
        };
        let finish = match name.trim() {
            "" => Finish::PLAIN,
            name => Finish::named(name).ok_or_else(|| {
                let known: Vec<_> = Finish::all().map(Finish::name).collect();
                format!("`{name}` is not a finish; there are {}", known.join(", "))
            })?,
        };
        match u32::from_str_radix(colour.trim(), 16) {
            Ok(rgb) if colour.trim().len() == 6 => Ok(Self(Material::new(finish, rgb))),
            _ => Err(format!("`#{colour}` is not a colour of six hex digits")),
        }
    }
}
