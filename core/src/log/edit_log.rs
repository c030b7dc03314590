use std::{
    fmt,
    sync::{Arc, OnceLock},
};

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

/// The transactions of a world in order, and how many of them are not undone.
///
/// It is a value: clones are cheap, and changing one leaves the others as they were.
#[derive(Clone, Debug, Default)]
pub struct EditLog {
    entries: Arc<Vec<(TransactionId, Transaction)>>,
    position: usize,
    last_id: u64,
    overlay: Arc<OnceLock<Arc<Overlay>>>,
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
        if self.applied().last().is_some_and(|(last, _)| *last >= id) {
            return Err(LogError::OutOfOrder(id));
        }
        self.append(id, transaction);
        Ok(())
    }

    /// Takes back the last transaction, if there is one.
    pub fn undo(&mut self) -> Option<TransactionId> {
        let (id, _) = *self.applied().last()?;
        self.position -= 1;
        self.overlay = Arc::default();
        Some(id)
    }

    /// Applies again the last transaction that was undone, if there is one.
    pub fn redo(&mut self) -> Option<TransactionId> {
        let (id, _) = *self.entries.get(self.position)?;
        self.position += 1;
        self.overlay = Arc::default();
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
        &self.entries
    }

    /// How many of the [`entries`](Self::entries) are not undone.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The transactions that are neither undone nor reverted, oldest first.
    pub fn in_effect(&self) -> Vec<(TransactionId, Transaction)> {
        let mut reverted = FxHashSet::default();
        let mut kept = Vec::with_capacity(self.position);
        for (id, transaction) in self.applied().iter().rev() {
            if reverted.contains(id) {
                continue;
            }
            reverted.extend(transaction.actions().iter().filter_map(|(_, action)| match action {
                Action::Revert(old) => Some(*old),
                _ => None,
            }));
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
        let Ok(index) = self.entries.binary_search_by_key(&id, |(each, _)| *each) else {
            return false;
        };
        Arc::make_mut(&mut self.entries).remove(index);
        self.position -= usize::from(index < self.position);
        self.overlay = Arc::default();
        true
    }

    /// What is in effect, indexed by place. It is made on first use, off the committing thread.
    pub(crate) fn overlay(&self) -> &Arc<Overlay> {
        self.overlay.get_or_init(|| Arc::new(Overlay::new(self.in_effect())))
    }

    fn applied(&self) -> &[(TransactionId, Transaction)] {
        &self.entries[..self.position]
    }

    fn append(&mut self, id: TransactionId, transaction: Transaction) {
        let entries = Arc::make_mut(&mut self.entries);
        entries.truncate(self.position);
        entries.push((id, transaction));
        self.position = entries.len();
        self.last_id = self.last_id.max(id.0);
        self.overlay = Arc::default();
    }
}
