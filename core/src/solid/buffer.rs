use std::collections::BTreeSet;

use super::{edit_index::EditIndex, surface_cache::SurfaceCache};
use crate::{ChunkPos, Edit, ExactEdit, ShapeError, Surface, in_parallel};

/// The most chunks that one edit in an [`EditBuffer`] may touch: a cube of about a kilometre.
pub const MAX_EDIT_CHUNKS: u64 = 1 << 18;

/// Enough edits to be worth a thread's start.
const EDITS_PER_JOB: usize = 128;

/// Gathers edits by chunk, so that each chunk is evaluated once however many touch it.
///
/// It is one solid, which starts empty and keeps every edit from flush to flush.
#[derive(Debug, Default)]
pub struct EditBuffer {
    index: EditIndex,
    /// How many of its edits have been flushed.
    flushed: usize,
    surfaces: SurfaceCache,
}

impl EditBuffer {
    /// Empty space.
    pub fn new() -> Self {
        Self::default()
    }

    /// Checks an edit and queues it. One that is refused changes nothing.
    pub fn push(&mut self, edit: &Edit) -> Result<(), ShapeError> {
        check(edit).map(|edit| self.index.push(edit))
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
        checked.into_iter().flatten().for_each(|edit| self.index.push(edit));
        Ok(())
    }

    /// Evaluates each chunk that was edited since the last flush, on up to `threads` threads.
    /// Chunks come in ascending order; those that never held solid are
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
        self.surfaces.threads = threads;
        let (index, edits) = (&self.index, self.index.edits());
        let dirty: BTreeSet<_> = match std::mem::replace(&mut self.flushed, edits.len()) {
            0 => index.chunks().collect(),
            flushed => edits[flushed..].iter().flat_map(ExactEdit::chunks).collect(),
        };
        let results = in_parallel(&Vec::from_iter(dirty), threads, |&chunk| {
            let surface =
                self.surfaces.surface(chunk, &Vec::from_iter(index.edits_in(chunk).cloned()));
            surface.faces().map(|_| (chunk, finish(&surface)))
        });
        results.into_iter().flatten().collect()
    }

    /// How many times a chunk has been evaluated, over all flushes.
    pub fn evaluations(&self) -> usize {
        self.surfaces.evaluations()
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
