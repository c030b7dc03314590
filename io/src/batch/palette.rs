use std::collections::BTreeMap;

use burgage_core::{Finish, Material};

use super::field::Field;
use crate::input::unknown;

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
            let finish = field.optional("finish", finish_of)?.unwrap_or(Finish::PLAIN);
            let given = field.get("color").map_or_else(|| field.need("colour"), Ok)?;
            return Ok(Material::new(finish, colour_of(&given)?));
        }
        let text = field.text()?;
        let own = (!self.0.is_empty()).then(|| self.0.get(&text.to_lowercase()).copied());
        own.flatten().map_or_else(|| text.parse(), Ok).map_err(|error| {
            if text.contains('#') || Finish::named(text).is_some() {
                return field.fault(error);
            }
            let built_in = Material::NAMED.iter().map(|&(name, _)| name);
            field.fault(unknown(
                "material",
                text,
                self.0.keys().map(String::as_str).chain(built_in),
            ))
        })
    }
}

fn finish_of(field: &Field<'_>) -> Result<Finish, String> {
    let name = field.text()?;
    Finish::named(name)
        .ok_or_else(|| field.fault(unknown("finish", name, Finish::all().map(Finish::name))))
}

/// `"#rrggbb"`.
pub(super) fn colour_of(field: &Field<'_>) -> Result<u32, String> {
    let flat = format!("#{}", field.text()?.trim_start_matches('#')).parse();
    flat.map(Material::colour).map_err(|error| field.fault(error))
}
