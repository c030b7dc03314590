//! The parts of a pitched roof that reach past its walls.

use glam::DVec2;

use super::walls::{Wall, mitre};
use crate::polygon::{self, Segment, convex::Convex, convex_hull};

/// How far the covering reaches past a gable, as a share of the eaves' overhang.
const VERGE: f64 = 0.5;
/// The corner of the eaves is blunted at this many overhangs from the wall's.
const MAX_MITRE: f64 = 1.5;

/// The plan of the eaves outside one wall, if it has any.
pub(super) fn strip(ring: &[Wall], i: usize, overhang: f64) -> Option<Convex> {
    let [before, wall, after] = polygon::corner(ring, i);
    let depth = |wall: Wall| if wall.is_party || wall.is_gable { 0.0 } else { -overhang };
    if depth(wall) > -0.01 {
        return None;
    }
    let corner = |other: Wall| {
        mitre([wall.line.inward(), other.line.inward()], [-overhang, depth(other)])
            .filter(|reach| depth(other) < 0.0 || reach.length() < 4.0 * overhang)
            .unwrap_or(wall.line.inward() * -overhang)
            .clamp_length_max(MAX_MITRE * overhang)
    };
    let Segment { from, to } = wall.line;
    let hull = convex_hull(&[from, to, to + corner(after), from + corner(before)]);
    (hull.len() >= 3).then(|| Convex::from_vec(hull))
}

/// How far and which way the covering reaches past an edge of a facet, if that lies on a gable.
pub(super) fn verge(gables: &[Segment], edge: Segment, overhang: f64) -> Option<DVec2> {
    let lies_on = |gable: &&Segment| {
        let is_in_line = |point: DVec2| gable.inward().dot(point - gable.from).abs() < 1e-4;
        is_in_line(edge.from)
            && is_in_line(edge.to)
            && gable.direction().dot(edge.direction()) > 0.0
            && gable.distance(edge.middle()) < overhang
    };
    gables.iter().find(lies_on).map(|gable| gable.inward() * -overhang * VERGE)
}
