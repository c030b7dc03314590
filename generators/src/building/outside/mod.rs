//! What was asked for, and all that is known of a building without planning it.

pub(crate) mod attic;
pub(crate) mod brief;
pub(crate) mod fixed_floor;
pub(crate) mod footprint;
pub(crate) mod look;
#[allow(missing_docs, reason = "it is shared only with burgage-io")]
pub(crate) mod particulars;
pub(crate) mod shell;
pub(crate) mod tiers;
pub(crate) mod walls;
