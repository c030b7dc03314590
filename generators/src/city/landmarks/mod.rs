//! What stands out on a skyline and has no floor plan: churches, chimneys, tanks and obelisks.

mod church;
mod landmark;
mod shafts;

pub(super) use church::church;
pub(super) use landmark::Landmark;
pub(super) use shafts::{chimney, obelisk, tank};
