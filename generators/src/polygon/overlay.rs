use glam::DVec2;
use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::single::SingleFloatOverlay,
};

use super::{Ring, area, contains, positive, simplify};

/// An area with holes. The outline is positive and the holes run the other way.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Polygon {
    pub outline: Ring,
    pub holes: Vec<Ring>,
}

impl Polygon {
    /// Takes rings of any winding.
    pub fn new(outline: Ring, holes: impl IntoIterator<Item = Ring>) -> Self {
        let negative = |hole| positive(hole).into_iter().rev().collect();
        Self { outline: positive(outline), holes: holes.into_iter().map(negative).collect() }
    }

    /// The outline, then the holes.
    pub fn rings(&self) -> impl Iterator<Item = &Ring> + Clone {
        std::iter::once(&self.outline).chain(&self.holes)
    }

    pub fn area(&self) -> f64 {
        area(&self.outline) - self.holes.iter().map(|hole| area(hole)).sum::<f64>()
    }

    pub(crate) fn contains(&self, point: DVec2) -> bool {
        self.rings().filter(|ring| contains(ring, point)).count() % 2 == 1
    }
}

/// What is left of a region outside some positive rings, largest piece first.
pub fn difference(region: &Polygon, rings: &[Ring]) -> Vec<Polygon> {
    overlay(region.rings(), rings, OverlayRule::Difference)
}

/// What lies of a region within some positive rings, largest piece first.
pub fn intersection(region: &Polygon, rings: &[Ring]) -> Vec<Polygon> {
    overlay(region.rings(), rings, OverlayRule::Intersect)
}

/// All that any of the regions covers, largest piece first.
pub fn union(regions: &[Polygon]) -> Vec<Polygon> {
    overlay(regions.iter().flat_map(Polygon::rings), &[], OverlayRule::Subject)
}

fn overlay<'a>(
    subject: impl Iterator<Item = &'a Ring>,
    rings: &[Ring],
    rule: OverlayRule,
) -> Vec<Polygon> {
    let arrays = |ring: &Ring| ring.iter().map(DVec2::to_array).collect::<Vec<_>>();
    let subject: Vec<_> = subject.map(arrays).collect();
    let clip: Vec<_> = rings.iter().map(arrays).collect();
    let ring_of = |path: Vec<[f64; 2]>| {
        let mut ring: Ring = path.into_iter().map(DVec2::from).collect();
        simplify(&mut ring, 1e-4);
        ring
    };
    let region_of = |shape: Vec<Vec<[f64; 2]>>| {
        let mut rings = shape.into_iter().map(ring_of);
        let outline = rings.next().filter(|ring| ring.len() >= 3)?;
        Some(Polygon::new(outline, rings.filter(|ring| ring.len() >= 3)))
    };
    let shapes = subject.overlay(&clip, rule, FillRule::NonZero);
    let mut regions: Vec<_> = shapes.into_iter().filter_map(region_of).collect();
    regions.sort_by(|a, b| b.area().total_cmp(&a.area()));
    regions
}

/// Positive triangles that cover a region.
pub(crate) fn triangulate(region: &Polygon) -> Vec<[DVec2; 3]> {
    let points: Ring = region.rings().flatten().copied().collect();
    let starts = region.rings().scan(0, |start, ring| {
        *start += ring.len();
        Some(*start)
    });
    let holes: Vec<usize> = starts.take(region.holes.len()).collect();
    let mut indices = Vec::new();
    earcut::Earcut::new().earcut(points.iter().map(DVec2::to_array), &holes, &mut indices);
    let triangle = |corners: &[usize]| {
        let [a, b, c] = [0, 1, 2].map(|k| points[corners[k]]);
        if (b - a).perp_dot(c - a) < 0.0 { [a, c, b] } else { [a, b, c] }
    };
    indices.chunks_exact(3).map(triangle).collect()
}
