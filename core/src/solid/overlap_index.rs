//! Finds the boxes that overlap a box, from the last that was given to the first.

use std::ops::Range;

use glam::DVec3;

/// A box in `f32`, a little larger than what it was made from.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// The fourth lane only makes the comparisons one vector instruction each.
    min: [f32; 4],
    max: [f32; 4],
}

impl Reach {
    /// Covers the rounding of coordinates under 2¹⁹ grid units to `f32`.
    const SLACK: f64 = 0.125;

    pub fn new(min: DVec3, max: DVec3) -> Self {
        let lanes = |corner: DVec3| corner.as_vec3().extend(0.0).to_array();
        Self { min: lanes(min - Self::SLACK), max: lanes(max + Self::SLACK) }
    }

    pub fn union(&self, other: &Self) -> Self {
        let min = std::array::from_fn(|i| self.min[i].min(other.min[i]));
        Self { min, max: std::array::from_fn(|i| self.max[i].max(other.max[i])) }
    }

    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        (0..4).fold(true, |all, i| {
            all & (self.min[i] <= other.max[i]) & (other.min[i] <= self.max[i])
        })
    }
}

const SLABS: usize = 64;

/// Below this many boxes it is quicker to try them all.
const LEAST_INDEXED: usize = 24;

/// For each axis and slab, the set of boxes that start no later and the set that end no earlier.
/// A query intersects six sets, 64 boxes at a time.
pub(super) struct OverlapIndex {
    reaches: Vec<Reach>,
    start: [f32; 3],
    slabs_per_unit: [f32; 3],
    words: usize,
    sets: Vec<u64>,
}

impl OverlapIndex {
    pub fn new(reaches: Vec<Reach>) -> Self {
        let start = [0, 1, 2].map(|i| reaches.iter().fold(f32::MAX, |all, r| all.min(r.min[i])));
        let end = [0, 1, 2].map(|i| reaches.iter().fold(f32::MIN, |all, r| all.max(r.max[i])));
        let slabs_per_unit = [0, 1, 2].map(|i| SLABS as f32 / (end[i] - start[i]));
        let words = if reaches.len() < LEAST_INDEXED { 0 } else { reaches.len().div_ceil(64) };
        let mut index =
            Self { reaches, start, slabs_per_unit, words, sets: vec![0; 6 * SLABS * words] };
        if words > 0 {
            index.fill_sets();
        }
        index
    }

    fn fill_sets(&mut self) {
        for (number, reach) in self.reaches.iter().enumerate() {
            for set in self.sets_of(&reach.min, &reach.max) {
                self.sets[set + number / 64] |= 1 << (number % 64);
            }
        }
        for sets in self.sets.chunks_exact_mut(SLABS * self.words) {
            for word in self.words..sets.len() {
                sets[word] |= sets[word - self.words];
            }
        }
    }

    /// Where the sets begin that hold the boxes which start by one point and end from another.
    fn sets_of(&self, started_by: &[f32; 4], ending_from: &[f32; 4]) -> [usize; 6] {
        std::array::from_fn(|set| {
            let (axis, point) = (set % 3, if set < 3 { started_by } else { ending_from });
            let slab = (point[axis] - self.start[axis]) * self.slabs_per_unit[axis];
            let slab = (slab as u32 as usize).min(SLABS - 1);
            (set * SLABS + if set < 3 { slab } else { SLABS - 1 - slab }) * self.words
        })
    }

    pub fn reach(&self, number: u32) -> &Reach {
        &self.reaches[number as usize]
    }
}

/// Fills `kept` with the wanted items. It does not branch on them, which would be mispredicted.
#[inline]
pub(super) fn sift<T: Copy + Default>(
    items: impl ExactSizeIterator<Item = T>,
    is_wanted: impl Fn(T) -> bool,
    kept: &mut Vec<T>,
) {
    kept.resize(items.len(), T::default());
    let (slots, mut count) = (&mut kept[..], 0);
    for item in items {
        slots[count] = item;
        count += usize::from(is_wanted(item));
    }
    kept.truncate(count);
}

/// The boxes that touch one box, from the last to the first. They are found only as they are asked
/// for: in a heap of edits, the last few hide most of the rest.
#[derive(Default)]
pub(super) struct Neighbours {
    reach: Reach,
    found: Vec<u32>,
    words_left: usize,
}

impl Neighbours {
    pub fn restart(&mut self, index: &OverlapIndex, reach: &Reach) {
        (self.reach, self.words_left) = (*reach, index.words);
        self.found.clear();
        if index.words == 0 {
            let all = (0..index.reaches.len() as u32).rev();
            sift(all, |other| index.reach(other).touches(reach), &mut self.found);
        }
    }

    /// As many as there are of those in a range of places.
    #[inline]
    pub fn get(&mut self, index: &OverlapIndex, places: Range<usize>) -> &[u32] {
        if self.words_left > 0 && self.found.len() < places.end {
            self.find(index, places.end);
        }
        self.found.get(places.start..places.end.min(self.found.len())).unwrap_or_default()
    }

    fn find(&mut self, index: &OverlapIndex, count: usize) {
        let reach = &self.reach;
        let sets =
            index.sets_of(&reach.max, &reach.min).map(|set| &index.sets[set..][..index.words]);
        while self.words_left > 0 && self.found.len() < count {
            self.words_left -= 1;
            let mut bits = sets.iter().fold(u64::MAX, |bits, set| bits & set[self.words_left]);
            while let Some(bit) = bits.checked_ilog2() {
                bits ^= 1 << bit;
                let number = self.words_left as u32 * 64 + bit;
                if index.reach(number).touches(reach) {
                    self.found.push(number);
                }
            }
        }
    }
}
