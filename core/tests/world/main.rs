//! The running world, on a small town of boxes.

mod edits;
mod failures;
mod mirror;
mod queries;
mod scheduling;
mod soak;
mod toy;
