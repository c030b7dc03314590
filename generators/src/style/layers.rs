//! A style and the chain of its bases: how they merge, and which of them a key came from.

use toml::{
    Spanned, Table, Value,
    de::{DeTable, DeValue},
};

use super::{StyleSource, built_in, error::StyleError};
use crate::suggestion::suggestion;

const MAX_LAYERS: usize = 16;
const MAX_STYLE_BYTES: usize = 1 << 20;

/// The style first, then its base, and so on to `default`.
pub(crate) struct Layers(Vec<Layer>);

struct Layer {
    file: String,
    text: String,
    table: Table,
}

impl Layers {
    pub fn read(name: &str, source: &mut dyn StyleSource) -> Result<Self, StyleError> {
        let mut layers = Self(Vec::new());
        let mut file = name.to_owned();
        if name.to_lowercase().ends_with(".rhai") {
            return Err(StyleError::new(
                name,
                None,
                "this is a script; name it in a `[[scripts]]` table of a style",
            ));
        }
        loop {
            let text =
                built_in::text(&file).map_or_else(|| source.text(&file), |text| Ok(text.into()));
            let text =
                text.map_err(|why| format!("{why}{}", built_in::hint(&file))).map_err(|why| {
                    match layers.0.last() {
                        Some(layer) => layer.fault("base", format!("{file}: {why}")),
                        None => StyleError::new(&file, None, why),
                    }
                })?;
            let mut layer = Layer::parse(file, text)?;
            let base = match layer.table.remove("base") {
                None if layer.file.eq_ignore_ascii_case("default") => None,
                None => Some("default".into()),
                Some(Value::String(base)) if built_in::text(&base).is_some() => Some(base),
                Some(Value::String(base)) if !base.is_empty() => Some(layer.beside(&base)),
                Some(_) => {
                    return Err(layer.fault("base", "base must be the name of a style, in quotes"));
                }
            };
            if layers.0.len() == MAX_LAYERS {
                return Err(layer.fault(
                    "base",
                    format!("bases go over {MAX_LAYERS} deep; is a style its own base?"),
                ));
            }
            layers.0.push(layer);
            let Some(base) = base else { return Ok(layers) };
            file = base;
        }
    }

    /// Tables merge key by key. Any other value, a list too, replaces its base's.
    pub fn merged(&self) -> Table {
        fn merge(base: &mut Table, changes: &Table) {
            for (key, value) in changes {
                match (base.get_mut(key), value) {
                    (Some(Value::Table(base)), Value::Table(changes)) => merge(base, changes),
                    _ => _ = base.insert(key.clone(), value.clone()),
                }
            }
        }
        let mut merged = Table::new();
        self.0.iter().rev().for_each(|layer| merge(&mut merged, &layer.table));
        merged
    }

    /// The name of a file that the value at `key` gives, relative to the style that gave it.
    pub fn resolve(&self, key: &str, file: &str) -> String {
        self.giver(key).beside(file)
    }

    /// An error at a dotted key, such as `scripts[0].file`.
    pub fn fault(&self, key: &str, message: String) -> StyleError {
        self.giver(key).fault(key, message)
    }

    /// An error from reading the merged tables, with the nearest valid name for one that is unknown.
    pub fn misread(&self, error: &toml::de::Error) -> StyleError {
        // The error's text is its message and then a line, "in `a.b`", which it offers in no other way.
        let whole = error.to_string();
        let key =
            whole.trim_end().rsplit_once("\nin `").map_or("", |(_, key)| key.trim_end_matches('`'));
        let within =
            |name: &str| if key.is_empty() { name.into() } else { format!("{key}.{name}") };
        let mut quoted = error.message().split('`').skip(1).step_by(2);
        match quoted.next().filter(|_| error.message().starts_with("unknown ")) {
            Some(name) => {
                let hint = suggestion(name, quoted);
                let place = if key.is_empty() { String::new() } else { format!(" in {key}") };
                self.fault(&within(name), format!("`{name}` is unknown{place}; {hint}"))
            }
            None => self.fault(key, format!("{key}: {}", self.reworded(key, error.message()))),
        }
    }

    fn reworded(&self, key: &str, message: &str) -> String {
        let (parent, name) = key.rsplit_once('.').unwrap_or(("", key));
        let standard = self.0.last().map(|layer| &layer.table);
        let siblings = standard.and_then(|table| {
            parent.split('.').try_fold(table, |table, part| table.get(part)?.as_table())
        });
        match siblings
            .filter(|siblings| message.starts_with("missing") && !siblings.contains_key(name))
        {
            Some(siblings) => format!(
                "{message}. `{name}` is new, so it needs every key, or `like` and the name of one that there is: {}",
                suggestion(name, siblings.keys().map(String::as_str))
            ),
            None if key == "scripts" && message.ends_with("a sequence") => {
                "write `[[scripts]]`, once for each".into()
            }
            None => [("f64", "a number"), ("usize", "a whole number"), ("a sequence", "a list")]
                .iter()
                .fold(message.into(), |text: String, (term, plain)| {
                    text.replace(&format!("expected {term}"), &format!("expected {plain}"))
                }),
        }
    }

    /// The first layer that has the most of a key.
    fn giver(&self, key: &str) -> &Layer {
        let reach = |layer: &&Layer| std::cmp::Reverse(layer.find(key).0);
        self.0.iter().min_by_key(reach).expect("there is always a style")
    }
}

impl Layer {
    fn parse(file: String, text: String) -> Result<Self, StyleError> {
        if text.len() > MAX_STYLE_BYTES {
            return Err(StyleError::new(&file, None, "a style may be at most 1 MiB"));
        }
        match text.parse() {
            Ok(table) => Ok(Self { file, text, table }),
            Err::<_, toml::de::Error>(error) => Err(StyleError::at(
                &file,
                &text,
                error.span().map(|span| span.start),
                error.message(),
            )),
        }
    }

    fn beside(&self, name: &str) -> String {
        let name = name.replace('\\', "/");
        match self.file.rsplit_once('/') {
            Some((folder, _)) if !std::path::Path::new(&name).is_absolute() => {
                format!("{folder}/{name}")
            }
            _ => name,
        }
    }

    fn fault(&self, key: &str, message: impl Into<String>) -> StyleError {
        StyleError::at(&self.file, &self.text, self.find(key).1, message)
    }

    /// How many parts of a key it has, and the byte at which the last of those is written.
    fn find(&self, key: &str) -> (usize, Option<usize>) {
        let Ok(document) = DeTable::parse(&self.text) else { return (0, None) };
        let root = Spanned::new(0..0, DeValue::Table(document.into_inner()));
        let (mut value, mut found) = (&root, (0, None));
        for part in key.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
            let Some((offset, next)) = child(value, part) else { break };
            (value, found) = (next, (found.0 + 1, Some(offset)));
        }
        found
    }
}

type Written<'a> = Spanned<DeValue<'a>>;

/// A member of a table or a list, and where it is written. A key finds the first in a list that has it.
fn child<'a, 'b>(parent: &'a Written<'b>, part: &str) -> Option<(usize, &'a Written<'b>)> {
    match (parent.get_ref(), part.parse::<usize>()) {
        (DeValue::Table(table), _) => table
            .iter()
            .find(|(key, _)| key.get_ref() == part)
            .map(|(key, value)| (key.span().start, value)),
        (DeValue::Array(list), Ok(index)) => {
            list.get(index).map(|value| (value.span().start, value))
        }
        (DeValue::Array(list), Err(_)) => list.iter().find_map(|value| child(value, part)),
        _ => None,
    }
}
