//! Blocks that are not cut into plots: squares, towers, churches and works.

use std::f64::consts::TAU;

use burgage_core::{Material, Rng};
use glam::{DVec2, FloatExt};

use super::{
    church::church,
    draft::Draft,
    shafts::{chimney, tank},
};
use crate::{
    kinds::{BuildingKind, SettlementKind},
    land::scatter::Scatter,
    models::{TreeKind, model},
    polygon::{Rect, Segment, convex, depth_in, edges, facing, middle, outset, raised, unit_at},
};

/// The length and breadth of a cathedral, a town's church and a village's, where there is room.
const CHURCHES: [DVec2; 3] =
    [DVec2::new(74.0, 30.0), DVec2::new(44.0, 20.0), DVec2::new(28.0, 13.0)];

/// The paving round a church that stands among lawns, in metres.
const APRON: f64 = 10.0;
/// The level ground round one on a hill.
const CHURCH_WALK: f64 = 2.3;

impl Draft<'_> {
    /// Paving with a fountain or a statue, ringed by benches or by market stalls.
    pub(crate) fn square(&mut self, market: bool) {
        self.cover(self.line.clone(), self.town.rules().streets.square.0);
        let heart = middle(&self.line);
        let room = depth_in(&self.line, heart);
        if room < 3.0 {
            return;
        }
        self.monument(if room > 8.0 { model!("fountain") } else { model!("statue") }, heart);
        if room > 10.0 {
            let (model, radius) = if market {
                (model!("market-stall"), (room - 4.0).min(13.0))
            } else {
                (model!("bench"), 7.0)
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

    pub(crate) fn tower(&mut self) {
        let most = DVec2::new(self.rng.range(32.0, 48.0), self.rng.range(26.0, 36.0));
        let Some(outline) = self.inscribed(most, 22.0) else { return self.plots() };
        let [least, most] = self.town.rules().settlements.tower_floors.map(|floors| floors as f64);
        let prominence = self.block.prominence;
        let stature = if prominence == 1.0 { 1.0 } else { prominence * self.rng.range(0.2, 0.95) };
        let floors = f64::lerp(least, most, stature) as usize;
        self.build(
            &outline,
            self.town.style.buildings.kind(BuildingKind::Tower),
            floors,
            0..1,
            &[],
        );
        self.forecourt([outline[2], outline[3]], self.town.rules().streets.square.0);
    }

    /// A church on a square, or in a village on the green.
    pub(crate) fn church(&mut self) {
        let rules = self.town.rules();
        let (grandest, ground) = match self.site.kind {
            SettlementKind::City => (0, rules.streets.square.0),
            SettlementKind::Town => (1, rules.streets.square.0),
            SettlementKind::Village => (2, rules.streets.lawn.0),
        };
        let plan = CHURCHES[grandest..].iter().find_map(|&most| self.inscribed(most, most.y * 0.7));
        let Some(plan) = plan else { return self.square(false) };
        let (length, breadth) = (plan[0].distance(plan[1]), plan[0].distance(plan[3]));
        let (door, out) = (plan[0].midpoint(plan[3]), (plan[0] - plan[1]) / length);
        // Its platform is level with the ground before its door.
        let level = self.slope.height(door + out * CHURCH_WALK);
        if self.site.landform.hill.is_some() {
            self.platform(outset(&plan, |_| CHURCH_WALK), rules.streets.square.0, level);
        }
        let frame = facing(self.town.origin() + raised(door, level), plan[1] - plan[0]);
        self.layout.landmarks.push(church(frame, length, breadth, &rules.landmarks));

        let is_village = self.site.kind == SettlementKind::Village;
        if !is_village && depth_in(&self.line, middle(&plan)) > breadth / 2.0 + 2.0 * APRON {
            // So much paving would be a desert: lawns and trees surround a paved approach.
            let apron = Segment::new(door - out * (length + APRON), door + out * 400.0)
                .band(breadth + 2.0 * APRON);
            self.forecourt([plan[1], plan[2]], rules.streets.lawn.0);
            let within = convex::inset(&self.line, 8.0, |_| 6.0).unwrap_or_default();
            self.plant(&within, 17.0, &[TreeKind::Oak, TreeKind::Lime], |place| {
                if depth_in(&apron, place) < -6.0 { 0.6 } else { 0.0 }
            });
            return self.lay_path(convex::intersection(&apron, &self.line), ground);
        }
        self.forecourt([plan[1], plan[2]], ground);
        if is_village {
            self.lay_path(
                convex::intersection(&Segment::new(door, door + out * 200.0).band(3.0), &self.line),
                rules.streets.path.0,
            );
        }
    }

    /// Storage tanks in a yard, and a chimney.
    pub(crate) fn works(&mut self) {
        let (line, rules) = (self.line.clone(), self.town.rules());
        self.cover(line.clone(), rules.districts.of(self.block.kind).yard.0);
        let area = Rect::of_points(line.iter().copied());
        let grid = Scatter::new(self.block.seed, "tanks", 28.0).with_jitter(0.0).over(area);
        for (i, (place, mut rng)) in
            grid.filter(|(place, _)| depth_in(&line, *place) > 15.0).enumerate()
        {
            let foot = self.plinth(place, 12.0, rules.districts.of(self.block.kind).yard.0);
            self.layout.landmarks.push(match i % 6 {
                0 => chimney(foot, rng.range(36.0, 56.0), &rules.landmarks),
                _ => tank(foot, [7.0, 11.0, 11.0][rng.below(3)], &rules.landmarks),
            });
        }
    }

    /// Covers the ground round what stands alone, and plants all sides but that opposite its back.
    fn forecourt(&mut self, back: [DVec2; 2], ground: Material) {
        self.cover(self.line.clone(), ground);
        let approach = Segment::new(back[0], back[1]).swept(0.0, 400.0);
        self.line_with_trees(|place| depth_in(&approach, place) < -5.5);
    }

    fn line_with_trees(&mut self, allowed: impl Fn(DVec2) -> bool) {
        let Some(ring) = convex::inset(&self.line, 8.0, |_| 3.0) else { return };
        for Segment { from: a, to: b } in edges(&ring) {
            let count = (a.distance(b) / 10.0).round();
            let places = (0..count as usize).map(|i| a.lerp(b, i as f64 / count));
            for place in places.filter(|&place| allowed(place)) {
                let rng = Rng::new(self.rng.bits());
                self.add_tree(TreeKind::Lime, place, 0.9, rng);
            }
        }
    }

    /// The largest rectangle up to `most` in the middle of the block, facing its longest street.
    fn inscribed(&self, most: DVec2, shallowest: f64) -> Option<Vec<DVec2>> {
        let fronts = edges(&self.line)
            .zip(&self.block.parcel.streets)
            .filter(|(_, street)| street.is_some());
        let way = fronts
            .map(|(side, _)| side.to - side.from)
            .max_by(|a, b| a.length().total_cmp(&b.length()))?;
        let (along, heart) = (way.normalize(), middle(&self.line));
        std::iter::successors(Some(most), |size| Some(*size * DVec2::new(0.93, 0.96)))
            .take_while(|size| size.y >= shallowest)
            .map(|size| {
                let half = along * (size.x / 2.0);
                Segment::new(heart - half, heart + half).band(size.y).to_vec()
            })
            .find(|outline| outline.iter().all(|&corner| depth_in(&self.line, corner) > 2.5))
    }
}
