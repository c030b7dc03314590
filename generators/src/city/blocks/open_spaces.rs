//! Blocks that are not cut into plots: squares, parks, towers and landmarks.

use std::f64::consts::TAU;

use glam::DVec2;

use super::layout::{Draft, Tree};
use crate::{
    BuildingKind, RoofShape, SettlementKind,
    city::plane::{
        band, blend, clipped, depth_in, inset, middle, nearest_on, oblong, sides, unit_at,
    },
    models::{self, TreeKind},
};

const PARK_TREES: [TreeKind; 7] = {
    use TreeKind::{Birch, Cherry, Lime, Oak, Pine};
    [Oak, Oak, Oak, Lime, Birch, Pine, Cherry]
};
const PATH_WIDTH: f64 = 3.0;

impl Draft<'_> {
    pub(super) fn paddock(&mut self) {
        let line = self.line.clone();
        self.cover(line.clone(), self.town.rules().land.meadow.0, 0);
        let thickness = if self.rng.chance(0.4) { 0.75 } else { 0.08 };
        self.plant(&line, 13.0, &PARK_TREES[..5], |_| thickness);
    }

    /// Lawns, with paths from the corners to a round place in the middle.
    pub(super) fn park(&mut self) {
        let (line, streets) = (self.line.clone(), &self.town.rules().streets);
        let heart = middle(&line);
        let radius = (depth_in(&line, heart) * 0.3).min(13.0);
        if radius < 5.0 {
            return self.paddock();
        }
        self.cover(line.clone(), streets.lawn.0, 0);
        for &corner in &line {
            let way = (corner - heart).normalize();
            self.cover(
                clipped(&band(heart, corner + way * 5.0, PATH_WIDTH), &line),
                streets.path.0,
                1,
            );
            let seat = heart.midpoint(corner) + way.perp() * (PATH_WIDTH / 2.0 + 0.5);
            self.place(models::bench(), seat, -way.perp());
            self.place(models::lantern(), seat + way * 2.0, way);
        }
        let round = (0..16).map(|i| heart + unit_at(TAU * f64::from(i) / 16.0) * radius);
        self.cover(round.collect(), streets.square.0, 2);
        let centrepiece = if radius > 6.0 && self.rng.chance(0.6) {
            models::fountain()
        } else {
            models::statue()
        };
        self.place(centrepiece, heart, DVec2::Y);
        self.plant(&line, 11.0, &PARK_TREES, |place| {
            let on_path =
                line.iter().any(|&corner| nearest_on(heart, corner, place).distance(place) < 4.0);
            match depth_in(&line, place) {
                _ if on_path || place.distance(heart) < radius + 4.0 => 0.0,
                ..16.0 => 0.8,
                _ => 0.25,
            }
        });
    }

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
        self.build(
            &outline,
            BuildingKind::Tower,
            floors,
            |walls| walls.with_street_edges([0]),
            |tower| tower,
        );
        self.forecourt(&outline, self.town.rules().streets.square.0);
    }

    /// A long hall with a belfry at one end.
    pub(super) fn landmark(&mut self) {
        let streets = &self.town.rules().streets;
        let (most, floors, ground) = match self.town.site.kind {
            SettlementKind::Village => (DVec2::new(27.0, 10.0), [1, 4], streets.lawn.0),
            SettlementKind::Town => (DVec2::new(38.0, 14.0), [3, 8], streets.square.0),
            SettlementKind::City => (DVec2::new(54.0, 19.0), [4, 13], streets.square.0),
        };
        let Some(whole) = self.inscribed(most, 8.5) else { return self.square(false) };
        let (along, depth) = ((whole[1] - whole[0]).normalize(), whole[0].distance(whole[3]));
        let side = (depth * 0.6).max(8.0);
        let hall = oblong(whole[0] + along * side, whole[1], depth);
        let foot = whole[0] + along.perp() * ((depth - side) / 2.0);
        // A narrow gap lets the belfry keep its windows above the hall's roof.
        let belfry = oblong(foot - along * 1.2, foot + along * (side - 1.2), side);
        let parts = [
            (hall, BuildingKind::School, RoofShape::Gabled),
            (belfry, BuildingKind::Office, RoofShape::Hipped),
        ];
        for ((outline, kind, roof), floors) in parts.into_iter().zip(floors) {
            self.build(
                &outline,
                kind,
                floors,
                |walls| walls.with_street_edges([0]),
                |part| part.with_roof(roof),
            );
        }
        self.forecourt(&whole, ground);
    }

    /// Covers the ground round a building that stands alone, and plants all sides but its front.
    fn forecourt(&mut self, building: &[DVec2], ground: burgage_core::Material) {
        self.cover(self.line.clone(), ground, 0);
        let approach = oblong(building[2], building[3], 200.0);
        self.line_with_trees(|place| depth_in(&approach, place) < -5.5);
    }

    fn line_with_trees(&mut self, allowed: impl Fn(DVec2) -> bool) {
        let Some(ring) = inset(&self.line, 8.0, |_| 3.0) else { return };
        for (a, b) in sides(&ring) {
            let count = (a.distance(b) / 10.0).round();
            let places = (0..count as usize).map(|i| a.lerp(b, i as f64 / count));
            for place in places.filter(|&place| allowed(place)) {
                let rng = burgage_core::Rng::new(self.rng.bits());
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
