//! The space within a gabled roof, when the top floor lies there.

use glam::DVec2;

use super::tiers::Tier;
use crate::{
    kinds::RoofShape,
    polygon::{Line, Ring, convex},
    roof::Roof,
};

/// From an attic's floor to the level part of its ceiling, and to where its walls meet the slopes.
pub(crate) const CEILING: f64 = 2.4;
pub(crate) const WALLS: f64 = 2.05;
/// The top of the roof crosses the outer wall this far above the floor, just under a dormer's sill.
pub(crate) const EAVES: f64 = 0.95;
/// From the top of the roof to the ceiling, straight down.
const THICKNESS: f64 = 0.3;
const LEAST_PITCH: f64 = 0.68;
/// The least distance between an attic's long walls.
const NARROWEST: f64 = 4.2;

#[derive(Debug)]
pub(crate) struct Attic {
    /// The height of the outer walls above its floor.
    pub knee: f64,
    /// For each slope, a line whose height at a point is the ceiling's above the floor.
    pub slopes: [Line; 2],
}

impl Attic {
    /// There is none unless the roof has two even slopes and is steep and wide enough.
    pub fn under(roof: &Roof, tier: &Tier) -> Option<Self> {
        let is_plain = tier.region.outline.len() == 4 && convex::is_convex(&tier.region);
        let pitched = (is_plain && roof.shape() == RoofShape::Gabled).then(|| roof.pitched())??;
        let eaves = crate::polygon::edges(&tier.region.outline).filter_map(|wall| {
            let height = |depth: f64| pitched.height_at(wall.middle() + wall.inward() * depth);
            let (foot, pitch) = (height(0.001)?, height(1.001)? - height(0.001)?);
            (pitch > LEAST_PITCH && foot < 1.0).then_some((wall, foot, pitch))
        });
        let eaves = <[_; 2]>::try_from(Vec::from_iter(eaves)).ok()?;
        let knee = (EAVES - eaves[0].1).max(0.2);
        let slopes = eaves.map(|(wall, foot, pitch)| {
            let normal = wall.inward() * pitch;
            Line { normal, offset: normal.dot(wall.from) - (knee + foot - THICKNESS) }
        });
        let attic = Self { knee: (knee * 1e3).round() / 1e3, slopes };
        let [near, far] = attic.walls();
        let is_wide = |corner: &DVec2| near.height(*corner) + far.height(*corner) > NARROWEST;
        let is_even = near.normal.dot(far.normal) < -0.99;
        (is_even && tier.region.outline.iter().all(is_wide)).then_some(attic)
    }

    /// The lines, with unit normals, beyond which the ceiling is higher than this.
    pub fn higher_than(&self, metres: f64) -> [Line; 2] {
        self.slopes.map(|Line { normal, offset }| Line {
            normal: normal.normalize(),
            offset: (offset + metres) / normal.length(),
        })
    }

    /// The centre lines of its long walls.
    pub fn walls(&self) -> [Line; 2] {
        self.higher_than(WALLS)
    }

    /// What lies between its long walls, of a convex outline.
    pub fn within(&self, outline: &[DVec2]) -> Ring {
        convex::clip_all(outline, &self.walls()).map_or(Vec::new(), |it| it.to_vec())
    }

    pub fn ceiling(&self, point: DVec2) -> f64 {
        self.slopes.iter().fold(CEILING, |least, slope| least.min(slope.height(point)))
    }

    /// Whether a wall with this inward direction is under the eaves, and not a gable.
    pub fn slopes_from(&self, inward: DVec2) -> bool {
        self.walls().iter().any(|line| line.normal.dot(inward) > 0.9)
    }
}
