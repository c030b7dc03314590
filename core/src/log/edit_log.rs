use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use rpds::VectorSync;
use rustc_hash::FxHashSet;

use crate::{Action, Bounds, LogError, Overlay, Transaction};

/// Names a transaction in its log. Ids rise, and one is never given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TransactionId(pub u64);

impl fmt::Display for TransactionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

type Entry = (TransactionId, Transaction);

/// The transactions of a world in order, and how many of them are not undone.
///
/// It is a value: clones are cheap, and changing one leaves the others as they were.
#[derive(Clone, Debug, Default)]
pub struct EditLog {
    /// A commit shares these with the log before it, and so costs the same however many there are.
    entries: VectorSync<Entry>,
    /// The same in one slice, made on first use.
    listed: Arc<OnceLock<Vec<Entry>>>,
    position: usize,
    last_id: u64,
    overlay: Arc<OnceLock<Arc<Overlay>>>,
    /// The overlay of the first so many entries, to begin the next one from.
    earlier: Option<(usize, Arc<Overlay>)>,
}

impl EditLog {
    /// An empty log.
    pub fn new() -> Self {
        Self::default()
    }

    /// Appends a transaction, and forgets those that were undone.
    pub fn commit(&mut self, transaction: Transaction) -> TransactionId {
        let id = TransactionId(self.last_id.saturating_add(1));
        self.append(id, transaction);
        id
    }

    /// Commits a transaction under the id that another log gave it.
    pub fn replay(&mut self, id: TransactionId, transaction: Transaction) -> Result<(), LogError> {
        if self.applied_ids().next() >= Some(id) {
            return Err(LogError::OutOfOrder(id));
        }
        self.append(id, transaction);
        Ok(())
    }

    /// Takes back the last transaction, if there is one.
    pub fn undo(&mut self) -> Option<TransactionId> {
        let id = self.applied_ids().next()?;
        self.move_to(self.position - 1);
        Some(id)
    }

    /// Applies again the last transaction that was undone, if there is one.
    pub fn redo(&mut self) -> Option<TransactionId> {
        let (id, _) = *self.entries.get(self.position)?;
        self.move_to(self.position + 1);
        Some(id)
    }

    /// Takes one transaction out of effect and leaves the later ones. This is a transaction too,
    /// so it can be undone.
    pub fn revert(&mut self, id: TransactionId) -> Result<TransactionId, LogError> {
        let in_effect = self.in_effect();
        let (_, old) =
            in_effect.iter().find(|(each, _)| *each == id).ok_or(LogError::NotInEffect(id))?;
        let label = format!("revert {}", old.label()).trim_end().into();
        Ok(self.commit(Transaction::from_parts(label, Vec::new(), vec![(0, Action::Revert(id))])))
    }

    /// Every transaction, oldest first, the undone ones included.
    pub fn entries(&self) -> &[(TransactionId, Transaction)] {
        self.listed.get_or_init(|| self.entries.iter().cloned().collect())
    }

    /// How many of the [`entries`](Self::entries) are not undone.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The transactions that are neither undone nor reverted, oldest first.
    pub fn in_effect(&self) -> Vec<(TransactionId, Transaction)> {
        let mut reverted = FxHashSet::default();
        let mut kept = Vec::with_capacity(self.position);
        for (id, transaction) in self.entries.iter().take(self.position).rev() {
            if reverted.contains(id) {
                continue;
            }
            reverted.extend(transaction.reverted());
            kept.push((*id, transaction.clone()));
        }
        kept.reverse();
        kept
    }

    /// The transactions in effect that reach into a box, oldest first. It loads nothing, so a
    /// transaction counts by the box round its edits in each 64 m region.
    pub fn transactions_in(&self, bounds: Bounds) -> Vec<TransactionId> {
        let touches = |(_, transaction): &(_, Transaction)| {
            transaction.extent().any(|part| part.touches(bounds))
        };
        self.in_effect().into_iter().filter(touches).map(|(id, _)| id).collect()
    }

    /// Forgets a transaction as if it had never been committed, and says whether it was there.
    pub(crate) fn forget(&mut self, id: TransactionId) -> bool {
        let Some(index) = self.entries.iter().position(|(each, _)| *each == id) else {
            return false;
        };
        let entries = self.entries.iter().filter(|(each, _)| *each != id).cloned().collect();
        let position = self.position - usize::from(index < self.position);
        *self = Self { entries, position, last_id: self.last_id, ..Self::default() };
        true
    }

    /// What is in effect, indexed by place. It is made on first use, off the committing thread.
    pub(crate) fn overlay(&self) -> &Arc<Overlay> {
        self.overlay.get_or_init(|| {
            let extended = self.earlier.as_ref().and_then(|(count, earlier)| {
                let mut overlay = Overlay::clone(earlier);
                for (id, transaction) in (*count..self.position).map(|index| &self.entries[index]) {
                    transaction
                        .reverted()
                        .next()
                        .is_none()
                        .then(|| overlay.add(*id, transaction))?;
                }
                Some(overlay)
            });
            Arc::new(extended.unwrap_or_else(|| {
                let mut overlay = Overlay::default();
                self.in_effect().iter().for_each(|(id, transaction)| overlay.add(*id, transaction));
                overlay
            }))
        })
    }

    /// The ids of the transactions that are not undone, newest first.
    pub(crate) fn applied_ids(&self) -> impl Iterator<Item = TransactionId> {
        (0..self.position).rev().map(|index| self.entries[index].0)
    }

    /// The highest id that it has given.
    pub(crate) fn last_id(&self) -> u64 {
        self.last_id
    }

    fn move_to(&mut self, position: usize) {
        let latest = self.overlay.get().map(|overlay| (self.position, overlay.clone()));
        self.earlier =
            latest.into_iter().chain(self.earlier.take()).find(|(count, _)| *count <= position);
        (self.position, self.overlay) = (position, Arc::default());
    }

    fn append(&mut self, id: TransactionId, transaction: Transaction) {
        while self.entries.len() > self.position {
            self.entries.drop_last_mut();
        }
        self.entries.push_back_mut((id, transaction));
        (self.listed, self.last_id) = (Arc::default(), self.last_id.max(id.0));
        self.move_to(self.entries.len());
    }
}
