//! Binary glTF.

mod container;
mod items;
mod material;
mod primitive;
mod tile;
mod writer;

pub(crate) use tile::{Feature, write_tile};
pub(crate) use writer::Glb;
