//! The world as a pure function of generator and log: from nodes to each chunk's solid, its
//! colliders, and answers to queries. The running world and snapshots share all of it.

mod changes;
mod collision;
mod content;
mod questions;
mod realise;
mod serial;
mod snapshot;
mod structure;

pub use changes::Changes;
pub(crate) use collision::ChunkSolids;
pub(crate) use content::Content;
pub(crate) use questions::{Found, Source};
pub use questions::{Hit, MAX_RAY_LENGTH, Maker, QueryError};
pub use realise::Realised;
pub(crate) use serial::Serial;
pub use snapshot::Snapshot;
pub(crate) use structure::{Column, Structure};
