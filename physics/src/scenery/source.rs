use burgage_core::{ChunkPos, ObserverId, Snapshot, World, glam::DVec3};

/// Where a simulation asks for colliders: a [`World`], or a stand-in for one.
///
/// What it makes goes to [`Simulation::apply`](crate::Simulation::apply).
pub trait ColliderSource {
    /// Asks for a chunk's colliders, lowest priority first. Holds are counted.
    fn hold(&mut self, chunk: ChunkPos, priority: f64);

    /// Takes back one hold.
    fn release(&mut self, chunk: ChunkPos);

    /// Whether it has handed over the new colliders of every chunk that an edit has changed.
    fn is_up_to_date(&self) -> bool;

    /// The same for one chunk. A tick waits only for the chunks that it reads.
    fn has_every_edit(&self, chunk: ChunkPos) -> bool {
        let _ = chunk;
        self.is_up_to_date()
    }

    /// The world with its edits. Without it, which is the default, debris does not fall, and
    /// pedestrians and cars know of no edits.
    fn snapshot(&self) -> Option<Snapshot> {
        None
    }

    /// Moves an [attached](crate::Simulation::attach_observer) observer, and says whether it is
    /// still there. By default there are none.
    fn carry_observer(&mut self, observer: ObserverId, position: DVec3) -> bool {
        let _ = (observer, position);
        false
    }
}

impl ColliderSource for World {
    fn hold(&mut self, chunk: ChunkPos, priority: f64) {
        // It refuses only chunks outside the world, which a simulation never asks for.
        _ = self.hold_chunk(chunk, priority);
    }

    fn release(&mut self, chunk: ChunkPos) {
        self.release_chunk(chunk);
    }

    fn is_up_to_date(&self) -> bool {
        self.physics_revision() >= self.log_revision()
    }

    fn has_every_edit(&self, chunk: ChunkPos) -> bool {
        Self::has_every_edit(self, chunk)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Self::snapshot(self))
    }

    fn carry_observer(&mut self, observer: ObserverId, position: DVec3) -> bool {
        self.move_observer(observer, position).is_ok()
    }
}
