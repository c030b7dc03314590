use std::collections::BTreeMap;

use burgage_core::{Finish, Material, MaterialError};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::input::{
    excerpt,
    object::{Object, read},
    unknown,
};

/// The materials that a batch can name: its own, by lower-case name, before the built-in ones.
#[derive(Default)]
pub(super) struct Palette(BTreeMap<String, Material>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Coloured {
    finish: Option<String>,
    #[serde(alias = "color")]
    colour: String,
}

impl Palette {
    /// Reads the file's `materials`.
    pub fn read(table: &RawValue) -> Result<Self, String> {
        let mut own = BTreeMap::new();
        for (name, value) in Object::of(table).map_err(|fault| format!("materials: {fault}"))?.0 {
            let key = format!("materials.{}", excerpt(&name));
            let material = Self::default().material(&key, value)?;
            if own.insert(name.trim().to_lowercase(), material).is_some() {
                return Err(format!("{key}: it is given twice"));
            }
        }
        Ok(Self(own))
    }

    /// A name, `"finish #rrggbb"`, `"#rrggbb"` or `{"finish", "colour"}`.
    pub fn material(&self, key: &str, value: &RawValue) -> Result<Material, String> {
        if value.get().starts_with('{') {
            let Coloured { finish, colour } = read(key, value)?;
            return coloured(key, &finish.unwrap_or_default(), &colour);
        }
        let text = read::<String>(key, value)?.trim().to_lowercase();
        self.0.get(&text).copied().map_or_else(|| text.parse(), Ok).map_err(|error| {
            if text.contains('#') || Finish::named(&text).is_some() {
                return format!("{key}: {error}");
            }
            let built_in = Material::NAMED.iter().map(|&(name, _)| name);
            let names = self.0.keys().map(String::as_str).chain(built_in);
            format!("{key}: {}", unknown("material", &text, names))
        })
    }
}

/// A finish, which may be empty, in `#rrggbb`.
pub(super) fn coloured(key: &str, finish: &str, colour: &str) -> Result<Material, String> {
    let text = excerpt(&format!("{finish} #{}", colour.trim().trim_start_matches('#')));
    text.parse().map_err(|error: MaterialError| format!("{key}: {error}"))
}
