//! The space that is deep within a crowd of round dabs, as a grid of bits.
//!
//! A cell is deep if it lies wholly inside one dab. Whatever touches deep cells alone is buried,
//! however many dabs it takes to cover it, and no plane need be tried.

use std::ops::Range;

use glam::{DVec2, DVec3, IVec3, Vec3Swizzles};

use super::{near_brush::SLACK, polygon::Corner, stroke::Dab};

/// A row of cells along x is one word, and there are at most as many rows each way.
type Row = u128;
const SIDE: i32 = Row::BITS as i32;

pub(super) struct Depths {
    corner: DVec3,
    /// Cells to a grid unit.
    scale: f64,
    rows: Vec<Row>,
}

impl Depths {
    /// None if the dabs are too few, too small or too close together to gain by it.
    pub fn of(dabs: &[Dab]) -> Option<Self> {
        // With a rim that no dab reaches, so that nothing beyond it is taken for deep.
        let boxes =
            dabs.iter().map(|dab| [-1.1, 1.1].map(|side| dab.centre + side * dab.shape.outer));
        let [low, high] = boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])?;
        let scale = f64::from(SIDE) / (high - low).max_element();
        let radius = dabs.iter().map(|dab| dab.shape.inner).sum::<f64>() / dabs.len() as f64;
        // Each dab of a dragged line has a sliver on the surface, so none is buried.
        let is_line = dabs.windows(2).all(|it| it[0].centre.distance(it[1].centre) < radius / 4.0);
        let filling = dabs.len() as f64 * 4.0 * radius.powi(3) / (high - low).element_product();
        if dabs.len() < 64 || radius * scale < 3.0 || filling < 1.0 || is_line {
            return None;
        }
        let mut depths = Self { corner: low, scale, rows: vec![0; (SIDE * SIDE) as usize] };
        for dab in dabs {
            let (centre, radius) = ((dab.centre - low) * scale, dab.shape.inner * scale);
            for (row, aside) in rows(centre - radius, centre + radius, centre.yz()) {
                let half = (radius * radius - (aside + 0.5).length_squared()).max(0.0).sqrt();
                depths.rows[row] |= bits((centre.x - half) as i32 + 1..(centre.x + half) as i32);
            }
        }
        Some(depths)
    }

    pub fn buries_dab(&self, dab: &Dab) -> bool {
        let (centre, radius) =
            ((dab.centre - self.corner) * self.scale, dab.shape.outer * self.scale);
        let bounds = dab.brush.brush.bounds.moved(-dab.brush.origin).grown(1);
        let [low, high] =
            [bounds.min, bounds.max].map(|it| (it.as_dvec3() - self.corner) * self.scale);
        rows(low, high, centre.yz()).all(|(row, aside)| {
            let squared = radius * radius - (aside - 0.5).max(DVec2::ZERO).length_squared();
            let half = squared.max(0.0).sqrt();
            squared < 0.0
                || self.has(row, (centre.x - half).max(low.x), (centre.x + half).min(high.x))
        })
    }

    pub fn buries(&self, corners: &[Corner]) -> bool {
        let points = corners.iter().map(|corner| [corner.near - SLACK, corner.near + SLACK]);
        let bounds = points.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
        let [low, high] = bounds.map(|point| (point - self.corner) * self.scale);
        rows(low, high, DVec2::ZERO).all(|(row, _)| self.has(row, low.x, high.x))
    }

    fn has(&self, row: usize, from: f64, to: f64) -> bool {
        let wanted = bits(from as i32..to as i32 + 1);
        self.rows[row] & wanted == wanted
    }
}

/// The rows that a box touches, each with how far its middle is from a `(y, z)` point.
fn rows(low: DVec3, high: DVec3, from: DVec2) -> impl Iterator<Item = (usize, DVec2)> {
    let [low, high] =
        [low, high].map(|it| it.as_ivec3().clamp(IVec3::ZERO, IVec3::splat(SIDE - 1)));
    (low.y..=high.y).flat_map(move |y| {
        (low.z..=high.z).map(move |z| {
            ((y * SIDE + z) as usize, (DVec2::new(y.into(), z.into()) + 0.5 - from).abs())
        })
    })
}

fn bits(cells: Range<i32>) -> Row {
    let from = |cell: i32| Row::MAX.unbounded_shl(cell.max(0) as u32);
    from(cells.start) & !from(cells.end)
}
