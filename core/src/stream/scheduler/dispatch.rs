//! Hands out the most urgent work. Little is handed out at a time, so what nobody wants any more is
//! dropped before it has cost anything.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Key, Scheduler,
    slot::{Slot, State},
};
use crate::{
    ChunkPos, Content,
    stream::jobs::{Done, Generate, Generated, Job, Lane},
};

/// A structure is built this much later than its rank says, so that the floors that are wanted
/// along with it are generated first and its chunks are evaluated once.
const BUILD_DELAY: f64 = 0.75;

/// A small edit's work is this far ahead of all else, and takes the express lane. Threads of its own
/// run and mesh it, so it waits behind no long job.
const EXPRESS: f64 = 1e-9;

/// Work that an edit waits for goes before all else, in the same order.
pub(super) fn hastened(priority: f64, is_small: bool) -> f64 {
    if is_small { priority.min(1e3) * EXPRESS / 2e3 } else { EXPRESS + priority.min(1e3) * 1e-6 }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    Collide(ChunkPos),
    Generate(Key),
    Build(Key),
}

pub(super) struct Queue {
    /// Closed nodes that somebody wants.
    wanted: FxHashSet<Key>,
    /// Units to build, each with the members that call for it.
    dirty: FxHashMap<Key, Vec<Key>>,
    /// Holds stale and repeated entries too; the sets above are the truth. Priorities are not
    /// negative, so their bits sort as they do.
    order: BinaryHeap<Reverse<(u64, Task)>>,
    /// The nodes with the workers, each with the structure that it may add to.
    generating: Vec<(u64, Option<Key>)>,
    /// Jobs with the workers, and jobs anywhere between a worker and the end of a mesher.
    working: usize,
    meshing: usize,
    /// Jobs in the express lane.
    rushing: usize,
    capacity: usize,
    tickets: u64,
}

impl Queue {
    pub fn new(workers: usize) -> Self {
        let (wanted, dirty, order, generating) = Default::default();
        // A spare job hides the scheduler's delay. A lone worker has none, and follows the ranks exactly.
        Self {
            wanted,
            dirty,
            order,
            generating,
            working: 0,
            meshing: 0,
            rushing: 0,
            capacity: 2 * workers - 1,
            tickets: 0,
        }
    }

    pub fn finish(&mut self, done: &Done, lane: Lane) {
        if let Done::Generated(_, ticket, _) = done {
            self.generating.retain(|(own, _)| own != ticket);
        }
        match (lane, done) {
            (Lane::Express, _) => self.rushing -= 1,
            (Lane::Ordinary, Done::Generated(..) | Done::Passed) => self.working -= 1,
            (Lane::Ordinary, Done::Built(..) | Done::Collided(..)) => self.meshing -= 1,
        }
    }

    pub fn forget(&mut self, key: Key) {
        self.wanted.remove(&key);
        self.dirty.remove(&key);
    }

    pub fn is_wanted(&self, key: Key) -> bool {
        self.wanted.contains(&key)
    }

    pub fn is_dirty(&self, key: Key) -> bool {
        self.dirty.contains_key(&key)
    }

    /// How many nodes and how many structures wait.
    pub fn lengths(&self) -> (usize, usize) {
        (self.wanted.len(), self.dirty.len())
    }

    pub fn is_idle(&self) -> bool {
        self.order.is_empty() && self.working + self.meshing + self.rushing == 0
    }
}

impl Scheduler {
    /// Puts a closed node in the queue, or takes it out.
    pub(super) fn want(&mut self, key: Key, wanted: bool) {
        if !wanted {
            self.queue.wanted.remove(&key);
        } else if self.queue.wanted.insert(key) {
            self.enqueue(Task::Generate(key));
        }
    }

    /// Has a unit built, for the sake of one of its members.
    pub(super) fn queue_build(&mut self, unit: Key, member: Key) {
        self.queue.dirty.entry(unit).or_default().push(member);
        self.queue
            .order
            .push(Reverse((self.build_priority(unit, &[member]).to_bits(), Task::Build(unit))));
    }

    /// Queues a unit that changed again while it was being built.
    pub(super) fn requeue_build(&mut self, unit: Key) {
        if self.queue.is_dirty(unit) {
            self.enqueue(Task::Build(unit));
        }
    }

    pub(super) fn enqueue(&mut self, task: Task) {
        self.queue.order.push(Reverse((self.priority(task).to_bits(), task)));
    }

    /// Sorts what waits by the observers' new positions. This costs as much as the backlog, not the tree.
    pub(super) fn reorder(&mut self) {
        let nodes = self.queue.wanted.iter().copied().map(Task::Generate);
        let tasks = nodes
            .chain(self.queue.dirty.keys().copied().map(Task::Build))
            .chain(self.chunks.due().map(Task::Collide));
        self.queue.order =
            tasks.map(|task| Reverse((self.priority(task).to_bits(), task))).collect();
    }

    fn priority(&self, task: Task) -> f64 {
        match task {
            Task::Generate(key) => {
                self.hasten(key, self.rank(key).min(self.tree.slots[key].urgency))
            }
            Task::Build(unit) => self.build_priority(unit, &self.queue.dirty[&unit]),
            Task::Collide(chunk) => self.chunks.priority(chunk),
        }
    }

    fn build_priority(&self, unit: Key, members: &[Key]) -> f64 {
        let present = members.iter().filter(|&&member| self.tree.slots.contains_key(member));
        self.hasten(
            unit,
            present.map(|&member| self.rank(member)).fold(f64::INFINITY, f64::min) + BUILD_DELAY,
        )
    }

    fn hasten(&self, key: Key, priority: f64) -> f64 {
        match self.revising.awaiting(key) {
            Some(rebuild) => hastened(priority, rebuild.is_small()),
            None => priority.max(EXPRESS),
        }
    }

    pub(super) fn dispatch(&mut self, assign: &mut dyn FnMut(Job, Lane)) {
        let mut deferred = Vec::new();
        while let Some(&Reverse(next @ (priority, task))) = self.queue.order.peek() {
            let lane =
                if f64::from_bits(priority) < EXPRESS { Lane::Express } else { Lane::Ordinary };
            let Queue { working, meshing, capacity, .. } = self.queue;
            // Evaluating faster than the meshers work would only bury urgent chunks in their queues.
            let is_meshed = !matches!(task, Task::Generate(_));
            if lane == Lane::Ordinary && (working >= capacity || (is_meshed && meshing > capacity))
            {
                break;
            }
            self.queue.order.pop();
            if matches!(task, Task::Build(unit) if self.queue.generating.iter().any(|(_, joins)| *joins == Some(unit)))
            {
                deferred.push(Reverse(next));
                continue;
            }
            self.queue.tickets += 1;
            let Some(job) = self.start(task, self.queue.tickets) else { continue };
            if lane == Lane::Express {
                self.queue.rushing += 1;
            } else {
                self.queue.working += 1;
                self.queue.meshing += usize::from(is_meshed);
            }
            assign(job, lane);
        }
        self.queue.order.extend(deferred);
    }

    fn start(&mut self, task: Task, ticket: u64) -> Option<Job> {
        match task {
            Task::Generate(key) => self.start_generating(key, ticket).map(Job::Generate),
            Task::Build(unit) => {
                if self
                    .tree
                    .slots
                    .get(unit)
                    .and_then(Slot::unit)
                    .is_some_and(|unit| unit.building.is_some())
                {
                    return None;
                }
                self.queue.dirty.remove(&unit)?;
                self.start_build(unit, ticket).map(Job::Build)
            }
            Task::Collide(chunk) => self.start_chunk(chunk, ticket).map(Job::Collide),
        }
    }

    fn start_generating(&mut self, key: Key, ticket: u64) -> Option<Generate> {
        self.queue.wanted.take(&key)?;
        let slot = &self.tree.slots[key];
        let node = slot.node.clone();
        if slot.addition.is_some() {
            self.adopt(
                key,
                Generated { content: Arc::new(Content::empty(&node)), stand_ins: Vec::new() },
            );
            self.advance_chunks();
            return None;
        }
        let joins = slot
            .parent
            .filter(|_| !node.begins_structure())
            .and_then(|parent| self.tree.slots[parent].open()?.structure);
        self.queue.generating.push((ticket, joins));
        self.tree.slots[key].state = State::Generating(ticket);
        Some(Generate {
            key,
            ticket,
            node,
            generator: self.generator.clone(),
            overlay: self.edits.overlay.clone(),
        })
    }
}
