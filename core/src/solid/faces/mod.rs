//! A surface's fragments, merged into whole faces that meet vertex to vertex, and triangulated.

mod corners;
mod lines;
mod sweep;
mod triangulator;

use std::{borrow::Cow, ops::Range};

use super::{
    grid::MeshPoint,
    patch::{Edge, Face, Line, Patch},
};
use lines::{LineMerger, Segment};
use triangulator::Triangulator;

/// Each array holds the faces' shares one after the other, in the order of their ranks.
#[derive(Clone, Default)]
pub(crate) struct Faces {
    /// Each with the ends of its segments, of its vertices and of its triangles.
    faces: Vec<(Face, [u32; 3])>,
    segments: Vec<Segment>,
    /// The line of each segment.
    lines: Vec<Line>,
    vertices: Vec<MeshPoint>,
    /// They count from their face's first vertex.
    triangles: Vec<[u32; 3]>,
}

/// A face with its vertices and triangles.
pub(crate) type Triangulated<'a> = (&'a Face, &'a [MeshPoint], &'a [[u32; 3]]);

impl Faces {
    /// The sum of these and some patches. Only the faces on the patches' lines are made again.
    pub fn amended(&self, patches: &[Patch]) -> Self {
        // Find the faces to make again.
        let mut merger = LineMerger::new(patches);
        let mut on_lines = Vec::new();
        for (segment, &line) in (0..).zip(&self.lines) {
            if merger.has_line(line) {
                let place = self.faces.partition_point(|(_, ends)| ends[0] <= segment);
                on_lines.push(&self.faces[place].0);
            }
        }
        on_lines.dedup_by_key(|face| face.rank());
        let patched = patches.iter().flat_map(|patch| &patch.faces);
        let (mut faces, numbers) = distinct(patched.chain(on_lines).collect());

        // Merge their old edges with the new.
        merger.add_patches(patches, faces.len(), &numbers);
        let find = |face: &Face| self.faces.binary_search_by_key(&face.rank(), |f| f.0.rank());
        let places = Vec::from_iter(faces.iter().map(find));
        for ((number, face), place) in (0..).zip(&mut faces).zip(&places) {
            if let Ok(place) = *place {
                face.add_makers(self.faces[place].0.makers);
                for segment in self.shares(place..place + 1)[0].clone() {
                    merger.add_segment(number, self.segments[segment], self.lines[segment]);
                }
            }
        }
        let outlines = merger.finish();

        // Triangulate them, and copy the others.
        let mut sum = self.with_room_for(faces.len(), outlines.len());
        let (mut triangulator, mut next) = (Triangulator::default(), 0);
        for (number, (face, place)) in faces.into_iter().zip(places).enumerate() {
            let (Ok(before) | Err(before)) = place;
            sum.copy(self, next..before);
            next = before + usize::from(place.is_ok());
            sum.push(face, outlines.list(number), &mut triangulator);
        }
        sum.copy(self, next..self.faces.len());
        sum
    }

    /// The same with one material in each plane, so that no edge is there for a material's sake.
    pub fn unpainted(&self) -> Cow<'_, Self> {
        let (mut patch, order) = (Patch::default(), self.order_by_plane());
        let side = |&place: &usize| (self.faces[place].0.neighbour, self.faces[place].0.plane);
        for alike in order.chunk_by(|a, b| side(a) == side(b)).filter(|alike| alike.len() > 1) {
            // The others' edges move to the face that has most.
            let segments = |place: usize| self.shares(place..place + 1)[0].clone();
            let kept = alike.iter().copied().max_by_key(|&place| segments(place).len());
            let kept_number = patch.faces.len() as u32;
            patch.faces.extend(kept.map(|place| self.faces[place].0));
            for &place in alike.iter().filter(|&&place| Some(place) != kept) {
                let face = patch.faces.len() as u32;
                patch.faces.push(self.faces[place].0);
                for segment in segments(place) {
                    let ([from, to], line) = (self.segments[segment], patch.lines.len() as u32);
                    patch.lines.push(self.lines[segment]);
                    patch.edges.push(Edge { from: to, to: from, face, line });
                    patch.edges.push(Edge { from, to, face: kept_number, line });
                }
            }
        }
        if patch.edges.is_empty() {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(self.amended(&[patch]))
        }
    }

    /// The faces that have triangles, by material and then by plane.
    pub fn by_material(&self) -> impl Iterator<Item = Triangulated<'_>> {
        (0..self.faces.len()).filter_map(|place| self.triangulated(place))
    }

    /// The same by plane.
    pub fn by_plane(&self) -> impl Iterator<Item = Triangulated<'_>> {
        self.order_by_plane().into_iter().filter_map(|place| self.triangulated(place))
    }

    /// Every face with its corners, the rims of the neighbours' faces too.
    pub fn corners(&self) -> impl Iterator<Item = (&Face, &[MeshPoint])> {
        self.faces.iter().enumerate().map(|(place, (face, _))| {
            let [segments, vertices, _] = self.shares(place..place + 1);
            let rim = || self.segments[segments].as_flattened();
            (face, if vertices.is_empty() { rim() } else { &self.vertices[vertices] })
        })
    }

    pub fn vertex_count(&self) -> usize {
        self.vertices.len()
    }

    pub fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    pub fn bytes(&self) -> usize {
        let outlines = size_of_val(&*self.segments) + size_of_val(&*self.lines);
        let triangles = size_of_val(&*self.vertices) + size_of_val(&*self.triangles);
        size_of_val(&*self.faces) + outlines + triangles
    }

    fn order_by_plane(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.faces.len());
        // A stable sort merges the materials' runs, each of which is in order.
        order.sort_by_key(|&place| (self.faces[place].0.neighbour, self.faces[place].0.plane));
        order
    }

    fn triangulated(&self, place: usize) -> Option<Triangulated<'_>> {
        let [_, vertices, triangles] = self.shares(place..place + 1);
        (!triangles.is_empty())
            .then(|| (&self.faces[place].0, &self.vertices[vertices], &self.triangles[triangles]))
    }

    /// Where a run of faces has its segments, its vertices and its triangles.
    #[inline]
    fn shares(&self, faces: Range<usize>) -> [Range<usize>; 3] {
        let ends_before = |place: usize| place.checked_sub(1).map_or([0; 3], |p| self.faces[p].1);
        let (starts, ends) = (ends_before(faces.start), ends_before(faces.end));
        [0, 1, 2].map(|array| starts[array] as usize..ends[array] as usize)
    }

    fn ends(&self) -> [u32; 3] {
        [self.segments.len(), self.vertices.len(), self.triangles.len()].map(|end| end as u32)
    }

    fn with_room_for(&self, faces: usize, segments: usize) -> Self {
        Self {
            faces: Vec::with_capacity(self.faces.len() + faces),
            segments: Vec::with_capacity(self.segments.len() + segments),
            lines: Vec::with_capacity(self.segments.len() + segments),
            vertices: Vec::with_capacity(self.vertices.len() + segments),
            triangles: Vec::with_capacity(self.triangles.len() + segments),
        }
    }

    fn copy(&mut self, from: &Self, faces: Range<usize>) {
        if faces.is_empty() {
            return;
        }
        let (shares, ends) = (from.shares(faces.clone()), self.ends());
        let moved = |old: [u32; 3]| [0, 1, 2].map(|i| old[i] - shares[i].start as u32 + ends[i]);
        self.faces.extend(from.faces[faces].iter().map(|&(face, old)| (face, moved(old))));
        let [segments, vertices, triangles] = shares;
        self.segments.extend_from_slice(&from.segments[segments.clone()]);
        self.lines.extend_from_slice(&from.lines[segments]);
        self.vertices.extend_from_slice(&from.vertices[vertices]);
        self.triangles.extend_from_slice(&from.triangles[triangles]);
    }

    /// Adds a face, unless all its edges have cancelled.
    fn push(
        &mut self,
        face: Face,
        outline: impl Iterator<Item = (Segment, Line)>,
        triangulator: &mut Triangulator,
    ) {
        let start = self.segments.len();
        for (segment, line) in outline {
            self.segments.push(segment);
            self.lines.push(line);
        }
        if self.segments.len() == start {
            return;
        }
        if face.neighbour == 0 {
            triangulator.triangulate(face.normal, &self.segments[start..]);
            self.vertices.extend_from_slice(&triangulator.vertices);
            self.triangles.extend_from_slice(&triangulator.triangles);
        }
        self.faces.push((face, self.ends()));
    }
}

/// The distinct faces in order, and the number among them of each that was given.
fn distinct(all: Vec<&Face>) -> (Vec<Face>, Vec<u32>) {
    let mut order = Vec::from_iter(all.iter().map(|face| face.rank()).zip(0..));
    order.sort_unstable_by_key(|&(rank, _): &(u128, usize)| rank);
    let (mut faces, mut numbers) = (Vec::with_capacity(all.len()), vec![0; all.len()]);
    for alike in order.chunk_by(|a, b| a.0 == b.0) {
        let mut face = *all[alike[0].1];
        for &(_, index) in alike {
            numbers[index] = faces.len() as u32;
            face.add_makers(all[index].makers);
        }
        faces.push(face);
    }
    (faces, numbers)
}
