//! glTF, GeoJSON, edit batches, floor plans and saves for burgage.

mod input;
mod whole_file;

pub use input::*;
pub use whole_file::{WholeFile, WriteError};
