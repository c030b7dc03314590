//! Brings the tree into line with a new edit log or generator.
//!
//! While that is under way no piece goes out, so the caller sees the whole change in one update.
//! Further logs wait meanwhile, and only the latest is taken up.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{
    Key, Scheduler,
    dispatch::Task,
    slot::{Display, Slot, State},
};
use crate::{
    Address, Bounds, Child, EditLog, Generator, Node, Overlay, Piece, StandIn, Transaction,
    stream::messages::Governs,
};

/// What is remade under this rank fills so much of the view that it swaps without a stand-in between.
const SEAMLESS_RANK: f64 = 3.0;

#[derive(Default)]
pub(super) struct Revising {
    next_log: Option<(u64, EditLog, Option<Transaction>)>,
    next_generators: Vec<(Arc<dyn Generator>, Governs)>,
    adopted: u64,
    shown: u64,
    /// The nodes that the change in hand waits for, and how many it has waited for in all.
    awaited: FxHashSet<Key>,
    total: usize,
    /// Where that change is.
    changed: Vec<Bounds>,
}

impl Revising {
    pub fn offer_log(&mut self, revision: u64, log: EditLog, draft: Option<Transaction>) {
        self.next_log = Some((revision, log, draft));
    }

    pub fn offer_generator(&mut self, generator: Arc<dyn Generator>, governs: Governs) {
        self.next_generators.push((generator, governs));
    }

    pub fn adopted(&self) -> u64 {
        self.adopted
    }

    pub fn shown(&self) -> u64 {
        self.shown
    }

    pub fn awaits(&self, key: Key) -> bool {
        self.awaited.contains(&key)
    }

    pub fn is_holding(&self) -> bool {
        !self.awaited.is_empty()
    }

    pub fn has_next(&self) -> bool {
        self.next_log.is_some() || !self.next_generators.is_empty()
    }

    pub fn is_idle(&self) -> bool {
        !self.is_holding() && !self.has_next()
    }

    fn touches(&self, bounds: Bounds) -> bool {
        self.changed.iter().any(|changed| changed.touches(bounds))
    }
}

impl Scheduler {
    /// Takes up the next change, unless the last has yet to go out.
    pub(super) fn revise(&mut self) {
        if self.revising.is_holding() {
            return;
        }
        self.revising.changed.clear();
        self.revising.total = 0;
        for (generator, governs) in std::mem::take(&mut self.revising.next_generators) {
            self.adopt_generator(generator, &*governs);
        }
        if let Some((revision, log, draft)) = self.revising.next_log.take() {
            self.adopt_log(revision, log, draft);
        }
    }

    /// Stops waiting for what has arrived.
    pub(super) fn check_awaited(&mut self) {
        let mut awaited = std::mem::take(&mut self.revising.awaited);
        awaited.retain(|&key| self.is_under_way(key));
        if awaited.is_empty() {
            self.revising.shown = self.revising.adopted;
        }
        self.revising.awaited = awaited;
    }

    pub fn fraction_done(&self, revision: u64) -> f64 {
        let Revising { adopted, shown, awaited, total, .. } = &self.revising;
        match revision {
            _ if revision <= *shown => 1.0,
            _ if revision <= *adopted => 1.0 - awaited.len() as f64 / (*total).max(1) as f64,
            _ => 0.0,
        }
    }

    fn is_under_way(&self, key: Key) -> bool {
        match self.tree.slots.get(key).map(|slot| &slot.state) {
            Some(State::Closed) => self.queue.is_wanted(key),
            Some(State::Generating(_)) => true,
            Some(State::Open(open)) => {
                let unit = open.structure.unwrap_or(key);
                self.queue.is_dirty(unit)
                    || self.tree.slots[unit].unit().is_some_and(|unit| unit.building.is_some())
            }
            Some(State::Failed) | None => false,
        }
    }

    fn adopt_log(&mut self, revision: u64, mut log: EditLog, draft: Option<Transaction>) {
        let old_committed = std::mem::replace(&mut self.edits.committed, log.overlay().clone());
        if let Some(draft) = draft {
            log.commit(draft);
        }
        let old = std::mem::replace(&mut self.edits.overlay, log.overlay().clone());
        let previous = std::mem::replace(&mut self.revising.adopted, revision);
        self.revising.changed.extend(old.differences(&self.edits.overlay));
        let mut solid_changes = old_committed.differences(&self.edits.committed);
        for address in old.removal_differences(&self.edits.overlay.clone()) {
            solid_changes.extend(self.slot_at(address).map(|key| self.remake(key)));
        }
        self.update_additions();
        let mut stack: Vec<_> =
            self.tree.additions.values().copied().chain([self.tree.root]).collect();
        while let Some(key) = stack.pop() {
            if self.revising.touches(self.tree.slots[key].reach()) {
                self.resize(key);
                self.refresh(key);
                stack.extend(self.tree.slots[key].children());
            }
        }
        // An edit turns a whole column of terrain into brushes, and swallows props that reach beyond it.
        let everywhere = glam::DVec3::new(PROP_OVERHANG, f64::INFINITY, PROP_OVERHANG);
        let columns: Vec<_> = solid_changes
            .iter()
            .map(|b| Bounds::new(b.min - everywhere, b.max + everywhere))
            .collect();
        self.outdate_chunks(previous, |chunk| {
            columns.iter().any(|column| column.touches(chunk.bounds()))
        });
    }

    /// Builds again a node that a change touches, and waits for it if the change would show there.
    fn refresh(&mut self, key: Key) {
        let slot = &self.tree.slots[key];
        let Some(open) = slot.open().filter(|_| slot.seen) else {
            return self.await_if_prominent(key);
        };
        if slot.addition.is_some()
            || open.content.has_solids()
            || !open.content.scenery.props().is_empty()
        {
            let unit = open.structure.unwrap_or(key);
            self.wait_for(unit);
            self.queue_build(unit, key);
        }
    }

    pub(super) fn await_children(&mut self, key: Key) {
        if self.revising.awaits(key) {
            let unit = self.tree.slots[key].open().and_then(|open| open.structure).unwrap_or(key);
            self.wait_for(unit);
            self.requeue_build(unit);
            let touched = self.tree.slots[key]
                .children()
                .iter()
                .filter(|&&child| self.revising.touches(self.tree.slots[child].reach()));
            touched
                .copied()
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|child| self.await_if_prominent(child));
        }
    }

    /// Waits for a node that is on its way, if its stand-in would hide an edit or it is very near.
    fn await_if_prominent(&mut self, key: Key) {
        let slot = &self.tree.slots[key];
        let hides_edit = slot.addition.is_some() || slot.size > slot.node.size();
        if self.is_under_way(key) && (hides_edit || self.rank(key) < SEAMLESS_RANK) {
            self.wait_for(key);
            if self.queue.is_wanted(key) {
                self.enqueue(Task::Generate(key));
            }
        }
    }

    fn wait_for(&mut self, key: Key) {
        self.revising.total += usize::from(self.revising.awaited.insert(key));
    }

    /// Gives each region in which users added something a slot, and takes the others' away.
    pub(super) fn update_additions(&mut self) {
        let mut stale = std::mem::take(&mut self.tree.additions);
        for (region, bounds) in self.edits.overlay.clone().additions() {
            let node = || Node::apart(Child::new("edits", bounds));
            let key = stale.remove(&region).unwrap_or_else(|| {
                let nothing = Piece::new(bounds.min, crate::Mesh::default(), Vec::new());
                self.plant(node(), Ok(nothing), None)
            });
            self.tree.additions.insert(region, key);
            let slot = &mut self.tree.slots[key];
            if slot.addition.is_none() || slot.bounds != bounds {
                (slot.addition, slot.bounds, slot.node) = (Some(region), bounds, node());
                if matches!(slot.display, Display::Hidden) {
                    slot.display = Display::StandIn;
                }
                self.resize(key);
                self.refresh(key);
            }
        }
        stale.into_values().for_each(|key| self.uproot(key));
    }

    fn slot_at(&self, address: &Address) -> Option<Key> {
        address.steps().iter().try_fold(self.tree.root, |key, &step| {
            self.tree.slots[key].children().get(step as usize).copied()
        })
    }

    /// Collapses a node so that it is generated afresh, with the structure that it adds to.
    /// Gives the space that this affects.
    fn remake(&mut self, key: Key) -> Bounds {
        let key = self.tree.slots[key].open().and_then(|open| open.structure).unwrap_or(key);
        self.revising.changed.push(self.tree.slots[key].reach());
        self.collapse(key);
        self.await_if_prominent(key);
        self.tree.slots[key].reach()
    }

    fn adopt_generator(&mut self, generator: Arc<dyn Generator>, governs: &dyn Fn(&Node) -> bool) {
        self.generator = generator;
        let mut stack = vec![self.tree.root];
        while let Some(key) = stack.pop() {
            let Some(slot) = self.tree.slots.get(key) else { continue };
            if governs(&slot.node) {
                self.redraw(key);
                if !self.tree.slots[key].is_closed() {
                    self.remake(key);
                }
            } else if matches!(slot.state, State::Generating(_)) {
                // Its children's stand-ins would be the old generator's.
                self.collapse(key);
            } else {
                stack.extend(slot.children());
            }
        }
        let changed = self.revising.changed.clone();
        self.outdate_chunks(self.revising.adopted, |chunk| {
            changed.iter().any(|bounds| bounds.touches(chunk.bounds()))
        });
    }

    /// Has the present generator draw a node's stand-in.
    fn redraw(&mut self, key: Key) {
        if key == self.tree.root {
            let node = Node::root(&*self.generator);
            (self.tree.slots[key].bounds, self.tree.slots[key].node) = (node.bounds(), node);
        }
        let drawn = self.accept_stand_in(StandIn::of(&*self.generator, &self.tree.slots[key].node));
        let Slot { stand_in, display, .. } = &mut self.tree.slots[key];
        if matches!(display, Display::StandIn) {
            stand_in.iter().for_each(|piece| self.outbox.hide(piece));
            drawn.iter().for_each(|piece| self.outbox.show(piece));
        }
        *stand_in = drawn;
        self.recount(key);
        self.resize(key);
    }
}

/// How far a prop is taken to reach from its middle, when colliders are checked after an edit.
const PROP_OVERHANG: f64 = 16.0;

/// The edits that are drawn, and the same without the draft, for colliders.
pub(super) struct Overlays {
    pub overlay: Arc<Overlay>,
    pub committed: Arc<Overlay>,
}

impl Overlays {
    pub fn of(committed: &Arc<Overlay>) -> Self {
        Self { overlay: committed.clone(), committed: committed.clone() }
    }
}
