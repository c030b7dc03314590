//! What every reader shares: bytes to text, and text to JSON.

mod json;
mod suggestion;
mod text;

pub(crate) use json::{Json, Members, quote_non_finite, syntax_fault};
pub(crate) use suggestion::{excerpt, unknown};
pub use text::{MAX_TEXT_BYTES, TextError, decode_text, read_text};
