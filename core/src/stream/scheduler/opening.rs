//! Grows and prunes the tree.

use std::time::Duration;

use super::{
    Key, Scheduler,
    slot::{Display, Open, Slot, State},
};
use crate::{Change, Node, NodeError, Piece, stream::jobs::Generated};

/// How long a node that nobody wants stays open, in case somebody turns round.
const LINGER: Duration = Duration::from_millis(500);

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
        let key = self.slots.insert(Slot {
            bounds: node.bounds(),
            node,
            size: 1.0,
            parent,
            site: None,
            stand_in,
            state: State::Closed,
            display: Display::Hidden,
            seen: false,
            pins: 0,
            urgency: f64::INFINITY,
            appointment: 0,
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
        let slot = &mut self.slots[key];
        let change = match (slot.site, &slot.stand_in) {
            (Some(_), _) => slot.bounds.scale(),
            (None, Some(_)) => {
                self.overlay.changes_in(slot.bounds).map(|part| part.scale()).fold(0.0, f64::max)
            }
            (None, None) => 0.0,
        };
        slot.size = slot.bounds.scale().max(change * EDIT_PROMINENCE);
        self.review(key);
    }

    /// Counts again the memory that a node takes.
    pub(super) fn recount(&mut self, key: Key) {
        let slot = &self.slots[key];
        let solids = slot.unit().map_or(0, |unit| {
            unit.cache.bytes()
                + unit.shown.values().filter_map(|(_, piece)| Some((*piece)?.1)).sum::<usize>()
        });
        let bytes = size_of::<Slot>()
            + NODE_BYTES
            + slot.stand_in.as_ref().map_or(0, Piece::bytes)
            + slot.open().map_or(0, |open| open.content.bytes())
            + solids;
        self.budget.replace(std::mem::replace(&mut self.slots[key].bytes, bytes), bytes);
    }

    /// Takes in what a worker made of a node.
    pub(super) fn open(&mut self, key: Key, ticket: u64, generated: Result<Generated, NodeError>) {
        self.generated += 1;
        let Some(slot) = self
            .slots
            .get_mut(key)
            .filter(|slot| matches!(slot.state, State::Generating(own) if own == ticket))
        else {
            return;
        };
        if slot.pins == 0 && self.ranking.judge(slot.bounds, slot.size).kept_by <= 0.0 {
            return self.mark_closed(key);
        }
        match generated {
            Ok(generated) => self.adopt(key, generated),
            Err(error) => {
                slot.state = State::Failed;
                self.outbox.push(Change::Failed(error));
            }
        }
    }

    pub(super) fn adopt(&mut self, key: Key, Generated { content, stand_ins }: Generated) {
        let inherited =
            self.slots[key].parent.and_then(|parent| self.slots[parent].open()?.structure);
        let is_site = self.slots[key].site.is_some();
        if !is_site {
            self.outbox.push(Change::Opened(content.node.clone()));
        }
        let structure = if is_site || content.begins_structure(inherited.is_some()) {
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
        self.slots[key].state = State::Open(Box::new(open));
        self.recount(key);
        self.review(key);
        self.offer(key);
        self.await_children(key);
    }

    /// Starts or stops the countdown to an open node's collapse.
    pub(super) fn keep(&mut self, key: Key, kept: bool) {
        let Some(open) = self.slots[key].open_mut() else { return };
        if kept {
            open.expires = None;
        } else if open.expires.is_none() {
            open.expires = Some(self.now + LINGER);
            self.lingering.push_back((self.now + LINGER, key));
        }
    }

    pub(super) fn collapse_due(&mut self) {
        let mut due = Vec::new();
        while let Some(&(expires, key)) = self.lingering.front() {
            let holds = self
                .slots
                .get(key)
                .and_then(Slot::open)
                .is_some_and(|open| open.expires == Some(expires));
            if holds && expires > self.now && !self.hurry {
                break;
            }
            self.lingering.pop_front();
            due.extend(holds.then_some(key));
        }
        // Ancestors first, so that no structure is built again only to vanish.
        due.sort_by_key(|&key| self.slots[key].node.address().depth());
        due.into_iter().for_each(|key| self.retire(key));
    }

    /// Collapses a node: at once, or when the structure that it adds to has been built without it.
    pub(super) fn retire(&mut self, key: Key) {
        let Some(structure) = self.slots.get(key).and_then(Slot::open).map(|open| open.structure)
        else {
            return;
        };
        match structure
            .filter(|&structure| structure != key && self.has_built_solids(key, structure))
        {
            Some(structure) => {
                self.slots[key].open_mut().into_iter().for_each(|open| open.closing = true);
                self.queue_build(structure, key);
            }
            None => self.collapse(key),
        }
    }

    fn has_built_solids(&self, key: Key, structure: Key) -> bool {
        self.slots[key].open().filter(|open| open.structure == Some(structure)).is_some_and(
            |open| {
                (open.enlisted && open.content.has_solids())
                    || open.children.iter().any(|&child| self.has_built_solids(child, structure))
            },
        )
    }

    /// Drops all below a node and shows its stand-in, now.
    pub(super) fn collapse(&mut self, key: Key) {
        let on_show = !matches!(self.slots[key].display, Display::Hidden);
        self.empty(key);
        if on_show {
            self.show_stand_in(key);
        }
        self.mark_closed(key);
    }

    /// Takes a node out of the tree, with all below it.
    pub(super) fn uproot(&mut self, key: Key) {
        self.empty(key);
        self.budget.replace(self.slots.remove(key).map_or(0, |slot| slot.bytes), 0);
    }

    fn empty(&mut self, key: Key) {
        self.hide(key);
        self.queue.forget(key);
        let slot = &mut self.slots[key];
        let is_site = slot.site.is_some();
        if let State::Open(open) = std::mem::replace(&mut slot.state, State::Closed) {
            open.children.iter().for_each(|&child| self.uproot(child));
            if !is_site {
                self.outbox.push(Change::Closed(open.content.node.clone()));
            }
        }
    }

    fn mark_closed(&mut self, key: Key) {
        let slot = &mut self.slots[key];
        (slot.state, slot.seen) = (State::Closed, false);
        self.recount(key);
        self.review(key);
    }
}
