//! What is shown, and its meshes on the GPU.

mod models;
mod parts;
mod pool;
mod shown;
mod skins;
mod stage;

pub(crate) use parts::{Part, Shading, Skeleton};
pub(crate) use pool::{Pool, Vertex};
pub(crate) use shown::{Lamp, Placed, Shown};
pub(crate) use skins::Skins;
pub(crate) use stage::Scene;
