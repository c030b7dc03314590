//! The town plan: ways with heights, and blocks with what stands in them. It is data, and knows
//! neither where it came from nor how it is built.

pub(crate) mod footways;
pub(crate) mod grading;
pub(crate) mod heights;
pub(crate) mod landmark;
pub(crate) mod layout;
pub(crate) mod network;
pub(crate) mod road;
pub(crate) mod source;
pub(crate) mod town;
pub(crate) mod water;
#[allow(missing_docs, reason = "it is shared only with burgage-io")]
pub(crate) mod way;
