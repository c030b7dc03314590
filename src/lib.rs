//! Grows an endless city round whoever is looking at it.

#![allow(unused_imports)]

#[cfg(feature = "physics")]
mod pedestrians;

pub use burgage_core::*;
pub use burgage_generators::*;
#[cfg(feature = "io")]
pub use burgage_io as io;
#[cfg(feature = "physics")]
pub use burgage_physics as physics;
#[cfg(feature = "render")]
pub use burgage_render as render;
#[cfg(feature = "physics")]
pub use pedestrians::*;
