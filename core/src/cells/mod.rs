//! Grids of cells, and the streaming of content by cell.

mod frustum;
mod grid;
mod packing;
mod point;
mod prediction;
mod streamer;

pub use frustum::Frustum;
pub use grid::{CellError, CellPos, Grid};
pub use packing::CellPacking;
pub use point::CellPoint;
pub use prediction::{Forecast, Predictable, predict};
pub use streamer::{CellStore, CellStreamer, Watcher};
