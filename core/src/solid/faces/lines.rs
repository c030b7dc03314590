//! Turns fragments' edges into faces' outlines.
//!
//! All the work is done one line at a time. Along a line, each face's edges are summed, which
//! removes its inner edges and joins its outer ones. What is left is split wherever any face's edge
//! on that line ends, which closes the T-junctions.

use rustc_hash::FxHashMap;

use crate::solid::{
    grid::MeshPoint,
    patch::{Line, Patch},
};

/// A directed piece of a face's outline.
pub(super) type Segment = [MeshPoint; 2];

/// An edge, and the number of the merged face that it belongs to.
type FaceEdge = (Segment, u32);

pub(super) struct LineMerger {
    numbers: FxHashMap<Line, u32>,
    lines: Vec<Line>,
    /// The number of each line of each patch.
    patch_lines: Vec<u32>,
    /// By line.
    edges: Lists<FaceEdge>,
    /// By face.
    outlines: Lists<(Segment, Line)>,
    /// The place of each end of each edge, above the edge's index and a bit that is set for `to`.
    ends: Vec<i64>,
    /// How many more of each face's edges run forwards here than backwards.
    running: Tally,
    changes: Tally,
}

impl LineMerger {
    /// Will merge the lines of these patches.
    pub fn new(patches: &[Patch]) -> Self {
        let count = patches.iter().map(|patch| patch.lines.len()).sum();
        let mut numbers = FxHashMap::with_capacity_and_hasher(count, Default::default());
        let (mut lines, mut patch_lines) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for &line in patches.iter().flat_map(|patch| &patch.lines) {
            patch_lines.push(*numbers.entry(line).or_insert_with(|| {
                lines.push(line);
                lines.len() as u32 - 1
            }));
        }
        let edges = Lists::new(lines.len(), patches.iter().map(|patch| patch.edges.len()).sum());
        let (ends, running, changes) = Default::default();
        let outlines = Lists::new(0, 0);
        Self { numbers, lines, patch_lines, edges, outlines, ends, running, changes }
    }

    pub fn has_line(&self, line: Line) -> bool {
        self.numbers.contains_key(&line)
    }

    /// Takes in the patches' edges. Each of their faces has a number among so many `faces`.
    pub fn add_patches(&mut self, patches: &[Patch], faces: usize, mut numbers: &[u32]) {
        self.outlines = Lists::new(faces, self.edges.links.capacity());
        let mut lines = &self.patch_lines[..];
        for patch in patches {
            for edge in &patch.edges {
                let face = numbers[edge.face as usize];
                self.edges.push(lines[edge.line as usize], ([edge.from, edge.to], face));
            }
            (numbers, lines) = (&numbers[patch.faces.len()..], &lines[patch.lines.len()..]);
        }
    }

    /// Takes in a segment of an earlier outline. On any other line it stays as it is.
    pub fn add_segment(&mut self, face: u32, segment: Segment, line: Line) {
        match self.numbers.get(&line) {
            Some(&number) => self.edges.push(number, (segment, face)),
            None => self.outlines.push(face, (segment, line)),
        }
    }

    /// The outline of each face.
    pub fn finish(mut self) -> Lists<(Segment, Line)> {
        let mut on_line = Vec::new();
        for number in 0..self.lines.len() {
            on_line.clear();
            on_line.extend(self.edges.list(number));
            self.merge(self.lines[number], &on_line);
        }
        self.outlines
    }

    fn merge(&mut self, line: Line, edges: &[FaceEdge]) {
        match *edges {
            [(edge, face)] => self.outlines.push(face, (edge, line)),
            [(a, a_face), (b, b_face)] if a == [b[1], b[0]] => {
                if a_face != b_face {
                    self.outlines.push(a_face, (a, line));
                    self.outlines.push(b_face, (b, line));
                }
            }
            _ => self.walk(line, edges),
        }
    }

    /// Goes along the line, and stops wherever the sum of some face's edges changes.
    fn walk(&mut self, line: Line, edges: &[FaceEdge]) {
        self.ends.clear();
        for (index, (edge, _)) in (0..).zip(edges) {
            let end = |point, is_to| i64::from(line.place_of(point)) << 32 | index << 1 | is_to;
            self.ends.extend([end(edge[0], 0), end(edge[1], 1)]);
        }
        self.ends.sort_unstable();
        let edge_of = |end: i64| edges[end as u32 as usize >> 1];
        let mut last_stop = MeshPoint::ZERO;
        for together in self.ends.chunk_by(|a, b| a >> 32 == b >> 32) {
            for &end in together {
                self.changes.add(edge_of(end).1, 1 - 2 * (end & 1) as i32);
            }
            if self.changes.0.is_empty() {
                continue;
            }
            let (edge, _) = edge_of(together[0]);
            let stop = edge[together[0] as usize & 1];
            for &(face, forwards) in &self.running.0 {
                let segment = if forwards > 0 { [last_stop, stop] } else { [stop, last_stop] };
                (0..forwards.abs()).for_each(|_| self.outlines.push(face, (segment, line)));
            }
            while let Some((face, change)) = self.changes.0.pop() {
                self.running.add(face, change);
            }
            last_stop = stop;
        }
    }
}

/// The few faces whose count is not zero, with their counts.
#[derive(Default)]
struct Tally(Vec<(u32, i32)>);

impl Tally {
    #[inline]
    fn add(&mut self, face: u32, change: i32) {
        match self.0.iter().position(|&(known, _)| known == face) {
            Some(place) if self.0[place].1 == -change => drop(self.0.swap_remove(place)),
            Some(place) => self.0[place].1 += change,
            None => self.0.push((face, change)),
        }
    }
}

/// Numbered lists that share one allocation.
pub(super) struct Lists<T> {
    /// The link that was pushed last on each list.
    heads: Vec<u32>,
    /// An item, and the link that was pushed before it.
    links: Vec<(T, u32)>,
}

impl<T: Copy> Lists<T> {
    fn new(lists: usize, items: usize) -> Self {
        Self { heads: vec![u32::MAX; lists], links: Vec::with_capacity(items) }
    }

    /// How many items all the lists hold.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    #[inline]
    fn push(&mut self, list: u32, item: T) {
        let before = std::mem::replace(&mut self.heads[list as usize], self.links.len() as u32);
        self.links.push((item, before));
    }

    #[inline]
    pub fn list(&self, list: usize) -> impl Iterator<Item = T> {
        let link = |number: u32| self.links.get(number as usize);
        std::iter::successors(link(self.heads[list]), move |last| link(last.1)).map(|link| link.0)
    }
}
