//! Reads the tree, for the caller's questions and for the jobs that span structures.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use parking_lot::Mutex;

use super::{
    Key, Scheduler,
    slot::{Display, State},
};
use crate::{
    Bounds, Content, EditLog, Found, Node, NodeState, Overlay, QueryError, Source, Stats, Structure,
};

impl Scheduler {
    /// Walks the tree as it stands for a caller who has taken the deliveries up to `delivered`.
    pub fn visit(&self, delivered: u64, mut enter: impl FnMut(&Node, NodeState) -> bool) {
        let mut stack: Vec<_> =
            self.tree.additions.values().rev().copied().chain([self.tree.root]).collect();
        while let Some(key) = stack.pop() {
            let slot = &self.tree.slots[key];
            let state = match (&slot.state, &slot.display) {
                (State::Closed | State::Generating(_), _) => NodeState::Closed,
                (State::Failed, _) => NodeState::Failed,
                (State::Open(_), Display::Content { since, .. }) if *since <= delivered => {
                    NodeState::Shown
                }
                (State::Open(open), _) => {
                    match self.tree.slots[open.structure.unwrap_or(key)].unit() {
                        Some(unit) if unit.failed => NodeState::Failed,
                        _ => NodeState::Generated,
                    }
                }
            };
            if enter(&slot.node, state) {
                stack.extend(slot.children().iter().rev());
            }
        }
    }

    pub fn stats(&self) -> Stats {
        let (nodes_queued, structures_queued) = self.queue.lengths();
        Stats {
            nodes: self.tree.slots.len(),
            nodes_queued,
            structures_queued,
            colliders_queued: self.chunks.waiting(),
            bytes: self.budget.used(),
            generated: self.counts.generated,
            evaluations: self.counts.evaluations.load(Ordering::Relaxed),
            rankings: self.ranking.rankings,
        }
    }

    /// The open nodes and additions whose reach `wanted` accepts, by unit and in canonical order, and
    /// the reach of the closed ones.
    pub(super) fn find(
        &self,
        wanted: &dyn Fn(Bounds) -> bool,
        overlay: &Overlay,
    ) -> (Vec<(Key, Structure)>, Vec<Bounds>) {
        let (mut groups, mut missing) = (Vec::<(Key, Vec<Arc<Content>>)>::new(), Vec::new());
        let mut stack = vec![self.tree.root];
        while let Some(key) = stack.pop() {
            let slot = &self.tree.slots[key];
            if !wanted(slot.reach()) || overlay.removes(slot.node.address()) {
                continue;
            }
            match &slot.state {
                // It was opened as removed, and the caller has since brought it back.
                State::Open(_) if self.edits.overlay.removes(slot.node.address()) => {
                    missing.push(slot.reach())
                }
                State::Open(open) => {
                    let unit = open.structure.unwrap_or(key);
                    match groups.iter_mut().rev().find(|(each, _)| *each == unit) {
                        Some((_, members)) => members.push(open.content.clone()),
                        None => groups.push((unit, vec![open.content.clone()])),
                    }
                    stack.extend(open.children.iter().rev());
                }
                State::Failed => {}
                State::Closed | State::Generating(_) => missing.push(slot.reach()),
            }
        }
        let generated =
            groups.into_iter().map(|(unit, members)| (unit, Structure::generated(members)));
        let additions =
            self.tree.additions.iter().filter(|(_, key)| wanted(self.tree.slots[**key].bounds));
        (
            generated
                .chain(additions.map(|(region, key)| (*key, Structure::Addition(*region))))
                .collect(),
            missing,
        )
    }
}

/// The running tree under the caller's latest log, which the scheduler may not have taken up yet.
pub(in crate::stream) struct Loaded<'a> {
    pub scheduler: &'a Mutex<Scheduler>,
    pub log: EditLog,
}

impl Source for Loaded<'_> {
    fn overlay(&self) -> &Overlay {
        self.log.overlay()
    }

    fn find(&self, wanted: &dyn Fn(Bounds) -> bool) -> Result<Found, QueryError> {
        let (units, missing) = self.scheduler.lock().find(wanted, self.overlay());
        let generated = units
            .into_iter()
            .map(|(_, structure)| structure)
            .filter(|structure| structure.root().is_some());
        Ok(Found {
            structures: generated.chain(Structure::additions(self.overlay(), wanted)).collect(),
            missing,
        })
    }
}

/// How much has been done since the start.
#[derive(Default)]
pub(super) struct Counts {
    pub commands: u64,
    pub generated: u64,
    pub evaluations: Arc<AtomicU64>,
}
