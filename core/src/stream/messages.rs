//! What passes between the caller and the scheduler.

use std::{collections::BTreeSet, sync::Arc};

use super::jobs::{Done, Lane};
use crate::{
    Bounds, Change, ChunkPos, EditLog, Generator, Node, Observer, ObserverId, Transaction,
    TransactionId,
};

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
    Done(Done, Lane),
    Stop,
}

/// Changes that must be applied together, and how far the world has come with them.
pub(super) struct Delivery {
    pub changes: Vec<Change>,
    pub mark: Mark,
}

#[derive(Debug, Default)]
pub(super) struct Mark {
    /// Counts deliveries, from 1.
    pub number: u64,
    /// The latest revision of the log that the scheduler knows of.
    pub known_revision: u64,
    /// What the pieces and the colliders still lack of that.
    pub graphics: Backlog,
    pub physics: Backlog,
    /// Where the colliders lack it.
    pub outdated: Vec<Bounds>,
    /// How many commands had been obeyed when there was last nothing left to do.
    pub idle_after: Option<u64>,
}

/// Changes to the log that are on their way.
#[derive(Clone, Debug, Default)]
pub(super) struct Backlog {
    /// The last revision that had none of them.
    pub since: Option<u64>,
    pub transactions: BTreeSet<TransactionId>,
}

impl Backlog {
    pub fn add(&mut self, other: &Self) {
        self.since = self.since.into_iter().chain(other.since).min();
        self.transactions.extend(&other.transactions);
    }
}
