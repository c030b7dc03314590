//! The convex hull of grid points, in exact arithmetic.

use std::cell::RefCell;

use glam::{DVec3, I64Vec3};

use super::brush::{Brush, Rings};
use super::grid::{GridBox, snap};
use super::placement::Placement;
use super::plane::Plane;

/// A triangle of the hull so far, anticlockwise from outside.
#[derive(Clone, Copy)]
struct Facet {
    plane: Plane,
    corners: [u32; 3],
    /// The facet beyond the edge that starts at each corner.
    beyond: [u32; 3],
    is_buried: bool,
}

/// The hull as one brush with a side for each distinct plane, unless it has no volume.
pub(super) fn hull_brush(points: &[DVec3], placement: &Placement) -> Option<Brush> {
    shared_hull_brush(points, || points.to_vec(), placement)
}

/// The same, for points that are made only if `name` is not that of this thread's last hull. A tool
/// digs with one shape many times over, and finding the hull is most of the cost.
pub(super) fn shared_hull_brush(
    name: &[DVec3],
    points: impl FnOnce() -> Vec<DVec3>,
    placement: &Placement,
) -> Option<Brush> {
    thread_local! {
        static LAST: RefCell<Option<(Vec<DVec3>, Hull)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(known, _)| known != name) {
            *last = Some((name.to_vec(), Hull::new(points())?));
        }
        let (_, Hull { planes, rings, extent, radius }) = last.as_ref()?;
        let brush = Brush::new(planes.iter().copied(), rings.clone(), *extent, placement);
        Some(Brush { radius: *radius, ..brush })
    })
}

/// A hull in its own frame.
struct Hull {
    planes: Vec<Plane>,
    rings: Rings,
    extent: GridBox,
    radius: f64,
}

impl Hull {
    fn new(points: Vec<DVec3>) -> Option<Self> {
        let mut points: Vec<I64Vec3> = points.into_iter().map(snap).collect();
        let extent = GridBox::of_points(points.iter().copied());
        // Outermost first: most inner points then add nothing, and the order given cannot matter.
        let twice_centre = extent.min + extent.max;
        points.sort_unstable_by_key(|&p| (-(2 * p - twice_centre).length_squared(), p.to_array()));
        let (planes, rings) = merge_coplanar(&hull_facets(&points)?, &points);
        Some(Self { planes, rings, extent, radius: points[0].as_dvec3().distance(extent.centre()) })
    }
}

fn facet(points: &[I64Vec3], corners: [u32; 3], beyond: [u32; 3]) -> Facet {
    let plane = Plane::of_triangle(corners.map(|corner| points[corner as usize]));
    Facet { plane, corners, beyond, is_buried: false }
}

fn first_tetrahedron(points: &[I64Vec3]) -> Option<[Facet; 4]> {
    let b = points.iter().position(|&p| p != points[0])?;
    let plane_with = |p| Plane::of_triangle([points[0], points[b], p]);
    let c = points.iter().position(|&p| plane_with(p).normal != I64Vec3::ZERO)?;
    let base = plane_with(points[c]);
    let d = points.iter().position(|&p| base.value_at(p) != 0)?;
    let (b, c) = if base.value_at(points[d]) < 0 { (b, c) } else { (c, b) };
    let [a, b, c, d] = [0, b, c, d].map(|index| index as u32);
    Some([
        facet(points, [a, b, c], [1, 2, 3]),
        facet(points, [b, a, d], [0, 3, 2]),
        facet(points, [c, b, d], [0, 1, 3]),
        facet(points, [a, c, d], [0, 2, 1]),
    ])
}

/// Adds one point at a time, replacing the facets that it sees with a cone.
fn hull_facets(points: &[I64Vec3]) -> Option<Vec<Facet>> {
    let mut facets = Vec::with_capacity(2 * points.len());
    facets.extend(first_tetrahedron(points)?);
    let (mut free, mut horizon) = (Vec::new(), Vec::new());
    let mut cone_at = vec![0; points.len()];
    for (apex, &point) in points.iter().enumerate() {
        let already_free = free.len();
        for (index, facet) in facets.iter_mut().enumerate() {
            if !facet.is_buried && facet.plane.value_at(point) > 0 {
                facet.is_buried = true;
                free.push(index);
            }
        }
        horizon.clear();
        for &seen in &free[already_free..] {
            let Facet { corners, beyond, .. } = facets[seen];
            let edges = (0..3).map(|i| (corners[i], corners[(i + 1) % 3], beyond[i]));
            horizon.extend(edges.filter(|&(.., other)| !facets[other as usize].is_buried));
        }
        for &(from, to, other) in &horizon {
            let new = facet(points, [from, to, apex as u32], [other, 0, 0]);
            let index = free.pop().unwrap_or(facets.len());
            if index == facets.len() {
                facets.push(new);
            }
            facets[index] = new;
            let other = &mut facets[other as usize];
            other.beyond[other.corners.iter().position(|&corner| corner == to)?] = index as u32;
            cone_at[from as usize] = index;
        }
        for &(from, to, _) in &horizon {
            let (this, next) = (cone_at[from as usize], cone_at[to as usize]);
            facets[this].beyond[1] = next as u32;
            facets[next].beyond[2] = this as u32;
        }
    }
    Some(facets)
}

/// One plane for each group of coplanar facets, and the groups round each.
fn merge_coplanar(facets: &[Facet], points: &[I64Vec3]) -> (Vec<Plane>, Rings) {
    const NONE: u32 = u32::MAX;
    let mut side_of = vec![NONE; facets.len()];
    let mut planes = Vec::with_capacity(facets.len());
    // An edge on each side's rim, as a facet and a corner.
    let mut rims = Vec::with_capacity(facets.len());
    let mut stack = Vec::new();
    for (seed, first) in facets.iter().enumerate() {
        if first.is_buried || side_of[seed] != NONE {
            continue;
        }
        let (side, mut rim) = (planes.len() as u32, (seed, 0));
        side_of[seed] = side;
        stack.push(seed);
        while let Some(index) = stack.pop() {
            for (edge, other) in facets[index].beyond.map(|f| f as usize).into_iter().enumerate() {
                let in_plane = |&corner: &u32| first.plane.value_at(points[corner as usize]) == 0;
                let mut far =
                    facets[other].corners.iter().filter(|c| !facets[index].corners.contains(c));
                if side_of[other] == NONE && far.all(in_plane) {
                    side_of[other] = side;
                    stack.push(other);
                } else if side_of[other] != side {
                    rim = (index, edge);
                }
            }
        }
        planes.push(first.plane);
        rims.push(rim);
    }
    let (mut starts, mut neighbours) = (vec![0], Vec::with_capacity(3 * planes.len()));
    for rim in rims {
        walk_rim(facets, &side_of, rim, &mut neighbours);
        starts.push(neighbours.len() as u32);
    }
    (planes, Rings::Listed { starts: starts.into(), neighbours: neighbours.into() })
}

/// Appends the sides met on the way round the side that has this edge on its rim.
fn walk_rim(facets: &[Facet], side_of: &[u32], start: (usize, usize), ring: &mut Vec<u32>) {
    let (side, first) = (side_of[start.0], ring.len());
    let (mut index, mut edge) = start;
    loop {
        let other = facets[index].beyond[edge] as usize;
        if side_of[other] == side {
            let pivot = facets[index].corners[edge];
            edge = facets[other].corners.iter().position(|&c| c == pivot).unwrap_or_default();
            index = other;
        } else {
            let met = &ring[first..];
            if met.first() != Some(&side_of[other]) && met.last() != Some(&side_of[other]) {
                ring.push(side_of[other]);
            }
            edge = (edge + 1) % 3;
        }
        if (index, edge) == start {
            return;
        }
    }
}
