use std::collections::BTreeMap;

use burgage_core::{Finish, Material};

use super::field::Field;
use crate::input::{excerpt, unknown};

/// The materials that a batch can name: its own, by lower-case name, before the built-in ones.
#[derive(Default)]
pub(super) struct Palette(BTreeMap<String, Material>);

impl Palette {
    /// Reads the file's `materials`.
    pub fn read(table: &Field<'_>) -> Result<Self, String> {
        let mut own = BTreeMap::new();
        for (name, field) in table.members()? {
            if own.insert(name.trim().to_lowercase(), Self::default().material(&field)?).is_some() {
                return Err(field.fault("it is given twice"));
            }
        }
        Ok(Self(own))
    }

    /// A name, `"finish #rrggbb"`, `"#rrggbb"` or `{"finish", "colour"}`.
    pub fn material(&self, field: &Field<'_>) -> Result<Material, String> {
        if field.value.members().is_some() {
            field.only_keys(&[&["finish", "colour", "color"]])?;
            let finish =
                field.optional("finish", |name| finish(name.text()?).map_err(|e| name.fault(e)))?;
            let given = field.get("color").map_or_else(|| field.need("colour"), Ok)?;
            return Ok(Material::new(finish.unwrap_or(Finish::PLAIN), colour_of(&given)?));
        }
        self.spelt(field.text()?).map_err(|fault| field.fault(fault))
    }

    fn spelt(&self, text: &str) -> Result<Material, String> {
        let own = (!self.0.is_empty()).then(|| self.0.get(&text.to_lowercase()).copied());
        if let Some(material) = own.flatten().or_else(|| Material::named(text)) {
            return Ok(material);
        }
        match text.split_once('#') {
            Some((name, digits)) => Ok(Material::new(finish(name.trim())?, colour(digits)?)),
            None if Finish::named(text).is_some() => {
                Err(format!("`{text}` needs a colour, as in \"{text} #e6dcc8\""))
            }
            None => {
                let built_in = Material::NAMED.iter().map(|&(name, _)| name);
                Err(unknown("material", text, self.0.keys().map(String::as_str).chain(built_in)))
            }
        }
    }
}

fn finish(name: &str) -> Result<Finish, String> {
    let found = if name.is_empty() { Some(Finish::PLAIN) } else { Finish::named(name) };
    found.ok_or_else(|| unknown("finish", name, Finish::all().map(Finish::name)))
}

/// `"#rrggbb"`.
pub(super) fn colour_of(field: &Field<'_>) -> Result<u32, String> {
    colour(field.text()?.trim_start_matches('#')).map_err(|fault| field.fault(fault))
}

fn colour(digits: &str) -> Result<u32, String> {
    let well_formed = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let rgb = u32::from_str_radix(digits, 16).ok().filter(|_| well_formed);
    rgb.ok_or_else(|| format!("`#{}` is not a colour of six hex digits", excerpt(digits)))
}
