//! Exact solids, the node tree, the scheduler and the meshers of burgage.
//!
//! This crate knows no graphics, physics, files or cities. Use it through the `burgage` crate.

#![allow(unused_imports)]

mod cells;
mod content;
mod fingerprint;
mod mesher;
mod solid;
mod space;
mod stream;
mod texture;
mod tree;

pub use cells::*;
pub use content::*;
pub use fingerprint::Fingerprint;
pub use glam;
pub use mesher::*;
pub use solid::*;
pub use space::*;
pub use stream::*;
pub use texture::*;
pub use tree::*;
