//! One scene under every file: a tree of nodes with meshes, colliders and props, taken one top
//! node at a time.

pub(crate) mod body;
mod boxes;
pub(crate) mod clip;
mod export;
mod lod;
mod node;
pub(crate) mod patch;
mod settling;
pub(crate) mod shading;
pub(crate) mod text;
mod writer;

pub use export::{Export, ExportError, structure_node};
pub use lod::Lod;
pub(crate) use node::extras_of;
pub use node::{Extras, GlbNode, SceneNode};
pub(crate) use writer::Settings;
pub use writer::{Format, GlbWriter, SceneWriter};
