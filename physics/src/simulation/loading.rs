//! Asking for colliders: those that the next tick needs, and those that later ones may.

use std::time::Duration;

use burgage_core::{Bounds, ChunkPos, Predictable, glam::DVec3, predict};

use super::Simulation;
use crate::{
    ColliderSource, Controls, Gait, Walker,
    entity::region_of,
    freezing::grid,
    scenery::{Holds, chunks_in},
    walker::Obstacles,
};

/// Metres round what is needed that are always asked for.
const MARGIN: f64 = 2.0;
/// Seconds for which a chunk is kept after it was last wanted.
const LINGER: f64 = 3.0;
/// A forecast is this many frames of this many seconds.
const FRAMES: u32 = 24;
const FRAME: f64 = 0.125;
/// Seconds between forecasts, and the most that one may take by default.
const INTERVAL: f64 = 0.2;
const BUDGET: Duration = Duration::from_millis(2);
/// A walker may stray from a forecast by this share of the way, up to this many metres.
const STRAYING: f64 = 0.3;
const MAX_STRAYING: f64 = 24.0;
/// Seconds for which a walker might run off in any direction.
const BOLTING: f64 = 2.0;

pub(super) struct Loading {
    holds: Holds,
    predicts: bool,
    budget: Duration,
    /// The negative control of the tests: freezes the cells whose bodies' colliders are not here.
    #[cfg(test)]
    freezes_by_loading: bool,
}

impl Default for Loading {
    fn default() -> Self {
        Self {
            holds: Holds::default(),
            predicts: true,
            budget: BUDGET,
            #[cfg(test)]
            freezes_by_loading: false,
        }
    }
}

impl Simulation {
    /// Turns prediction on, as it is at first, or off. It changes when colliders are asked for,
    /// and never the result.
    pub fn set_prediction(&mut self, on: bool) {
        self.loading.predicts = on;
    }

    /// Sets the most time that a forecast may take, 2 ms at first. There are five a second, and
    /// one that runs out of time sees less far ahead.
    pub fn set_prediction_budget(&mut self, budget: Duration) {
        self.loading.budget = budget;
    }

    /// How many of the chunks that it has asked for have yet to come.
    pub fn chunks_pending(&self) -> usize {
        self.loading.holds.chunks().filter(|&chunk| self.scenery.get(chunk).is_none()).count()
    }

    /// Lets go of every chunk, for a world that outlives the simulation.
    pub fn release_chunks(&mut self, source: &mut impl ColliderSource) {
        self.loading.holds.release_older(source, u64::MAX);
    }

    /// Asks for the chunks of some regions and for those to come, and says if the former are here.
    pub(super) fn load(
        &mut self,
        island: usize,
        regions: &[Bounds],
        source: &mut impl ColliderSource,
    ) -> bool {
        let ticks = |seconds: f64| (seconds / self.seconds) as u64;
        // Holds go by the clock that is farthest on, so those of an island that waits are renewed.
        let (mut ready, tick) = (true, self.tick());
        for chunk in regions.iter().flat_map(|&region| chunks_in(region)) {
            self.loading.holds.want(source, chunk, 0.0, tick);
            ready &= self.scenery.get(chunk).is_some() && source.has_every_edit(chunk);
        }
        for chunk in regions.iter().flat_map(|region| chunks_in(region.grown(MARGIN))) {
            self.loading.holds.want(source, chunk, MARGIN / Controls::RUN_SPEED, tick);
        }
        if tick < self.islands[island].next_forecast {
            return ready;
        }
        self.islands[island].next_forecast = tick + ticks(INTERVAL);
        if self.loading.predicts {
            let state = (self.walkers.running[island].values().cloned().collect(), 0.0);
            let forecast = predict(
                &mut RunAhead { simulation: self, island, state },
                FRAMES,
                self.loading.budget,
            );
            for &(chunk, frame) in forecast.needs() {
                self.loading.holds.want(source, chunk, f64::from(frame + 1) * FRAME, tick);
            }
        }
        self.loading.holds.release_older(source, tick.saturating_sub(ticks(LINGER)));
        ready
    }
}

/// The simulation run ahead: copies of the walkers keep to their controls, and bodies fly on.
struct RunAhead<'a> {
    simulation: &'a Simulation,
    island: usize,
    /// The walkers, and the seconds since the forecast began.
    state: (Vec<Walker>, f64),
}

impl Predictable for RunAhead<'_> {
    type Saved = (Vec<Walker>, f64);
    type Need = ChunkPos;

    fn save(&self) -> Self::Saved {
        self.state.clone()
    }

    fn run_ahead(&mut self, needs: &mut Vec<ChunkPos>) {
        let (simulation, (walkers, time)) = (self.simulation, &mut self.state);
        *time += FRAME;
        let mut need = |region: Bounds| needs.extend(chunks_in(region));
        for walker in walkers {
            move_ahead(walker, simulation);
            let straying = (STRAYING * walker.velocity().length() * *time)
                .clamp(Controls::RUN_SPEED * time.min(BOLTING), MAX_STRAYING);
            // Nobody climbs as fast as they run.
            let spread = DVec3::new(straying, straying / 3.0, straying);
            if let Some(region) = walker.region(simulation.seconds) {
                need(Bounds::new(region.min - spread, region.max + spread));
            }
            let thaws = |cell| {
                grid().bounds(cell).distance(walker.position()) <= simulation.thaw_radius + straying
            };
            let bodies = simulation.bodies.frozen_cells().filter(|(cell, _)| thaws(*cell));
            bodies
                .flat_map(|(_, bodies)| bodies)
                .for_each(|body| need(body.region(simulation.seconds)));
            let entities = simulation.entities.frozen_cells().filter(|(cell, _)| thaws(*cell));
            entities
                .flat_map(|(_, all)| all)
                .filter_map(|entity| region_of(entity.as_ref()))
                .for_each(&mut need);
        }
        for body in simulation.bodies.running[self.island].values().filter(|body| !body.is_asleep())
        {
            // It may fly on, or land and slide: ask for both and all between.
            let level = body.region(simulation.seconds).moved(body.velocity() * *time);
            let drop = if body.velocity().y == 0.0 { 0.0 } else { 4.9 * time.min(BOLTING).powi(2) };
            need(level.union(level.moved(DVec3::NEG_Y * drop)));
        }
    }

    fn restore(&mut self, saved: Self::Saved) {
        self.state = saved;
    }
}

/// Moves a walker by a frame, through whatever has not loaded. One in flight is taken to steer clear.
fn move_ahead(walker: &mut Walker, simulation: &Simulation) {
    let on_foot = walker.controls.gait == Gait::OnFoot && walker.car.is_none();
    if on_foot && walker.region(FRAME).is_some_and(|region| simulation.scenery.covers(region)) {
        walker.step(
            &Obstacles::gather(&simulation.scenery, walker.feet(), walker.travel(FRAME)),
            FRAME,
        );
    } else {
        walker.glide(FRAME);
    }
}

#[cfg(test)]
mod control {
    use std::collections::BTreeSet;

    use burgage_core::CellPos;

    use super::*;

    impl Loading {
        pub fn spoil(
            &self,
            mut cells: BTreeSet<CellPos>,
            simulation: &Simulation,
        ) -> BTreeSet<CellPos> {
            for (_, body) in simulation.bodies().filter(|_| self.freezes_by_loading) {
                if !simulation.scenery.covers(body.region(simulation.seconds)) {
                    cells.remove(&grid().cell(body.position()).unwrap());
                }
            }
            cells
        }
    }

    impl Simulation {
        pub(crate) fn freeze_by_loading(&mut self) {
            self.loading.freezes_by_loading = true;
        }
    }
}
