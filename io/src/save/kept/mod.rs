//! The structures that edits touched, kept so that users' work stays whole when generators change.
//!
//! Each is stored node by node under the slot of the generator that made it. Under another
//! generator, the root gets one more child, below which the stored nodes hang as they once did.

mod addresses;
mod capture;
mod generator;
mod giving_way;
mod record;

pub(super) use addresses::Addresses;
pub(super) use capture::add_touched_structures;
pub(super) use generator::with_kept_structures;
