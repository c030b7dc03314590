//! 3D Tiles 1.1.
//!
//! The ground is cut into a quadtree of squares. Each is baked from the world alone, so any share
//! of them can be baked anywhere. It leaves its tiles and then a record of them, and the tileset
//! is put together from the records once they are all there.

mod bake;
mod content;
mod folder;
mod square;
mod survey;
mod tileset;

pub use bake::{Bake, BakeError, Baked};
