//! Binary glTF.

mod container;
mod material;
mod primitive;
mod writer;

pub(crate) use writer::Glb;
