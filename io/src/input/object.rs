use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{excerpt, json::cause_of, unknown};

/// A JSON object whose values are still text, so that a long list is read an item at a time. Its
/// keys may be in any letter case, and repeated ones are kept to be reported.
#[derive(Default)]
pub(crate) struct Object<'a>(pub Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn of(json: &'a RawValue) -> Result<Self, String> {
        serde_json::from_str(json.get()).map_err(|error| reworded(&cause_of(&error)))
    }

    /// The value of a key, unless it is `null`.
    pub fn raw(&self, key: &str) -> Option<&'a RawValue> {
        let (_, value) = self.0.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(key))?;
        Some(*value).filter(|value| value.get() != "null")
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, String> {
        self.raw(key).map(|value| read(key, value)).transpose()
    }

    pub fn need<T: DeserializeOwned>(&self, key: &str) -> Result<T, String> {
        self.get(key)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    /// Refuses a key that is not among `known`, or is given twice.
    pub fn only(&self, known: &[&[&str]]) -> Result<(), String> {
        let known = || known.iter().flat_map(|keys| keys.iter().copied());
        for (place, (key, _)) in self.0.iter().enumerate() {
            if !known().any(|name| name.eq_ignore_ascii_case(key)) {
                return Err(unknown("key", key, known()));
            }
            if self.0[..place].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
                return Err(format!("`{key}` is given twice"));
            }
        }
        Ok(())
    }
}

/// Reads the value of `key`, or names the field within it that is at fault.
pub(crate) fn read<T: DeserializeOwned>(key: &str, json: &RawValue) -> Result<T, String> {
    // Lowering the keys and tracking the path both allocate, so only a second try does them.
    serde_json::from_str(json.get()).or_else(|_| {
        let lower = json.get().to_ascii_lowercase();
        let tracked =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&lower));
        tracked.map_err(|error| match (cause_of(error.inner()), error.path().to_string()) {
            (cause, word) if cause.starts_with("unknown field") => {
                let choices = cause.rsplit("expected").next().unwrap_or_default().split('`');
                format!("{key}: {}", unknown("key", &word, choices.skip(1).step_by(2)))
            }
            (cause, path) => {
                let path = format!("{key}.{path}").replacen(".[", "[", 1);
                format!("{}: {}", path.trim_end_matches('.'), reworded(&cause))
            }
        })
    })
}

/// Serde's message in JSON's words.
fn reworded(cause: &str) -> String {
    let Some((found, expected)) = cause.rsplit_once(", expected ") else {
        return cause.replace("field", "key");
    };
    let expected = match expected {
        "f64" => "a finite number",
        "a sequence" => "a list",
        other if other.starts_with("struct") => "an object",
        other => other,
    };
    let found = found.split_once(": ").map_or("a list", |(_, found)| found);
    format!("expected {expected}, found {}", excerpt(found))
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut source: A) -> Result<Self, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some((Key(key), value)) = source.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}
