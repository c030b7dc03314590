use std::collections::BTreeMap;

use burgage_core::ChunkPos;

use super::ColliderSource;

/// A hold is renewed when its chunk is wanted this many seconds sooner than it was.
const SOONER: f64 = 0.25;

/// The chunks that the simulation has asked for. Nothing here affects its state.
#[derive(Default)]
pub(crate) struct Holds(BTreeMap<ChunkPos, Hold>);

struct Hold {
    priority: f64,
    last_wanted: u64,
}

impl Holds {
    /// Asks for a chunk that will be needed in `priority` seconds.
    pub fn want(
        &mut self,
        source: &mut impl ColliderSource,
        chunk: ChunkPos,
        priority: f64,
        tick: u64,
    ) {
        let hold = self.0.entry(chunk).or_insert_with(|| {
            source.hold(chunk, priority);
            Hold { priority, last_wanted: tick }
        });
        hold.last_wanted = tick;
        if priority + SOONER < hold.priority {
            hold.priority = priority;
            source.hold(chunk, priority);
            source.release(chunk);
        }
    }

    /// Lets go of all that were last wanted before a tick.
    pub fn release_older(&mut self, source: &mut impl ColliderSource, tick: u64) {
        let stale = self.0.extract_if(.., |_, hold| hold.last_wanted < tick);
        stale.for_each(|(chunk, _)| source.release(chunk));
    }

    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        self.0.keys().copied()
    }
}
