//! What passes between the caller and the scheduler.

use std::sync::Arc;

use super::jobs::Done;
use crate::{Change, ChunkPos, EditLog, Generator, Node, Observer, ObserverId, Transaction};

/// Says which nodes a new generator makes differently.
pub(super) type Governs = Box<dyn Fn(&Node) -> bool + Send>;

pub(super) enum Command {
    /// Adds, changes or removes an observer.
    Observe(ObserverId, Option<Observer>),
    Hold(ChunkPos, f64),
    Release(ChunkPos),
    /// The log and the draft at a revision.
    Log(u64, EditLog, Option<Transaction>),
    Reload(Arc<dyn Generator>, Governs),
    /// Collapses what is due to without the usual delay, until the world is idle.
    Hurry,
}

/// What wakes the scheduler's thread.
pub(super) enum Event {
    /// There are commands in the mailbox.
    Mail,
    Done(Done),
    Stop,
}

/// Changes that must be applied together, and how far the world has come with them.
pub(super) struct Delivery {
    pub changes: Vec<Change>,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Mark {
    /// Counts deliveries, from 1.
    pub number: u64,
    /// The latest revisions of the log that all pieces and all colliders agree with.
    pub graphics_revision: u64,
    pub physics_revision: u64,
    /// How many commands had been obeyed when there was last nothing left to do.
    pub idle_after: Option<u64>,
}
