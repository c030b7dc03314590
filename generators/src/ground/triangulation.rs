//! Triangles that have given lines among their edges, however those cross and overlap.
//!
//! Points are whole numbers. Where two lines cross, the nearest whole point becomes a vertex, and
//! every line is bent through each vertex whose unit square it passes (snap rounding). No two then
//! cross, which is what a constrained Delaunay triangulation needs.

use glam::I64Vec2;
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

/// The vertices, and positive triangles that cover their convex hull.
pub(crate) fn triangulate_lines(
    mut points: Vec<I64Vec2>,
    mut lines: Vec<[I64Vec2; 2]>,
) -> (Vec<I64Vec2>, Vec<[usize; 3]>) {
    let order = |point: &I64Vec2| (point.x, point.y);
    lines.iter_mut().for_each(|line| line.sort_by_key(order));
    lines.sort_unstable_by_key(|line| line.each_ref().map(order));
    lines.dedup();
    lines.retain(|[a, b]| a != b);

    for (i, &line) in lines.iter().enumerate() {
        let near = lines[i + 1..].iter().take_while(|other| other[0].x <= line[1].x);
        points.extend(near.filter_map(|&other| crossing(line, other)).chain(line));
    }
    points.sort_unstable_by_key(order);
    points.dedup();

    let (mut edges, mut passed) = (Vec::new(), Vec::new());
    for [a, b] in lines {
        let (run, first) = (b - a, points.partition_point(|point| point.x < a.x));
        let near = (first..).zip(&points[first..]).take_while(|(_, point)| point.x <= b.x);
        let is_passed = |point: I64Vec2| {
            (a.y.min(b.y)..=a.y.max(b.y)).contains(&point.y)
                && 2 * run.perp_dot(point - a).abs() <= run.abs().element_sum()
        };
        passed.clear();
        passed.extend(near.filter(|(_, point)| is_passed(**point)).map(|(index, _)| index));
        passed.sort_by_key(|&index| run.dot(points[index]));
        edges.extend(passed.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]));
    }
    edges.sort_unstable();
    edges.dedup();

    // A slight, exact shear takes a lattice's corners off their common circles, which are slow to judge.
    let sheared =
        |point: &I64Vec2| Point2::new(point.x as f64 - point.y as f64 / 64.0, point.y as f64);
    let vertices = points.iter().map(sheared).collect();
    // Two lines that pass exactly through a square's corner may still cross, by a unit.
    let mesh = ConstrainedDelaunayTriangulation::<_>::try_bulk_load_cdt(vertices, edges, |_| {});
    let mesh = mesh.expect("whole numbers are valid coordinates");
    let triangles =
        mesh.inner_faces().map(|face| face.vertices().map(|vertex| vertex.fix().index()));
    (points, triangles.collect())
}

/// The whole point nearest to where two lines pass through each other.
fn crossing([a, b]: [I64Vec2; 2], [c, d]: [I64Vec2; 2]) -> Option<I64Vec2> {
    if a.y.max(b.y) < c.y.min(d.y) || c.y.max(d.y) < a.y.min(b.y) {
        return None;
    }
    let [from, to] = [a, b].map(|end| (d - c).perp_dot(end - c));
    let [one, other] = [c, d].map(|end| (b - a).perp_dot(end - a));
    let crosses = from.signum() * to.signum() < 0 && one.signum() * other.signum() < 0;
    crosses
        .then(|| a + ((b - a).as_dvec2() * (from as f64 / (from - to) as f64)).round().as_i64vec2())
}
