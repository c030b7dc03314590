//! Unions and differences of flat shapes.

use glam::DVec2;
use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::{simplify::SimplifyShape, single::SingleFloatOverlay},
};

/// An outline, and then its holes.
pub(crate) type Polygon = Vec<Vec<DVec2>>;

type Path = Vec<[f64; 2]>;

/// All that any of the rings covers.
pub(crate) fn union(rings: &[Vec<DVec2>]) -> Vec<Polygon> {
    polygons(wound(rings).simplify_shape(FillRule::NonZero))
}

/// What `kept` covers and `removed` does not.
pub(crate) fn difference(kept: &[Vec<DVec2>], removed: &[Vec<DVec2>]) -> Vec<Polygon> {
    polygons(wound(kept).overlay(&wound(removed), OverlayRule::Difference, FillRule::NonZero))
}

/// Whether a point is inside a ring.
pub(crate) fn contains(ring: &[DVec2], point: DVec2) -> bool {
    let crosses = |&(a, b): &(DVec2, DVec2)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(ring).filter(crosses).count() % 2 == 1
}

fn edges(ring: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

fn wound(rings: &[Vec<DVec2>]) -> Vec<Path> {
    let path = |ring: &Vec<DVec2>| {
        let mut path: Path = ring.iter().map(DVec2::to_array).collect();
        if edges(ring).map(|(a, b)| a.perp_dot(b)).sum::<f64>() < 0.0 {
            path.reverse();
        }
        path
    };
    rings.iter().map(path).collect()
}

fn polygons(shapes: Vec<Vec<Path>>) -> Vec<Polygon> {
    let ring = |path: Path| path.into_iter().map(DVec2::from).collect();
    shapes.into_iter().map(|shape| shape.into_iter().map(ring).collect()).collect()
}
