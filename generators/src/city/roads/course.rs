//! Where a road runs, and at what height.

use std::f64::consts::PI;

use burgage_core::{Rng, mix};
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use crate::city::{
    atlas::{Atlas, LAST_CELL},
    land::WATER_LEVEL,
    plane::{Rect, lift, ramp},
    towns::{ROADBED, SITE_SPACING},
};

/// How far a road's surface lies above the ground beside it.
pub(in crate::city) const ROAD_RISE: f64 = ROADBED;
const STRETCH_LENGTH: f64 = 14.0;
const STEEPEST: f64 = 0.12;
/// Ground lower than this is bridged, and the deck is at least as high as the next.
const BRIDGED_BELOW: f64 = WATER_LEVEL + 2.0;
const LOWEST_DECK: f64 = WATER_LEVEL + 4.5;
/// A road begins this far inside a town, just under its street, so that no gap opens at the gate.
const GATE_OVERLAP: f64 = 4.0;
const GATE_DIP: f64 = 0.01;
/// The points at each end that stay at the town's level.
const LEVEL_POINTS: usize = 4;
const COURSES_TRIED: usize = 12;

/// Two neighbouring cells of the lattice, which a road joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::city) struct Link {
    pub from: I64Vec2,
    /// 0 to the next cell along x, 1 along z. It is also the gate by which the road leaves.
    pub axis: usize,
}

impl Link {
    /// The links to the next cells along x and z.
    pub fn onward_from(cell: I64Vec2) -> impl Iterator<Item = Self> {
        (0..2).filter_map(move |gate| Self::at_gate(cell, gate))
    }

    /// The link that leaves a site towards +x, +z, −x or −z, except at the rim of the world.
    pub fn at_gate(cell: I64Vec2, gate: usize) -> Option<Self> {
        let axis = gate % 2;
        let link = Self { from: if gate < 2 { cell } else { cell - I64Vec2::AXES[axis] }, axis };
        (link.from.min_element() >= -LAST_CELL && link.to().max_element() <= LAST_CELL)
            .then_some(link)
    }

    pub fn to(self) -> I64Vec2 {
        self.from + I64Vec2::AXES[self.axis]
    }

    /// An area that the road keeps within.
    pub fn corridor(self) -> Rect {
        let ends = [self.from, self.to()].map(|cell| cell.as_dvec2() * SITE_SPACING);
        Rect::of_points(ends).grown(0.45 * SITE_SPACING)
    }
}

/// A short, straight piece of road.
#[derive(Clone, Copy, Debug)]
pub(in crate::city) struct Stretch {
    /// The middle of its surface at each end.
    pub ends: [DVec3; 2],
    /// The unit vector across it at each end, which it shares with its neighbours.
    pub across: [DVec2; 2],
    pub bridge: bool,
    /// Whether a pier stands under its middle.
    pub pier: bool,
}

impl Stretch {
    pub fn middle(&self) -> DVec2 {
        self.ends[0].xz().midpoint(self.ends[1].xz())
    }

    pub fn extent(&self) -> Rect {
        Rect::of_points(self.ends.map(|end| end.xz()))
    }
}

/// The road from a gate of one town to a gate of the next.
#[derive(Debug)]
pub(in crate::city) struct Road {
    pub stretches: Vec<Stretch>,
    pub extent: Rect,
    gates: [DVec3; 2],
}

impl Road {
    pub fn new(atlas: &Atlas, link: Link) -> Self {
        let (from, to) = (atlas.site(link.from), atlas.site(link.to()));
        let sites = atlas.sites_near(link.corridor());
        let height = |point| atlas.relief.at(point, &sites).0;
        let mut rng = Rng::new(mix(from.seed, 100 + link.axis as u64));
        let gates = [from.gate(link.axis), to.gate(link.axis + 2)];
        let tried =
            (0..COURSES_TRIED).map(|_| Curve::new(gates, &mut rng)).map(|c| (c.cost(height), c));
        let (_, curve) = tried.min_by(|a, b| a.0.total_cmp(&b.0)).expect("some are tried");

        let points = curve.points();
        let ground: Vec<f64> = points.iter().map(|&point| height(point)).collect();
        let surface = profile(&ground, from.level - GATE_DIP, to.level - GATE_DIP);
        let across = |i: usize| {
            (points[(i + 1).min(points.len() - 1)] - points[i.saturating_sub(1)]).normalize().perp()
        };
        let stretch = |i: usize| Stretch {
            ends: [i, i + 1].map(|i| lift(points[i], surface[i])),
            across: [i, i + 1].map(across),
            bridge: ground[i].min(ground[i + 1]) < BRIDGED_BELOW,
            pier: i.is_multiple_of(2) && ground[i].max(ground[i + 1]) < BRIDGED_BELOW,
        };
        Self {
            stretches: (0..points.len() - 1).map(stretch).collect(),
            gates: [lift(gates[0].0, from.level), lift(gates[1].0, to.level)],
            extent: Rect::of_points(points),
        }
    }

    /// A line along it from gate to gate, `aside` to the right of one who leaves by this gate.
    pub fn points_from_gate(&self, gate: usize, aside: f64) -> Vec<DVec3> {
        let aside = if gate < 2 { aside } else { -aside };
        let ends = [
            (self.gates[0], self.stretches[0].across[0]),
            (self.gates[1], self.stretches[self.stretches.len() - 1].across[1]),
        ];
        let between =
            self.stretches[1..].iter().map(|stretch| (stretch.ends[0], stretch.across[0]));
        let line = [ends[0]].into_iter().chain(between).chain([ends[1]]);
        let mut points: Vec<DVec3> =
            line.map(|(point, across)| point + lift(across * aside, 0.0)).collect();
        if gate >= 2 {
            points.reverse();
        }
        points
    }
}

/// A Bézier curve between two gates, with bends laid over it.
struct Curve {
    start: DVec2,
    /// Relative to the start.
    controls: [DVec2; 3],
    bends: [f64; 3],
}

impl Curve {
    fn new([(start, out), (end, back)]: [(DVec2, DVec2); 2], rng: &mut Rng) -> Self {
        let (start, end) = (start - out * GATE_OVERLAP, end - back * GATE_OVERLAP);
        let (span, pull) = (end - start, start.distance(end) * 0.25);
        let bends = [0.22, 0.08, 0.018].map(|most| rng.range(-most, most));
        Self { start, controls: [out * pull, span + back * pull, span], bends }
    }

    fn at(&self, t: f64) -> DVec2 {
        let ([b, c, d], s) = (self.controls, 1.0 - t);
        let waves =
            [1.0, 2.0, 5.0].iter().zip(self.bends).map(|(n, size)| size * libm::sin(n * PI * t));
        let aside = waves.sum::<f64>() * ramp(0.0, 0.3, t.min(s));
        self.start
            + (b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t) + d.perp() * aside)
    }

    /// Climbing is dear, and water is dearer.
    fn cost(&self, height: impl Fn(DVec2) -> f64) -> f64 {
        let heights: [f64; 33] = std::array::from_fn(|i| height(self.at(i as f64 / 32.0)));
        let wet = heights.iter().filter(|&&height| height < BRIDGED_BELOW).count();
        let climbs = heights.windows(2).map(|pair| (pair[1] - pair[0]) * (pair[1] - pair[0]));
        climbs.sum::<f64>() + 120.0 * wet as f64
    }

    /// Points along it, about a stretch apart.
    fn points(&self) -> Vec<DVec2> {
        const NUDGE: f64 = 1e-3;
        let (mut points, mut t) = (Vec::new(), 0.0);
        loop {
            let point = self.at(t);
            points.push(point);
            let step = STRETCH_LENGTH * NUDGE / point.distance(self.at(t + NUDGE));
            if t + step >= 1.0 {
                // The last two stretches share what is left, so that neither is a sliver.
                let before = points.len() - 2;
                points[before + 1] = self.at((t - step + 1.0) / 2.0);
                points.push(self.at(1.0));
                return points;
            }
            t += step;
        }
    }
}

/// Heights that follow the ground loosely, clear the water and meet both towns.
fn profile(ground: &[f64], first: f64, last: f64) -> Vec<f64> {
    let count = ground.len();
    let rise = STEEPEST * STRETCH_LENGTH;
    let within_reach = |i: usize, height: f64| {
        let [out, back] =
            [i, count - 1 - i].map(|n| (n + 1).saturating_sub(LEVEL_POINTS) as f64 * rise);
        height.min(first + out).min(last + back).max(first - out).max(last - back)
    };
    let wanted = |i: usize| within_reach(i, (ground[i] + ROAD_RISE).max(LOWEST_DECK));
    // The mean of the lowest and highest profiles that keep to the grade: half cutting, half bank.
    let (mut cut, mut filled): (Vec<f64>, Vec<f64>) =
        (0..count).map(|i| (wanted(i), wanted(i))).unzip();
    for (i, j) in (1..count).map(|i| (i, i - 1)).chain((1..count).rev().map(|i| (i - 1, i))) {
        cut[i] = cut[i].min(cut[j] + rise);
        filled[i] = filled[i].max(filled[j] - rise);
    }
    let mut heights: Vec<f64> =
        cut.iter().zip(filled).map(|(low, high)| low.midpoint(high)).collect();
    for _ in 0..10 {
        let before = heights.clone();
        for i in LEVEL_POINTS..count - LEVEL_POINTS {
            heights[i] = (before[i - 1] + 2.0 * before[i] + before[i + 1]) / 4.0;
        }
    }
    heights
}
