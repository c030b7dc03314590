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
mod rebuild;
mod revising;
mod slot;
mod swapping;

use std::{sync::Arc, time::Instant};

use super::{
    jobs::{Done, Job, Lane},
    messages::{Command, Delivery, Mark},
};
use crate::{Generator, Snapshot, StandIn, TransactionId};
use budget::Budget;
use chunks::Chunks;
use dispatch::Queue;
use inspect::Counts;
pub(super) use inspect::Loaded;
use outbox::Outbox;
use ranking::Ranking;
pub(super) use revising::colliders_round;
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
            revising: Revising::new(Overlays::of(world.log().overlay())),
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
        scheduler.update_additions(&world.log().overlay().additions().map(|it| it.0).collect());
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

    pub fn receive(&mut self, done: Done, lane: Lane) {
        self.queue.finish(&done, lane);
        match done {
            Done::Generated(key, ticket, generated) => self.open(key, ticket, generated),
            Done::Built(key, ticket, built) => self.finish_build(key, ticket, built),
            Done::Collided(chunk, ticket, colliders) => self.finish_chunk(chunk, ticket, colliders),
            Done::Passed => {}
        }
    }

    /// Acts on all that has been obeyed and received since the last tick.
    pub fn tick(&mut self, now: Instant, assign: &mut dyn FnMut(Job, Lane)) -> Delivery {
        self.swapping.now = now;
        let moved = self.ranking.take_moved();
        if !moved.is_empty() {
            self.show_roots();
        }
        self.review_due();
        moved.iter().for_each(|&id| self.follow_observer(id));
        self.revise();
        self.collapse_due();
        self.keep_budget();
        self.advance_chunks();
        if self.ranking.take_drift() {
            self.reorder();
        }
        self.dispatch(assign);
        self.release_finished();

        let idle = self.queue.is_idle()
            && self.swapping.is_idle()
            && self.revising.is_idle()
            && !self.ranking.has_moved();
        self.swapping.hurry &= !idle;
        let (mut physics, mut outdated) = self.chunks.backlog();
        self.revising.add_physics_backlog(&mut physics, &mut outdated);
        self.outbox.deliver(Mark {
            number: self.outbox.next_number(),
            known_revision: self.revising.known,
            graphics: self.revising.graphics_backlog(),
            physics,
            outdated,
            idle_after: idle.then_some(self.counts.commands),
        })
    }

    /// The share of the work on a transaction that is done, if it is not yet on show.
    pub fn fraction_done(&self, id: TransactionId) -> f64 {
        self.revising.fraction_done(id)
    }

    pub fn is_busy(&self) -> bool {
        !self.queue.is_idle()
    }

    /// When the next tick is due if nothing else happens.
    pub fn alarm(&self) -> Option<Instant> {
        let again = self.ranking.has_moved() || self.revising.has_next();
        if again { Some(self.swapping.now) } else { self.swapping.alarm() }
    }
}
