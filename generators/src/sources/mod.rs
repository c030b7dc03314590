//! Where plans come from: a seed, footprints, or a map.

pub(crate) mod footprints;
pub(crate) mod generated;
#[allow(missing_docs, reason = "it is shared only with burgage-io")]
pub(crate) mod map;
