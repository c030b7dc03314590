//! What every reader shares: bytes to text, and text to JSON.

mod text;

pub use text::{MAX_TEXT_BYTES, TextError, decode_text, read_text};
