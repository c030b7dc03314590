//! Binary glTF.

mod container;
mod items;
mod material;
mod precision;
mod primitive;
mod tile;
mod writer;

pub(crate) use precision::Precision;
pub(crate) use tile::{Feature, write_tile};
pub(crate) use writer::Glb;
