//! Makes the chunks that physics wants final, and has their colliders built.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Key, Scheduler,
    dispatch::{Task, hastened},
    slot::{Slot, State},
};
use crate::{
    Bounds, CHUNK_SIZE, Change, ChunkPos, Colliders, FINAL_RADIUS, NodeError, ObserverId,
    stream::{jobs::Collide, messages::Backlog},
};

/// A chunk near an observer is kept until the observer is this far from it.
const RELEASE_RADIUS: f64 = 2.0 * FINAL_RADIUS;

#[derive(Default)]
pub(super) struct Chunks {
    wanted: BTreeMap<ChunkPos, Wanted>,
    /// Those that wait for nodes to be subdivided.
    growing: BTreeSet<ChunkPos>,
    /// Those that wait for a worker.
    due: BTreeSet<ChunkPos>,
    /// Those whose colliders an edit may have changed, and whether any such edit was small.
    outdated: BTreeMap<ChunkPos, (Backlog, bool)>,
    /// Those that each observer holds.
    near: BTreeMap<ObserverId, BTreeSet<ChunkPos>>,
}

#[derive(Default)]
struct Wanted {
    /// How often the caller holds it, and how many observers are near it.
    holds: u32,
    observers: u32,
    priority: f64,
    /// Every node that reaches the chunk, as far as the tree has grown. Each is pinned.
    nodes: Vec<Key>,
    /// Those of them that are not subdivided.
    frontier: Vec<Key>,
    /// The ticket of the job under way.
    job: Option<u64>,
    /// The signature and size of the colliders that the caller has.
    delivered: Option<(u64, usize)>,
}

impl Chunks {
    pub fn due(&self) -> impl Iterator<Item = ChunkPos> {
        self.due.iter().copied()
    }

    pub fn priority(&self, chunk: ChunkPos) -> f64 {
        let outdated = self.outdated.get(&chunk);
        let usual = self.wanted[&chunk].priority.max(hastened(0.0, false));
        outdated.map_or(usual, |(_, is_small)| hastened(0.0, *is_small))
    }

    pub fn waiting(&self) -> usize {
        self.growing.len() + self.due.len()
    }

    /// What the colliders sent so far lack, and where.
    pub fn backlog(&self) -> (Backlog, Vec<Bounds>) {
        let mut backlog = Backlog::default();
        self.outdated.values().for_each(|(own, _)| backlog.add(own));
        (backlog, self.outdated.keys().map(|chunk| chunk.bounds().grown(-1.0)).collect())
    }
}

impl Scheduler {
    pub(super) fn hold(&mut self, chunk: ChunkPos, priority: f64) {
        // Any priority maps into 0 to 2, in order: level with the nodes that are all but touched.
        let priority = 2.0 - 2.0 / (1.0 + priority.max(0.0));
        self.request(chunk, priority).holds += 1;
    }

    pub(super) fn release(&mut self, chunk: ChunkPos) {
        if let Some(wanted) = self.chunks.wanted.get_mut(&chunk) {
            wanted.holds = wanted.holds.saturating_sub(1);
            self.drop_if_unwanted(chunk);
        }
    }

    /// Holds the chunks near an observer if it wants physics, and lets go of those left behind.
    pub(super) fn follow_observer(&mut self, id: ObserverId) {
        let body =
            self.ranking.observer(id).filter(|it| it.wants_physics()).map(|it| it.position());
        let mut near = self.chunks.near.remove(&id).unwrap_or_default();
        let is_left = |chunk: &ChunkPos| {
            body.is_none_or(|body| chunk.bounds().distance(body) > RELEASE_RADIUS)
        };
        for chunk in near.extract_if(.., is_left) {
            self.chunks.wanted.entry(chunk).and_modify(|wanted| wanted.observers -= 1);
            self.drop_if_unwanted(chunk);
        }
        let Some(body) = body else { return };
        for chunk in ChunkPos::covering(Bounds::around(body, FINAL_RADIUS + LOOK_AHEAD)) {
            let distance = chunk.bounds().distance(body);
            if distance < FINAL_RADIUS + LOOK_AHEAD {
                self.request(chunk, distance / CHUNK_SIZE).observers +=
                    u32::from(near.insert(chunk));
            }
        }
        self.chunks.near.insert(id, near);
    }

    fn request(&mut self, chunk: ChunkPos, priority: f64) -> &mut Wanted {
        match self.chunks.wanted.get_mut(&chunk) {
            Some(wanted) => wanted.priority = wanted.priority.min(priority),
            None => {
                self.chunks.wanted.insert(chunk, Wanted { priority, ..Wanted::default() });
                self.restart(chunk);
            }
        }
        self.chunks.wanted.entry(chunk).or_default()
    }

    fn drop_if_unwanted(&mut self, chunk: ChunkPos) {
        if self.chunks.wanted.get(&chunk).is_none_or(|wanted| wanted.holds + wanted.observers > 0) {
            return;
        }
        let Some(wanted) = self.chunks.wanted.remove(&chunk) else { return };
        self.chunks.growing.remove(&chunk);
        self.chunks.due.remove(&chunk);
        self.chunks.outdated.remove(&chunk);
        if let Some((_, bytes)) = wanted.delivered {
            self.budget.replace(bytes, 0);
            self.outbox.push(Change::DropColliders(chunk));
        }
        // Whoever was here has left, so only a further edit would want the surfaces again.
        if self.edits.overlay.changes_in(chunk.bounds()).next().is_none() {
            for &key in &wanted.nodes {
                if let Some(unit) = self.tree.slots.get(key).and_then(Slot::unit) {
                    unit.cache.forget(chunk);
                    self.recount(key);
                }
            }
        }
        self.unpin(wanted.nodes);
    }

    /// Makes again the colliders that touch some boxes, since they lack a backlog.
    pub(super) fn outdate_chunks(&mut self, backlog: &Backlog, is_small: bool, boxes: &[Bounds]) {
        let is_changed = |chunk: &ChunkPos| boxes.iter().any(|it| it.touches(chunk.bounds()));
        for chunk in Vec::from_iter(self.chunks.wanted.keys().copied().filter(is_changed)) {
            if self.chunks.wanted[&chunk].delivered.is_some() {
                let (lacking, is_rushed) = self.chunks.outdated.entry(chunk).or_default();
                lacking.add(backlog);
                *is_rushed |= is_small;
            }
            self.restart(chunk);
        }
    }

    /// Searches the tree for a chunk from the top, and disowns any job that is under way for it.
    fn restart(&mut self, chunk: ChunkPos) {
        let tops = self.tree.tops().collect();
        let wanted = self.chunks.wanted.entry(chunk).or_default();
        let old = std::mem::take(&mut wanted.nodes);
        (wanted.frontier, wanted.job) = (Vec::new(), None);
        self.chunks.due.remove(&chunk);
        self.chunks.growing.insert(chunk);
        self.descend(chunk, tops);
        self.unpin(old);
    }

    /// Pins those of `stack` that reach a chunk, and all below them that do.
    fn descend(&mut self, chunk: ChunkPos, mut stack: Vec<Key>) {
        let priority = self.chunks.wanted[&chunk].priority;
        while let Some(key) = stack.pop() {
            let slot = &mut self.tree.slots[key];
            if !slot.reach().touches(chunk.bounds()) {
                continue;
            }
            slot.pins += 1;
            slot.urgency = slot.urgency.min(priority);
            let wanted = self.chunks.wanted.entry(chunk).or_default();
            wanted.nodes.push(key);
            if is_settled(slot) {
                stack.extend(slot.children());
            } else {
                wanted.frontier.push(key);
            }
            if slot.is_closed() {
                self.want(key, true);
                self.enqueue(Task::Generate(key));
            } else {
                self.keep(key, true);
            }
        }
    }

    fn unpin(&mut self, nodes: Vec<Key>) {
        for key in nodes {
            let Some(slot) = self.tree.slots.get_mut(key) else { continue };
            slot.pins -= 1;
            if slot.pins == 0 {
                slot.urgency = f64::INFINITY;
                self.review(key);
            }
        }
    }

    /// Follows the tree's growth, and queues the chunks round which it is complete.
    pub(super) fn advance_chunks(&mut self) {
        for chunk in self.chunks.growing.iter().copied().collect::<Vec<_>>() {
            let slots = &self.tree.slots;
            let frontier = &mut self.chunks.wanted.entry(chunk).or_default().frontier;
            let opened = frontier.extract_if(.., |key| slots.get(*key).is_none_or(is_settled));
            let below =
                opened.filter_map(|key| slots.get(key)).flat_map(Slot::children).copied().collect();
            self.descend(chunk, below);
            if self.chunks.wanted[&chunk].frontier.is_empty() {
                self.chunks.growing.remove(&chunk);
                self.chunks.due.insert(chunk);
                self.enqueue(Task::Collide(chunk));
            }
        }
    }

    pub(super) fn start_chunk(&mut self, chunk: ChunkPos, ticket: u64) -> Option<Collide> {
        self.chunks.due.take(&chunk)?;
        let (units, structures): (Vec<_>, Vec<_>) = self
            .find(&|bounds| bounds.touches(chunk.bounds()), &self.edits.committed)
            .0
            .into_iter()
            .unzip();
        let caches = units.into_iter().map(|unit| self.cache_of(unit)).collect();
        let wanted = self.chunks.wanted.get_mut(&chunk)?;
        wanted.job = Some(ticket);
        Some(Collide {
            chunk,
            ticket,
            node: self.tree.slots[self.tree.root].node.clone(),
            structures,
            caches,
            overlay: self.edits.committed.clone(),
            revision: self.revising.adopted(),
            delivered: wanted.delivered.map(|(signature, _)| signature),
        })
    }

    pub(super) fn finish_chunk(
        &mut self,
        chunk: ChunkPos,
        ticket: u64,
        made: Result<Option<(u64, Colliders)>, NodeError>,
    ) {
        let Some(wanted) =
            self.chunks.wanted.get_mut(&chunk).filter(|wanted| wanted.job == Some(ticket))
        else {
            return;
        };
        wanted.job = None;
        self.chunks.outdated.remove(&chunk);
        match made {
            Ok(Some((signature, colliders))) => {
                let old = wanted.delivered.replace((signature, colliders.bytes()));
                self.budget.replace(old.map_or(0, |(_, bytes)| bytes), colliders.bytes());
                self.outbox.push(Change::Colliders(colliders));
            }
            Ok(None) => {}
            Err(error) => self.outbox.push(Change::Failed(error)),
        }
    }
}

/// Chunks are begun this many metres before they must be final, so that a moving observer finds them done.
pub(super) const LOOK_AHEAD: f64 = 4.0;

/// Whether the node has given all that it will.
fn is_settled(slot: &Slot) -> bool {
    matches!(slot.state, State::Failed) || slot.open().is_some_and(|open| !open.closing)
}
