//! Binary glTF.

mod container;
mod items;
mod material;
mod primitive;
mod writer;

pub(crate) use writer::Glb;
