use crate::{
    MAX_BATCH_CHUNKS, MAX_BATCH_STEPS, NodeError, PropId, QueryError, ShapeError, TransactionId,
};

/// Why a batch was refused. Nothing of it was applied. Steps count from 0.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// A shape is not a solid in the world.
    #[error("edit {0}: {1}")]
    Shape(usize, ShapeError),
    /// A prop cannot stand as given.
    #[error("edit {0}: the prop's {1}")]
    BadProp(usize, String),
    /// There is no prop with this id.
    #[error("edit {0}: there is no prop {1}")]
    NoProp(usize, PropId),
    /// An address leads nowhere.
    #[error("edit {0}: {1}")]
    NoNode(usize, NodeError),
    /// It has more than [`MAX_BATCH_STEPS`] steps.
    #[error("the batch has {0} edits, and the limit is {MAX_BATCH_STEPS}; split it")]
    TooLong(usize),
    /// By this step it covers more than [`MAX_BATCH_CHUNKS`] allows.
    #[error(
        "edit {0}: the batch touches too many chunks of 16 m (the limit is {MAX_BATCH_CHUNKS}); make the shape smaller or split the batch"
    )]
    TooLarge(usize),
    /// The solid round it, which a collapse searches, could not be made.
    #[error("the collapse could not be worked out: {0}")]
    Collapse(QueryError),
}

/// Why the log cannot be changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// The transaction is unknown, undone or already reverted.
    #[error("transaction {0} is not in effect")]
    NotInEffect(TransactionId),
    /// A replayed transaction's id is not above those before it.
    #[error("transaction {0} is out of order: ids must rise")]
    OutOfOrder(TransactionId),
}

/// Stored edits that could not be read when they were needed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stored edits could not be loaded: {0}")]
pub struct LoadError(pub(crate) String);
