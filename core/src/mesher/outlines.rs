//! Merges a surface's fragments into whole faces that meet vertex to vertex.
//!
//! All the work is done one line at a time. Along a line, each face's edges are summed, which
//! removes its inner edges and joins its outer ones. What is left is split wherever any face's edge
//! on that line ends, which closes the T-junctions.

use rustc_hash::FxHashMap;

use crate::solid::{Edge, Face, Line, MeshPoint};
use crate::{Material, Surface};

/// A directed piece of a face's outline.
pub(super) type Segment = [MeshPoint; 2];

/// An edge, and the number of the merged face that it belongs to.
type FaceEdge<'a> = (&'a Edge, u32);

/// The chunk's own faces, in an order that depends only on what they are.
pub(super) struct Outlines<'a> {
    faces: Vec<&'a Face>,
    segments: Lists<Segment>,
}

impl<'a> Outlines<'a> {
    /// Faces merge if they lie in one plane and `look` gives them one material.
    pub fn new(surface: &'a Surface, look: impl Fn(Material) -> Material) -> Self {
        let (mut faces, face_numbers) = number_faces(surface, look);
        let (lines, edges) = group_by_line(surface, &face_numbers);
        faces.truncate(faces.partition_point(|face| face.neighbour == 0));
        let mut merger = LineMerger {
            ends: Vec::new(),
            running: Tally::default(),
            changes: Tally::default(),
            segments: Lists::new(faces.len(), edges.links.len()),
        };
        let mut on_line = Vec::new();
        for (number, line) in lines.into_iter().enumerate() {
            edges.copy(number, &mut on_line);
            merger.merge(line, &on_line);
        }
        Self { faces, segments: merger.segments }
    }

    pub fn segment_count(&self) -> usize {
        self.segments.links.len()
    }

    pub fn for_each_face(&self, mut visit: impl FnMut(&Face, &[Segment])) {
        let mut outline = Vec::new();
        for (number, face) in self.faces.iter().enumerate() {
            self.segments.copy(number, &mut outline);
            if !outline.is_empty() {
                visit(face, &outline);
            }
        }
    }
}

/// The distinct faces in order, and the number among them of each face of each patch.
fn number_faces(surface: &Surface, look: impl Fn(Material) -> Material) -> (Vec<&Face>, Vec<u32>) {
    let all: Vec<&Face> = surface.patches().flat_map(|patch| &patch.faces).collect();
    let rank = |(index, face): (u32, &&Face)| {
        let kind = u64::from(face.neighbour) << 32 | u64::from(look(face.material).to_bits());
        (u128::from(kind) << 64 | u128::from(face.plane), index)
    };
    let mut order: Vec<(u128, u32)> = (0..).zip(&all).map(rank).collect();
    order.sort_unstable_by_key(|&(rank, _)| rank);
    let (mut faces, mut numbers) = (Vec::with_capacity(all.len()), vec![0; all.len()]);
    for alike in order.chunk_by(|a, b| a.0 == b.0) {
        for &(_, index) in alike {
            numbers[index as usize] = faces.len() as u32;
        }
        faces.push(all[alike[0].1 as usize]);
    }
    (faces, numbers)
}

/// The distinct lines, and the edges on each.
fn group_by_line<'a>(
    surface: &'a Surface,
    mut face_numbers: &[u32],
) -> (Vec<Line>, Lists<FaceEdge<'a>>) {
    let count = surface.patches().map(|patch| patch.lines.len()).sum();
    let mut known = FxHashMap::with_capacity_and_hasher(count, Default::default());
    let mut lines = Vec::with_capacity(count);
    let mut edges = Lists::new(count, surface.patches().map(|patch| patch.edges.len()).sum());
    for patch in surface.patches() {
        let number = |&line: &Line| {
            *known.entry(line).or_insert_with(|| {
                lines.push(line);
                lines.len() as u32 - 1
            })
        };
        let line_numbers: Vec<u32> = patch.lines.iter().map(number).collect();
        for edge in &patch.edges {
            edges.push(line_numbers[edge.line as usize], (edge, face_numbers[edge.face as usize]));
        }
        face_numbers = &face_numbers[patch.faces.len()..];
    }
    (lines, edges)
}

struct LineMerger {
    /// The place of each end of each edge, above the edge's index and a bit that is set for `to`.
    ends: Vec<i64>,
    /// How many more of each face's edges run forwards here than backwards.
    running: Tally,
    changes: Tally,
    /// Has no lists for the neighbours' faces.
    segments: Lists<Segment>,
}

impl LineMerger {
    fn merge(&mut self, line: Line, edges: &[FaceEdge]) {
        match *edges {
            [(edge, face)] => self.segments.push(face, [edge.from, edge.to]),
            [(a, a_face), (b, b_face)] if (a.from, a.to) == (b.to, b.from) => {
                if a_face != b_face {
                    self.segments.push(a_face, [a.from, a.to]);
                    self.segments.push(b_face, [b.from, b.to]);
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
            self.ends.extend([end(edge.from, 0), end(edge.to, 1)]);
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
            let stop = if together[0] & 1 == 0 { edge.from } else { edge.to };
            for &(face, forwards) in &self.running.0 {
                let segment = if forwards > 0 { [last_stop, stop] } else { [stop, last_stop] };
                (0..forwards.abs()).for_each(|_| self.segments.push(face, segment));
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
struct Lists<T> {
    /// The link that was pushed last on each list.
    heads: Vec<u32>,
    /// An item, and the link that was pushed before it.
    links: Vec<(T, u32)>,
}

impl<T: Copy> Lists<T> {
    fn new(lists: usize, items: usize) -> Self {
        Self { heads: vec![u32::MAX; lists], links: Vec::with_capacity(items) }
    }

    /// Drops the item if there is no such list.
    #[inline]
    fn push(&mut self, list: u32, item: T) {
        if let Some(head) = self.heads.get_mut(list as usize) {
            self.links.push((item, *head));
            *head = self.links.len() as u32 - 1;
        }
    }

    #[inline]
    fn copy(&self, list: usize, items: &mut Vec<T>) {
        items.clear();
        let mut link = self.heads[list];
        while let Some(&(item, before)) = self.links.get(link as usize) {
            items.push(item);
            link = before;
        }
    }
}
