//! A surface as a soup of directed edges.
//!
//! Edges that run both ways along a line within one face cancel. So the soup says nothing of how
//! faces were split, and one soup can be subtracted from another.

use glam::DVec3;

use super::grid::{CHUNK_STEPS, CHUNK_UNITS, MeshPoint};
use super::keys::{Ratio, keys};
use super::plane_table::DISTANCE_ERROR;
use super::polygon::{Lie, Polygon, Polygons};
use super::scene::BoxPlanes;
use crate::Material;

/// All the surface of one material that lies in one plane and one chunk, and faces one way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    /// The same for every face in this plane that faces this way.
    pub plane: u64,
    /// Not of unit length.
    pub normal: DVec3,
    pub material: Material,
    /// Zero for the chunk's own faces. The others are the rims of its neighbours' faces, which tell
    /// it where they will put vertices on the border.
    pub neighbour: u8,
    /// The places of the first and the last edit that have a side on it.
    pub makers: [u32; 2],
}

impl Face {
    /// Equal for the parts of one face. It depends only on what the face is.
    pub fn rank(&self) -> u128 {
        let kind = u64::from(self.neighbour) << 32 | u64::from(self.material.to_bits());
        u128::from(kind) << 64 | u128::from(self.plane)
    }

    pub fn add_makers(&mut self, [first, last]: [u32; 2]) {
        self.makers = [self.makers[0].min(first), self.makers[1].max(last)];
    }
}

/// A line in space, whichever planes it was found from: its key, above two bits that are set if y
/// and z fall along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Line(u64);

impl Line {
    /// A number that grows along the line, and differs for any two of its mesh points.
    pub fn place_of(self, point: MeshPoint) -> i32 {
        let signed = |value: i32, bit: u64| if self.0 & bit == 0 { value } else { -value };
        point.x + signed(point.y, 1) + signed(point.z, 2)
    }
}

/// Part of a face's rim, with the face on its left as seen from the air.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: MeshPoint,
    pub to: MeshPoint,
    pub face: u32,
    pub line: u32,
}

/// Edges, and the faces and lines that they refer to by index. Either may be listed twice.
#[derive(Debug, Default)]
pub(crate) struct Patch {
    pub faces: Vec<Face>,
    pub lines: Vec<Line>,
    pub edges: Vec<Edge>,
}

impl Patch {
    /// The patch that cancels it.
    pub fn reversed(mut self) -> Self {
        self.edges.iter_mut().for_each(|edge| std::mem::swap(&mut edge.from, &mut edge.to));
        self
    }
}

pub(super) struct PatchBuilder {
    /// The place of the edit whose polygons are being added.
    pub maker: u32,
    patch: Patch,
    borders: BoxPlanes,
    faces: Memo,
    lines: Memo,
    /// For each line, what its key will be made from.
    ratios: Vec<Ratio>,
}

/// A polygon's material, and whether it faces against its plane.
type Look = (Material, bool);

impl PatchBuilder {
    pub fn new(borders: BoxPlanes, brushes: usize) -> Self {
        let (faces, lines) = (2 * brushes, 10 * brushes);
        Self {
            maker: 0,
            patch: Patch {
                faces: Vec::with_capacity(faces),
                lines: Vec::with_capacity(lines),
                edges: Vec::with_capacity(32 * brushes),
            },
            borders,
            ratios: Vec::with_capacity(lines),
            faces: Memo::new(faces),
            lines: Memo::new(lines),
        }
    }

    pub fn finish(mut self) -> Patch {
        for (line, key) in self.patch.lines.iter_mut().zip(keys(&self.ratios)) {
            line.0 |= key << 2;
        }
        self.patch
    }

    /// Adds a polygon that has solid behind it, or in front of it if `flipped`.
    pub fn add(
        &mut self,
        polygons: &mut Polygons,
        polygon: Polygon,
        flipped: bool,
        material: Material,
    ) {
        const HALF: f64 = CHUNK_UNITS as f64 / 2.0;
        let is_clear =
            |near: DVec3| (near - HALF).abs().cmplt(DVec3::splat(HALF - DISTANCE_ERROR)).all();
        if polygons.corners(polygon).iter().all(|corner| is_clear(corner.near)) {
            self.add_edges(polygons, polygon, (material, flipped), 0);
        } else {
            self.share_out(polygons, polygon, (material, flipped), 0, 0);
        }
    }

    /// Splits a polygon among the chunks, at the borders from number `first` on.
    fn share_out(
        &mut self,
        polygons: &mut Polygons,
        mut polygon: Polygon,
        look: Look,
        first: usize,
        mut neighbour: u8,
    ) {
        let facing = if look.1 { !polygons.support() } else { polygons.support() };
        for number in first..6 {
            let border = self.borders[number / 2][number % 2];
            let lie = match facing {
                // A face on a border belongs to the chunk that holds its solid.
                _ if facing == border => Lie::Inside,
                _ if facing == !border => Lie::Outside,
                _ => polygons.lie(polygon, border),
            };
            match lie {
                Lie::Inside => {}
                Lie::Outside => neighbour |= 1 << number,
                Lie::Across => {
                    let beyond;
                    (polygon, beyond) = polygons.split(polygon, border);
                    self.share_out(polygons, beyond, look, number + 1, neighbour | 1 << number);
                }
            }
        }
        self.add_edges(polygons, polygon, look, neighbour);
    }

    fn add_edges(
        &mut self,
        polygons: &Polygons,
        polygon: Polygon,
        (material, flipped): Look,
        neighbour: u8,
    ) {
        let (planes, support, corners) =
            (&polygons.planes, polygons.support(), polygons.corners(polygon));
        let [.., before_last, last] = corners else { return };
        let facing = if flipped { !support } else { support };
        let Patch { faces, lines, edges } = &mut self.patch;
        let name = u64::from(material.to_bits()) << 32 | u64::from(facing.to_bits());
        let makers = [self.maker; 2];
        let face = self.faces.recall(name, neighbour, || {
            // A ratio of exact numbers rounds alike whichever multiple of the plane was met first.
            let normal = planes.exact(facing).normal.as_dvec3();
            let normal = normal / normal.abs().max_element();
            faces.push(Face { plane: planes.key(facing), normal, material, neighbour, makers });
            faces.len() as u32 - 1
        });
        faces[face as usize].add_makers(makers);
        let in_chunk = |point: MeshPoint| point.as_uvec3().max_element() <= CHUNK_STEPS as u32;
        let mut along = last.edge;
        let mut start = planes.mesh_point([support, before_last.edge, along], last.near);
        for corner in corners {
            let end = planes.mesh_point([support, along, corner.edge], corner.near);
            if start != end && (neighbour == 0 || (in_chunk(start) && in_chunk(end))) {
                let (a, b) = (u64::from(support.unsigned()), u64::from(along.unsigned()));
                let line = self.lines.recall(a.min(b) << 32 | a.max(b), 0, || {
                    let (ratio, [y_falls, z_falls]) = planes.line([support, along]);
                    self.ratios.push(ratio);
                    lines.push(Line(u64::from(y_falls) | u64::from(z_falls) << 1));
                    lines.len() as u32 - 1
                });
                let (from, to) = if flipped { (end, start) } else { (start, end) };
                edges.push(Edge { from, to, face, line });
            }
            (start, along) = (end, corner.edge);
        }
    }
}

/// Remembers the numbers given to recent names, in a table small enough to stay in the cache.
struct Memo {
    slots: Vec<(u64, u8, u32)>,
}

impl Memo {
    const MAX_SLOTS: usize = 4096;

    fn new(expected: usize) -> Self {
        Self {
            slots: vec![(0, u8::MAX, 0); expected.next_power_of_two().clamp(64, Self::MAX_SLOTS)],
        }
    }

    #[inline]
    fn recall(&mut self, name: u64, tag: u8, number: impl FnOnce() -> u32) -> u32 {
        let hash =
            (name ^ name >> 29 ^ u64::from(tag) << 20).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52;
        let index = hash as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if (slot.0, slot.1) != (name, tag) {
            *slot = (name, tag, number());
        }
        slot.2
    }
}
