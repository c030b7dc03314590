//! Holds the public API against the last release. The test is that `released.rs` compiles: it is a
//! program that uses every item of that release by the path and with the types that users write.
//!
//! An error there is a change that would break users' programs. Mend the library, not that file.

#![cfg(feature = "command")]

#[allow(warnings, clippy::all)]
#[rustfmt::skip]
mod released;
