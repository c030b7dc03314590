//! Users' changes to the world: batches, the transactions made of them, and their log.

mod batch;
mod edit_log;
mod error;
mod overlay;
mod region;
mod transaction;

pub use batch::{Batch, Step};
pub use edit_log::{EditLog, TransactionId};
pub use error::{BatchError, LoadError, LogError};
pub(crate) use overlay::{Difference, Overlay};
pub use region::{Region, RegionKey};
pub use transaction::{Action, MAX_BATCH_CHUNKS, MAX_BATCH_STEPS, Transaction};
