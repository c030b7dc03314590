//! Junctions, and the ways between them. Points are relative to their town's centre.

use std::sync::Arc;

use burgage_core::{Finish, Material};
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{
    kinds::StreetKind,
    polygon::{Segment, raised},
    style::city::{CrossSection, StreetsStyle},
};

/// The width of a painted crossing.
pub(crate) const CROSSING_WIDTH: f64 = 3.0;

/// A pavement that is narrower than this has no room for anything.
pub(crate) const NARROW: f64 = 1.7;

/// The width that parked cars take of a carriageway.
pub(crate) const PARKING: f64 = 2.1;

/// The thickness of a tunnel's walls, roof and floor.
pub(crate) const LINING: f64 = 0.4;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Structure {
    Ground,
    Steps,
    Bridge,
    Tunnel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Traffic {
    Road,
    Foot,
    Rail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paving {
    Asphalt,
    Cobbles,
    Slabs,
    Gravel,
    Ballast,
    /// Rails in a street.
    None,
}

impl Paving {
    pub(crate) fn material(self, streets: &StreetsStyle) -> Material {
        match self {
            Self::Asphalt | Self::None => streets.asphalt.0,
            Self::Cobbles => streets.cobbles.0,
            Self::Slabs => streets.pavement.0,
            Self::Gravel => streets.path.0,
            Self::Ballast => Material::new(Finish::SOIL, 0x776e66),
        }
    }
}

/// What a way has when it is one of the many short pieces of a curve. It slopes right through its
/// junctions, and its surface blends with those that it meets.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Sweep {
    /// How far from each end it is level all the same, as a path is until it has left a road.
    pub level: [f64; 2],
    /// How far along the whole curve it begins, which keeps dashes and lamps in step.
    pub station: f64,
    /// Those that are marked.
    pub lanes: u8,
    /// The end from which cars come, if it runs one way.
    pub one_way: Option<u8>,
    /// Whether there is a painted crossing at each end.
    pub zebras: [bool; 2],
    /// Whether it needs lamps of its own.
    pub is_lit: bool,
    /// Of a tunnel. One that has no room under what lies over it has none, and is not dug.
    pub headroom: f64,
    pub name: Option<Arc<str>>,
}

/// A straight street from one junction to the next: a level landing at each end, and an even slope.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Way {
    #[serde(skip)]
    pub junctions: [usize; 2],
    pub ends: [DVec2; 2],
    /// Of its carriageway.
    pub heights: [f64; 2],
    /// How far from each end it is clear of the other ways there, and level unless it sweeps.
    #[serde(skip)]
    pub landings: [f64; 2],
    pub kind: StreetKind,
    pub section: CrossSection,
    /// The width of the pavement on its side towards `perp()`, and on the other.
    pub pavements: [f64; 2],
    pub structure: Structure,
    pub traffic: Traffic,
    pub paving: Paving,
    pub sweep: Option<Sweep>,
    /// The blocks that furnish each side.
    #[serde(skip)]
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
        Self {
            junctions,
            ends: Default::default(),
            heights: [0.0; 2],
            landings: [0.0; 2],
            kind,
            section,
            pavements: [section.pavement; 2],
            structure: Structure::Ground,
            traffic: Traffic::Road,
            paving: if kind == StreetKind::Lane { Paving::Cobbles } else { Paving::Asphalt },
            sweep: None,
            blocks: [block; 2],
            is_tree_lined: false,
        }
    }

    /// From its centre line to the back of the pavement on one side.
    pub fn half(&self, side: usize) -> f64 {
        self.section.carriageway / 2.0 + self.pavements[side]
    }

    pub fn is_on_ground(&self) -> bool {
        matches!(self.structure, Structure::Ground | Structure::Steps)
    }

    pub fn is_driven(&self) -> bool {
        self.traffic == Traffic::Road && self.structure != Structure::Steps
    }

    /// Whether cars may park on its side towards `perp()`, and on the other.
    pub fn parking(&self) -> [bool; 2] {
        let is_open = self.traffic == Traffic::Road && self.structure == Structure::Ground;
        // A mapped side street is narrower, and may be left a single lane.
        let least = match (self.kind, &self.sweep) {
            (StreetKind::Street, None) => [9.0; 2],
            (StreetKind::Road, Some(sweep)) if sweep.is_lit => [5.3, 9.0],
            _ => [f64::INFINITY; 2],
        };
        [0, 1].map(|side| {
            is_open && self.section.carriageway >= least[side] && self.pavements[side] >= NARROW
        })
    }

    pub fn name(&self) -> Option<&Arc<str>> {
        self.sweep.as_ref()?.name.as_ref()
    }

    /// The height of its carriageway abreast of a point.
    pub fn height_at(&self, point: DVec2) -> f64 {
        self.point(self.line().nearest_share(point) * self.length(), 0.0).y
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
        let level = self.sweep.as_ref().map_or(self.landings, |sweep| sweep.level);
        let (first, last) = (level[0], self.length() - level[1]);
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
        let has_room = self.sweep.is_none() && self.run() > 3.0 * CROSSING_WIDTH;
        let [first, last] = self.ramp().filter(|_| has_room)?;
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
