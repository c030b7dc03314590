//! What every reader shares: bytes to text, and text to JSON.

pub(crate) mod json;
pub(crate) mod object;
mod suggestion;
mod text;

pub(crate) use suggestion::{excerpt, unknown};
pub use text::{MAX_TEXT_BYTES, TextError, decode_text, read_text};
