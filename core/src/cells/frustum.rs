use glam::{DMat4, DVec3, DVec4};

use super::{CellError, CellPos, Grid};
use crate::{Bounds, WORLD_LIMIT, check_position};

/// What a camera sees, between its near and far planes.
#[derive(Clone, Debug)]
pub struct Frustum {
    eye: DVec3,
    /// Facing inwards, relative to the eye.
    planes: [DVec4; 6],
    /// Round the corners, relative to the eye.
    extent: Bounds,
}

impl Frustum {
    /// The frustum of a matrix that takes positions relative to `eye` into clip space, with depth
    /// from 0 to 1 in either direction. It must have a far plane.
    pub fn new(eye: DVec3, view_projection: DMat4) -> Result<Self, CellError> {
        let inverse = view_projection.inverse();
        let corners = Bounds::new(DVec3::new(-1.0, -1.0, 0.0), DVec3::ONE).corners().map(|clip| {
            let corner = inverse * clip.extend(1.0);
            corner.truncate() / corner.w
        });
        if !corners.iter().all(|corner| corner.length() <= 4.0 * WORLD_LIMIT) {
            return Err(CellError::NoFarPlane);
        }
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| view_projection.row(row));
        let planes = [w + x, w - x, w + y, w - y, z, w - z];
        Ok(Self { eye: check_position(eye)?, planes, extent: Bounds::of_points(corners) })
    }

    /// Whether a box may be in view. It can say yes of one that is just outside an edge.
    pub fn touches(&self, bounds: Bounds) -> bool {
        let local = bounds.moved(-self.eye);
        let inside = |plane: &DVec4| {
            let deepest = DVec3::select(plane.truncate().cmpge(DVec3::ZERO), local.max, local.min);
            plane.dot(deepest.extend(1.0)) >= 0.0
        };
        local.touches(self.extent) && self.planes.iter().all(inside)
    }
}

impl Grid {
    /// Every cell in view, in ascending order, and perhaps a few just outside. Finding more than
    /// `limit` is an error, and takes no longer than listing that many.
    pub fn in_frustum(self, frustum: &Frustum, limit: usize) -> Result<Vec<CellPos>, CellError> {
        let extent = frustum.extent.moved(frustum.eye);
        let mut ranges = vec![(self.floor(extent.min), self.floor(extent.max))];
        let mut cells = Vec::new();
        while let Some((low, high)) = ranges.pop() {
            if !frustum.touches(self.bounds(low).union(self.bounds(high))) {
                continue;
            }
            if low != high {
                ranges.extend(halves(low, high));
            } else if cells.len() < limit {
                cells.push(low);
            } else {
                return Err(CellError::TooMany { limit });
            }
        }
        cells.sort_unstable();
        Ok(cells)
    }
}

/// A range of cells, cut across its longest side.
fn halves(low: CellPos, high: CellPos) -> [(CellPos, CellPos); 2] {
    let (mut start, mut end) = (low.to_array(), high.to_array());
    let axis = (0..3).max_by_key(|&axis| end[axis] - start[axis]).unwrap_or(0);
    end[axis] = start[axis] + (end[axis] - start[axis]) / 2;
    start[axis] = end[axis] + 1;
    let cell = |[x, y, z]: [i64; 3]| CellPos { x, y, z };
    [(low, cell(end)), (cell(start), high)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    /// A right angle of view down −Z, from 0.1 to `far`, turned a little.
    fn camera(far: f64) -> DMat4 {
        let depth = 1.0 / (0.1 / far - 1.0);
        let [z, w] = [DVec4::new(0.0, 0.0, depth, -1.0), DVec4::Z * (depth * 0.1)];
        DMat4::from_cols(DVec4::X, DVec4::Y, z, w) * DMat4::from_rotation_y(0.7)
    }

    #[test]
    fn every_point_in_view_is_in_a_listed_cell_and_none_behind() {
        let (eye, mut rng) = (DVec3::new(1e10, 3.0, -1e10), Rng::new(2));
        let cells =
            Grid::CHUNKS.in_frustum(&Frustum::new(eye, camera(200.0)).unwrap(), 9999).unwrap();
        let listed = |seen: DVec3| {
            let point = eye + DMat4::from_rotation_y(-0.7).transform_point3(seen);
            cells.binary_search(&Grid::CHUNKS.cell(point).unwrap()).is_ok()
        };
        for _ in 0..5000 {
            let way = DVec3::new(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0), -1.0);
            assert!(listed(way * rng.range(0.1, 200.0)));
            assert!(!listed(way * rng.range(-200.0, -30.0)));
        }
    }

    #[test]
    fn endless_and_huge_frusta_are_refused() {
        let endless = Frustum::new(DVec3::ZERO, camera(f64::INFINITY));
        assert_eq!(endless.unwrap_err(), CellError::NoFarPlane);
        let huge = Frustum::new(DVec3::ZERO, camera(1e8)).unwrap();
        assert_eq!(Grid::CHUNKS.in_frustum(&huge, 1000), Err(CellError::TooMany { limit: 1000 }));
    }
}
