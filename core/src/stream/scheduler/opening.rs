//! Grows and prunes the tree.

use super::{
    Key, Scheduler,
    slot::{Display, Open, Slot, State},
};
use crate::{Change, Node, NodeError, Piece, stream::jobs::Generated};

/// A stand-in knows nothing of edits, so a node with one counts as this many times the size of the
/// change in it. At a detail of 8, a hole of a metre shows from 256 m and a razed house from 5 km.
const EDIT_PROMINENCE: f64 = 32.0;

/// The memory that a node takes beside its slot: its address, and what its parent handed down.
const NODE_BYTES: usize = 400;

impl Scheduler {
    /// Adds a closed node to the tree.
    pub(super) fn plant(
        &mut self,
        node: Node,
        stand_in: Result<Piece, NodeError>,
        parent: Option<Key>,
    ) -> Key {
        let stand_in = self.accept_stand_in(stand_in);
        let key = self.tree.slots.insert(Slot {
            bounds: node.bounds(),
            node,
            size: 1.0,
            parent,
            addition: None,
            stand_in,
            state: State::Closed,
            display: Display::Hidden,
            seen: false,
            keepers: Default::default(),
            pins: 0,
            urgency: f64::INFINITY,
            deadline: 0,
            bytes: 0,
        });
        self.resize(key);
        self.recount(key);
        key
    }

    pub(super) fn accept_stand_in(&mut self, drawn: Result<Piece, NodeError>) -> Option<Piece> {
        drawn
            .map_err(|error| self.outbox.push(Change::Failed(error)))
            .ok()
            .filter(|piece| !piece.is_empty())
    }

    /// Works out the size that a node is ranked by, and ranks it.
    pub(super) fn resize(&mut self, key: Key) {
        let slot = &mut self.tree.slots[key];
        let change = match (slot.addition, &slot.stand_in) {
            (Some(_), _) => slot.bounds.scale(),
            (None, Some(_)) => self
                .edits
                .overlay
                .changes_in(slot.bounds)
                .map(|part| part.scale())
                .fold(0.0, f64::max),
            (None, None) => 0.0,
        };
        slot.size = slot.node.size().max(change * EDIT_PROMINENCE);
        self.review(key);
    }

    /// Counts again the memory that a node takes.
    pub(super) fn recount(&mut self, key: Key) {
        let slot = &self.tree.slots[key];
        let solids = slot.unit().map_or(0, |unit| {
            unit.cache.bytes()
                + unit.shown.values().filter_map(|(_, piece)| Some((*piece)?.1)).sum::<usize>()
        });
        let bytes = size_of::<Slot>()
            + NODE_BYTES
            + slot.stand_in.as_ref().map_or(0, Piece::bytes)
            + slot.open().map_or(0, |open| open.content.bytes())
            + solids;
        self.budget.replace(std::mem::replace(&mut self.tree.slots[key].bytes, bytes), bytes);
    }

    /// Takes in what a worker made of a node.
    pub(super) fn open(&mut self, key: Key, ticket: u64, generated: Result<Generated, NodeError>) {
        self.counts.generated += 1;
        let is_awaited = |slot: &&Slot| matches!(slot.state, State::Generating(it) if it == ticket);
        let Some(slot) = self.tree.slots.get(key).filter(is_awaited) else { return };
        if slot.pins == 0 && !self.is_kept(key) {
            return self.mark_closed(key);
        }
        match generated {
            Ok(generated) => self.adopt(key, generated),
            Err(error) => {
                self.tree.slots[key].state = State::Failed;
                self.outbox.push(Change::Failed(error));
            }
        }
    }

    pub(super) fn adopt(&mut self, key: Key, Generated { content, stand_ins }: Generated) {
        let inherited = self.tree.slots[key]
            .parent
            .and_then(|parent| self.tree.slots[parent].open()?.structure);
        let is_addition = self.tree.slots[key].addition.is_some();
        if !is_addition {
            self.outbox.push(Change::Opened(content.node.clone()));
        }
        let structure = if is_addition || content.begins_structure(inherited.is_some()) {
            Some(key)
        } else {
            inherited
        };
        let children = content.children.iter().zip(stand_ins);
        let children = children
            .map(|(child, stand_in)| self.plant(child.clone(), stand_in, Some(key)))
            .collect();
        let open = Open {
            content,
            children,
            structure,
            unit: None,
            enlisted: false,
            expires: None,
            closing: false,
        };
        self.tree.slots[key].state = State::Open(Box::new(open));
        self.recount(key);
        self.review(key);
        self.offer(key);
        self.await_children(key);
    }

    /// Takes a node out of the tree, with all below it.
    pub(super) fn uproot(&mut self, key: Key) {
        self.empty(key);
        self.budget.replace(self.tree.slots.remove(key).map_or(0, |slot| slot.bytes), 0);
    }

    pub(super) fn empty(&mut self, key: Key) {
        self.hide(key);
        self.queue.forget(key);
        let slot = &mut self.tree.slots[key];
        let is_addition = slot.addition.is_some();
        if let State::Open(open) = std::mem::replace(&mut slot.state, State::Closed) {
            open.children.iter().for_each(|&child| self.uproot(child));
            if !is_addition {
                self.outbox.push(Change::Closed(open.content.node.clone()));
            }
        }
    }

    pub(super) fn mark_closed(&mut self, key: Key) {
        let slot = &mut self.tree.slots[key];
        (slot.state, slot.seen) = (State::Closed, false);
        self.recount(key);
        self.review(key);
    }
}
