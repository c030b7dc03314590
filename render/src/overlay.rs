use burgage_core::{Bounds, Frame, Mesh};
use glam::{DVec3, Vec3};

/// Unlit, translucent marks for one frame: cursors, previews, routes, boxes and dust.
///
/// Colours are sRGB with an opacity, `0xRRGGBBAA`. Lines and fills show faintly through whatever
/// hides them. Everything is in world coordinates, so nothing jumps when the origin moves.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub(crate) lines: Vec<([DVec3; 2], f32, u32)>,
    pub(crate) triangles: Vec<([DVec3; 3], u32)>,
    pub(crate) puffs: Vec<(DVec3, f64, u32)>,
}

impl Overlay {
    /// No marks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Removes the marks and keeps their memory.
    pub fn clear(&mut self) {
        self.lines.clear();
        self.triangles.clear();
        self.puffs.clear();
    }

    /// Adds a line through the points, `width` pixels wide.
    pub fn line(&mut self, points: &[DVec3], width: f32, colour: u32) {
        self.lines.extend(points.windows(2).map(|pair| ([pair[0], pair[1]], width, colour)));
    }

    /// Adds the twelve edges of a box in a frame, `width` pixels wide.
    pub fn edges(&mut self, frame: Frame, local: Bounds, width: f32, colour: u32) {
        let corners = local.corners().map(|corner| frame.to_world(corner));
        for axis in [1, 2, 4] {
            for from in (0..8).filter(|corner| corner & axis == 0) {
                self.line(&[corners[from], corners[from | axis]], width, colour);
            }
        }
    }

    /// Adds a triangle, seen from both sides.
    pub fn triangle(&mut self, corners: [DVec3; 3], colour: u32) {
        self.triangles.push((corners, colour));
    }

    /// Adds the triangles of a mesh in a frame, in one colour.
    pub fn fill(&mut self, frame: Frame, mesh: &Mesh, colour: u32) {
        let point = |i: u32| frame.to_world(Vec3::from(mesh.positions()[i as usize]).as_dvec3());
        for corners in mesh.indices().as_chunks::<3>().0 {
            self.triangle(corners.map(point), colour);
        }
    }

    /// Adds a soft disc that faces the camera and dims at night, as for dust. The radius is in metres.
    pub fn puff(&mut self, centre: DVec3, radius: f64, colour: u32) {
        self.puffs.push((centre, radius, colour));
    }
}
