use std::{fmt, str::FromStr, sync::Arc};

/// Crockford's base 32, which has no letters that look like digits.
const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// A node's path from the root: which child to take at each level.
///
/// As text it is `@` and then one base-32 digit a level. A child's number that needs more digits
/// has one `_` before it for each extra digit. A node's text begins with that of its parent.
#[derive(
    Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Address(Arc<[u32]>);

/// Why some text is not an [`Address`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{text}` is not an address: {reason}")]
pub struct AddressError {
    text: String,
    reason: String,
}

impl Address {
    /// The address of the whole world.
    pub fn root() -> Self {
        Self::default()
    }

    /// The address of a child.
    #[must_use]
    pub fn child(&self, index: u32) -> Self {
        Self(self.0.iter().copied().chain([index]).collect())
    }

    /// The address one level up, unless this is the root.
    pub fn parent(&self) -> Option<Self> {
        Some(Self(self.0.split_last()?.1.into()))
    }

    /// The child taken at each level.
    pub fn steps(&self) -> &[u32] {
        &self.0
    }

    /// How many levels below the root it lies.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Whether `other` is this address or lies below it.
    pub fn contains(&self, other: &Self) -> bool {
        other.0.starts_with(&self.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::from("@");
        for &step in self.steps() {
            let extra = step.max(1).ilog2() / 5;
            text.extend((0..extra).map(|_| '_'));
            text.extend(
                (0..=extra)
                    .rev()
                    .map(|place| char::from(DIGITS[(step >> (5 * place)) as usize & 31])),
            );
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Address {
    type Err = AddressError;

    /// Reads an address in any letter case, with or without its `@`.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let fail = |reason: String| AddressError { text: text.chars().take(80).collect(), reason };
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return Err(fail("it is empty".into()));
        }
        let mut letters = trimmed.strip_prefix('@').unwrap_or(trimmed).chars().peekable();
        let mut steps = Vec::new();
        while letters.peek().is_some() {
            let extra = std::iter::from_fn(|| letters.next_if_eq(&'_')).count();
            let mut step = 0u32;
            for _ in 0..=extra {
                let letter = letters.next().ok_or_else(|| fail("it is cut short".into()))?;
                let digit =
                    DIGITS.iter().position(|&d| char::from(d) == letter.to_ascii_lowercase());
                let digit =
                    digit.ok_or_else(|| fail(format!("`{letter}` is not one of its digits")))?;
                step = step.checked_mul(32).ok_or_else(|| fail("a step is too large".into()))?
                    + digit as u32;
            }
            steps.push(step);
        }
        Ok(Self(steps.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_round_trips_and_begins_with_the_parents() {
        let mut address = Address::root();
        for step in [0, 31, 32, 1023, 1024, 7, u32::MAX] {
            let child = address.child(step);
            assert!(child.to_string().starts_with(&address.to_string()));
            assert_eq!(child.to_string().to_uppercase().parse(), Ok(child.clone()));
            address = child;
        }
        assert_eq!(Address::root().child(10).child(33).to_string(), "@a_11");
    }

    #[test]
    fn bad_text_names_its_fault() {
        for (text, fault) in
            [("", "empty"), ("@1_2", "cut short"), ("@1u", "`u`"), ("______zzzzzzz", "too large")]
        {
            assert!(text.parse::<Address>().unwrap_err().to_string().contains(fault), "{text}");
        }
    }
}
