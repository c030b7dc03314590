use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    Change, Piece, PieceId,
    stream::messages::{Delivery, Mark},
};

/// What to show, or with `None` to hide. A piece that comes and goes here is never sent.
#[derive(Default)]
pub(super) struct Swaps(BTreeMap<PieceId, Option<Piece>>);

impl Swaps {
    pub fn show(&mut self, piece: &Piece) {
        if !piece.is_empty() {
            self.toggle(piece.id(), Some(piece.clone()));
        }
    }

    pub fn hide(&mut self, piece: &Piece) {
        if !piece.is_empty() {
            self.hide_id(piece.id());
        }
    }

    pub fn hide_id(&mut self, id: PieceId) {
        self.toggle(id, None);
    }

    pub fn append(&mut self, later: Self) {
        later.0.into_iter().for_each(|(id, piece)| self.toggle(id, piece));
    }

    fn toggle(&mut self, id: PieceId, piece: Option<Piece>) {
        match self.0.entry(id) {
            Entry::Occupied(opposite) => drop(opposite.remove()),
            Entry::Vacant(entry) => drop(entry.insert(piece)),
        }
    }
}

/// The changes that have not been sent to the caller yet.
#[derive(Default)]
pub(super) struct Outbox {
    events: Vec<Change>,
    pub swaps: Swaps,
    sent: u64,
}

impl Outbox {
    pub fn push(&mut self, change: Change) {
        self.events.push(change);
    }

    /// The number under which what is now gathered will go out.
    pub fn next_number(&self) -> u64 {
        self.sent + 1
    }

    pub fn deliver(&mut self, mark: Mark) -> Delivery {
        let (mut changes, Swaps(pieces)) =
            (std::mem::take(&mut self.events), std::mem::take(&mut self.swaps));
        let hidden = pieces.iter().filter(|(_, piece)| piece.is_none());
        changes.extend(hidden.map(|(id, _)| Change::Hide(*id)));
        changes.extend(pieces.into_values().flatten().map(Change::Show));
        self.sent = mark.number;
        Delivery { changes, mark }
    }
}
