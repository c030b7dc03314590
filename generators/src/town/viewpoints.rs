//! Places to stand in a town whose map has no streets.

use std::f64::consts::TAU;

use burgage_core::Bounds;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Town, surroundings::on_ground};

/// The metres between the spots that are tried, and how many lie to each side at first.
const SPOT_STEP: f64 = 3.0;
const SPOTS_TO_A_SIDE: i32 = 10;
/// The directions in which one looks from each.
const DIRECTIONS: usize = 32;
/// The least metres from a spot to a wall.
const ELBOW_ROOM: f64 = 2.0;
/// How far a good view reaches, in metres.
const VIEW: f64 = 70.0;
/// Walls within this many metres make a view a street's, and not a field's.
const STREET_SIDE: f64 = 30.0;

impl Town {
    /// The middle of the building nearest to the middle of them all.
    pub fn centre(&self) -> DVec2 {
        let middles = self.map.boxes.iter().map(Bounds::centre);
        let mean = middles.sum::<DVec3>() / self.map.boxes.len().max(1) as f64;
        self.nearest(mean.xz()).map_or(DVec2::ZERO, |index| self.map.boxes[index].centre().xz())
    }

    /// The index of the building nearest to a point, unless there are none.
    pub fn nearest(&self, point: DVec2) -> Option<usize> {
        let distance = |&index: &usize| self.map.boxes[index].distance(on_ground(point));
        (0..self.map.boxes.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A spot on open ground near a point, with a long view between buildings, and the unit
    /// direction of that view.
    pub fn street_near(&self, point: DVec2) -> (DVec3, DVec2) {
        let mut step = SPOT_STEP;
        // Each round looks twice as far, so it soon passes the largest building or the town.
        loop {
            let reach = step * f64::from(SPOTS_TO_A_SIDE);
            let nearby = self.map.touching(Bounds::around(on_ground(point), reach + VIEW));
            let span = || -SPOTS_TO_A_SIDE..=SPOTS_TO_A_SIDE;
            let spots =
                span().flat_map(|x| span().map(move |z| DVec2::new(x.into(), z.into()) * step));
            let rated = spots.filter_map(|offset| {
                let (worth, direction) = self.best_view(point + offset, &nearby)?;
                Some((worth - 0.2 * offset.length() / reach, point + offset, direction))
            });
            if let Some((_, spot, direction)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
                return (on_ground(spot), direction);
            }
            step *= 2.0;
        }
    }

    /// How good the best view from a spot is, from 0 to about 2, and its direction.
    fn best_view(&self, spot: DVec2, nearby: &[usize]) -> Option<(f64, DVec2)> {
        if self.map.is_covered(spot, nearby) {
            return None;
        }
        let directions: [DVec2; DIRECTIONS] = std::array::from_fn(|turn| {
            let (sin, cos) = libm::sincos(TAU * turn as f64 / DIRECTIONS as f64);
            DVec2::new(sin, -cos)
        });
        let sights = directions.map(|direction| self.map.sight(spot, direction, VIEW, nearby));
        let room = sights.into_iter().fold(VIEW, f64::min);
        let worth = |turn: usize| {
            let sides = (2..=4).flat_map(|aside| [turn + aside, turn + DIRECTIONS - aside]);
            let walled = sides.filter(|side| sights[side % DIRECTIONS] < STREET_SIDE).count();
            sights[turn] / VIEW + walled as f64 / 8.0 + room.min(2.0 * ELBOW_ROOM) / 16.0
        };
        let views = (0..DIRECTIONS).map(|turn| (worth(turn), directions[turn]));
        views.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| room >= ELBOW_ROOM)
    }
}
