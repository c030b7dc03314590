//! What serde_json needs before it reads a user's text, and after it fails to.

use std::borrow::Cow;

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
pub(crate) fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause).into()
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
            let fault = syntax_fault(
                text,
                &serde_json::from_str::<serde::de::IgnoredAny>(text).unwrap_err(),
            );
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
