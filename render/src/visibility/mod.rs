//! Decides on the CPU what each pass draws. Everything here is relative to the eye.

mod casters;
mod draw_list;
mod gather;
mod occlusion;
mod sieve;
mod volume;

pub(crate) use casters::{Casters, casts_as};
pub(crate) use draw_list::{Batch, DrawList, Instance};
pub(crate) use gather::{Sight, Visible, gather_visible};
pub(crate) use occlusion::Occlusion;
pub(crate) use sieve::Sieve;
pub(crate) use volume::{Extent, Volume};
