//! Ranks nodes, and knows when each must be ranked again.
//!
//! An observer's verdict on a node cannot change until it has travelled a known distance: the
//! node's slack. So each observer has an odometer with deadlines on it, and a move costs only those
//! that it passes. An observer judges a node only while it keeps the parent, so one that comes,
//! goes or jumps costs no more than what is near it.

use std::{cmp::Reverse, collections::BinaryHeap};

use slotmap::SecondaryMap;
use smallvec::SmallVec;

use super::{Key, Scheduler, chunks::LOOK_AHEAD};
use crate::{FINAL_RADIUS, Observer, ObserverId};

/// Every node this near to an observer is opened, whatever its rank and the memory budget.
pub(super) const LEAST_RANGE: f64 = FINAL_RADIUS + LOOK_AHEAD;
/// An open node is kept until every observer is this many times its range away.
const HYSTERESIS: f64 = 1.25;

/// In metres.
const DRIFT: f64 = 1.0;

/// Some observers, in ascending order.
pub(super) type Observers = SmallVec<[ObserverId; 2]>;

pub(super) struct Ranking {
    travellers: SecondaryMap<ObserverId, Traveller>,
    /// The share of each observer's detail that the memory budget allows.
    allowance: f64,
    /// Those that have come, gone or changed since the last tick.
    moved: Vec<ObserverId>,
    /// Whether any has come or gone.
    has_new_cast: bool,
    /// How far they have gone, on average, since what waits was last sorted, in metres.
    drift: f64,
    pub rankings: u64,
}

struct Traveller {
    observer: Observer,
    odometer: f64,
    /// Readings are not negative, so their bits sort as they do.
    deadlines: BinaryHeap<Reverse<(u64, u32, Key)>>,
    /// How many of those held when the others were last cleared out.
    held: usize,
    /// Something other than its position changed, so all are due.
    is_stale: bool,
}

impl Default for Ranking {
    fn default() -> Self {
        let (travellers, moved) = Default::default();
        Self { travellers, allowance: 1.0, moved, has_new_cast: false, drift: 0.0, rankings: 0 }
    }
}

/// What one observer makes of a node.
struct Verdict {
    rank: f64,
    /// How far inside its range the node is; negative if it is outside.
    wanted_by: f64,
    /// The same, for the longer range within which the node is kept.
    kept_by: f64,
    draws: bool,
}

impl Ranking {
    pub fn observe(&mut self, id: ObserverId, observer: Option<Observer>) {
        self.moved.push(id);
        let step =
            self.observer(id).zip(observer).map(|(old, new)| old.position() - new.position());
        self.drift += step.map_or(f64::INFINITY, |it| it.length() / self.travellers.len() as f64);
        match (self.travellers.get_mut(id), observer) {
            (Some(traveller), Some(new)) => {
                let old = std::mem::replace(&mut traveller.observer, new);
                traveller.odometer += old.position().distance(new.position());
                traveller.is_stale |= old.with_position(new.position()) != new;
            }
            (None, Some(observer)) => {
                let (odometer, deadlines, held, is_stale) = Default::default();
                self.travellers
                    .insert(id, Traveller { observer, odometer, deadlines, held, is_stale });
                self.has_new_cast = true;
            }
            (_, None) => self.has_new_cast |= self.travellers.remove(id).is_some(),
        }
    }

    pub fn observer(&self, id: ObserverId) -> Option<&Observer> {
        self.travellers.get(id).map(|traveller| &traveller.observer)
    }

    pub fn observers(&self) -> impl Iterator<Item = &Observer> {
        self.travellers.values().map(|traveller| &traveller.observer)
    }

    pub fn allowance(&self) -> f64 {
        self.allowance
    }

    pub fn allow(&mut self, allowance: f64) {
        self.allowance = allowance;
        self.moved.extend(self.travellers.keys());
        self.travellers.values_mut().for_each(|traveller| traveller.is_stale = true);
    }

    pub fn has_moved(&self) -> bool {
        !self.moved.is_empty()
    }

    /// Whether they have gone far enough since it last said so to change what is most urgent.
    pub fn take_drift(&mut self) -> bool {
        self.drift >= DRIFT && std::mem::take(&mut self.drift) > 0.0
    }

    pub fn take_moved(&mut self) -> Vec<ObserverId> {
        self.moved.sort_unstable();
        self.moved.dedup();
        std::mem::take(&mut self.moved)
    }
}

impl Scheduler {
    /// Ranks the nodes on which the observers' verdicts may have changed.
    pub(super) fn review_due(&mut self) {
        let mut due = Vec::new();
        if std::mem::take(&mut self.ranking.has_new_cast) {
            due.extend(self.tree.tops());
        }
        let holds = |&Reverse((_, deadline, key)): &Reverse<(u64, u32, Key)>| {
            self.tree.slots.get(key).is_some_and(|slot| slot.deadline == deadline)
        };
        for traveller in self.ranking.travellers.values_mut() {
            let Traveller { odometer, deadlines, held, is_stale, .. } = traveller;
            while let Some(&next @ Reverse((reading, _, key))) = deadlines.peek()
                && (*is_stale || f64::from_bits(reading) < *odometer)
            {
                deadlines.pop();
                due.extend(holds(&next).then_some(key));
            }
            if std::mem::take(is_stale) {
                *odometer = 0.0;
            }
            // Deadlines that were superseded pile up.
            if deadlines.len() > 2 * *held + 1024 {
                deadlines.retain(holds);
                *held = deadlines.len();
            }
        }
        due.sort_unstable();
        due.dedup();
        due.into_iter().for_each(|key| self.review(key));
    }

    /// Ranks one node, and queues it, shows it or starts its collapse as the verdicts say.
    pub(super) fn review(&mut self, key: Key) {
        let Some(slot) = self.tree.slots.get(key) else { return };
        self.ranking.rankings += 1;
        let verdicts = SmallVec::<[_; 4]>::from_iter(self.verdicts(key));
        let is_closed = slot.is_closed();
        let is_seen = verdicts.iter().any(|(_, it)| it.draws && it.wanted_by > 0.0);
        let keepers = verdicts.iter().filter(|(_, it)| it.kept_by > 0.0).map(|(id, _)| *id);
        let keepers = Observers::from_iter(keepers);

        let slot = &mut self.tree.slots[key];
        let newly_seen = !is_closed && !slot.seen && is_seen;
        slot.seen |= newly_seen;
        slot.deadline = slot.deadline.wrapping_add(1);
        for (id, Verdict { wanted_by, kept_by, draws, .. }) in &verdicts {
            let slack = match is_closed {
                true => wanted_by.abs(),
                false if *draws && !slot.seen => kept_by.abs().min(-wanted_by),
                false => kept_by.abs(),
            };
            let traveller = &mut self.ranking.travellers[*id];
            let reading = (traveller.odometer + slack).to_bits();
            traveller.deadlines.push(Reverse((reading, slot.deadline, key)));
        }
        let (is_pinned, is_kept) = (slot.pins > 0, !keepers.is_empty());
        let has_new_keepers = std::mem::replace(&mut slot.keepers, keepers) != slot.keepers;
        if is_closed {
            return self.want(key, is_pinned || verdicts.iter().any(|(_, it)| it.wanted_by > 0.0));
        }
        self.keep(key, is_kept || is_pinned);
        if newly_seen {
            self.offer(key);
        }
        if has_new_keepers {
            let children = self.tree.slots.get(key).map(|slot| slot.children().to_vec());
            children.into_iter().flatten().for_each(|child| self.review(child));
        }
    }

    /// Whether any observer is near enough to keep a node open.
    pub(super) fn is_kept(&self, key: Key) -> bool {
        self.verdicts(key).any(|(_, verdict)| verdict.kept_by > 0.0)
    }

    /// A node's least rank among those who want it subdivided, or else among all who judge it.
    pub(super) fn rank(&self, key: Key) -> f64 {
        // Ranks are not negative, so their bits sort as they do.
        let ranks = self.verdicts(key).map(|(_, it)| (it.wanted_by <= 0.0, it.rank.to_bits()));
        ranks.min().map_or(f64::INFINITY, |(_, rank)| f64::from_bits(rank))
    }

    /// Those of the observers who keep a node's parent, or of all if it has none.
    fn verdicts(&self, key: Key) -> impl Iterator<Item = (ObserverId, Verdict)> {
        let (slot, ranking) = (&self.tree.slots[key], &self.ranking);
        let keepers = slot.parent.map(|parent| &self.tree.slots[parent].keepers);
        let all = keepers.is_none().then(|| ranking.travellers.keys());
        let judges = keepers.into_iter().flatten().copied().chain(all.into_iter().flatten());
        judges.filter_map(|id| {
            let observer = ranking.observer(id)?;
            let distance = slot.bounds.distance(observer.position());
            let range = (observer.detail() * ranking.allowance * slot.size)
                .max(LEAST_RANGE)
                .min(observer.view_distance());
            let (wanted_by, kept_by) = (range - distance, range * HYSTERESIS - distance);
            let (rank, draws) = (distance / slot.size, observer.wants_graphics());
            Some((id, Verdict { rank, wanted_by, kept_by, draws }))
        })
    }
}
