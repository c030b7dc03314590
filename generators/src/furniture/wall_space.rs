//! Finds the free stretches of a room's walls.

use smallvec::SmallVec;

use super::{
    floor::{Floor, PASSAGE, TOUCH, along},
    group::Group,
};
use crate::polygon::Rect;

/// The gap between a wall and what stands or hangs against it.
const STANDOFF: f64 = 0.012;
/// Pictures keep this far from corners, openings and each other.
const HANGING_MARGIN: f64 = 0.2;

/// Part of a wall along which a group's back corner can slide.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub wall: Rect,
    /// The least and greatest u of that corner.
    pub first: f64,
    pub last: f64,
}

pub(super) type Stretches = SmallVec<[Stretch; 12]>;

impl Stretch {
    pub fn body(&self, group: &Group, u: f64) -> Rect {
        group.body(self.wall.axes, glam::dvec2(u, self.wall.min.y + STANDOFF))
    }

    pub fn middle(&self) -> f64 {
        (self.first + self.last) / 2.0
    }

    /// Those of its ends that are in a corner of the room.
    pub fn corners(&self, group: &Group) -> impl Iterator<Item = f64> {
        let gaps = [self.first - self.wall.min.x, self.wall.max.x - self.last - group.size.x];
        [self.first, self.last].into_iter().zip(gaps).filter(|(_, gap)| *gap < 0.1).map(|(u, _)| u)
    }

    /// Its two ends, the one nearer a corner of the room first.
    pub fn ends(&self, group: &Group) -> [f64; 2] {
        let is_first_nearer =
            self.first - self.wall.min.x < self.wall.max.x - self.last - group.size.x + TOUCH;
        if is_first_nearer { [self.first, self.last] } else { [self.last, self.first] }
    }
}

impl Floor<'_> {
    /// Where a group could stand against a wall, with `access` free before it.
    pub fn standing_room(&self, group: &Group, access: f64) -> Stretches {
        let depth = group.size.y + STANDOFF;
        let kept_out = self.doorways.iter().chain(&self.approaches).copied();
        let kept_out =
            kept_out.chain(self.kept_clear.iter().map(|area| area.grown(PASSAGE + TOUCH)));
        let views = self.views.iter().filter(|view| view.height < group.top).map(|view| view.plan);
        let furniture = self.furniture.iter().map(|block| (block.plan, depth + access));
        let blockers = kept_out.chain(views).map(|plan| (plan, depth)).chain(furniture);
        self.stretches(group.size.x, depth + access, 0.0, &blockers.collect::<SmallVec<[_; 24]>>())
    }

    /// Where something of a width could hang on a wall, with its lower edge at a height.
    pub fn hanging_room(&self, width: f64, bottom: f64) -> Stretches {
        let tall = self.furniture.iter().filter(|block| block.height > bottom - 0.05);
        let blockers = tall.chain(&self.views).map(|block| &block.plan);
        let blockers = blockers.chain(&self.doorways).chain(&self.kept_clear);
        let blockers: SmallVec<[_; 24]> = blockers.map(|&plan| (plan, 0.3)).collect();
        self.stretches(width, 0.3, HANGING_MARGIN, &blockers)
    }

    /// Each blocker counts if it comes within its own distance of the wall.
    fn stretches(
        &self,
        width: f64,
        depth: f64,
        margin: f64,
        blockers: &[(Rect, f64)],
    ) -> Stretches {
        let (mut found, count) = (Stretches::new(), self.walls.len());
        let mut blocked = SmallVec::<[(f64, f64); 16]>::new();
        for (i, &wall) in self.walls.iter().enumerate().filter(|(_, wall)| wall.size().x > width) {
            // An acute corner takes up some of the wall.
            let trim = |other: usize| {
                let turn = wall.axes.measure(self.walls[other % count].axes.u);
                STANDOFF + (depth * -turn.x / turn.y.abs().max(1e-3)).max(0.0)
            };
            blocked.clear();
            for (plan, reach) in blockers {
                let plan = along(wall.axes, plan);
                if plan.min.y < wall.min.y + reach - TOUCH && plan.max.y > wall.min.y + TOUCH {
                    blocked.push((plan.min.x, plan.max.x));
                }
            }
            let end = wall.max.x - trim(i + 1);
            blocked.push((end, f64::INFINITY));
            blocked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            let mut start = wall.min.x + trim(i + count - 1);
            for &(from, to) in &blocked {
                let (first, last) = (start + margin, from - margin - width);
                found.extend((first <= last).then_some(Stretch { wall, first, last }));
                start = start.max(to);
            }
        }
        found
    }
}
