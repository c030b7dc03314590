//! Edits, props and logs as bytes: little-endian, exact, and the same on every platform.
//!
//! Saves hold these bytes, so a tag's meaning never changes and new tags go at the end.

mod content;
mod log;
mod solid;
mod stream;

pub use log::{LogReadError, decode_log, encode_log, encode_transaction, replay_transaction};
pub(crate) use stream::{Codec, Damage, Decoder, Encoder, Models, codec};
