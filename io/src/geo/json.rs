use std::borrow::Cow;

use serde_json::Value;

/// The member with this name in any letter case, unless it is `null` or this is no object.
pub(crate) fn member<'a>(json: &'a Value, name: &str) -> Option<&'a Value> {
    let (_, value) = json.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value).filter(|value| !value.is_null())
}

/// A value as a tag or an id has it: text without its quotes, and `12.0` as `12`.
pub(crate) fn text_of(json: &Value) -> Cow<'_, str> {
    match json {
        Value::String(text) => text.into(),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        _ => json
            .as_f64()
            .filter(|_| !json.is_u64())
            .map_or_else(|| json.to_string(), |number| number.to_string())
            .into(),
    }
}
