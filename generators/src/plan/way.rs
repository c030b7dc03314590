//! Junctions, and the ways between them. Points are relative to their town's centre.

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use crate::{
    kinds::StreetKind,
    polygon::{Segment, raised},
    style::city::CrossSection,
};

/// The width of a painted crossing.
pub(crate) const CROSSING_WIDTH: f64 = 3.0;

/// Where ways meet. It is level, out to their landings.
pub(crate) struct Junction {
    pub place: DVec2,
    /// Of its carriageway.
    pub height: f64,
    /// Anticlockwise, as a positive ring runs.
    pub arms: SmallVec<[Arm; 4]>,
}

/// One end of a way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Arm {
    pub way: usize,
    pub end: usize,
}

/// What a way is between its landings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Structure {
    Ground,
    Steps,
    Bridge,
}

/// A straight street from one junction to the next: a level landing at each end, and an even slope.
pub(crate) struct Way {
    pub junctions: [usize; 2],
    pub ends: [DVec2; 2],
    /// Of its carriageway.
    pub heights: [f64; 2],
    /// How far from each end it is level, clear of the other ways there.
    pub landings: [f64; 2],
    pub kind: StreetKind,
    pub section: CrossSection,
    pub structure: Structure,
    /// The blocks that furnish its side towards `perp()`, and the other.
    pub blocks: [usize; 2],
    pub is_tree_lined: bool,
}

impl Way {
    /// It gets its ends and its landings from the [`Network`](super::network::Network) that takes it.
    pub fn new(
        junctions: [usize; 2],
        kind: StreetKind,
        section: CrossSection,
        block: usize,
    ) -> Self {
        let (ends, heights, landings, is_tree_lined) = Default::default();
        let (structure, blocks) = (Structure::Ground, [block; 2]);
        Self { junctions, ends, heights, landings, kind, section, structure, blocks, is_tree_lined }
    }

    pub fn line(&self) -> Segment {
        Segment::new(self.ends[0], self.ends[1])
    }

    pub fn length(&self) -> f64 {
        self.line().length()
    }

    pub fn direction(&self) -> DVec2 {
        self.line().direction()
    }

    /// The distances along it between which it slopes, unless its landings meet.
    pub fn ramp(&self) -> Option<[f64; 2]> {
        let (first, last) = (self.landings[0], self.length() - self.landings[1]);
        (last > first).then_some([first, last])
    }

    /// The length of its slope.
    pub fn run(&self) -> f64 {
        self.ramp().map_or(0.0, |[first, last]| last - first)
    }

    pub fn rise(&self) -> f64 {
        self.heights[1] - self.heights[0]
    }

    /// The distances along it of its two crossings, unless it is too short to have any.
    pub fn crossings(&self) -> Option<[f64; 2]> {
        let [first, last] = self.ramp().filter(|_| self.run() > 3.0 * CROSSING_WIDTH)?;
        Some([first + CROSSING_WIDTH / 2.0, last - CROSSING_WIDTH / 2.0])
    }

    /// The point so far along it and so far aside, at the height of its carriageway.
    pub fn point(&self, along: f64, aside: f64) -> DVec3 {
        let share = self.ramp().map_or(0.0, |[a, b]| ((along - a) / (b - a)).clamp(0.0, 1.0));
        let place = self.ends[0] + self.direction().rotate(DVec2::new(along, aside));
        raised(place, self.heights[0] + self.rise() * share)
    }

    /// The corners of its centre line, from one of its ends to the other.
    pub fn points_from(&self, end: usize) -> SmallVec<[DVec3; 4]> {
        let [first, last] = [0, 1].map(|end| raised(self.ends[end], self.heights[end]));
        let breaks = self.ramp().filter(|_| self.rise() != 0.0).into_iter().flatten();
        let mut points: SmallVec<_> =
            [first].into_iter().chain(breaks.map(|at| self.point(at, 0.0))).chain([last]).collect();
        if end == 1 {
            points.reverse();
        }
        points
    }

    /// The direction in which it leaves the junction at one end.
    pub fn away_from(&self, end: usize) -> DVec2 {
        if end == 0 { self.direction() } else { -self.direction() }
    }
}
