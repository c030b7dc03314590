//! Decides on the CPU what each pass draws. Everything here is relative to the eye.

mod draw_list;
mod gather;
mod occlusion;
mod volume;

pub(crate) use draw_list::{Batch, DrawList, Instance};
pub(crate) use gather::{Casters, Sight, gather_casters, gather_visible};
pub(crate) use occlusion::Occlusion;
pub(crate) use volume::{Extent, Volume};
