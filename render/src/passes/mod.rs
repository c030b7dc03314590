//! The passes of a frame, in order: shadows, street light, the mirror, ambient occlusion, and the picture.

mod ambient_occlusion;
mod geometry;
mod globals;
mod lamps;
mod marks;
mod mirror;
mod overhead;
mod painter;
mod pipelines;
mod resources;
mod shadows;
mod targets;
mod textures;

pub(crate) use painter::{Painter, Subject};
pub(crate) use resources::{attachment, linear};
pub(crate) use targets::Targets;
