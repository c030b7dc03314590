use std::fmt;

use crate::mix;

/// A 64-bit hash of content, the same on every platform. It prints as 16 hex digits.
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// The hash of some bytes.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(twox_hash::XxHash64::oneshot(0, bytes))
    }

    /// The hash of a sequence of numbers.
    pub fn of_words(words: impl IntoIterator<Item = u64>) -> Self {
        Self(words.into_iter().fold(0, mix))
    }

    /// The hash of this followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self(mix(self.0, next.0))
    }

    /// The hash as a number.
    pub fn to_bits(self) -> u64 {
        self.0
    }
}

/// The hash of a collection whose order does not matter.
impl std::iter::Sum for Fingerprint {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.fold(0, |sum, part| sum.wrapping_add(part.0)))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
