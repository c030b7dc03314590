use std::{collections::VecDeque, time::Duration};

use burgage_core::Change;

/// Holds finished colliders back on their way to a simulation, as a slow disk would, without
/// blocking anything. It shows how a game behaves on a slower machine.
#[derive(Clone, Debug, Default)]
pub struct SlowDisk {
    delay: Duration,
    now: Duration,
    queue: VecDeque<(Duration, Change)>,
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

    /// Lets `elapsed` go by, takes in a world's changes, and returns the colliders that are due.
    /// Drops pass at once, and cancel what was held back for their chunk.
    pub fn pass(&mut self, elapsed: Duration, changes: &[Change]) -> Vec<Change> {
        self.now = self.now.saturating_add(elapsed);
        let mut due = Vec::new();
        for change in changes {
            match change {
                Change::Colliders(_) => self.queue.push_back((self.now, change.clone())),
                Change::DropColliders(chunk) => {
                    self.queue.retain(
                        |(_, held)| !matches!(held, Change::Colliders(c) if c.chunk() == *chunk),
                    );
                    due.push(change.clone());
                }
                _ => {}
            }
        }
        let ready = self.queue.partition_point(|&(since, _)| self.now - since >= self.delay);
        due.extend(self.queue.drain(..ready).map(|(_, change)| change));
        due
    }
}
