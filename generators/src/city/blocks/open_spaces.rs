//! Blocks that are not cut into plots: squares, towers, churches and works.

use std::f64::consts::TAU;

use burgage_core::{Material, Rng};
use glam::DVec2;

use super::layout::{Draft, Tree};
use crate::{
    BuildingKind, Scatter, SettlementKind,
    city::{
        landmarks,
        plane::{
            Rect, band, blend, clipped, depth_in, facing, inset, middle, oblong, sides, unit_at,
        },
    },
    models::{self, TreeKind},
};

/// The length and breadth of a cathedral, a town's church and a village's, where there is room.
const CHURCHES: [DVec2; 3] =
    [DVec2::new(74.0, 30.0), DVec2::new(44.0, 20.0), DVec2::new(28.0, 13.0)];

/// The paving round a church that stands among lawns, in metres.
const APRON: f64 = 10.0;

impl Draft<'_> {
    /// Paving with a fountain or a statue, ringed by benches or by market stalls.
    pub(super) fn square(&mut self, market: bool) {
        self.cover(self.line.clone(), self.town.rules().streets.square.0, 0);
        let heart = middle(&self.line);
        let room = depth_in(&self.line, heart);
        if room < 3.0 {
            return;
        }
        self.place(if room > 8.0 { models::fountain() } else { models::statue() }, heart, DVec2::Y);
        if room > 10.0 {
            let (model, radius) = if market {
                (models::market_stall(), (room - 4.0).min(13.0))
            } else {
                (models::bench(), 7.0)
            };
            let count = (radius * 0.9) as u32;
            for way in (0..count).map(|i| unit_at(TAU * f64::from(i) / f64::from(count))) {
                if self.rng.chance(0.8) {
                    self.place(model, heart + way * radius, -way);
                }
            }
        }
        if room > if market { 21.0 } else { 13.0 } {
            self.line_with_trees(|_| true);
        }
    }

    pub(super) fn tower(&mut self) {
        let most = DVec2::new(self.rng.range(32.0, 48.0), self.rng.range(26.0, 36.0));
        let Some(outline) = self.inscribed(most, 22.0) else { return self.plots() };
        let [least, most] = self.town.rules().settlements.tower_floors.map(|floors| floors as f64);
        let prominence = self.block.prominence;
        let stature = if prominence == 1.0 { 1.0 } else { prominence * self.rng.range(0.2, 0.95) };
        let floors = blend(least, most, stature) as usize;
        self.build(&outline, BuildingKind::Tower, floors, 0..1, &[]);
        self.forecourt([outline[2], outline[3]], self.town.rules().streets.square.0);
    }

    /// A church on a square, or in a village on the green.
    pub(super) fn church(&mut self) {
        let rules = self.town.rules();
        let (grandest, ground) = match self.town.site.kind {
            SettlementKind::City => (0, rules.streets.square.0),
            SettlementKind::Town => (1, rules.streets.square.0),
            SettlementKind::Village => (2, rules.streets.lawn.0),
        };
        let plan = CHURCHES[grandest..].iter().find_map(|&most| self.inscribed(most, most.y * 0.7));
        let Some(plan) = plan else { return self.square(false) };
        let (length, breadth) = (plan[0].distance(plan[1]), plan[0].distance(plan[3]));
        let frame = facing(self.on_ground(plan[0].midpoint(plan[3])), plan[1] - plan[0]);
        self.layout.landmarks.push(landmarks::church(frame, length, breadth, &rules.landmarks));
        let (door, out) = (plan[0].midpoint(plan[3]), (plan[0] - plan[1]) / length);
        let is_village = self.town.site.kind == SettlementKind::Village;
        if !is_village && depth_in(&self.line, middle(&plan)) > breadth / 2.0 + 2.0 * APRON {
            // So much paving would be a desert: lawns and trees surround a paved approach.
            let apron =
                band(door - out * (length + APRON), door + out * 400.0, breadth + 2.0 * APRON);
            self.forecourt([plan[1], plan[2]], rules.streets.lawn.0);
            let within = inset(&self.line, 8.0, |_| 6.0).unwrap_or_default();
            self.plant(&within, 17.0, &[TreeKind::Oak, TreeKind::Lime], |place| {
                if depth_in(&apron, place) < -6.0 { 0.6 } else { 0.0 }
            });
            return self.cover(clipped(&apron, &self.line), ground, 1);
        }
        self.forecourt([plan[1], plan[2]], ground);
        if is_village {
            self.cover(
                clipped(&band(door, door + out * 200.0, 3.0), &self.line),
                rules.streets.path.0,
                1,
            );
        }
    }

    /// Storage tanks in a yard, and a chimney.
    pub(super) fn works(&mut self) {
        let (line, rules) = (self.line.clone(), self.town.rules());
        self.cover(line.clone(), rules.districts.of(self.block.kind).yard.0, 0);
        let area = Rect::of_points(line.iter().copied());
        let grid = Scatter::new(self.block.seed, "tanks", 28.0).with_jitter(0.0).over(area);
        for (i, (place, mut rng)) in
            grid.filter(|(place, _)| depth_in(&line, *place) > 15.0).enumerate()
        {
            let foot = self.on_ground(place);
            self.layout.landmarks.push(match i % 6 {
                0 => landmarks::chimney(foot, rng.range(36.0, 56.0), &rules.landmarks),
                _ => landmarks::tank(foot, [7.0, 11.0, 11.0][rng.below(3)], &rules.landmarks),
            });
        }
    }

    /// Covers the ground round what stands alone, and plants all sides but that opposite its back.
    fn forecourt(&mut self, back: [DVec2; 2], ground: Material) {
        self.cover(self.line.clone(), ground, 0);
        let approach = oblong(back[0], back[1], 400.0);
        self.line_with_trees(|place| depth_in(&approach, place) < -5.5);
    }

    fn line_with_trees(&mut self, allowed: impl Fn(DVec2) -> bool) {
        let Some(ring) = inset(&self.line, 8.0, |_| 3.0) else { return };
        for (a, b) in sides(&ring) {
            let count = (a.distance(b) / 10.0).round();
            let places = (0..count as usize).map(|i| a.lerp(b, i as f64 / count));
            for place in places.filter(|&place| allowed(place)) {
                let rng = Rng::new(self.rng.bits());
                self.layout.trees.push(Tree { kind: TreeKind::Lime, place, size: 0.9, rng });
            }
        }
    }

    /// The largest rectangle up to `most` in the middle of the block, facing its longest street.
    fn inscribed(&self, most: DVec2, shallowest: f64) -> Option<Vec<DVec2>> {
        let fronts =
            sides(&self.line).zip(&self.block.cell.streets).filter(|(_, street)| street.is_some());
        let way =
            fronts.map(|((a, b), _)| b - a).max_by(|a, b| a.length().total_cmp(&b.length()))?;
        let (along, heart) = (way.normalize(), middle(&self.line));
        std::iter::successors(Some(most), |size| Some(*size * DVec2::new(0.93, 0.96)))
            .take_while(|size| size.y >= shallowest)
            .map(|size| {
                band(heart - along * (size.x / 2.0), heart + along * (size.x / 2.0), size.y)
            })
            .find(|outline| outline.iter().all(|&corner| depth_in(&self.line, corner) > 2.5))
    }
}
