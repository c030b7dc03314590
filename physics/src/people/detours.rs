//! New ways for the pedestrians whose own an edit has spoilt.
//!
//! They stand still while another thread finds one, and take it on a tick that the state decides.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
};

use burgage_core::{Fingerprint, Snapshot, glam::DVec3};
use serde::{Deserialize, Serialize};

use super::{Crowd, Person, Way, Ways};
use crate::{Walker, freezing::Cells, seeding::Seed};

/// Seconds from an edit until those in its way have made up their minds.
const DOUBT: f64 = 1.0;
/// Where there is no way on, they turn back this many metres before the edit.
const BERTH: f64 = 1.0;

/// Where a pedestrian goes between, whatever way they take.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Errand {
    ends: [(DVec3, bool); 2],
    /// The mark of the log that they last heeded.
    heeded: u64,
    /// The edits for which they left their first way, if they have.
    edits: Option<Fingerprint>,
    /// The seconds left until they take a new way.
    doubt: Option<f64>,
}

impl Errand {
    pub fn along(way: &Way) -> Self {
        let ends = [(way.point(0.0), way.indoors[0]), (way.point(way.length), way.indoors[1])];
        Self { ends, heeded: 0, edits: None, doubt: None }
    }

    pub fn is_in_doubt(&self) -> bool {
        self.doubt.is_some()
    }
}

/// A way and a distance along it, or none for someone who is left with nowhere to stand.
type Detour = Option<(Way, f64)>;

/// The searches that are under way or done, each with the mark of its log. None is part of the state.
#[derive(Default)]
pub(super) struct Detours(BTreeMap<Seed, (u64, Arc<OnceLock<Detour>>)>);

impl Crowd {
    /// Starts the searches that are lacking, and says whether those due on the next tick are done.
    pub fn has_detours(&mut self, island: usize, cells: &Cells, world: &Snapshot) -> bool {
        let Some(ways) = self.ways.clone() else { return true };
        let (mut is_ready, mut lacking, mark) = (true, Vec::new(), world.log_mark());
        for (id, person) in self.people.within(island, cells) {
            let Some(left) = person.errand.doubt.filter(|_| person.errand.heeded == mark) else {
                continue;
            };
            if self.detours.0.get(&id).is_none_or(|(known, _)| *known != mark) {
                let answer = Arc::<OnceLock<Detour>>::default();
                lacking.push((person.clone(), Arc::downgrade(&answer)));
                self.detours.0.insert(id, (mark, answer));
            }
            is_ready &= left > 0.0 || self.detours.0[&id].1.get().is_some();
        }
        if !lacking.is_empty() {
            let world = world.clone();
            std::thread::spawn(move || {
                // An answer that nobody holds any more was for an older log.
                for (person, answer) in
                    lacking.iter().filter_map(|it| Some((&it.0, it.1.upgrade()?)))
                {
                    let search = AssertUnwindSafe(|| person.detour(&*ways, &world));
                    answer.get_or_init(|| catch_unwind(search).ok().flatten());
                }
            });
        }
        is_ready
    }

    /// Has an island's people notice new edits, and take the ways that are due.
    pub fn heed_edits(&mut self, island: usize, seconds: f64, world: &Snapshot) {
        let mark = world.log_mark();
        self.people.running[island].retain(|id, person| {
            if std::mem::replace(&mut person.errand.heeded, mark) != mark {
                person.look_ahead(world);
                return true;
            }
            let Some(left) = person.errand.doubt else { return true };
            person.errand.doubt = (left > 0.0).then_some(left - seconds);
            if left > 0.0 {
                return true;
            }
            let detour = self.detours.0.remove(id).and_then(|(_, it)| it.get().cloned().flatten());
            let Some((way, along)) = detour else { return false };
            person.take_way(way, along);
            person.errand.edits = Some(person.changes(world).fingerprint);
            true
        });
    }
}

impl Person {
    fn changes(&self, world: &Snapshot) -> burgage_core::internal::Changes {
        let bounds = self.way.bounds().grown(2.0 * Walker::HEIGHT).moved(self.home.position());
        world.changes(bounds).unwrap_or_default()
    }

    /// The points in the world from where they are to one end of their way.
    fn towards(&self, end: f64) -> Vec<DVec3> {
        self.way.between(self.along, end).into_iter().map(|at| self.home.position() + at).collect()
    }

    fn look_ahead(&mut self, world: &Snapshot) {
        let changes = self.changes(world);
        let is_spoilt =
            |end| changes.obstruction(&self.towards(end), Walker::RADIUS, Walker::HEIGHT);
        let doubts = match self.errand.edits {
            _ if self.errand.is_in_doubt() => true,
            Some(edits) => edits != changes.fingerprint,
            None => !changes.is_empty() && is_spoilt(0.0).or(is_spoilt(self.way.length)).is_some(),
        };
        self.errand.doubt = doubts.then_some(DOUBT);
    }

    fn detour(&self, ways: &dyn Ways, world: &Snapshot) -> Detour {
        let (changes, home) = (self.changes(world), self.home.position());
        let here = self.way.point(self.along);
        let [(back, starts_indoors), (on, ends_indoors)] = [0, 1].map(|end| {
            let ((goal, indoors), stop) = (self.errand.ends[end], self.way.length * end as f64);
            let blocked = changes.obstruction(&self.towards(stop), Walker::RADIUS, Walker::HEIGHT);
            if blocked.is_none() && self.errand.edits.is_none() {
                return (self.way.between(self.along, stop), indoors);
            }
            match (ways.detour(world, home + here, home + goal), blocked) {
                (Some(points), _) => (points.into_iter().map(|at| at - home).collect(), indoors),
                (None, None) => (self.way.between(self.along, stop), self.way.indoors[end]),
                (None, Some(gap)) => {
                    let stop = self.along + (gap - BERTH).max(0.0).copysign(end as f64 - 0.5);
                    (self.way.between(self.along, stop), false)
                }
            }
        });
        let along = Way::new(0, back.iter().copied()).length;
        let way = Way::new(self.way.seed, back.into_iter().rev().chain(on));
        // Someone who was indoors at the last end must still be exactly there.
        let along = if self.along == self.way.length { way.length } else { along.min(way.length) };
        (way.length > 0.0).then(|| (way.with_ends_indoors(starts_indoors, ends_indoors), along))
    }
}
