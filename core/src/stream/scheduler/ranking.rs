//! Ranks nodes, and knows when each must be ranked again.
//!
//! A node's verdict cannot change until some observer has travelled a known distance: its slack.
//! So each has a deadline on an odometer, and a move costs only the deadlines that it passes.

use std::{cmp::Reverse, collections::BinaryHeap};

use slotmap::SecondaryMap;

use super::{Key, Scheduler, chunks::LOOK_AHEAD, slot::Slot};
use crate::{Bounds, FINAL_RADIUS, Observer, ObserverId};

/// Every node this near to an observer is opened, whatever its rank and the memory budget.
pub(super) const LEAST_RANGE: f64 = FINAL_RADIUS + LOOK_AHEAD;
/// An open node is kept until every observer is this many times its range away.
const HYSTERESIS: f64 = 1.5;

pub(super) struct Ranking {
    observers: SecondaryMap<ObserverId, Observer>,
    /// The share of each observer's detail that the memory budget allows.
    allowance: f64,
    /// At least as far as any observer has gone.
    odometer: f64,
    /// How far each has gone since the odometer was last advanced.
    strides: SecondaryMap<ObserverId, f64>,
    /// Readings are not negative, so their bits sort as they do.
    deadlines: BinaryHeap<Reverse<(u64, u32, Key)>>,
    moved: bool,
    /// Something other than a position changed, so no deadline holds.
    is_stale: bool,
    pub rankings: u64,
}

impl Default for Ranking {
    fn default() -> Self {
        let (observers, strides, deadlines) = Default::default();
        Self {
            observers,
            allowance: 1.0,
            odometer: 0.0,
            strides,
            deadlines,
            moved: false,
            is_stale: false,
            rankings: 0,
        }
    }
}

/// What the observers make of a node.
pub(super) struct Verdict {
    /// Its least rank among those who want it subdivided, or else among all.
    pub rank: f64,
    /// How far inside the nearest observer's range it is; negative if it is outside all.
    pub wanted_by: f64,
    /// The same, among observers that want graphics.
    pub seen_by: f64,
    /// The same, for the longer range within which it is kept.
    pub kept_by: f64,
}

impl Ranking {
    pub fn observe(&mut self, id: ObserverId, observer: Option<Observer>) {
        let old = match observer {
            Some(observer) => self.observers.insert(id, observer),
            None => self.observers.remove(id),
        };
        self.moved = true;
        match (old, observer) {
            (Some(old), Some(new)) if old.with_position(new.position()) == new => {
                let stride =
                    self.strides.get(id).unwrap_or(&0.0) + old.position().distance(new.position());
                self.strides.insert(id, stride);
            }
            _ => self.is_stale = true,
        }
    }

    pub fn observers(&self) -> impl Iterator<Item = &Observer> {
        self.observers.values()
    }

    pub fn allowance(&self) -> f64 {
        self.allowance
    }

    pub fn allow(&mut self, allowance: f64) {
        (self.allowance, self.moved, self.is_stale) = (allowance, true, true);
    }

    pub fn has_moved(&self) -> bool {
        self.moved
    }

    pub fn take_moved(&mut self) -> bool {
        self.odometer += self.strides.drain().map(|(_, stride)| stride).fold(0.0, f64::max);
        std::mem::take(&mut self.moved)
    }

    pub fn judge(&self, bounds: Bounds, size: f64) -> Verdict {
        let far = f64::NEG_INFINITY;
        let mut verdict =
            Verdict { rank: f64::INFINITY, wanted_by: far, seen_by: far, kept_by: far };
        let mut least = f64::INFINITY;
        for observer in self.observers() {
            let distance = bounds.distance(observer.position());
            let range = (observer.detail() * self.allowance * size)
                .max(LEAST_RANGE)
                .min(observer.view_distance());
            least = least.min(distance / size);
            if distance < range {
                verdict.rank = verdict.rank.min(distance / size);
            }
            verdict.wanted_by = verdict.wanted_by.max(range - distance);
            verdict.kept_by = verdict.kept_by.max(range * HYSTERESIS - distance);
            if observer.wants_graphics() {
                verdict.seen_by = verdict.seen_by.max(range - distance);
            }
        }
        if verdict.wanted_by <= 0.0 {
            verdict.rank = least;
        }
        verdict
    }

    /// Has the node ranked again once any observer has gone `slack` metres.
    fn set_deadline(&mut self, key: Key, slot: &mut Slot, slack: f64) {
        slot.deadline = slot.deadline.wrapping_add(1);
        if slack.is_finite() {
            self.deadlines.push(Reverse(((self.odometer + slack).to_bits(), slot.deadline, key)));
        }
    }
}

impl Scheduler {
    /// Ranks the nodes whose verdicts may have changed.
    pub(super) fn review_due(&mut self) {
        let ranking = &mut self.ranking;
        // Deadlines of nodes that are gone pile up, and are cleared out by starting afresh.
        let due: Vec<Key> = if std::mem::take(&mut ranking.is_stale)
            || ranking.deadlines.len() > 4 * self.tree.slots.len() + 1024
        {
            ranking.deadlines.clear();
            ranking.odometer = 0.0;
            self.tree.slots.keys().collect()
        } else {
            let mut due = Vec::new();
            while let Some(&Reverse((reading, deadline, key))) = ranking.deadlines.peek()
                && f64::from_bits(reading) < ranking.odometer
            {
                ranking.deadlines.pop();
                due.extend(
                    self.tree.slots.get(key).filter(|slot| slot.deadline == deadline).map(|_| key),
                );
            }
            due
        };
        due.into_iter().for_each(|key| self.review(key));
    }

    /// Ranks one node, and queues it, shows it or starts its collapse as the verdict says.
    pub(super) fn review(&mut self, key: Key) {
        let Some(slot) = self.tree.slots.get_mut(key) else { return };
        self.ranking.rankings += 1;
        let verdict = self.ranking.judge(slot.bounds, slot.size);
        if slot.is_closed() {
            self.ranking.set_deadline(key, slot, verdict.wanted_by.abs());
            let wanted = verdict.wanted_by > 0.0 || slot.pins > 0;
            return self.want(key, wanted);
        }
        let newly_seen = !slot.seen && verdict.seen_by > 0.0;
        slot.seen |= newly_seen;
        let slack =
            verdict.kept_by.abs().min(if slot.seen { f64::INFINITY } else { -verdict.seen_by });
        self.ranking.set_deadline(key, slot, slack);
        let kept = verdict.kept_by > 0.0 || slot.pins > 0;
        self.keep(key, kept);
        if newly_seen {
            self.offer(key);
        }
    }

    pub(super) fn rank(&self, key: Key) -> f64 {
        let slot = &self.tree.slots[key];
        self.ranking.judge(slot.bounds, slot.size).rank
    }
}
