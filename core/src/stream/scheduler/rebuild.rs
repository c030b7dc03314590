//! A change to the world on its way to the screen. It holds back the pieces of the nodes that it
//! touches until all are ready, and no others.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{
    Key, Scheduler,
    outbox::Swaps,
    slot::{Display, State},
};
use crate::{Bounds, Difference, RegionKey, stream::messages::Backlog};

/// A change within a box of this diagonal, in metres, takes the express lane.
const SMALL: f64 = 16.0;
/// Past this many boxes, a change keeps one round its part of each region.
const MOST_BOXES: usize = 64;

#[derive(Default)]
pub(super) struct Rebuild {
    pub backlog: Backlog,
    /// Where the world changes, and where its colliders do, which a draft leaves alone.
    pub boxes: Vec<Bounds>,
    pub solid_boxes: Vec<Bounds>,
    pub regions: BTreeSet<RegionKey>,
    pub has_actions: bool,
    /// The nodes whose pieces it holds back, with all below them, and the ancestors of those.
    pub held: FxHashSet<Key>,
    above: FxHashSet<Key>,
    /// The nodes that it still waits for, and how many it has waited for in all.
    pub awaited: FxHashSet<Key>,
    total: usize,
    swaps: Swaps,
    /// The nodes whose content those show for the first time.
    revealed: Vec<Key>,
}

impl Rebuild {
    /// One for a transaction that has come or gone since a revision.
    pub fn of(difference: Difference, since: u64, is_solid: bool) -> Self {
        let Difference { id, boxes, regions, has_actions } = difference;
        let boxes = gathered(boxes);
        let solid_boxes = if is_solid { boxes.clone() } else { Vec::new() };
        let backlog = Backlog { since: Some(since), transactions: [id].into() };
        Self { backlog, boxes, solid_boxes, regions, has_actions, ..Self::default() }
    }

    pub fn touches(&self, bounds: Bounds) -> bool {
        self.boxes.iter().any(|changed| changed.touches(bounds))
    }

    pub fn is_small(&self) -> bool {
        let extent = self.boxes.iter().fold(Bounds::EMPTY, |all, one| all.union(*one));
        extent.size().length() < SMALL
    }

    /// Whether the two cannot be shown apart.
    pub fn overlaps(&self, other: &Self) -> bool {
        !self.regions.is_disjoint(&other.regions) || !self.held.is_disjoint(&other.held)
    }

    pub fn fraction_done(&self) -> f64 {
        1.0 - self.awaited.len() as f64 / self.total.max(1) as f64
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.backlog.add(&other.backlog);
        self.boxes = gathered([&self.boxes[..], &other.boxes].concat());
        self.solid_boxes = gathered([&self.solid_boxes[..], &other.solid_boxes].concat());
        self.regions.append(&mut other.regions);
        self.has_actions |= other.has_actions;
        self.held.extend(other.held);
        self.above.extend(other.above);
        self.awaited.extend(other.awaited);
        self.total += other.total;
        self.swaps.append(other.swaps);
        self.revealed.append(&mut other.revealed);
    }
}

/// Boxes that hold the given ones, and are few unless those are far apart.
fn gathered(mut boxes: Vec<Bounds>) -> Vec<Bounds> {
    if boxes.len() > MOST_BOXES {
        let region = |bounds: &Bounds| RegionKey::containing(bounds.centre());
        boxes.sort_by_cached_key(region);
        let runs = boxes.chunk_by(|a, b| region(a) == region(b));
        return runs.map(|run| run.iter().fold(Bounds::EMPTY, |all, it| all.union(*it))).collect();
    }
    boxes
}

impl Scheduler {
    /// The rebuild that holds back a node's pieces, by its place among those in hand. Any that hold
    /// pieces above or below the node become one, since a swap there would span them.
    fn holder(&mut self, key: Key) -> Option<usize> {
        let (tree, in_hand) = (&self.tree, &mut self.revising.in_hand);
        let last = in_hand.len().checked_sub(1)?;
        let holds = |&index: &usize| {
            let Rebuild { held, above, .. } = &in_hand[index];
            (self.revising.is_adopting && index == last)
                || above.contains(&key)
                || tree.lineage(key).any(|node| held.contains(&node))
        };
        let mut holders = Vec::from_iter((0..=last).filter(holds));
        let mut place = holders.pop()?;
        for index in holders.into_iter().rev() {
            let other = in_hand.remove(index);
            place -= 1;
            in_hand[place].absorb(other);
        }
        let Rebuild { held, above, .. } = &mut in_hand[place];
        if held.insert(key) {
            tree.lineage(key).skip(1).take_while(|&node| above.insert(node)).count();
        }
        Some(place)
    }

    /// Sends on a node's swaps: with the next delivery, or with the rebuild that holds it back.
    pub(super) fn swap(&mut self, key: Key, swaps: Swaps) {
        match self.holder(key) {
            Some(holder) => self.revising.in_hand[holder].swaps.append(swaps),
            None => self.outbox.swaps.append(swaps),
        }
    }

    /// The number of the delivery that first shows a node's content, as far as that is known.
    pub(super) fn first_delivery(&mut self, key: Key) -> u64 {
        let Some(holder) = self.holder(key) else { return self.outbox.next_number() };
        self.revising.in_hand[holder].revealed.push(key);
        u64::MAX
    }

    /// Has the rebuild that is being taken up, or that holds the node `cause`, wait for a node.
    pub(super) fn wait_for(&mut self, key: Key, cause: Key) {
        if let Some(holder) = self.holder(cause) {
            self.revising.in_hand[holder].held.insert(key);
            let ancestors = self.tree.lineage(key).skip(1);
            self.revising.in_hand[holder].above.extend(ancestors);
        }
        if let Some(holder) = self.holder(key) {
            let rebuild = &mut self.revising.in_hand[holder];
            rebuild.total += usize::from(rebuild.awaited.insert(key));
        }
    }

    /// Stops waiting for what has arrived, and lets out the rebuilds that are whole.
    pub(super) fn release_finished(&mut self) {
        for mut rebuild in std::mem::take(&mut self.revising.in_hand) {
            rebuild.awaited.retain(|&key| self.is_under_way(key));
            if !rebuild.awaited.is_empty() {
                self.revising.in_hand.push(rebuild);
                continue;
            }
            self.outbox.swaps.append(rebuild.swaps);
            self.revising.may_proceed = true;
            for key in rebuild.revealed {
                if let Some(slot) = self.tree.slots.get_mut(key)
                    && let Display::Content { since, .. } = &mut slot.display
                {
                    *since = self.outbox.next_number();
                }
            }
        }
    }

    pub(super) fn is_under_way(&self, key: Key) -> bool {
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
}
