//! Gives junctions their heights: as near to the natural ground as the ways' grades allow.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::DVec2;

use super::{
    network::{Joined, Network},
    way::{Structure, Way},
};
use crate::kinds::StreetKind;

/// The steepest rise in a metre of a flight of steps, and the least length of one.
const STEPS_GRADE: f64 = 0.33;
const SHORTEST_STEPS: f64 = 10.0;

impl Network {
    /// Follows the `natural` ground, but keeps the `pinned` junctions at the heights given.
    pub fn solve_heights(&mut self, natural: impl Fn(DVec2) -> f64, pinned: &[(usize, f64)]) {
        let wanted = Vec::from_iter(self.junctions.iter().map(|junction| natural(junction.place)));
        self.choose_steps(&wanted);

        // The highest surface under the ground and the lowest over it: half cutting, half bank.
        let wanted = Vec::from_iter(wanted.into_iter().enumerate());
        let grade = |way: &Way| {
            Some(if way.structure == Structure::Steps { STEPS_GRADE } else { way.section.grade })
        };
        let [cut, filled] = [1.0, -1.0].map(|side| self.envelope(&wanted, side, grade));
        let [ceiling, floor] = [1.0, -1.0].map(|side| self.envelope(pinned, side, grade));
        for (i, junction) in self.junctions.iter_mut().enumerate() {
            junction.height = millimetres(cut[i].midpoint(filled[i]).min(ceiling[i]).max(floor[i]));
        }

        // Steps that the neighbours' cuttings have eased are a street after all.
        for way in &mut self.ways {
            way.heights = way.junctions.map(|junction| self.junctions[junction].height);
            if way.structure == Structure::Steps
                && way.rise().abs() <= way.section.grade * way.run()
            {
                way.structure = Structure::Ground;
            }
        }
    }

    /// Makes steps of the minor ways that are too steep, as long as one can still drive everywhere.
    fn choose_steps(&mut self, heights: &[f64]) {
        let steepness = |way: &Way| {
            let rise = heights[way.junctions[1]] - heights[way.junctions[0]];
            let may_be_steps = way.kind <= StreetKind::Road
                && way.structure == Structure::Ground
                && way.run() >= SHORTEST_STEPS;
            if may_be_steps { rise.abs() / (way.run() * way.section.grade) } else { 0.0 }
        };
        let mut gentlest_first =
            Vec::from_iter(self.ways.iter_mut().map(|way| (steepness(way), way)));
        gentlest_first.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut driven = Joined::new(heights.len());
        for (steepness, way) in gentlest_first {
            if !driven.join(way.junctions) && steepness > 1.0 {
                way.structure = Structure::Steps;
            }
        }
    }

    /// With a `side` of 1, the highest heights within the grades that pass over none of `limits`.
    /// With −1, the lowest that pass under none. A way with no `grade` is no way.
    pub fn envelope(
        &self,
        limits: &[(usize, f64)],
        side: f64,
        grade: impl Fn(&Way) -> Option<f64>,
    ) -> Vec<f64> {
        let whole = |metres: f64| (metres * 1e6) as i64;
        let mut heights = vec![f64::INFINITY * side; self.junctions.len()];
        let mut lowest_first =
            BinaryHeap::from_iter(limits.iter().map(|&(at, y)| Reverse((whole(y * side), at))));
        while let Some(Reverse((height, at))) = lowest_first.pop() {
            if heights[at].is_finite() {
                continue;
            }
            heights[at] = height as f64 / 1e6 * side;
            for &arm in &self.junctions[at].arms {
                let way = &self.ways[arm.way];
                if let Some(grade) = grade(way).filter(|_| heights[self.beyond(arm)].is_infinite())
                {
                    lowest_first
                        .push(Reverse((height + whole(grade * way.run()), self.beyond(arm))));
                }
            }
        }
        heights
    }
}

/// Rounds a height, so that all who work it out agree.
pub(crate) fn millimetres(metres: f64) -> f64 {
    (metres * 1e3).round() / 1e3
}
