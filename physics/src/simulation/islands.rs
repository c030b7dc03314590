//! Groups of walkers that are far apart, each with a clock of its own.
//!
//! Islands part and join by their own states alone. Two join when they are near on the same tick,
//! so one runs ahead of another only as far as the other could not have reached it meanwhile.

use burgage_core::glam::DVec3;
use serde::{Deserialize, Serialize};

use super::Simulation;
use crate::{
    WalkerId,
    bodies::Dynamics,
    freezing::{CELL_SIZE, Cells, HYSTERESIS, Regroup, grid},
};

/// Islands join while this many metres are left between their cells, and part at twice as many.
const STRAIT: f64 = 64.0;
/// An island that is behind is taken to come no faster than this, in metres a second.
const APPROACH: f64 = 50.0;

#[derive(Serialize, Deserialize)]
pub(super) struct Island {
    pub tick: u64,
    pub cells: Cells,
    pub dynamics: Dynamics,
    /// How many bodies and entities it has taken in.
    pub admitted: u64,
    /// The centre, radius and speed of each blast on the next tick.
    pub blasts: Vec<(DVec3, f64, f64)>,
    #[serde(skip)]
    pub is_waiting: bool,
    #[serde(skip)]
    pub next_forecast: u64,
}

impl Island {
    pub fn new(tick: u64, seconds: f64) -> Self {
        let (cells, admitted, blasts, is_waiting, next_forecast) = Default::default();
        let dynamics = Dynamics::new(seconds);
        Self { tick, cells, dynamics, admitted, blasts, is_waiting, next_forecast }
    }

    pub fn foresee_now(&mut self) {
        self.next_forecast = 0;
    }
}

fn distance(point: DVec3, others: &[DVec3]) -> f64 {
    others.iter().map(|other| other.distance(point)).fold(f64::INFINITY, f64::min)
}

fn gap(some: &[DVec3], others: &[DVec3]) -> f64 {
    some.iter().map(|&point| distance(point, others)).fold(f64::INFINITY, f64::min)
}

impl Simulation {
    /// Gives walkers that are far apart clocks of their own, so that one who waits for colliders
    /// holds up nobody far away. With the usual thaw radius they join within 400 m of each other.
    ///
    /// [`advance`](Self::advance) then lets an island that waits lose those ticks, and
    /// [`step_island`](Self::step_island) runs one island alone.
    #[must_use]
    pub fn with_islands(self) -> Self {
        Self { has_islands: true, ..self }
    }

    /// How many islands there are.
    pub fn island_count(&self) -> usize {
        self.islands.len()
    }

    /// How many ticks a walker's island has run.
    pub fn tick_of(&self, walker: WalkerId) -> Option<u64> {
        Some(self.islands[self.walkers.island_of(walker)?].tick)
    }

    /// Whether a walker's island had to wait when it was last asked for a tick.
    pub fn is_waiting(&self, walker: WalkerId) -> bool {
        self.walkers.island_of(walker).is_some_and(|island| self.islands[island].is_waiting)
    }

    /// Where the walkers and entities are that keep an island's cells running.
    pub(super) fn keepers(&self, island: usize) -> Vec<DVec3> {
        let entities = self.entities.running[island].values().filter(|it| it.keeps_cells_running());
        let walkers = self.walkers.running[island].values().map(|walker| walker.position());
        walkers.chain(entities.map(|entity| entity.position())).collect()
    }

    pub(super) fn island_near(&self, point: DVec3) -> usize {
        let distance = |island: &usize| distance(point, &self.keepers(*island));
        (0..self.islands.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Whether what has no cell, such as a lift, moves with the island that has these keepers.
    pub(super) fn is_home(&self, keepers: &[DVec3]) -> impl Fn(DVec3) -> bool + use<> {
        let (has_islands, reach, keepers) =
            (self.has_islands, self.joining() / 2.0, keepers.to_vec());
        move |point| !has_islands || distance(point, &keepers) < reach
    }

    /// The distance between keepers at which their islands join.
    fn joining(&self) -> f64 {
        2.0 * (self.thaw_radius + HYSTERESIS + CELL_SIZE * 1.75) + STRAIT
    }

    /// Whether an island must wait for one that is behind, and could have reached it by now.
    pub(super) fn is_too_far_ahead(&self, island: usize) -> bool {
        let (own, tick) = (self.keepers(island), self.islands[island].tick);
        self.islands.iter().enumerate().filter(|(_, other)| other.tick < tick).any(|(other, it)| {
            let lead = (tick - it.tick) as f64 * self.seconds;
            gap(&own, &self.keepers(other)) < self.joining() + lead * APPROACH
        })
    }

    pub(super) fn reset_dynamics(&mut self) {
        self.islands.iter_mut().for_each(|island| island.dynamics = Dynamics::new(self.seconds));
    }

    /// Parts the islands whose keepers have drawn apart, and joins those that have met.
    pub(super) fn regroup(&mut self) {
        if !self.has_islands {
            return;
        }
        let mut island = 0;
        while island < self.islands.len() {
            self.split(island);
            island += 1;
        }
        let mut keepers =
            Vec::from_iter((0..self.islands.len()).map(|island| self.keepers(island)));
        for later in (1..keepers.len()).rev() {
            let meets = |&earlier: &usize| {
                // Only a teleport or a flight brings one this near without the other having waited.
                let is_abreast = self.islands[earlier].tick == self.islands[later].tick;
                let within = self.joining() - if is_abreast { 0.0 } else { STRAIT };
                keepers[earlier].is_empty()
                    || keepers[later].is_empty()
                    || gap(&keepers[earlier], &keepers[later]) < within
            };
            if let Some(earlier) = (0..later).find(meets) {
                self.merge(earlier, later, [earlier, later].map(|it| keepers[it].is_empty()));
                let joining = keepers.remove(later);
                keepers[earlier].extend(joining);
            }
        }
    }

    fn populations(&mut self) -> [&mut dyn Regroup; 5] {
        let Self { walkers, bodies, crowd, traffic, entities, .. } = self;
        [walkers, bodies, &mut crowd.people, &mut traffic.cars, entities]
    }

    /// Leaves an island the keepers that are in touch with its first, and gives the rest a new one.
    fn split(&mut self, island: usize) {
        let mut leaving = self.keepers(island);
        let mut staying = Vec::from_iter(leaving.drain(..leaving.len().min(1)));
        let parting = self.joining() + STRAIT;
        while let Some(near) = leaving.iter().position(|&it| distance(it, &staying) < parting) {
            staying.push(leaving.swap_remove(near));
        }
        if leaving.is_empty() {
            return;
        }
        let leaves = |point| distance(point, &leaving) < distance(point, &staying);
        self.populations().into_iter().for_each(|population| population.split(island, &leaves));
        let old = &mut self.islands[island];
        let cells =
            old.cells.extract_if(.., |cell| leaves(grid().bounds(*cell).centre())).collect();
        let blasts = old.blasts.extract_if(.., |blast| leaves(blast.0)).collect();
        let new = Island { cells, blasts, ..Island::new(old.tick, self.seconds) };
        self.islands.push(new);
    }

    /// `is_deserted` says of each whether it has no keepers, and so leaves the other as it is.
    fn merge(&mut self, into: usize, from: usize, is_deserted: [bool; 2]) {
        self.populations().into_iter().for_each(|population| population.merge(into, from));
        let mut other = self.islands.remove(from);
        let island = &mut self.islands[into];
        match is_deserted {
            [true, false] => std::mem::swap(island, &mut other),
            [false, true] => {}
            // Which of the two comes first depends on the machine, so neither's contacts are kept.
            _ => {
                (island.tick, island.admitted) = (island.tick.max(other.tick), 0);
                island.dynamics = Dynamics::new(self.seconds);
            }
        }
        island.cells.append(&mut other.cells);
        island.blasts.append(&mut other.blasts);
    }
}
