//! Where plans come from: a seed, or footprints.

pub(crate) mod footprints;
pub(crate) mod generated;
