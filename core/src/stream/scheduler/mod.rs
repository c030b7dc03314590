//! Decides what is subdivided, meshed and collapsed next. It does none of that work itself.
//!
//! One struct, whose methods are sorted into files by their job.

mod budget;
mod chunks;
mod dispatch;
mod display;
mod inspect;
mod opening;
mod outbox;
mod ranking;
mod revising;
mod slot;

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, atomic::AtomicU64},
    time::Instant,
};

use slotmap::SlotMap;

use super::{
    jobs::{Done, Job},
    messages::{Command, Delivery},
};
use crate::{Generator, Overlay, RegionKey, Snapshot, StandIn};
use budget::Budget;
use chunks::Chunks;
use dispatch::Queue;
pub(super) use inspect::Loaded;
use outbox::Outbox;
use ranking::Ranking;
use revising::Revising;
pub(super) use slot::Key;
use slot::Slot;

pub(super) struct Scheduler {
    generator: Arc<dyn Generator>,
    /// The edits that are drawn, and the same without the draft, for colliders.
    overlay: Arc<Overlay>,
    committed: Arc<Overlay>,
    slots: SlotMap<Key, Slot>,
    root: Key,
    /// What users added, by region. These are ranked like nodes, but have no parent.
    sites: BTreeMap<RegionKey, Key>,
    ranking: Ranking,
    queue: Queue,
    chunks: Chunks,
    revising: Revising,
    budget: Budget,
    outbox: Outbox,
    /// Nodes that nobody wants, and when each collapses.
    lingering: VecDeque<(Instant, Key)>,
    hurry: bool,
    now: Instant,
    commands: u64,
    generated: u64,
    evaluations: Arc<AtomicU64>,
}

impl Scheduler {
    pub fn new(world: &Snapshot, workers: usize, memory_budget: usize) -> Self {
        let mut scheduler = Self {
            generator: world.generator.clone(),
            overlay: world.log().overlay().clone(),
            committed: world.log().overlay().clone(),
            slots: SlotMap::with_key(),
            root: Key::default(),
            sites: BTreeMap::new(),
            ranking: Ranking::default(),
            queue: Queue::new(workers),
            chunks: Chunks::default(),
            revising: Revising::default(),
            budget: Budget::new(memory_budget),
            outbox: Outbox::default(),
            lingering: VecDeque::new(),
            hurry: false,
            now: Instant::now(),
            commands: 0,
            generated: 0,
            evaluations: Arc::default(),
        };
        scheduler.root = scheduler.plant(
            world.root().clone(),
            StandIn::of(&*world.generator, world.root()),
            None,
        );
        scheduler.update_sites();
        scheduler
    }

    pub fn obey(&mut self, command: Command) {
        self.commands += 1;
        match command {
            Command::Observe(id, observer) => {
                self.ranking.observe(id, observer);
                self.budget.may_grow = true;
            }
            Command::Hold(chunk, priority) => self.hold(chunk, priority),
            Command::Release(chunk) => self.release(chunk),
            Command::Log(revision, log, draft) => self.revising.offer_log(revision, log, draft),
            Command::Reload(generator, governs) => {
                self.revising.offer_generator(generator, governs)
            }
            Command::Hurry => self.hurry = true,
        }
    }

    pub fn receive(&mut self, done: Done) {
        self.queue.finish(&done);
        match done {
            Done::Generated(key, ticket, generated) => self.open(key, ticket, generated),
            Done::Built(key, ticket, built) => self.finish_build(key, ticket, built),
            Done::Collided(chunk, ticket, colliders) => self.finish_chunk(chunk, ticket, colliders),
            Done::Passed => {}
        }
    }

    /// Acts on all that has been obeyed and received since the last tick.
    pub fn tick(&mut self, now: Instant, assign: &mut dyn FnMut(Job)) -> Option<Delivery> {
        self.now = now;
        let moved = self.ranking.take_moved();
        if moved {
            self.show_roots();
            self.follow_observers();
        }
        self.review_due();
        self.revise();
        self.collapse_due();
        self.keep_budget();
        self.advance_chunks();
        if moved {
            self.reorder();
        }
        self.dispatch(assign);
        self.check_awaited();

        let idle = self.queue.is_idle()
            && self.lingering.is_empty()
            && self.revising.is_idle()
            && !self.ranking.has_moved();
        self.hurry &= !idle;
        let (graphics, physics) =
            (self.revising.shown(), self.chunks.revision(self.revising.adopted()));
        self.outbox.deliver(
            self.revising.is_holding(),
            graphics,
            physics,
            idle.then_some(self.commands),
        )
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_idle()
    }

    /// When the next tick is due if nothing else happens.
    pub fn alarm(&self) -> Option<Instant> {
        let again = self.ranking.has_moved()
            || (self.revising.has_next() && !self.revising.is_holding())
            || (self.hurry && !self.lingering.is_empty());
        if again { Some(self.now) } else { self.lingering.front().map(|(due, _)| *due) }
    }
}
