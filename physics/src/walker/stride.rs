use burgage_core::glam::{DVec3, Vec3Swizzles};

use super::{Gait, Obstacles, Walker};
use crate::BodyId;

/// A move is made in pieces well under the capsule's radius, so it never gets past a surface.
const LONGEST_PIECE: f64 = 0.08;
/// The ground is felt for from above the capsule's bottom, so no ledge is too high to step on and
/// yet too low to stop the capsule.
const HIGHEST_GROUND: f64 = 0.45;
/// A move that leaves the capsule deeper in something than this is taken back.
const ALLOWED_OVERLAP: f64 = 0.01;
/// How many overlaps are undone in one piece: enough to settle in a sharp corner.
const PUSHES: usize = 6;

/// A walker's move through one tick, relative to where its feet began.
pub(super) struct Stride<'a> {
    pub obstacles: &'a Obstacles,
    pub gait: Gait,
    pub feet: DVec3,
    pub velocity: DVec3,
    pub on_ground: bool,
    /// Whether something held the capsule up.
    pub propped: bool,
    /// How far steps have lifted the feet.
    pub stepped: f64,
    /// The bodies that it ran into, and which way.
    pub bumped: Vec<(BodyId, DVec3)>,
}

impl Stride<'_> {
    pub fn take(&mut self, seconds: f64) {
        let pieces = (self.velocity.length() * seconds / LONGEST_PIECE).ceil().max(1.0);
        for _ in 0..pieces as u32 {
            let (from, on_ground, stepped) = (self.feet, self.on_ground, self.stepped);
            self.feet += self.velocity * (seconds / pieces);
            self.find_ground(from.y, on_ground);
            if !self.push_out() {
                continue;
            }
            self.find_ground(from.y, on_ground);
            if self.overlap(self.feet) > ALLOWED_OVERLAP.max(self.overlap(from)) {
                (self.feet, self.on_ground, self.stepped) = (from, on_ground, stepped);
                (self.velocity, self.propped) = (DVec3::ZERO, true);
            }
        }
    }

    fn overlap(&self, feet: DVec3) -> f64 {
        self.obstacles.deepest(feet).map_or(0.0, |overlap| overlap.depth)
    }

    /// Sets the feet on the ground: from above too, if they were on it at height `from`.
    fn find_ground(&mut self, from: f64, was_on_ground: bool) {
        let lowest = if was_on_ground { from - Walker::STEP } else { self.feet.y };
        let ground = self.obstacles.ground(self.feet.xz(), lowest, from + HIGHEST_GROUND);
        self.on_ground = ground.is_some() && self.gait == Gait::OnFoot && self.velocity.y <= 0.0;
        if let Some(height) = ground {
            self.stepped += height - self.feet.y;
            self.feet.y = height;
            self.velocity.y = self.velocity.y.max(0.0);
        }
    }

    /// Moves the capsule out of what it overlaps, and says whether there was anything.
    fn push_out(&mut self) -> bool {
        for push in 0..PUSHES {
            let Some(overlap) = self.obstacles.deepest(self.feet) else { return push > 0 };
            // On the ground only level pushes count, or walls could be climbed.
            let way = if self.on_ground { overlap.normal.with_y(0.0) } else { overlap.normal };
            let Some(unit) = way.try_normalize() else { break };
            self.feet += unit * (overlap.depth / way.length()).min(LONGEST_PIECE * 1.5);
            self.velocity -= unit * self.velocity.dot(unit).min(0.0);
            self.propped |= unit.y > 0.0 && self.velocity.y.abs() < 0.1;
            self.bumped.extend(overlap.body.map(|body| (body, -unit)));
        }
        true
    }
}
