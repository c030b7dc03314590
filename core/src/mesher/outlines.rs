//! Merges a surface's fragments into whole faces that meet vertex to vertex.
//!
//! All the work is done one line at a time. Along a line, each face's edges are summed, which
//! removes its inner edges and joins its outer ones. What is left is then split wherever any face's
//! edge on that line ends, which closes the T-junctions.

use rustc_hash::FxHashMap;

use crate::solid::{Edge, Face, Line, MeshPoint};
use crate::{Material, Surface};

/// A directed piece of a face's outline.
pub(super) type Segment = [MeshPoint; 2];

/// The chunk's own faces, in an order that depends only on what they are.
pub(super) struct Outlines {
    faces: Vec<Face>,
    segments: Groups<Segment>,
}

impl Outlines {
    /// Faces merge if they lie in one plane and `look` gives them one material.
    pub fn new(surface: &Surface, look: impl Fn(Material) -> Material) -> Self {
        let (faces, face_numbers) = number_faces(surface, look);
        let (lines, edges) = group_by_line(surface, &face_numbers);
        let own_faces = faces.partition_point(|face| face.neighbour == 0);
        let mut merger = LineMerger {
            own_faces: own_faces as u32,
            ends: Vec::new(),
            stops: Vec::new(),
            segments: Vec::with_capacity(edges.items.len()),
        };
        for (line, edges) in lines.into_iter().zip(edges.iter()) {
            merger.merge(line, edges);
        }
        let segments = Groups::new(own_faces, merger.segments.iter().copied(), Segment::default());
        Self { faces, segments }
    }

    pub fn segment_count(&self) -> usize {
        self.segments.items.len()
    }

    pub fn faces(&self) -> impl Iterator<Item = (&Face, &[Segment])> {
        self.faces.iter().zip(self.segments.iter()).filter(|(_, outline)| !outline.is_empty())
    }
}

/// The distinct faces in order, and the number among them of each face of each patch.
fn number_faces(surface: &Surface, look: impl Fn(Material) -> Material) -> (Vec<Face>, Vec<u32>) {
    let all: Vec<&Face> = surface.patches().flat_map(|patch| &patch.faces).collect();
    let mut order: Vec<(u64, u64, u32)> = (0..)
        .zip(&all)
        .map(|(index, face)| {
            (
                u64::from(face.neighbour) << 32 | u64::from(look(face.material).to_bits()),
                face.plane,
                index,
            )
        })
        .collect();
    order.sort_unstable();
    let (mut faces, mut numbers) = (Vec::with_capacity(all.len()), vec![0; all.len()]);
    for alike in order.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        for &(.., index) in alike {
            numbers[index as usize] = faces.len() as u32;
        }
        faces.push(*all[alike[0].2 as usize]);
    }
    (faces, numbers)
}

/// The distinct lines, and the edges on each, with their faces renumbered.
fn group_by_line(surface: &Surface, face_numbers: &[u32]) -> (Vec<Line>, Groups<Edge>) {
    let count = surface.patches().map(|patch| patch.lines.len()).sum();
    let mut known = FxHashMap::with_capacity_and_hasher(count, Default::default());
    let mut lines = Vec::with_capacity(count);
    let number = |&line: &Line| {
        *known.entry(line).or_insert_with(|| {
            lines.push(line);
            lines.len() as u32 - 1
        })
    };
    let line_numbers: Vec<u32> = surface.patches().flat_map(|p| &p.lines).map(number).collect();
    let patches = surface.patches().scan((face_numbers, &line_numbers[..]), |rest, patch| {
        let numbers = *rest;
        *rest = (&rest.0[patch.faces.len()..], &rest.1[patch.lines.len()..]);
        Some((patch, numbers))
    });
    let edges = patches.flat_map(|(patch, (faces, lines))| {
        patch.edges.iter().map(|edge| {
            (lines[edge.line as usize], Edge { face: faces[edge.face as usize], ..*edge })
        })
    });
    let edges = Groups::new(lines.len(), edges, Edge::default());
    (lines, edges)
}

/// Where a face's edge starts (+1) or ends (−1) on a line.
#[derive(Clone, Copy)]
struct End {
    face: u32,
    place: i32,
    change: i32,
    point: MeshPoint,
}

struct LineMerger {
    /// Faces from this number on are the neighbours'.
    own_faces: u32,
    ends: Vec<End>,
    stops: Vec<(i32, MeshPoint)>,
    segments: Vec<(u32, Segment)>,
}

impl LineMerger {
    fn merge(&mut self, line: Line, edges: &[Edge]) {
        if let [a, b] = edges
            && (a.from, a.to) == (b.to, b.from)
        {
            for edge in edges.iter().filter(|edge| a.face != b.face && edge.face < self.own_faces) {
                self.segments.push((edge.face, [edge.from, edge.to]));
            }
            return;
        }
        self.sum_ends(line, edges);
        self.stops.clear();
        self.stops.extend(self.ends.iter().map(|end| (end.place, end.point)));
        self.stops.sort_unstable_by_key(|&(place, _)| place);
        self.stops.dedup_by_key(|&mut (place, _)| place);
        // How many more of a face's edges run forwards than backwards. It is zero between faces.
        let mut forwards = 0;
        for pair in self.ends.windows(2).take_while(|pair| pair[0].face < self.own_faces) {
            forwards += pair[0].change;
            if forwards == 0 {
                continue;
            }
            let first = self.stops.partition_point(|&(place, _)| place < pair[0].place);
            for step in self.stops[first..].windows(2).take_while(|step| step[0].0 < pair[1].place)
            {
                let (from, to) = (step[0].1, step[1].1);
                let segment = if forwards > 0 { [from, to] } else { [to, from] };
                self.segments.extend((0..forwards.abs()).map(|_| (pair[0].face, segment)));
            }
        }
    }

    /// Leaves the ends that do not cancel, by face and then along the line.
    fn sum_ends(&mut self, line: Line, edges: &[Edge]) {
        self.ends.clear();
        for &Edge { from, to, face, .. } in edges {
            let end = |point, change| End { face, place: line.place_of(point), change, point };
            self.ends.extend([end(from, 1), end(to, -1)]);
        }
        self.ends.sort_unstable_by_key(|end| (i64::from(end.face) << 32) + i64::from(end.place));
        self.ends.dedup_by(|end, kept| {
            let coincide = (end.face, end.place) == (kept.face, kept.place);
            kept.change += if coincide { end.change } else { 0 };
            coincide
        });
        self.ends.retain(|end| end.change != 0);
    }
}

/// Items sorted into numbered groups by counting.
struct Groups<T> {
    items: Vec<T>,
    /// Where each group starts, and then where the last ends.
    starts: Vec<u32>,
}

impl<T: Copy> Groups<T> {
    fn new(count: usize, numbered: impl Iterator<Item = (u32, T)> + Clone, filler: T) -> Self {
        let mut starts = vec![0; count + 1];
        numbered.clone().for_each(|(group, _)| starts[group as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = vec![filler; total as usize];
        numbered.for_each(|(group, item)| {
            starts[group as usize] -= 1;
            items[starts[group as usize] as usize] = item;
        });
        Self { items, starts }
    }

    fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.starts.windows(2).map(|pair| &self.items[pair[0] as usize..pair[1] as usize])
    }
}
