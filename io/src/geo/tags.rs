use std::borrow::Cow;

use serde_json::Value;

use super::json::{member, text_of};

/// What tools write for a value that is not there.
const ABSENT: [&str; 6] = ["", "nan", "null", "none", "<na>", "n/a"];

/// A feature's tags as text, from wherever its producer put them.
#[derive(Default)]
pub(crate) struct Tags<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Tags<'a> {
    pub fn of(properties: Option<&'a Value>) -> Self {
        let mut tags = Self::default();
        properties.into_iter().for_each(|properties| tags.gather(properties));
        tags
    }

    pub fn of_pairs(pairs: &'a [(String, String)]) -> Self {
        Self(pairs.iter().map(|(key, value)| (key.into(), value.into())).collect())
    }

    /// The first of these keys that has a value, with that value. Keys are in lower case.
    pub fn first<'k>(&self, keys: &[&'k str]) -> Option<(&'k str, &str)> {
        keys.iter().find_map(|&wanted| {
            let found = self.0.iter().find(|(key, _)| key == wanted);
            found.map(|(_, value)| (wanted, value.trim()))
        })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.first(&[key]).map(|(_, value)| value)
    }

    /// Whether the key is there and does not say no.
    pub fn is_set(&self, key: &str) -> bool {
        let denies = |value: &str| {
            ["no", "none", "false", "0"].iter().any(|no| value.eq_ignore_ascii_case(no))
        };
        self.get(key).is_some_and(|value| !denies(value))
    }

    fn gather(&mut self, object: &'a Value) {
        for (key, value) in object.as_object().into_iter().flatten() {
            self.add(key.into(), text_of(value));
        }
        for nested in
            ["tags", "properties", "other_tags"].iter().filter_map(|key| member(object, key))
        {
            match nested.as_str() {
                Some(pairs) => self.gather_pairs(pairs),
                None => self.gather(nested),
            }
        }
    }

    /// Reads `"key"=>"value","key"=>"value"`, as ogr2ogr writes it.
    fn gather_pairs(&mut self, text: &str) {
        let mut letters = text.chars();
        while let Some((key, value)) = quoted(&mut letters).zip(quoted(&mut letters)) {
            self.add(key.into(), value.into());
        }
    }

    fn add(&mut self, key: Cow<'a, str>, value: Cow<'a, str>) {
        if !ABSENT.iter().any(|absent| value.trim().eq_ignore_ascii_case(absent)) {
            self.0.push((key.trim().to_ascii_lowercase().into(), value));
        }
    }
}

/// The next text in double quotes, with its backslash escapes undone.
fn quoted(letters: &mut std::str::Chars<'_>) -> Option<String> {
    letters.find(|&letter| letter == '"')?;
    let mut text = String::new();
    loop {
        match letters.next()? {
            '"' => return Some(text),
            '\\' => text.push(letters.next()?),
            letter => text.push(letter),
        }
    }
}
