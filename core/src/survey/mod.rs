//! The world as a pure function of generator and log: from nodes to each chunk's solid, its
//! colliders, and answers to queries. The running world and snapshots share all of it.

mod collision;
mod content;
mod edit_index;
mod query;
mod realise;
mod serial;
mod snapshot;
mod structure;
mod surface_cache;

pub(crate) use collision::ChunkSolids;
pub(crate) use content::Content;
pub(crate) use edit_index::EditIndex;
pub(crate) use query::{Found, Source};
pub use query::{Hit, MAX_RAY_LENGTH, Maker, QueryError};
pub use realise::Realised;
pub(crate) use serial::Serial;
pub use snapshot::Snapshot;
pub(crate) use structure::{Column, Recipe, Structure};
pub(crate) use surface_cache::SurfaceCache;
