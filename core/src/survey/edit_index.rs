use rustc_hash::FxHashMap;

use crate::{Bounds, ChunkPos, ExactEdit};

/// Rounding a shape to the grid can carry it this far past its bounds, and a chunk must also see
/// the edits that only lie against it.
const MARGIN: f64 = 0.02;

/// A list of edits, grouped by the chunks that they touch.
#[derive(Default)]
pub(crate) struct EditIndex {
    edits: Vec<ExactEdit>,
    chunks: FxHashMap<ChunkPos, Vec<u32>>,
}

impl EditIndex {
    /// Groups edits for the chunks whose least corners are in `area`, short of its far sides.
    pub fn within(edits: Vec<ExactEdit>, area: Bounds) -> Self {
        Self::touching(edits, Bounds::new(area.min, area.max - 1.0))
    }

    /// Groups edits for the chunks that hold a point of `area`.
    pub fn touching(edits: Vec<ExactEdit>, area: Bounds) -> Self {
        let [low, high] =
            [area.min, area.max].map(|corner| ChunkPos::containing(corner).bounds().centre());
        let mut chunks = FxHashMap::<_, Vec<u32>>::default();
        for (number, edit) in (0..).zip(&edits) {
            let reach = Self::reach(edit);
            let clipped = Bounds::new(reach.min.max(low), reach.max.min(high));
            for chunk in ChunkPos::covering(clipped).filter(|&chunk| edit.touches(chunk)) {
                chunks.entry(chunk).or_default().push(number);
            }
        }
        Self { edits, chunks }
    }

    /// The box whose chunks an edit may touch.
    pub fn reach(edit: &ExactEdit) -> Bounds {
        edit.bounds().grown(MARGIN)
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// The chunks that any edit touches, in no order.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        self.chunks.keys().copied()
    }

    /// The edits that touch a chunk, in order.
    pub fn edits_in(&self, chunk: ChunkPos) -> impl Iterator<Item = &ExactEdit> {
        self.numbered(chunk).map(|(_, edit)| edit)
    }

    /// The edits that touch a chunk, each with its place in the list.
    pub fn numbered(&self, chunk: ChunkPos) -> impl Iterator<Item = (usize, &ExactEdit)> {
        let numbers = self.chunks.get(&chunk).into_iter().flatten();
        numbers.map(|&number| (number as usize, &self.edits[number as usize]))
    }

    pub fn bytes(&self) -> usize {
        let lists = self.chunks.values().map(|list| 64 + 4 * list.len());
        self.edits.iter().map(ExactEdit::bytes).chain(lists).sum()
    }
}
