use std::sync::{
    Arc,
    atomic::{AtomicU64, AtomicUsize, Ordering},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::{ChunkPos, Recipe, Surface, evaluate, reevaluate};

/// The latest surface of each chunk of one structure.
///
/// Graphics and physics both ask it, so a chunk is evaluated once for the two, and after a small
/// change only the faces near that change are redone.
pub(crate) struct SurfaceCache {
    chunks: Mutex<FxHashMap<ChunkPos, Arc<Mutex<Latest>>>>,
    bytes: AtomicUsize,
    evaluations: Arc<AtomicU64>,
}

type Latest = Option<(u64, Arc<Surface>)>;

impl SurfaceCache {
    /// An empty cache, which counts its work in `evaluations`.
    pub fn new(evaluations: Arc<AtomicU64>) -> Self {
        Self { chunks: Mutex::default(), bytes: AtomicUsize::new(0), evaluations }
    }

    pub fn surface(&self, chunk: ChunkPos, recipe: &Recipe) -> Arc<Surface> {
        let entry = self.chunks.lock().entry(chunk).or_default().clone();
        // Held while evaluating: whoever comes second waits for the result instead of repeating it.
        let mut latest = entry.lock();
        let surface = Arc::new(match &*latest {
            Some((signature, surface)) if *signature == recipe.signature => return surface.clone(),
            Some((_, surface)) => reevaluate(surface, &recipe.edits),
            None => evaluate(chunk, &recipe.edits),
        });
        self.evaluations.fetch_add(1, Ordering::Relaxed);
        self.bytes.fetch_add(surface.bytes(), Ordering::Relaxed);
        if let Some((_, old)) = latest.replace((recipe.signature, surface.clone())) {
            self.bytes.fetch_sub(old.bytes(), Ordering::Relaxed);
        }
        surface
    }

    /// Frees the surface of a chunk.
    pub fn forget(&self, chunk: ChunkPos) {
        let entry = self.chunks.lock().get(&chunk).cloned();
        if let Some((_, old)) = entry.and_then(|entry| entry.lock().take()) {
            self.bytes.fetch_sub(old.bytes(), Ordering::Relaxed);
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }
}
