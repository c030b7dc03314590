//! The part of [`World`] that changes the edit log.

use std::collections::{BTreeMap, VecDeque};

use super::{messages::Command, scheduler::colliders_round};
use crate::{
    Batch, BatchError, Change, ChunkPos, EditLog, LogError, Transaction, TransactionId, World,
    WorldError,
};

#[derive(Default)]
pub(super) struct Editing {
    revision: u64,
    log_revision: u64,
    draft: Option<Transaction>,
    /// The revision that brought each transaction that may still be on its way.
    arrivals: BTreeMap<TransactionId, u64>,
    /// The changes to the log that the scheduler may not know of, by revision: each is a
    /// transaction that only edits solids, or else could be anywhere.
    unheard: VecDeque<(u64, Option<Transaction>)>,
}

/// How far a change to the log has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work on what is in view that is done, from 0 to 1.
    pub fraction: f64,
    /// Whether the caller has taken all the pieces that show it.
    pub graphics: bool,
    /// Whether the caller has taken all the colliders that it changed.
    pub physics: bool,
}

impl World {
    /// Checks a batch and applies it as one transaction, anywhere in the world, loaded or not. All
    /// of it that is in view shows in one update.
    ///
    /// Checking takes time in proportion to the batch. To do that on another thread, use
    /// [`Snapshot::check`](crate::Snapshot::check) and [`commit_checked`](Self::commit_checked).
    pub fn commit(&mut self, batch: Batch) -> Result<TransactionId, BatchError> {
        let transaction = self.snapshot.check(&batch)?;
        Ok(self.commit_checked(transaction))
    }

    /// Builds a batch and commits it.
    pub fn edit(&mut self, build: impl FnOnce(&mut Batch)) -> Result<TransactionId, BatchError> {
        let mut batch = Batch::new();
        build(&mut batch);
        self.commit(batch)
    }

    /// Applies a batch that has been checked.
    pub fn commit_checked(&mut self, transaction: Transaction) -> TransactionId {
        let mut log = self.log().clone();
        let id = log.commit(transaction.clone());
        self.adopt_log(log, transaction.actions().is_empty().then_some(transaction));
        id
    }

    /// Shows a batch after all the transactions, in place of the last draft, without logging it.
    /// Colliders and queries ignore its edits. Drafts that come faster than they can be shown are skipped.
    pub fn set_draft(&mut self, batch: &Batch) -> Result<(), BatchError> {
        self.editing.draft = Some(self.snapshot.check(batch)?);
        self.publish_log();
        Ok(())
    }

    /// Makes the draft a transaction, if there is one. Nothing has to be meshed again.
    pub fn commit_draft(&mut self) -> Option<TransactionId> {
        let draft = self.editing.draft.take()?;
        Some(self.commit_checked(draft))
    }

    /// Takes the draft away, if there is one.
    pub fn drop_draft(&mut self) {
        if self.editing.draft.take().is_some() {
            self.publish_log();
        }
    }

    /// Takes back the last transaction, if there is one.
    pub fn undo(&mut self) -> Option<TransactionId> {
        self.change_log(|log| log.undo().ok_or(())).ok()
    }

    /// Applies again the last transaction that was undone, if there is one.
    pub fn redo(&mut self) -> Option<TransactionId> {
        self.change_log(|log| log.redo().ok_or(())).ok()
    }

    /// Takes one transaction out of effect and leaves the later ones, as a new transaction.
    pub fn revert(&mut self, id: TransactionId) -> Result<TransactionId, LogError> {
        self.change_log(|log| log.revert(id))
    }

    /// Stops a transaction that is not yet on show, and strikes it from the log. If it is too late
    /// for that, this gives `false`, and [`revert`](Self::revert) takes it back.
    pub fn cancel(&mut self, id: TransactionId) -> bool {
        !self.progress(id).graphics
            && self.change_log(|log| log.forget(id).then_some(()).ok_or(())).is_ok()
    }

    /// The transactions so far.
    pub fn log(&self) -> &EditLog {
        self.snapshot.log()
    }

    /// Replaces the log, as with one from another world. Only what differs is made again.
    pub fn set_log(&mut self, log: EditLog) {
        self.adopt_log(log, None);
    }

    fn adopt_log(&mut self, log: EditLog, only_change: Option<Transaction>) {
        let newest = self.log().applied_ids().next();
        let out = self.graphics_revision().min(self.physics_revision());
        let arriving = log.applied_ids().take_while(|&id| Some(id) > newest);
        while let Some(oldest) = self.editing.arrivals.first_entry().filter(|it| *it.get() <= out) {
            oldest.remove();
        }
        self.editing.arrivals.extend(arriving.map(|id| (id, self.editing.revision + 1)));
        self.snapshot = self.snapshot.with_log(log);
        self.publish_log();
        self.editing.log_revision = self.revision();
        let unheard = &mut self.editing.unheard;
        unheard.drain(..unheard.partition_point(|(at, _)| *at <= self.mark.known_revision));
        unheard.push_back((self.editing.revision, only_change));
    }

    /// Counts the changes to the log and the draft.
    pub fn revision(&self) -> u64 {
        self.editing.revision
    }

    /// The revision at which the log last changed. Drafts do not count.
    pub fn log_revision(&self) -> u64 {
        self.editing.log_revision
    }

    /// The latest revision that all the pieces taken so far agree with.
    pub fn graphics_revision(&self) -> u64 {
        self.mark.graphics.since.unwrap_or(self.mark.known_revision)
    }

    /// The latest revision that all the colliders taken so far agree with.
    pub fn physics_revision(&self) -> u64 {
        self.mark.physics.since.unwrap_or(self.mark.known_revision)
    }

    /// Whether the colliders taken so far have every edit in one chunk, whatever is still on its
    /// way elsewhere.
    pub fn has_every_edit(&self, chunk: ChunkPos) -> bool {
        let misses = |transaction: &Transaction| {
            transaction.extent().all(|part| !colliders_round(part).touches(chunk.bounds()))
        };
        let mut unheard = self.editing.unheard.iter().filter(|it| it.0 > self.mark.known_revision);
        unheard.all(|(_, change)| change.as_ref().is_some_and(misses))
            && self.mark.outdated.iter().all(|part| !part.touches(chunk.bounds()))
    }

    /// How far a transaction has come.
    pub fn progress(&self, id: TransactionId) -> Progress {
        let revision = self.editing.arrivals.get(&id).copied().unwrap_or(0);
        let [graphics, physics] = [&self.mark.graphics, &self.mark.physics].map(|backlog| {
            self.mark.known_revision >= revision && !backlog.transactions.contains(&id)
        });
        let fraction = if graphics { 1.0 } else { self.threads.scheduler.lock().fraction_done(id) };
        Progress { fraction, graphics, physics }
    }

    /// Waits until graphics and physics have every edit so far, and takes the changes.
    pub fn wait_for_edits(&mut self) -> Result<Vec<Change>, WorldError> {
        self.wait_until(Self::edits_are_out)
    }

    pub(super) fn edits_are_out(&self) -> bool {
        self.graphics_revision().min(self.physics_revision()) == self.revision()
    }

    fn change_log<T, E>(
        &mut self,
        change: impl FnOnce(&mut EditLog) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut log = self.log().clone();
        let outcome = change(&mut log)?;
        self.set_log(log);
        Ok(outcome)
    }

    fn publish_log(&mut self) {
        self.editing.revision += 1;
        self.command(Command::Log(self.revision(), self.log().clone(), self.editing.draft.clone()));
    }
}
