//! A lattice of points on the land, and which of them have no triangle over them.

use std::{cell::OnceCell, ops::Range};

use burgage::{
    Piece,
    glam::{DVec2, Vec2, Vec3, Vec3Swizzles},
};

/// The points along each side.
pub const PROBES: usize = 32;

/// A point this near a triangle is on it, in the lattice's steps.
const TOLERANCE: f32 = 1e-3;

/// So many triangles in a row share a box, by which most are passed over.
const RUN: usize = 48;

/// A piece, with the boxes round its runs of triangles once they have been needed.
pub struct Cover {
    pub piece: Piece,
    boxes: OnceCell<Vec<[Vec2; 2]>>,
}

impl Cover {
    pub fn new(piece: Piece) -> Self {
        Self { piece, boxes: OnceCell::new() }
    }

    fn corner(&self, index: u32) -> Vec2 {
        let [x, _, z] = self.piece.mesh().positions()[index as usize];
        Vec2::new(x, z)
    }

    fn runs(&self) -> impl Iterator<Item = (&[u32], &[Vec2; 2])> {
        let runs = self.piece.mesh().indices().chunks(3 * RUN);
        let grow = |[min, max]: [Vec2; 2], &index: &u32| {
            [min.min(self.corner(index)), max.max(self.corner(index))]
        };
        let boxed = |run: &[u32]| run.iter().fold([Vec2::MAX, Vec2::MIN], grow);
        runs.clone().zip(self.boxes.get_or_init(|| runs.map(boxed).collect()))
    }
}

pub struct Probes {
    first: DVec2,
    step: DVec2,
    /// A bit for each point of each row.
    bare: [u32; PROBES],
}

impl Probes {
    /// The points of a rectangle that are wanted, all bare.
    pub fn new(min: DVec2, max: DVec2, is_wanted: impl Fn(DVec2) -> bool) -> Self {
        let step = ((max - min) / PROBES as f64).max(DVec2::splat(1e-3));
        let first = min + step / 2.0;
        let bit = |x: usize, z: usize| {
            u32::from(is_wanted(first + step * DVec2::new(x as f64, z as f64))) << x
        };
        Self { first, step, bare: std::array::from_fn(|z| (0..PROBES).map(|x| bit(x, z)).sum()) }
    }

    pub fn any_is_bare(&self) -> bool {
        self.bare != [0; PROBES]
    }

    /// Lays a piece's upward triangles over them. It lies between `min` and `max`.
    pub fn cover(&mut self, cover: &Cover, min: DVec2, max: DVec2) {
        let (first, step) = (self.first, self.step);
        let in_steps = |point: DVec2| ((point - first) / step).as_vec2();
        if !self.is_bare_within(in_steps(min), in_steps(max)) {
            return;
        }
        let (origin, per_step) = ((cover.piece.origin().xz() - first) / step, step.recip());
        let place = |corner: Vec2| (origin + corner.as_dvec2() * per_step).as_vec2();
        let positions = cover.piece.mesh().positions();
        for (run, &[min, max]) in cover.runs() {
            if self.is_bare_within(place(min), place(max)) {
                let corner = |index: u32| place(Vec3::from(positions[index as usize]).xz());
                self.lay(
                    run.as_chunks().0.iter().map(|&[a, b, c]| [corner(a), corner(b), corner(c)]),
                );
            }
        }
    }

    fn lay(&mut self, triangles: impl Iterator<Item = [Vec2; 3]>) {
        for [a, b, c] in triangles {
            if (c - a).perp_dot(b - a) <= 0.0 {
                continue;
            }
            let [columns, rows] = spans(a.min(b).min(c), a.max(b).max(c));
            for z in rows {
                let is_over = |&x: &usize| {
                    let point = Vec2::new(x as f32, z as f32);
                    let is_inside = |(from, to): (Vec2, Vec2)| {
                        (point - from).perp_dot(to - from) >= -TOLERANCE * from.distance(to)
                    };
                    [(a, b), (b, c), (c, a)].into_iter().all(is_inside)
                };
                let bare = self.bare[z];
                for x in columns.clone().filter(|x| bare >> x & 1 == 1).filter(is_over) {
                    self.bare[z] &= !(1 << x);
                }
            }
        }
    }

    fn is_bare_within(&self, min: Vec2, max: Vec2) -> bool {
        let [columns, mut rows] = spans(min, max);
        let wanted = ((1_u64 << columns.end) - (1 << columns.start.min(columns.end))) as u32;
        rows.any(|z| self.bare[z] & wanted != 0)
    }
}

/// The columns and the rows of the points within a box.
fn spans(min: Vec2, max: Vec2) -> [Range<usize>; 2] {
    // A cast rounds down.
    let index =
        |steps: Vec2| (steps + 1.0).clamp(Vec2::ZERO, Vec2::splat(PROBES as f32)).as_ivec2();
    let (first, end) = (index(min - TOLERANCE), index(max + TOLERANCE));
    [first.x as usize..end.x as usize, first.y as usize..end.y as usize]
}
