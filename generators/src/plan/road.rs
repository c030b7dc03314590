//! Roads between towns, and the spans of bridges.

use glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};

use crate::{
    polygon::{Rect, Segment, raised},
    style::city::CrossSection,
};

/// A short, straight piece of road or bridge, in the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    /// The middle of its carriageway at each end.
    pub ends: [DVec3; 2],
    /// The unit vector across it at each end, which it shares with its neighbours.
    pub across: [DVec2; 2],
    pub section: CrossSection,
    pub support: Support,
}

/// What a stretch lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Support {
    Ground,
    /// Its neighbours.
    Beam,
    /// A pier under its middle.
    Pier,
    Arch,
}

impl Stretch {
    pub fn line(&self) -> Segment {
        Segment::new(self.ends[0].xz(), self.ends[1].xz())
    }

    /// The point of its surface at a share of its length, and so far aside.
    pub fn point(&self, share: f64, aside: f64) -> DVec3 {
        let [a, b] = [0, 1].map(|i| self.ends[i] + raised(self.across[i] * aside, 0.0));
        a * (1.0 - share) + b * share
    }

    /// One of even width between two points, to be laid on the ground.
    pub fn straight(ends: [DVec3; 2], section: CrossSection) -> Self {
        let across = [(ends[1] - ends[0]).xz().normalize_or(DVec2::X).perp(); 2];
        Self { ends, across, section, support: Support::Ground }
    }

    /// The level treads that take its place, if it is a flight of steps.
    pub fn treads(self) -> impl Iterator<Item = Self> {
        /// No step of a street is higher than this.
        const RISER: f64 = 0.15;
        let count = ((self.ends[1].y - self.ends[0].y).abs() / RISER).ceil().max(1.0);
        (0..count as u32).map(f64::from).map(move |tread| {
            let level = self.point((tread + 0.5) / count, 0.0).y;
            let ends = [tread, tread + 1.0].map(|edge| self.point(edge / count, 0.0).with_y(level));
            Self { ends, ..self }
        })
    }

    /// The strip that reaches so far to each side of its centre line.
    pub fn outline(&self, half: f64) -> [DVec2; 4] {
        [(0.0, -half), (1.0, -half), (1.0, half), (0.0, half)]
            .map(|(share, aside)| self.point(share, aside).xz())
    }

    /// The height of its surface over a point. It meets its neighbours' all the way across.
    pub fn height(&self, point: DVec2) -> f64 {
        let [a, b] = [0, 1].map(|i| (point - self.ends[i].xz()).perp_dot(self.across[i]));
        f64::lerp(self.ends[0].y, self.ends[1].y, (a / (a - b)).clamp(0.0, 1.0))
    }
}

/// The road from a gate of one town to a gate of the next.
#[derive(Debug)]
pub(crate) struct Road {
    pub stretches: Vec<Stretch>,
    pub extent: Rect,
}

impl Road {
    /// A line along it, `aside` to the right of one who goes from its first stretch to its last.
    pub fn points(&self, aside: f64) -> Vec<DVec3> {
        let first = self.stretches.first().map(|stretch| stretch.point(0.0, aside));
        first.into_iter().chain(self.stretches.iter().map(|it| it.point(1.0, aside))).collect()
    }
}
