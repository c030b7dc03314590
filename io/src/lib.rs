//! glTF, GeoJSON, edit batches, floor plans and saves for burgage.

mod batch;
mod glb;
mod input;
mod whole_file;

pub use batch::*;
pub use glb::*;
pub use input::*;
pub use whole_file::{WholeFile, WriteError};
