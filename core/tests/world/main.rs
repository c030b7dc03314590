//! The running world, on a small town of boxes.

mod collapse;
mod edits;
mod failures;
mod locality;
mod mirror;
mod queries;
mod scheduling;
mod soak;
mod soaking;
mod toy;
