use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    Change, Piece, PieceId,
    stream::messages::{Delivery, Mark},
};

/// The changes that have not been sent to the caller yet.
#[derive(Default)]
pub(super) struct Outbox {
    events: Vec<Change>,
    /// What to show, or with `None` to hide. A piece that comes and goes here is never sent.
    pieces: BTreeMap<PieceId, Option<Piece>>,
    last: Mark,
    /// The number of the last delivery whose pieces were sent.
    sent: u64,
}

impl Outbox {
    pub fn push(&mut self, change: Change) {
        self.events.push(change);
    }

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

    /// The number under which the pieces now gathered will go out.
    pub fn next_number(&self) -> u64 {
        self.sent + 1
    }

    /// What there is to send. With `hold_pieces`, all that is drawn stays back, to go out together later.
    pub fn deliver(
        &mut self,
        hold_pieces: bool,
        graphics_revision: u64,
        physics_revision: u64,
        idle_after: Option<u64>,
    ) -> Option<Delivery> {
        let mut changes = std::mem::take(&mut self.events);
        if !hold_pieces {
            let pieces = std::mem::take(&mut self.pieces);
            changes.extend(
                pieces.iter().filter(|(_, piece)| piece.is_none()).map(|(id, _)| Change::Hide(*id)),
            );
            changes.extend(pieces.into_values().flatten().map(Change::Show));
            self.sent += 1;
        }
        let mark = Mark { number: self.sent, graphics_revision, physics_revision, idle_after };
        (!changes.is_empty() || mark != self.last).then(|| {
            self.last = mark;
            Delivery { changes, mark }
        })
    }

    fn toggle(&mut self, id: PieceId, piece: Option<Piece>) {
        match self.pieces.entry(id) {
            Entry::Occupied(opposite) => drop(opposite.remove()),
            Entry::Vacant(entry) => drop(entry.insert(piece)),
        }
    }
}
