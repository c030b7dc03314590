//! Coordinates: metres, Y up, right-handed, absolute `f64`.

mod bounds;
mod chunk_pos;
mod frame;
mod position;

pub use bounds::Bounds;
pub use chunk_pos::{CHUNK_SIZE, ChunkPos};
pub use frame::Frame;
pub use position::{PositionError, WORLD_LIMIT, check_position};
