//! A few boxes that follow a model's mesh, so that a robot can reach under a table or into a shelf.
//!
//! Models are drawn one convex part after another. So each run of faces that stays convex gets a
//! box, and the boxes that waste least are joined until few are left.

use burgage_core::{Bounds, Mesh};
use glam::{DVec3, Vec3};

/// In metres. A lone face becomes a board this thick.
const BOARD: f64 = 0.012;
/// What is no larger than this is one box.
const HANDFUL: f64 = 0.4;
const MOST_BOXES: usize = 24;
/// A mesh of more triangles, or of more convex runs, was not drawn part by part.
const MOST_TRIANGLES: usize = 4000;
const MOST_RUNS: usize = 200;

struct Face {
    corners: Vec<DVec3>,
    normal: DVec3,
}

/// There are none if the mesh is too intricate.
pub(super) fn boxes_of(mesh: &Mesh) -> Option<Vec<Bounds>> {
    if mesh.is_empty() || mesh.triangle_count() > MOST_TRIANGLES {
        return None;
    } else if mesh.bounds().size().max_element() <= HANDFUL {
        let Bounds { min, max } = mesh.bounds();
        return Some(vec![Bounds::new(min, max.max(min + BOARD / 2.0))]);
    }
    let point = |&index: &u32| Vec3::from(mesh.positions()[index as usize]).as_dvec3();
    let mut runs = Vec::<Vec<Face>>::new();
    for fan in mesh.indices().as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0] && a[2] == b[1]) {
        let corners = Vec::from_iter(fan.as_flattened().iter().map(point));
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
        let face = Face { corners, normal };
        match runs.last_mut() {
            Some(run) if run.iter().all(|it| it.backs(&face) && face.backs(it)) => run.push(face),
            _ => runs.push(vec![face]),
        }
    }
    (runs.len() <= MOST_RUNS).then(|| fewer(runs.iter().flat_map(|run| boxes_round(run)).collect()))
}

impl Face {
    /// Whether another lies wholly behind it.
    fn backs(&self, other: &Self) -> bool {
        other.corners.iter().all(|corner| self.normal.dot(corner - self.corners[0]) < 1e-4)
    }

    /// The box round it and the board behind it.
    fn board(&self) -> Bounds {
        Bounds::of_points(self.corners.iter().flat_map(|&at| [at, at - self.normal * BOARD]))
    }
}

fn boxes_round(run: &[Face]) -> Vec<Bounds> {
    let whole = Bounds::of_points(run.iter().flat_map(|face| &face.corners).copied());
    let has_side = |axis: usize| run.iter().any(|face| face.normal[axis].abs() > 0.2);
    let is_square = run.iter().all(|face| face.normal.abs().max_element() > 0.999);
    let is_shell = is_square && !(has_side(0) && has_side(2)) && whole.size().min_element() > 0.15;
    if is_shell || whole.size().min_element() < 1e-3 {
        return run.iter().map(Face::board).collect();
    }
    vec![whole]
}

fn fewer(mut boxes: Vec<Bounds>) -> Vec<Bounds> {
    // Growing them lets a panel that lies on a box count as a part of it.
    let volume = |bounds: Bounds| bounds.grown(BOARD).size().element_product();
    loop {
        let pairs = (0..boxes.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let wastes = pairs.map(|(a, b)| {
            let (both, shared) = (
                volume(boxes[a].union(boxes[b])),
                boxes[a].grown(BOARD).intersection(boxes[b].grown(BOARD)),
            );
            let shared = shared.size().max(DVec3::ZERO).element_product();
            (both - (volume(boxes[a]) + volume(boxes[b]) - shared), both, a, b)
        });
        // A box that has something stand on it must keep its top.
        let is_snug = |&(waste, both, a, b): &(f64, f64, usize, usize)| {
            let larger = if volume(boxes[a]) > volume(boxes[b]) { a } else { b };
            waste < 0.05 * both && boxes[a].max.y.max(boxes[b].max.y) < boxes[larger].max.y + 3e-3
        };
        let joinable = wastes.filter(|pair| boxes.len() > MOST_BOXES || is_snug(pair));
        let Some((_, _, a, b)) = joinable.min_by(|x, y| x.0.total_cmp(&y.0)) else { return boxes };
        let gone = boxes.remove(b);
        boxes[a] = boxes[a].union(gone);
    }
}
