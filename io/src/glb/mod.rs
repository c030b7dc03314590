//! Binary glTF.

mod container;
mod material;
mod node;
mod primitive;
mod writer;

pub use node::{Extras, GlbNode};
pub use writer::GlbWriter;
