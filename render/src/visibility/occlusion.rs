use glam::{DMat4, Mat3A, Vec2, Vec3A, Vec3Swizzles};

use super::Extent;
use crate::{camera::NEAR, scene::Shown};

/// Samples along the picture's longer side.
const SAMPLES: u32 = 256;
/// A triangle is drawn if, face on and at its piece's distance, it would cover this many samples.
const LEAST_SAMPLES: f32 = 1.5;
/// The nearest triangles hide the most, so the rest are left out after this many.
const TRIANGLE_BUDGET: usize = 40_000;
/// A thing must be this much further than a wall to be hidden by it.
const DEPTH_MARGIN: f32 = 1.002;
const CLIP: f32 = NEAR as f32;

/// A coarse depth buffer of the walls in view, drawn on the CPU.
///
/// It is made from the triangles that are really there, so windows, open doorways and holes that a
/// user has cut all let things show, with no portals to maintain.
#[derive(Default)]
pub(crate) struct Occlusion {
    /// The reciprocal of the depth at each sample. The outermost lie on the picture's edges.
    nearness: Vec<f32>,
    columns: usize,
    last: Vec2,
    /// Takes a point relative to the eye to (column × depth, row × depth, depth).
    project: Mat3A,
    /// How far each of those can change over one metre.
    spread: Vec3A,
    least_area_at_a_metre: f32,
    budget: usize,
}

impl Occlusion {
    /// Empties it for a picture of `size`.
    pub fn begin(&mut self, clip_from_eye: &DMat4, size: [u32; 2]) {
        let longer = size[0].max(size[1]);
        let [columns, rows] = size.map(|side| (side * SAMPLES / longer).max(2) as usize);
        self.nearness.clear();
        self.nearness.resize(columns * rows, 0.0);
        (self.columns, self.budget) = (columns, TRIANGLE_BUDGET);
        self.last = Vec2::new(columns as f32, rows as f32) - 1.0;
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_eye.row(row).truncate().as_vec3a());
        let rows = [(x + w) * self.last.x * 0.5, (y + w) * self.last.y * 0.5, w];
        self.project = Mat3A::from_cols(rows[0], rows[1], rows[2]).transpose();
        self.spread =
            Vec3A::new(x.length() * self.last.x * 0.5, y.length() * self.last.y * 0.5, 1.0);
        self.least_area_at_a_metre = LEAST_SAMPLES / (self.spread.x * self.spread.y);
    }

    /// Draws the large triangles of a piece whose origin is at `offset`.
    pub fn draw(&mut self, shown: &Shown, offset: Vec3A, distance: f32) {
        let least_area = self.least_area_at_a_metre * distance * distance;
        let (positions, indices) = (shown.piece.mesh().positions(), shown.piece.mesh().indices());
        for &(number, _) in shown.occluders.iter().filter(|(_, area)| *area >= least_area) {
            if self.budget == 0 {
                return;
            }
            let corner =
                |i| Vec3A::from(positions[indices[number as usize * 3 + i] as usize]) + offset;
            let (a, b, c) = (corner(0), corner(1), corner(2));
            if (b - a).cross(c - a).dot(a) < 0.0 {
                self.budget -= 1;
                self.clip([self.project * a, self.project * b, self.project * c]);
            }
        }
    }

    /// Cuts off what is too near the eye, and fills the rest.
    fn clip(&mut self, corners: [Vec3A; 3]) {
        let (mut kept, mut count) = ([Vec3A::ZERO; 4], 0);
        let mut keep = |point: Vec3A| {
            kept[count] = point.with_z(1.0) / point.z;
            count += 1;
        };
        for (from, to) in
            [(corners[0], corners[1]), (corners[1], corners[2]), (corners[2], corners[0])]
        {
            if from.z >= CLIP {
                keep(from);
            }
            if (from.z >= CLIP) != (to.z >= CLIP) {
                keep(from.lerp(to, (CLIP - from.z) / (to.z - from.z)));
            }
        }
        for last in 2..count {
            self.fill(kept[0], kept[last - 1], kept[last]);
        }
    }

    /// Fills an anticlockwise triangle of (column, row, nearness).
    fn fill(&mut self, a: Vec3A, b: Vec3A, c: Vec3A) {
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let (first, last) = (low.xy().max(Vec2::ZERO), high.xy().min(self.last));
        let normal = (b - a).cross(c - a);
        if !(first.cmple(last).all() && normal.z > 0.0) {
            return;
        }
        let slope = -normal.xy() / normal.z;
        let edges = [(a, b), (b, c), (c, a)].map(|(from, to)| (from, to.y - from.y, to.x - from.x));
        for row in round_up(first.y)..last.y as usize + 1 {
            let y = row as f32;
            let (mut left, mut right) = (first.x, last.x);
            for (from, rise, run) in edges {
                let x = from.x + (y - from.y) * run / rise;
                if rise > 0.0 && x < right {
                    right = x;
                } else if rise < 0.0 && x > left {
                    left = x;
                }
            }
            if left > right {
                continue;
            }
            let start = round_up(left);
            let mut nearness = a.z + slope.dot(Vec2::new(start as f32, y) - a.xy());
            let line = &mut self.nearness[row * self.columns..][..self.columns];
            for sample in &mut line[start..right as usize + 1] {
                // A sliver's slope is mostly rounding, so its corners have the last word.
                let bounded = if nearness < high.z { nearness } else { high.z };
                *sample = if bounded > *sample { bounded } else { *sample };
                nearness += slope.x;
            }
        }
    }

    pub fn hides(&self, Extent { centre, half }: Extent) -> bool {
        let middle = self.project * centre;
        let (x, y, z) = (
            self.project.x_axis * half.x,
            self.project.y_axis * half.y,
            self.project.z_axis * half.z,
        );
        let nearest = middle.z - x.z.abs() - y.z.abs() - z.z.abs();
        if nearest <= CLIP {
            return false;
        }
        let (mut low, mut high) = (Vec3A::INFINITY, Vec3A::NEG_INFINITY);
        for diagonal in [x + y + z, x + y - z, x - y + z, x - y - z] {
            for corner in [middle + diagonal, middle - diagonal] {
                (low, high) = (low.min(corner / corner.z), high.max(corner / corner.z));
            }
        }
        self.covers(low.xy(), high.xy(), nearest)
    }

    pub fn hides_ball(&self, centre: Vec3A, radius: f32) -> bool {
        let middle = self.project * centre;
        let nearest = middle.z - radius;
        if nearest <= CLIP {
            return false;
        }
        // Away from the middle of the picture, a change of depth moves a point sideways too.
        let at = middle.xy() / middle.z;
        let reach = (self.spread.xy() + (at - self.last * 0.5).abs()) * radius / nearest;
        self.covers(at - reach, at + reach, nearest)
    }

    /// Whether it hides all that is beyond `depth` in a rectangle of a picture of side 1.
    pub fn hides_patch(&self, low: Vec2, high: Vec2, depth: f32) -> bool {
        self.covers(low * self.last, high * self.last, depth)
    }

    /// Whether all samples in a rectangle, and the next beyond each side, are nearer than `depth`.
    fn covers(&self, low: Vec2, high: Vec2, depth: f32) -> bool {
        let (low, high) =
            (low.clamp(Vec2::ZERO, self.last), (high + 1.0).clamp(Vec2::ZERO, self.last));
        let needed = DEPTH_MARGIN / depth;
        (low.y as usize..high.y as usize + 1).all(|row| {
            let line = &self.nearness[row * self.columns..];
            line[low.x as usize..high.x as usize + 1].iter().all(|&sample| sample > needed)
        })
    }
}

/// The ceiling of a number that is not negative, without the call that `f32::ceil` is on x86-64.
fn round_up(value: f32) -> usize {
    let floor = value as usize;
    floor + usize::from((floor as f32) < value)
}
