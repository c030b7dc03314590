//! Decides what is subdivided, meshed and collapsed next. It does none of that work itself.
//!
//! Each of its jobs has a file and a state of its own. A [`tick`](Scheduler::tick) runs them in turn.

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
mod swapping;

use std::{sync::Arc, time::Instant};

use super::{
    jobs::{Done, Job},
    messages::{Command, Delivery},
};
use crate::{Generator, Snapshot, StandIn};
use budget::Budget;
use chunks::Chunks;
use dispatch::Queue;
use inspect::Counts;
pub(super) use inspect::Loaded;
use outbox::Outbox;
use ranking::Ranking;
use revising::{Overlays, Revising};
pub(super) use slot::Key;
use slot::Tree;
use swapping::Swapping;

pub(super) struct Scheduler {
    generator: Arc<dyn Generator>,
    edits: Overlays,
    tree: Tree,
    ranking: Ranking,
    queue: Queue,
    chunks: Chunks,
    revising: Revising,
    budget: Budget,
    outbox: Outbox,
    swapping: Swapping,
    counts: Counts,
}

impl Scheduler {
    pub fn new(world: &Snapshot, workers: usize, memory_budget: usize) -> Self {
        let mut scheduler = Self {
            generator: world.generator.clone(),
            edits: Overlays::of(world.log().overlay()),
            tree: Tree::default(),
            ranking: Ranking::default(),
            queue: Queue::new(workers),
            chunks: Chunks::default(),
            revising: Revising::default(),
            budget: Budget::new(memory_budget),
            outbox: Outbox::default(),
            swapping: Swapping::new(),
            counts: Counts::default(),
        };
        scheduler.tree.root = scheduler.plant(
            world.root().clone(),
            StandIn::of(&*world.generator, world.root()),
            None,
        );
        scheduler.update_additions();
        scheduler
    }

    pub fn obey(&mut self, command: Command) {
        self.counts.commands += 1;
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
            Command::Hurry => self.swapping.hurry = true,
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
        self.swapping.now = now;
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
            && self.swapping.is_idle()
            && self.revising.is_idle()
            && !self.ranking.has_moved();
        self.swapping.hurry &= !idle;
        let (graphics, physics) =
            (self.revising.shown(), self.chunks.revision(self.revising.adopted()));
        self.outbox.deliver(
            self.revising.is_holding(),
            graphics,
            physics,
            idle.then_some(self.counts.commands),
        )
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_idle()
    }

    /// When the next tick is due if nothing else happens.
    pub fn alarm(&self) -> Option<Instant> {
        let again =
            self.ranking.has_moved() || (self.revising.has_next() && !self.revising.is_holding());
        if again { Some(self.swapping.now) } else { self.swapping.alarm() }
    }
}
