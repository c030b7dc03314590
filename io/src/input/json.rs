use std::{borrow::Cow, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

/// A JSON value that borrows from its text, and keeps repeated keys so that they can be reported.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json<'a> {
    Null,
    Bool(bool),
    /// Kept apart because ids pass what `f64` holds exactly.
    Whole(u64),
    Number(f64),
    Text(Cow<'a, str>),
    List(Vec<Json<'a>>),
    Object(Members<'a, Json<'a>>),
}

/// An object's members. With `&RawValue` for `V` they stay unparsed, so that a long list can be
/// read an item at a time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Members<'a, V>(pub Vec<(Cow<'a, str>, V)>);

impl<V> Members<'_, V> {
    /// The last member with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&V> {
        self.0.iter().rev().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

impl<'a> Json<'a> {
    /// Parses a part of a text that is known to be well formed.
    pub fn of(raw: &'a RawValue) -> Result<Self, String> {
        serde_json::from_str(raw.get()).map_err(|error| cause_of(&error))
    }

    /// The member with this name in any letter case, unless it is `null` or this is no object.
    pub fn get(&self, name: &str) -> Option<&Self> {
        self.members()?.get(name).filter(|value| !matches!(value, Self::Null))
    }

    pub fn members(&self) -> Option<&Members<'a, Self>> {
        if let Self::Object(members) = self { Some(members) } else { None }
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// The value as a message speaks of it.
impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Whole(value) => value.fmt(f),
            Self::Number(value) => value.fmt(f),
            Self::Text(text) => write!(f, "\"{}\"", super::excerpt(text)),
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Object(_) => f.write_str("an object"),
        }
    }
}

/// Puts quotes round `NaN`, `Infinity` and numbers past `f64`. Python writes them although JSON
/// forbids them, and as text they can be reported or passed over where they stand.
pub(crate) fn quote_non_finite(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
    let (mut quoted, mut copied, mut at) = (String::new(), 0, 0);
    while at < bytes.len() {
        let start = at;
        at += 1;
        if bytes[start] == b'"' {
            while at < bytes.len() && bytes[at] != b'"' {
                at += 1 + usize::from(bytes[at] == b'\\');
            }
            at += 1;
        } else if in_word(bytes[start]) {
            at += bytes[at..].iter().take_while(|&&byte| in_word(byte)).count();
            let word = &text[start..at];
            let suspect = word.len() > 300 || word.bytes().any(|byte| byte.is_ascii_alphabetic());
            if suspect && word.parse().is_ok_and(|number: f64| !number.is_finite()) {
                quoted.extend([&text[copied..start], "\"", word, "\""]);
                copied = at;
            }
        }
    }
    if copied == 0 { text.into() } else { (quoted + &text[copied..]).into() }
}

/// What is wrong with a text that is not JSON, and where.
pub(crate) fn syntax_fault(text: &str, error: &serde_json::Error) -> String {
    let (line, column) = (error.line(), error.column());
    let line_start: usize =
        text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let at = text.floor_char_boundary(line_start + column.saturating_sub(1));
    let (before, from_fault) = (text[..at].trim_end(), text[at..].chars().next());
    let hint = match from_fault {
        _ if text.trim().is_empty() => return "the file is empty".into(),
        _ if error.is_eof() => return format!("the file is cut off at line {line}"),
        Some(']' | '}') if before.ends_with(',') => "; take out the comma before it",
        Some('`') => "; take out the Markdown fence",
        Some('/' | '#') => "; JSON has no comments",
        Some('\'' | '‘' | '“' | '”') => "; JSON needs straight double quotes",
        Some('<') => "; this looks like XML or HTML",
        Some('\u{a0}') => "; that is a no-break space",
        _ => "",
    };
    format!("line {line}, column {column}: not JSON ({}){hint}", cause_of(error))
}

/// The message without its place.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause).into()
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'de>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json<'de>, E> {
        Ok(Json::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json<'de>, E> {
        Ok(Json::Whole(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json<'de>, E> {
        Ok(Json::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json<'de>, E> {
        Ok(Json::Number(value))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json<'de>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'de>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json<'de>, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Json<'de>, A::Error> {
        MembersVisitor(PhantomData).visit_map(members).map(Json::Object)
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Members<'de, V> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(MembersVisitor(PhantomData))
    }
}

struct MembersVisitor<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for MembersVisitor<V> {
    type Value = Members<'de, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        let mut members = Vec::new();
        while let Some((Key(key), value)) = source.next_entry()? {
            members.push((key, value));
        }
        Ok(Members(members))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_slips_get_a_hint() {
        for (text, hint) in [
            ("{\"a\": [1,\n]}", "comma"),
            ("```json", "fence"),
            ("{“a”: 1}", "quotes"),
            ("\n// x", "comments"),
        ] {
            let fault = syntax_fault(text, &serde_json::from_str::<&RawValue>(text).unwrap_err());
            assert!(fault.split_once("; ").is_some_and(|(_, said)| said.contains(hint)), "{fault}");
        }
    }

    #[test]
    fn only_bare_words_that_are_not_finite_are_quoted() {
        let text = r#"{"a\"NaN": [NaN, -Infinity, 1e999, 1e9, null, "NaN", true]}"#;
        let quoted = r#"{"a\"NaN": ["NaN", "-Infinity", "1e999", 1e9, null, "NaN", true]}"#;
        assert_eq!(quote_non_finite(text), quoted);
    }
}
