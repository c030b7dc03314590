use burgage_core::ChunkPos;

/// Where a simulation asks for colliders: a [`World`](burgage_core::World), or a stand-in for one.
///
/// What it makes goes to [`Simulation::apply`](crate::Simulation::apply).
pub trait ColliderSource {
    /// Asks for a chunk's colliders, lowest priority first. Holds are counted.
    fn hold(&mut self, chunk: ChunkPos, priority: f64);

    /// Takes back one hold.
    fn release(&mut self, chunk: ChunkPos);

    /// The least [`Colliders::revision`](burgage_core::Colliders::revision) that has all the edits
    /// made so far to a chunk.
    fn revision(&self, chunk: ChunkPos) -> u64;
}
