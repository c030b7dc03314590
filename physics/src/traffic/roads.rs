use burgage_core::{
    Prop,
    glam::{DVec2, DVec3},
};
use serde::{Deserialize, Serialize};

use super::line::Line;

/// Says where cars drive. The simulation knows no cities, so it asks this.
///
/// Its methods must be pure functions. They are called during ticks, so they should be quick.
pub trait Roads: Send + Sync + 'static {
    /// The lanes that may pass through a square of the map. `corner` is its least x and z.
    fn lanes(&self, corner: DVec2, side: f64) -> Vec<Lane>;

    /// The lanes that leave the junction at which one ends, with the way back if there is one.
    fn onward(&self, lane: &Lane) -> Vec<Lane>;

    /// What the car with a seed looks like: a prop at the origin, with its nose towards +Z.
    fn vehicle(&self, seed: u64) -> Prop;
}

/// One way along a road, from a junction to the next. Cars find their own curves between lanes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lane {
    pub(super) line: Line,
    junctions: [DVec3; 2],
    pub(super) speed: f64,
    pub(super) rank: u8,
    pub(super) ends_at_crossing: bool,
    pub(super) spacing: f64,
}

impl Lane {
    /// Points on the ground, which should stop short of the junctions where other roads cross. A
    /// junction is known by its point. A lane with no length is ignored.
    pub fn new(points: impl IntoIterator<Item = DVec3>, junctions: [DVec3; 2]) -> Self {
        let line = Line::new(points);
        Self { line, junctions, speed: 10.0, rank: 0, ends_at_crossing: true, spacing: 60.0 }
    }

    /// Sets how fast cars go, from 1 to 50 metres a second. It is 10 at first.
    #[must_use]
    pub fn with_speed(self, speed: f64) -> Self {
        Self { speed: if speed >= 1.0 { speed.min(50.0) } else { 1.0 }, ..self }
    }

    /// Sets its right of way: at a junction, cars from a higher rank go first.
    #[must_use]
    pub fn with_rank(self, rank: u8) -> Self {
        Self { rank, ..self }
    }

    /// Sets the mean metres between the cars that it is seeded with, at least 10. It is 60 at first.
    #[must_use]
    pub fn with_spacing(self, metres: f64) -> Self {
        Self { spacing: metres.max(10.0), ..self }
    }

    /// Says that it ends at a mere bend, where nobody gives way.
    #[must_use]
    pub fn ending_at_bend(self) -> Self {
        Self { ends_at_crossing: false, ..self }
    }

    /// The junction that it leaves, and the one that it leads to.
    pub fn junctions(&self) -> [DVec3; 2] {
        self.junctions
    }

    /// Its points.
    pub fn points(&self) -> &[DVec3] {
        self.line.points()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.line.length() > 0.0 && self.line.length() < 1e6
    }

    pub(super) fn leads_back_along(&self, other: &Self) -> bool {
        self.junctions == [other.junctions[1], other.junctions[0]]
    }

    /// The same line the other way, for a car that must leave a one-way street as it came.
    pub(super) fn reversed(&self) -> Self {
        let line = Line::new(self.points().iter().rev().copied());
        Self { line, junctions: [self.junctions[1], self.junctions[0]], ..self.clone() }
    }
}
