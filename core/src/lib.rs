//! Exact solids, the node tree, the scheduler and the meshers of burgage.
//!
//! This crate knows no graphics, physics, files or cities. Use it through the `burgage` crate.

mod cells;
mod content;
mod fingerprint;
mod log;
mod mesher;
mod solid;
mod space;
mod stream;
mod survey;
mod texture;
mod tree;

pub use cells::*;
pub use content::*;
pub use fingerprint::Fingerprint;
pub use glam;
pub use log::*;
pub use mesher::*;
pub use solid::*;
pub use space::*;
pub use stream::*;
pub use survey::*;
pub use texture::*;
pub use tree::*;
