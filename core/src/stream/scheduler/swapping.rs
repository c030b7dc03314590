//! Swaps the nodes that nobody wants back to their stand-ins.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use super::{
    Key, Scheduler,
    slot::{Display, Slot},
};

/// How long a node that nobody wants stays open, in case somebody turns round.
const LINGER: Duration = Duration::from_millis(500);

pub(super) struct Swapping {
    /// Nodes that nobody wants, and when each collapses.
    lingering: VecDeque<(Instant, Key)>,
    /// Whether the caller waits for the world to settle, so that nothing lingers.
    pub hurry: bool,
    pub now: Instant,
}

impl Swapping {
    pub fn new() -> Self {
        Self { lingering: VecDeque::new(), hurry: false, now: Instant::now() }
    }

    pub fn is_idle(&self) -> bool {
        self.lingering.is_empty()
    }

    /// When the next collapse is due.
    pub fn alarm(&self) -> Option<Instant> {
        self.lingering.front().map(|&(due, _)| if self.hurry { self.now } else { due })
    }

    fn count_down(&mut self, key: Key) -> Instant {
        self.lingering.push_back((self.now + LINGER, key));
        self.now + LINGER
    }

    /// The nodes whose time has come. A countdown that is no longer a node's `expiry` was stopped.
    fn take_due(&mut self, expiry: impl Fn(Key) -> Option<Instant>) -> Vec<Key> {
        let mut due = Vec::new();
        while let Some(&(expires, key)) = self.lingering.front() {
            let holds = expiry(key) == Some(expires);
            if holds && expires > self.now && !self.hurry {
                break;
            }
            self.lingering.pop_front();
            due.extend(holds.then_some(key));
        }
        due
    }
}

impl Scheduler {
    /// Starts or stops the countdown to an open node's collapse.
    pub(super) fn keep(&mut self, key: Key, kept: bool) {
        let Some(open) = self.tree.slots[key].open_mut() else { return };
        if kept {
            open.expires = None;
        } else if open.expires.is_none() {
            open.expires = Some(self.swapping.count_down(key));
        }
    }

    pub(super) fn collapse_due(&mut self) {
        let slots = &self.tree.slots;
        let mut due = self.swapping.take_due(|key| slots.get(key)?.open()?.expires);
        // Ancestors first, so that no structure is built again only to vanish.
        due.sort_by_key(|&key| self.tree.slots[key].node.address().depth());
        due.into_iter().for_each(|key| self.retire(key));
    }

    /// Collapses a node: at once, or when the structure that it adds to has been built without it.
    pub(super) fn retire(&mut self, key: Key) {
        let Some(structure) =
            self.tree.slots.get(key).and_then(Slot::open).map(|open| open.structure)
        else {
            return;
        };
        match structure
            .filter(|&structure| structure != key && self.has_built_solids(key, structure))
        {
            Some(structure) => {
                self.tree.slots[key].open_mut().into_iter().for_each(|open| open.closing = true);
                self.queue_build(structure, key);
            }
            None => self.collapse(key),
        }
    }

    fn has_built_solids(&self, key: Key, structure: Key) -> bool {
        self.tree.slots[key].open().filter(|open| open.structure == Some(structure)).is_some_and(
            |open| {
                (open.enlisted && open.content.has_solids())
                    || open.children.iter().any(|&child| self.has_built_solids(child, structure))
            },
        )
    }

    /// Drops all below a node and shows its stand-in, now.
    pub(super) fn collapse(&mut self, key: Key) {
        let on_show = !matches!(self.tree.slots[key].display, Display::Hidden);
        self.empty(key);
        if on_show {
            self.show_stand_in(key);
        }
        self.mark_closed(key);
    }
}
