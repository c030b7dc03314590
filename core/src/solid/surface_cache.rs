use std::sync::{
    Arc,
    atomic::{AtomicU64, AtomicUsize, Ordering},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{
    exact_edit::ExactEdit,
    surface::{Surface, evaluate_on, reevaluate},
};
use crate::ChunkPos;

/// The latest surface of each chunk of one solid. Worlds, snapshots and buffers all evaluate here.
///
/// Graphics and physics both ask it, so a chunk is evaluated once for the two, and after a small
/// change only the faces near that change are redone.
#[derive(Debug, Default)]
pub(crate) struct SurfaceCache {
    chunks: Mutex<FxHashMap<ChunkPos, Arc<Mutex<Option<Surface>>>>>,
    bytes: AtomicUsize,
    evaluations: Arc<AtomicU64>,
    /// How many may share one heavy chunk.
    pub threads: usize,
}

// A surface is stored only once it is whole, so a panic leaves the cache sound.
impl std::panic::UnwindSafe for SurfaceCache {}
impl std::panic::RefUnwindSafe for SurfaceCache {}

impl SurfaceCache {
    /// An empty cache, which counts its work in `evaluations`.
    pub fn new(evaluations: Arc<AtomicU64>) -> Self {
        Self { evaluations, ..Self::default() }
    }

    pub fn on_threads(threads: usize) -> Self {
        Self { threads, ..Self::default() }
    }

    /// The surface that some edits leave in a chunk.
    pub fn surface(&self, chunk: ChunkPos, edits: &[ExactEdit]) -> Surface {
        let entry = self.chunks.lock().entry(chunk).or_default().clone();
        // Held while evaluating: whoever comes second waits for the result instead of repeating it.
        let mut latest = entry.lock();
        let surface = match &*latest {
            Some(surface) if surface.is_made_of(edits) => return surface.clone(),
            Some(surface) => reevaluate(surface, edits),
            None => evaluate_on(chunk, edits, self.threads),
        };
        self.evaluations.fetch_add(surface.faces().is_some().into(), Ordering::Relaxed);
        self.bytes.fetch_add(surface.bytes(), Ordering::Relaxed);
        if let Some(old) = latest.replace(surface.clone()) {
            self.bytes.fetch_sub(old.bytes(), Ordering::Relaxed);
        }
        surface
    }

    /// Frees the surface of a chunk.
    pub fn forget(&self, chunk: ChunkPos) {
        let entry = self.chunks.lock().get(&chunk).cloned();
        if let Some(old) = entry.and_then(|entry| entry.lock().take()) {
            self.bytes.fetch_sub(old.bytes(), Ordering::Relaxed);
        }
    }

    /// How often it has worked out the faces of a chunk that may hold solid.
    pub fn evaluations(&self) -> usize {
        self.evaluations.load(Ordering::Relaxed) as usize
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }
}
