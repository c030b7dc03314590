use glam::I64Vec3;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    exact_edit::ExactEdit,
    grid::{CHUNK_UNITS, GridBox},
};
use crate::{Bounds, ChunkPos};

/// Rounding a shape to the grid can carry it this far past its bounds, and a chunk must also see
/// the edits that only lie against it.
const MARGIN: f64 = 0.02;

/// An edit is listed in a grid in which it is no more than this many cells long.
const CELLS_A_SIDE: i64 = 4;

/// A list of edits, grouped by the chunks that they touch. A large one is listed in a few large
/// cells, so that memory does not follow its size.
#[derive(Debug)]
pub(crate) struct EditIndex {
    edits: Vec<ExactEdit>,
    /// By level and cell. The cells of a level are 2^level chunks wide.
    cells: FxHashMap<(u32, I64Vec3), SmallVec<[u32; 4]>>,
    top_level: u32,
    /// It answers for the chunks that this touches.
    area: GridBox,
}

impl Default for EditIndex {
    fn default() -> Self {
        let area = GridBox { min: I64Vec3::MIN / 2, max: I64Vec3::MAX / 2 };
        Self { edits: Vec::new(), cells: FxHashMap::default(), top_level: 0, area }
    }
}

impl EditIndex {
    /// Groups edits for the chunks whose least corners are in `area`, short of its far sides.
    pub fn within(edits: Vec<ExactEdit>, area: Bounds) -> Self {
        Self::touching(edits, Bounds::new(area.min, area.max - 1.0))
    }

    /// Groups edits for the chunks that hold a point of `area`.
    pub fn touching(edits: Vec<ExactEdit>, area: Bounds) -> Self {
        let [low, high] = [area.min, area.max].map(ChunkPos::containing);
        let area = GridBox::of_chunks(low, high).grown(-1);
        let mut index = Self { edits: Vec::with_capacity(edits.len()), area, ..Self::default() };
        edits.into_iter().for_each(|edit| index.push(edit));
        index
    }

    pub fn push(&mut self, edit: ExactEdit) {
        let (level, number) = (level_of(&edit), self.edits.len() as u32);
        let mut list = |cell| self.cells.entry((level, cell)).or_default().push(number);
        if level == 0 {
            edit.chunks_within(self.area).map(indices).for_each(list);
        } else if let Some((low, high)) = edit.chunk_range_within(self.area) {
            let (low, high) = (indices(low) >> level, indices(high) >> level);
            for (x, y) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y))) {
                (low.z..=high.z).for_each(|z| list(I64Vec3::new(x, y, z)));
            }
        }
        self.top_level = self.top_level.max(level);
        self.edits.push(edit);
    }

    /// The box whose chunks an edit may touch.
    pub fn reach(edit: &ExactEdit) -> Bounds {
        edit.bounds().grown(MARGIN)
    }

    pub fn edits(&self) -> &[ExactEdit] {
        &self.edits
    }

    /// The chunks that any edit touches, in no order and some of them twice.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        let listed = self.cells.keys().filter(|(level, _)| *level == 0);
        let large = self.edits.iter().filter(|edit| self.top_level > 0 && level_of(edit) > 0);
        let listed = listed.map(|(_, cell)| ChunkPos::new(cell.x, cell.y, cell.z));
        listed.chain(large.flat_map(|edit| edit.chunks_within(self.area)))
    }

    /// The edits that touch a chunk, in order.
    pub fn edits_in(&self, chunk: ChunkPos) -> impl Iterator<Item = &ExactEdit> {
        self.numbered(chunk).map(|(_, edit)| edit)
    }

    /// The edits that touch a chunk, each with its place in the list.
    pub fn numbered(&self, chunk: ChunkPos) -> impl Iterator<Item = (usize, &ExactEdit)> {
        let listed = |level| self.cells.get(&(level, indices(chunk) >> level));
        let mut numbers = listed(0).cloned().unwrap_or_default();
        if self.top_level > 0 {
            let large = (1..=self.top_level).filter_map(listed).flatten();
            numbers.extend(large.filter(|&&n| self.edits[n as usize].touches(chunk)).copied());
            numbers.sort();
        }
        numbers.into_iter().map(|number| (number as usize, &self.edits[number as usize]))
    }

    pub fn bytes(&self) -> usize {
        let lists = self.cells.values().map(|list| 64 + 4 * list.len());
        self.edits.iter().map(ExactEdit::bytes).chain(lists).sum()
    }
}

fn level_of(edit: &ExactEdit) -> u32 {
    let GridBox { min, max } = edit.grid_bounds();
    let cells = (max - min).max_element() / (CELLS_A_SIDE * CHUNK_UNITS);
    cells.checked_ilog2().map_or(0, |level| level + 1)
}

fn indices(chunk: ChunkPos) -> I64Vec3 {
    I64Vec3::new(chunk.x, chunk.y, chunk.z)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use glam::{DVec3, dvec3};

    use super::*;
    use crate::{Edit, Rng, Shape};

    fn cut(size: DVec3, at: DVec3, yaw: f64) -> ExactEdit {
        ExactEdit::new(&Edit::cut(Shape::cuboid(DVec3::ZERO, size).with_yaw(yaw).at(at))).unwrap()
    }

    #[test]
    fn edits_of_every_size_are_found_in_just_the_chunks_that_they_touch() {
        let rng = &mut Rng::new(1);
        let mut random = |low, high| DVec3::from([(); 3].map(|()| rng.range(low, high).round()));
        let edit =
            |n: u8| cut(random(0.0, 9.0).exp2(), random(-12.0, 4.0) * 8.0, f64::from(n % 2 * n));
        let edits = Vec::from_iter((0..80).map(edit));
        let area = Bounds::around(DVec3::ZERO, 64.0);
        let (index, mut touched) = (EditIndex::within(edits.clone(), area), BTreeSet::new());
        for chunk in ChunkPos::covering(area.grown(-1.0)) {
            let expected = Vec::from_iter((0..edits.len()).filter(|&n| edits[n].touches(chunk)));
            assert_eq!(Vec::from_iter(index.numbered(chunk).map(|(n, _)| n)), expected);
            touched.extend(expected.first().map(|_| chunk));
        }
        assert_eq!(BTreeSet::from_iter(index.chunks()), touched);
    }

    #[test]
    fn a_vast_edit_takes_little_memory() {
        let mut index = EditIndex::default();
        index.push(cut(dvec3(4000.0, 30.0, 4000.0), DVec3::ONE, 0.0));
        assert!(index.bytes() < 4096 && index.chunks().count() == 251 * 2 * 251);
    }
}
