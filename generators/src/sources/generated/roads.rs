//! Where a road runs, and at what height.

use std::{f64::consts::PI, hash::Hash};

use burgage_core::{Rng, mix};
use glam::{DVec2, FloatExt, I64Vec2};

use super::{
    atlas::{Atlas, LAST_CELL},
    site::SITE_SPACING,
};
use crate::plan::source::Source;
use crate::{
    land::{Land, cover::Spot, relief::WATER_LEVEL},
    plan::road::{Road, Stretch, Support},
    polygon::{Rect, raised},
    style::city::CrossSection,
};

/// How far a road's surface would like to lie above the ground.
const ROAD_RISE: f64 = 0.12;
const STRETCH_LENGTH: f64 = 14.0;
/// Ground lower than this is bridged, and the deck is at least as high as the next.
const BRIDGED_BELOW: f64 = WATER_LEVEL + 2.0;
const LOWEST_DECK: f64 = WATER_LEVEL + 4.5;
/// A road's curve begins this far inside a town, so that it is straight through the gate.
const GATE_OVERLAP: f64 = 4.0;
/// The points at each end that stay at the town's level.
const LEVEL_POINTS: usize = 4;
/// The most that a site's stray, the place of its gate and a road's bends add up to.
pub(super) const CORRIDOR: f64 = 0.7 * SITE_SPACING;
const COURSES_TRIED: usize = 12;

/// Two neighbouring cells of the lattice, which a road joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Link {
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
        Rect::of_points(ends).grown(CORRIDOR)
    }
}

/// The road from a gate of one town to a gate of the next.
pub(crate) fn lay_road(atlas: &Atlas, link: Link) -> Road {
    let ends = [(atlas.site(link.from), link.axis), (atlas.site(link.to()), link.axis + 2)];
    let levels = ends.each_ref().map(|(site, gate)| site.street_height(site.gates[*gate].0));
    let gates = ends
        .each_ref()
        .map(|(site, gate)| (site.landform.centre + site.gates[*gate].0, site.gates[*gate].1));
    let (land, rng) =
        (atlas.land(link.corridor()), &mut Rng::new(mix(ends[0].0.seed, 100 + link.axis as u64)));

    let tried = (0..COURSES_TRIED).map(|_| Curve::new(gates, rng)).map(|c| (c.cost(&land), c));
    let (_, curve) = tried.min_by(|a, b| a.0.total_cmp(&b.0)).expect("some are tried");
    let mut points = curve.points();
    let last = points.len() - 1;
    (points[0], points[last]) = (gates[0].0, gates[1].0);

    debug_assert!(points.iter().all(|&point| link.corridor().owns(point)), "{link:?} strays");
    let section = CrossSection { pavement: 0.0, ..atlas.rules().streets.road };
    let ground = Vec::from_iter(points.iter().map(|&point| land.spot(point).height));
    let surface = profile(&ground, levels, section.grade);
    let across =
        |i: usize| (points[(i + 1).min(last)] - points[i.saturating_sub(1)]).normalize().perp();
    let stretch = |i: usize| Stretch {
        ends: [i, i + 1].map(|i| raised(points[i], surface[i])),
        across: [i, i + 1].map(across),
        section,
        support: match [i, i + 1].map(|i| ground[i] < BRIDGED_BELOW) {
            [true, true] if i.is_multiple_of(2) => Support::Pier,
            [false, false] => Support::Ground,
            _ => Support::Beam,
        },
    };
    Road {
        stretches: (0..last).map(stretch).collect(),
        extent: Rect::of_points(points.iter().copied()),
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
        let aside = waves.sum::<f64>() * t.min(s).smoothstep(0.0, 0.3);
        self.start
            + (b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t) + d.perp() * aside)
    }

    /// Climbing is dear, water is dearer, and a town is not to be crossed.
    fn cost(&self, land: &Land) -> f64 {
        let spots: [Spot; 33] = std::array::from_fn(|i| land.spot(self.at(i as f64 / 32.0)));
        let in_town = spots[2..31].iter().filter(|spot| spot.from_town < 20.0).count();
        let heights = spots.map(|spot| spot.height);
        let wet = heights.iter().filter(|&&height| height < BRIDGED_BELOW).count();
        let climbs = heights.windows(2).map(|pair| (pair[1] - pair[0]) * (pair[1] - pair[0]));
        climbs.sum::<f64>() + 120.0 * wet as f64 + 1e6 * in_town as f64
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
fn profile(ground: &[f64], [first, last]: [f64; 2], grade: f64) -> Vec<f64> {
    let count = ground.len();
    let rise = grade * STRETCH_LENGTH;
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
