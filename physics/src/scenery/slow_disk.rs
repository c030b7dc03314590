use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use burgage_core::{Change, ChunkPos, Colliders};

/// Holds finished colliders back on their way to a simulation, as a slow disk would, without
/// blocking anything. It shows how a game behaves on a slower machine.
#[derive(Clone, Debug, Default)]
pub struct SlowDisk {
    delay: Duration,
    now: Duration,
    /// With the time at which each came.
    held_back: BTreeMap<ChunkPos, (Duration, Colliders)>,
    loaded: BTreeSet<ChunkPos>,
}

impl SlowDisk {
    /// One that keeps each chunk for this long.
    pub fn new(delay: Duration) -> Self {
        Self { delay, ..Self::default() }
    }

    /// Changes the delay, for what is already held back too.
    pub fn set_delay(&mut self, delay: Duration) {
        self.delay = delay;
    }

    /// Lets `elapsed` go by, takes in a world's changes, and returns those to apply now. Only
    /// loading is slow: drops, and edits to a chunk that is loaded, pass at once.
    pub fn pass(&mut self, elapsed: Duration, changes: &[Change]) -> Vec<Change> {
        self.now = self.now.saturating_add(elapsed);
        let mut due = Vec::new();
        for change in changes {
            match change {
                Change::Colliders(colliders) if !self.loaded.contains(&colliders.chunk()) => {
                    let since =
                        self.held_back.get(&colliders.chunk()).map_or(self.now, |held| held.0);
                    self.held_back.insert(colliders.chunk(), (since, colliders.clone()));
                }
                Change::Colliders(_) => due.push(change.clone()),
                Change::DropColliders(chunk) => {
                    self.held_back.remove(chunk);
                    self.loaded.remove(chunk);
                    due.push(change.clone());
                }
                _ => {}
            }
        }
        let ready = self.held_back.extract_if(.., |_, (since, _)| self.now - *since >= self.delay);
        for (chunk, (_, colliders)) in ready {
            self.loaded.insert(chunk);
            due.push(Change::Colliders(colliders));
        }
        due
    }
}
