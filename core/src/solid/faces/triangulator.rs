//! Triangulates a face from its outline, holes included.
//!
//! Triangulators for general use drop vertices that lie in line, which would open T-junctions
//! again. This one keeps every vertex, and the rim of its triangles is the outline that it was
//! given even where rounding has made that cross itself. So a mesh is always closed.

use glam::DVec3;

use super::corners::{Corners, Flat, bend};
use super::lines::Segment;
use super::sweep::Sweep;
use crate::solid::grid::MeshPoint;

/// Untangling moves segments, which can tangle them again, though less each time.
const MAX_UNTANGLINGS: usize = 4;

/// Keeps its buffers from face to face.
#[derive(Default)]
pub(super) struct Triangulator {
    corners: Corners,
    sweep: Sweep,
    pub vertices: Vec<MeshPoint>,
    pub triangles: Vec<[u32; 3]>,
}

impl Triangulator {
    /// Fills `vertices` and `triangles`. The order of the segments makes no difference.
    pub fn triangulate(&mut self, normal: DVec3, outline: &[Segment]) {
        self.vertices.clear();
        self.triangles.clear();
        if let Some(corners) = outline.try_into().ok().and_then(|sides| convex_quad(normal, sides))
        {
            self.vertices.extend(corners);
            self.triangles.extend([[0, 1, 2], [0, 2, 3]]);
            return;
        }
        self.corners.load(normal, outline, &mut self.vertices);
        for untanglings in 0.. {
            let slivers = self.triangles.len();
            let is_sound = self.sweep.run(&self.corners.0, &mut self.triangles);
            if is_sound || untanglings == MAX_UNTANGLINGS {
                return;
            }
            self.triangles.truncate(slivers);
            self.corners.untangle(normal, &mut self.vertices, &mut self.triangles);
        }
    }
}

/// The corners in order, if these are the sides of a plainly convex quadrilateral, as most are.
fn convex_quad(normal: DVec3, sides: &[Segment; 4]) -> Option<[MeshPoint; 4]> {
    let flat = Flat::projection(normal);
    let (starts, ends) = (sides.map(|[from, _]| flat(from)), sides.map(|[_, to]| flat(to)));
    let after =
        |side: usize| (1..4).fold(0, |found, i| if starts[i] == ends[side] { i } else { found });
    let a = (1..4).fold(0, |least, i| if starts[i] < starts[least] { i } else { least });
    let b = after(a);
    let c = after(b);
    let d = after(c);
    let is_convex = [[a, b, c], [a, c, d]].iter().all(|t| bend(t.map(|side| starts[side])) > 0);
    is_convex.then(|| [a, b, c, d].map(|side| sides[side][0]))
}
