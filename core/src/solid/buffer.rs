use rustc_hash::FxHashMap;

use super::grid::GridBox;
use crate::{ChunkPos, Edit, ExactEdit, ShapeError, Surface, evaluate, in_parallel, reevaluate};

/// The most chunks that one edit in an [`EditBuffer`] may touch: a cube of about a kilometre.
pub const MAX_EDIT_CHUNKS: u64 = 1 << 18;

/// Enough edits to be worth a thread's start.
const EDITS_PER_JOB: usize = 128;

/// Gathers edits by chunk, so that each chunk is evaluated once however many touch it.
///
/// It is one solid, which starts empty and keeps every edit from flush to flush.
#[derive(Debug, Default)]
pub struct EditBuffer {
    chunks: FxHashMap<ChunkPos, Chunk>,
    dirty: Vec<ChunkPos>,
    evaluations: usize,
}

#[derive(Debug, Default)]
struct Chunk {
    edits: Vec<ExactEdit>,
    surface: Option<Surface>,
    may_be_solid: bool,
    is_dirty: bool,
}

impl EditBuffer {
    /// Empty space.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks an edit and queues it. One that is refused changes nothing.
    pub fn push(&mut self, edit: &Edit) -> Result<(), ShapeError> {
        check(edit).map(|edit| self.queue(&edit))
    }

    /// Checks edits on up to `threads` threads and queues them in order. If any is refused, none is
    /// queued, and the error comes with the index of the first.
    pub fn push_all(&mut self, edits: &[Edit], threads: usize) -> Result<(), (usize, ShapeError)> {
        let runs: Vec<_> = edits.chunks(EDITS_PER_JOB).enumerate().collect();
        let checked = in_parallel(&runs, threads, |&(run, edits)| {
            let check =
                |(index, edit)| check(edit).map_err(|error| (run * EDITS_PER_JOB + index, error));
            edits.iter().enumerate().map(check).collect::<Result<Vec<_>, _>>()
        });
        let checked = checked.into_iter().collect::<Result<Vec<_>, _>>()?;
        checked.iter().flatten().for_each(|edit| self.queue(edit));
        Ok(())
    }

    fn queue(&mut self, edit: &ExactEdit) {
        for position in edit.chunks() {
            let chunk = self.chunks.entry(position).or_default();
            chunk.edits.push(edit.clone());
            chunk.may_be_solid |= edit.may_fill(GridBox::of_chunk(position));
            if chunk.may_be_solid && !std::mem::replace(&mut chunk.is_dirty, true) {
                self.dirty.push(position);
            }
        }
    }

    /// Evaluates each chunk that was edited since the last flush, on up to `threads` threads with
    /// the caller's among them. Chunks come in ascending order; those that never held solid are
    /// left out.
    pub fn flush(&mut self, threads: usize) -> Vec<(ChunkPos, Surface)> {
        self.flush_with(threads, Surface::clone)
    }

    /// Like [`flush`](Self::flush), and runs `finish` on each surface on the thread that made it:
    /// `buffer.flush_with(2, graphics_mesh)`.
    pub fn flush_with<T: Send>(
        &mut self,
        threads: usize,
        finish: impl Fn(&Surface) -> T + Sync,
    ) -> Vec<(ChunkPos, T)> {
        let mut dirty = std::mem::take(&mut self.dirty);
        // The longest jobs go first, so that the threads end together.
        dirty.sort_by_cached_key(|position| std::cmp::Reverse(self.chunks[position].edits.len()));
        let mut results = in_parallel(&dirty, threads, |&position| {
            let Chunk { edits, surface, .. } = &self.chunks[&position];
            let surface = match surface {
                Some(earlier) => reevaluate(earlier, edits),
                None => evaluate(position, edits),
            };
            (finish(&surface), surface)
        });
        results.sort_by_key(|(_, surface)| surface.chunk());
        self.evaluations += results.len();
        let keep = |(finished, surface): (T, Surface)| {
            let position = surface.chunk();
            let chunk = self.chunks.entry(position).or_default();
            (chunk.surface, chunk.is_dirty) = (Some(surface), false);
            (position, finished)
        };
        results.into_iter().map(keep).collect()
    }

    /// How many times a chunk has been evaluated, over all flushes.
    pub fn evaluations(&self) -> usize {
        self.evaluations
    }
}

fn check(edit: &Edit) -> Result<ExactEdit, ShapeError> {
    let edit = ExactEdit::new(edit)?;
    match edit.chunk_bound() {
        ..=MAX_EDIT_CHUNKS => Ok(edit),
        count => {
            let fault = format!("may touch {count} chunks, and the limit is {MAX_EDIT_CHUNKS}");
            Err(ShapeError::new("shape", fault))
        }
    }
}
