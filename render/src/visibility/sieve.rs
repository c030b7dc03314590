use glam::{Affine3A, DMat4, Mat3, Mat3A, Vec2, Vec3A, Vec3Swizzles};

use super::Occlusion;
use crate::{camera::NEAR, scene::Skeleton};

/// Rasterisers round corners to 1/256 of a pixel, and ours are worked out another way.
const ROUNDING: f32 = 1.0 / 32.0;

/// Drops the triangles that would colour no pixel of a pass. A software adapter spends some thirty
/// times as long on finding that out.
pub(crate) struct Sieve<'a> {
    /// Takes a point relative to the eye to (column × depth, row × depth, depth).
    project: Affine3A,
    size: Vec2,
    /// Whether each pixel is sampled at its middle alone.
    samples_middles: bool,
    pub keeps_backs: bool,
    occlusion: Option<&'a Occlusion>,
    /// The column, row and depth of each vertex of the part in hand.
    corners: Vec<Vec3A>,
}

impl<'a> Sieve<'a> {
    pub fn new(
        clip_from_eye: &DMat4,
        size: [u32; 2],
        samples: u32,
        occlusion: Option<&'a Occlusion>,
    ) -> Self {
        let size = Vec2::from(size.map(|side| side as f32));
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_eye.row(row).as_vec4());
        let rows = [(x + w) * size.x * 0.5, (y + w) * size.y * 0.5, w];
        let [x, y, w] = rows.map(Vec3A::from_vec4);
        let project = Affine3A {
            matrix3: Mat3A::from_cols(x, y, w).transpose(),
            translation: rows.map(|row| row.w).into(),
        };
        Self {
            project,
            size,
            samples_middles: samples == 1,
            keeps_backs: false,
            occlusion,
            corners: Vec::new(),
        }
    }

    /// Appends the indices of the triangles that may show, of a mesh with these axes and this offset
    /// from the eye.
    pub fn sift(&mut self, mesh: &Skeleton, axes: Mat3, offset: Vec3A, kept: &mut Vec<u16>) {
        let project = self.project * Affine3A { matrix3: axes.into(), translation: offset };
        self.corners.clear();
        self.corners.extend(mesh.positions.iter().map(|&position| {
            let point = project.transform_point3a(position.into());
            (point / point.z).with_z(point.z)
        }));
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle;
            let corner = |index: &u16| self.corners[usize::from(*index)];
            if self.may_show(corner(a), corner(b), corner(c)) {
                kept.extend_from_slice(triangle);
            }
        }
    }

    fn may_show(&self, a: Vec3A, b: Vec3A, c: Vec3A) -> bool {
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        if low.z <= NEAR as f32 {
            return high.z > 0.0;
        }
        if !self.keeps_backs && (b - a).xy().perp_dot((c - a).xy()) < -ROUNDING {
            return false;
        }
        let first = (low.xy() - ROUNDING).max(Vec2::ZERO);
        let last = (high.xy() + ROUNDING).min(self.size);
        let middles_before = |place: Vec2| (place + 0.5).as_ivec2();
        first.cmple(last).all()
            && (!self.samples_middles || middles_before(first).cmplt(middles_before(last)).all())
            && !self
                .occlusion
                .is_some_and(|walls| walls.hides_patch(first / self.size, last / self.size, low.z))
    }
}
