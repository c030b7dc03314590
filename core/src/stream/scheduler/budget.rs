//! Keeps the tree within its memory budget, by lowering every observer's detail alike.

use super::{Key, Scheduler, ranking::LEAST_RANGE};
use crate::Change;

/// Detail is given up until this share of the budget is used, so that it is not done at every step.
const AFTER_TRIMMING: f64 = 0.9;

/// Under this share of the budget, detail is given back a step at a time.
const ROOM_TO_GROW: f64 = 0.6;
const GROWTH_STEP: f64 = 1.1;

pub(super) struct Budget {
    limit: usize,
    used: usize,
    /// Whether the caller knows that the budget cannot be kept.
    reported: bool,
    /// Whether observers have moved since detail was last given up. Until they do, the same detail
    /// would only overflow again.
    pub may_grow: bool,
}

impl Budget {
    pub fn new(limit: usize) -> Self {
        Self { limit, used: 0, reported: false, may_grow: false }
    }

    pub fn replace(&mut self, old: usize, new: usize) {
        self.used = self.used - old + new;
    }

    pub fn used(&self) -> usize {
        self.used
    }

    fn share(&self) -> f64 {
        self.used as f64 / self.limit as f64
    }
}

impl Scheduler {
    pub(super) fn keep_budget(&mut self) {
        let allowance = self.ranking.allowance();
        if self.budget.used > self.budget.limit {
            return self.trim();
        }
        self.budget.reported = false;
        if allowance < 1.0
            && self.budget.may_grow
            && self.budget.share() < ROOM_TO_GROW
            && self.queue.is_idle()
        {
            self.ranking.allow((allowance * GROWTH_STEP).clamp(0.01, 1.0));
        }
    }

    /// Collapses the worst-ranked nodes, and lowers the detail so that they stay closed.
    fn trim(&mut self) {
        // The share of the observers' detail at which each node opens.
        let threshold = |key: Key| {
            let slot = &self.tree.slots[key];
            let distances = self
                .ranking
                .observers()
                .map(|observer| (slot.bounds.distance(observer.position()), observer.detail()));
            let shares = distances.map(|(distance, detail)| {
                if distance < LEAST_RANGE { 0.0 } else { distance / (slot.size * detail) }
            });
            (shares.fold(f64::INFINITY, f64::min), key)
        };
        let open =
            self.tree.slots.iter().filter(|(_, slot)| slot.pins == 0 && slot.open().is_some());
        let mut spare: Vec<_> =
            open.map(|(key, _)| threshold(key)).filter(|(share, _)| *share > 0.0).collect();
        spare.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        // What leaves a structure is freed only by its next build, and is counted as gone already.
        let (mut allowance, mut leaving) = (self.ranking.allowance(), 0);
        while (self.budget.used.saturating_sub(leaving)) as f64
            > self.budget.limit as f64 * AFTER_TRIMMING
        {
            let Some((share, key)) = spare.pop() else {
                allowance = 0.0;
                break;
            };
            allowance = allowance.min(share * 0.999);
            if self
                .tree
                .slots
                .get(key)
                .and_then(|slot| slot.open())
                .is_some_and(|open| !open.closing)
            {
                self.retire(key);
            }
            leaving += self
                .tree
                .slots
                .get(key)
                .filter(|slot| slot.open().is_some())
                .map_or(0, |slot| slot.bytes);
        }
        if allowance < self.ranking.allowance() {
            self.ranking.allow(allowance);
            self.budget.may_grow = false;
            self.review_due();
        }
        if allowance == 0.0
            && self.budget.used.saturating_sub(leaving) > self.budget.limit
            && !self.budget.reported
        {
            self.budget.reported = true;
            self.outbox.push(Change::OverBudget(self.budget.used));
        }
    }
}
