//! The level ground that a building on a slope stands on.
//!
//! A terrace runs along its whole front, and meets the pavement at its uphill end. So any door can
//! be reached wherever the floor plan puts it, and the ground is known without that plan.

use std::ops::Range;

use glam::{DVec2, FloatExt};

use super::{draft::Draft, town::LandUse};
use crate::{
    plan::layout::{Detail, Gate, Height, Layer},
    polygon::{Ring, Segment, edges, middle, outset, raised},
};

/// The depth of a terrace, from the wall to the pavement.
pub(crate) const TERRACE: f64 = 1.5;
/// The level strip before the other walls of a building in a row, and of a detached one.
const AREAS: [f64; 2] = [1.8, 1.0];
/// Terraces overlap by this much, so that rounding leaves no fin of ground between them.
const LAP: f64 = 0.02;
/// Ground that is this near to level, in metres, needs no terrace.
const EVEN: f64 = 0.04;
/// A gate is at least this far from the end of its terrace.
const GATE_ROOM: f64 = 0.8;
/// A terrace has a railing where it stands this far above the pavement.
const RAILED_FROM: f64 = 0.55;

/// How a building meets the ground.
pub(crate) struct Stance {
    pub level: f64,
    /// How far the ground round it falls below that.
    pub footing: f64,
    /// The outline of its terrace and its gate, if it needs them.
    terrace: Option<(Ring, Gate)>,
}

impl Draft<'_> {
    /// The `fronts` of the outline face streets, and its `blind` sides have neighbours against them.
    pub fn stance(&self, outline: &[DVec2], fronts: Range<usize>, blind: &[usize]) -> Stance {
        let is_detached = self.is_detached();
        let gates = edges(outline).take(fronts.end).flat_map(|wall| {
            let room = GATE_ROOM.min(wall.length() / 2.0);
            // A detached building has its path in the middle.
            let shares: &[f64] = if is_detached { &[0.5] } else { &[0.5, 0.25, 0.75, 0.0, 1.0] };
            shares.iter().map(move |&share| {
                let foot = wall.at(f64::lerp(room, wall.length() - room, share));
                let [inner, outer] = [0.5, 1.0].map(|depth| foot - wall.inward() * TERRACE * depth);
                Gate { inner, outer, foot: None }
            })
        });
        let gates = gates.map(|gate| (self.slope.height(gate.outer), gate));
        let (level, gate) = gates
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("it has a front");
        if self.site.landform.hill.is_none() {
            return Stance { level, footing: 0.0, terrace: None };
        }
        let terrace = outset(outline, |side| match side {
            _ if fronts.contains(&side) => TERRACE + LAP,
            _ if blind.contains(&side) => LAP,
            _ => AREAS[usize::from(is_detached)],
        });
        let samples =
            terrace.iter().copied().chain([middle(outline)]).map(|at| self.slope.height(at));
        let (low, high) = samples.fold((level, level), |(low, high), y| (low.min(y), high.max(y)));
        // Coarse ground may lie lower still.
        Stance {
            level,
            footing: level - low + 1.5,
            terrace: (high - low > EVEN).then_some((terrace, gate)),
        }
    }

    fn is_detached(&self) -> bool {
        self.zone().detached.is_some() || self.block.land_use == LandUse::Tower
    }

    pub fn level_ground(&mut self, outline: &[DVec2], fronts: Range<usize>, stance: Stance) {
        self.layout.gates.push(stance.terrace.as_ref().map(|(_, gate)| *gate));
        let Stance { level, terrace: Some((terrace, _)), .. } = stance else { return };
        let paving = self.town.rules().streets.pavement.0;
        self.surface(terrace, paving, Layer::Terrace, Detail::Near).height = Height::Level(level);
        self.surface(outline.into(), paving, Layer::Foundation, Detail::Full).height =
            Height::Level(level);
        if self.is_detached() {
            return;
        }
        // Railings stand just within the terrace's edge, which is mitred round a corner.
        let edge =
            outset(outline, |side| if fronts.contains(&side) { TERRACE - 0.06 } else { -0.06 });
        let Some(edge) = edge.get(..=fronts.end).filter(|_| edge.len() == outline.len()) else {
            return;
        };
        let ends = [(outline[0], edge[0]), (edge[fronts.end], outline[fronts.end])];
        for (from, to) in edge.windows(2).map(|pair| (pair[0], pair[1])).chain(ends) {
            self.rail(Segment::new(from, to), level);
        }
    }

    /// Puts a railing along as much of a terrace's edge as stands high over the ground.
    fn rail(&mut self, edge: Segment, level: f64) {
        let panels = (edge.length() / 1.2).round().max(1.0);
        let post = |number: u32| edge.at(edge.length() * f64::from(number) / panels);
        let mut high =
            (0..=panels as u32).filter(|&n| level - self.slope.height(post(n)) > RAILED_FROM);
        if let (Some(first), Some(last)) = (high.next(), high.next_back()) {
            self.layout.railings.push([first, last].map(|number| raised(post(number), level)));
        }
    }
}
