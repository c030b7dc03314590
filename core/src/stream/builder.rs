use std::{any::Any, sync::Arc};

use super::{jobs::Prepare, scheduler::Scheduler, threads::Threads};
use crate::{Colliders, EditLog, Snapshot, World, WorldError};

const MAX_THREADS: usize = 256;

/// The settings of a [`World`].
#[must_use]
pub struct WorldBuilder {
    snapshot: Snapshot,
    threads: usize,
    memory_budget: usize,
    prepare: Option<Box<Prepare>>,
}

impl WorldBuilder {
    pub(super) fn new(snapshot: Snapshot) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        Self { snapshot, threads, memory_budget: usize::MAX, prepare: None }
    }

    /// Sets the number of workers, from 1 to 256; by default there is one for each core. The
    /// scheduler and the two meshers have a thread each besides, and two more wait for small edits.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Starts from a log of edits, such as a save's.
    pub fn log(self, log: EditLog) -> Self {
        Self { snapshot: self.snapshot.with_log(log), ..self }
    }

    /// Keeps [`Stats::bytes`](crate::Stats::bytes) under a limit, by giving up the worst-ranked detail first.
    pub fn memory_budget(self, bytes: usize) -> Self {
        Self { memory_budget: bytes, ..self }
    }

    /// Runs `prepare` for each chunk's colliders on the thread that meshes them, so that an engine's
    /// own shapes are not built on the caller's. [`Colliders::prepared`] gives the result.
    pub fn physics_mesher<T: Any + Send + Sync>(
        self,
        prepare: impl Fn(&Colliders) -> T + Send + Sync + 'static,
    ) -> Self {
        Self { prepare: Some(Box::new(move |colliders| Arc::new(prepare(colliders)))), ..self }
    }

    /// Starts the world's threads. Nothing grows until there is an observer.
    pub fn build(self) -> Result<World, WorldError> {
        if !(1..=MAX_THREADS).contains(&self.threads) {
            return Err(WorldError::Setting(format!(
                "threads is {}; it must be from 1 to {MAX_THREADS}",
                self.threads
            )));
        }
        let scheduler = Scheduler::new(&self.snapshot, self.threads, self.memory_budget);
        let threads = Threads::start(scheduler, self.threads, self.prepare);
        Ok(World::new(
            self.snapshot,
            threads.map_err(|error| WorldError::NoThread(error.to_string()))?,
        ))
    }
}
