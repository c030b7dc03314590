use std::f64::consts::TAU;

use burgage_core::{Rng, mix};
use glam::{DVec2, I64Vec2};

use crate::city::{
    atlas::Atlas,
    plane::{Rect, sides, unit_at},
};
use crate::polygon::{contains, distance_to_edge};

/// Every point of a square lattice has a settlement near it.
pub(in crate::city) const SITE_SPACING: f64 = 2800.0;
/// Each square of this many along both axes has one city.
pub(in crate::city) const CITY_PERIOD: i64 = 5;
/// The thickness of the slab that a town's streets are, on top of the ground.
pub(in crate::city) const ROADBED: f64 = 0.12;
/// A ring whose sides would be longer than this gets twice the spokes.
const LONGEST_SIDE: f64 = 600.0;

/// How large a settlement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettlementKind {
    /// Houses round a green.
    Village,
    /// An old core, with terraces and suburbs round it.
    Town,
    /// Every kind of district.
    City,
}

/// A settlement's place and its web of main streets, which is all that the land needs of it.
#[derive(Debug)]
pub(in crate::city) struct Site {
    pub cell: I64Vec2,
    pub kind: SettlementKind,
    pub seed: u64,
    pub centre: DVec2,
    /// The height of its carriageways.
    pub level: f64,
    /// The distance to its farthest corner.
    pub radius: f64,
    /// The bank of the rivers that it stands on: 1 or −1.
    pub bank: f64,
    /// Where spokes meet rings, relative to the centre, from the core's ring to the outline.
    /// Each ring has as many corners as the one before, or twice as many.
    pub rings: Vec<Vec<DVec2>>,
}

impl Site {
    /// The ground is level this far beyond the outline, and is wild again from the next.
    pub const APRON: f64 = 50.0;
    pub const SLOPE_END: f64 = 300.0;
    /// How far beyond its radius it holds off rivers and hills.
    pub const SWAY: f64 = 650.0;

    pub fn new(atlas: &Atlas, cell: I64Vec2) -> Self {
        let seed = mix(mix(mix(atlas.seed, 40), cell.x as u64), cell.y as u64);
        let mut rng = Rng::new(seed);
        let rules = &atlas.rules().settlements;
        let square = (cell + CITY_PERIOD / 2).div_euclid(I64Vec2::splat(CITY_PERIOD));
        // The strays keep the slopes of any two sites apart, at the largest radii that styles allow.
        let (kind, stray) = match (cell - city_of(atlas.seed, square)).abs().element_sum() {
            0 => (SettlementKind::City, 0.0),
            1 => (SettlementKind::Village, 250.0),
            _ if rng.chance(rules.towns) => (SettlementKind::Town, 400.0),
            _ => (SettlementKind::Village, 400.0),
        };
        let offset = DVec2::new(rng.range(-stray, stray), rng.range(-stray, stray));
        let centre = cell.as_dvec2() * SITE_SPACING + offset.round();
        let ([least, most], spokes, shares): (_, _, &[f64]) = match kind {
            SettlementKind::City => (rules.city_radius, 8, &[0.22, 0.42, 0.62, 0.81, 1.0]),
            SettlementKind::Town => (rules.town_radius, 7, &[0.33, 0.65, 1.0]),
            SettlementKind::Village => (rules.village_radius, 5, &[0.3, 1.0]),
        };
        let rings = web(rng.range(least, most), spokes, shares, &mut rng);
        let outline = &rings[rings.len() - 1];
        let radius = outline.iter().map(|corner| corner.length()).fold(0.0, f64::max);
        let banks = outline.iter().map(|&corner| atlas.relief.bank(centre + corner));
        let bank = banks.sum::<f64>().signum();
        // Streets lie well inside one layer of chunks.
        let level = 7.5 + rng.below(7) as f64;
        Self { cell, kind, seed, centre, level, radius, bank, rings }
    }

    /// Its edge, relative to the centre.
    pub fn outline(&self) -> &[DVec2] {
        &self.rings[self.rings.len() - 1]
    }

    pub fn extent(&self) -> Rect {
        Rect::of_points(self.outline().iter().copied()).moved(self.centre)
    }

    /// How far a point lies outside its edge; negative within.
    pub fn distance(&self, point: DVec2) -> f64 {
        let local = point - self.centre;
        let distance = distance_to_edge(self.outline(), local);
        if contains(self.outline(), local) { -distance } else { distance }
    }

    /// Whether it has any effect on the land in an area.
    pub fn reaches(&self, area: Rect) -> bool {
        area.distance(self.centre) < self.radius + Self::SWAY
    }

    /// Whether all of an area is within its edge.
    pub fn covers(&self, area: Rect) -> bool {
        let local = area.moved(-self.centre);
        let clear = |(a, b)| !Rect::of_points([a, b]).touches(local);
        contains(self.outline(), local.min) && sides(self.outline()).all(clear)
    }

    /// Where the road towards +x, +z, −x or −z leaves, and the direction of the street there.
    pub fn gate(&self, gate: usize) -> (DVec2, DVec2) {
        let way = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y][gate];
        let spokes = self.rings[0].len();
        let corner = |ring: &[DVec2], spoke: usize| ring[spoke * ring.len() / spokes];
        let aim = |spoke: usize| corner(self.outline(), spoke).normalize().dot(way);
        let spoke = (0..spokes).max_by(|&a, &b| aim(a).total_cmp(&aim(b))).unwrap_or(0);
        let (end, before) =
            (corner(self.outline(), spoke), corner(&self.rings[self.rings.len() - 2], spoke));
        (self.centre + end, (end - before).normalize())
    }
}

/// The cell of the city of a square. It is off the middle, so that cities do not stand in rows, but
/// never at the edge, so that its neighbours are in the square too. The first is at the origin.
pub(in crate::city) fn city_of(seed: u64, square: I64Vec2) -> I64Vec2 {
    let mut rng = Rng::new(mix(mix(mix(seed, 41), square.x as u64), square.y as u64));
    let offset = I64Vec2::new(rng.below(3) as i64, rng.below(3) as i64) - 1;
    square * CITY_PERIOD + if square == I64Vec2::ZERO { I64Vec2::ZERO } else { offset }
}

/// Rings round the origin that grow more lopsided towards the edge.
fn web(radius: f64, spokes: usize, shares: &[f64], rng: &mut Rng) -> Vec<Vec<DVec2>> {
    let (turn, phases) = (rng.range(0.0, TAU), [rng.range(0.0, TAU), rng.range(0.0, TAU)]);
    // No two spokes are a right angle apart, so each gate has its own.
    let gap = TAU / spokes as f64;
    let play = (0.15 * gap).min(0.3 * (TAU / 4.0 - gap));
    let mut angles: Vec<f64> =
        (0..spokes).map(|i| turn + gap * i as f64 + rng.range(-play, play)).collect();
    let ring = |&share: &f64| {
        if share * radius * TAU / angles.len() as f64 > LONGEST_SIDE {
            let next = angles.iter().skip(1).copied().chain([angles[0] + TAU]);
            angles = angles.iter().zip(next).flat_map(|(&a, b)| [a, a.midpoint(b)]).collect();
        }
        let corner = |&angle: &f64| {
            let lobes = libm::sin(2.0 * angle + phases[0]) + libm::sin(3.0 * angle + phases[1]);
            let shrink = (0.06 + 0.27 * share) * (0.5 + lobes / 4.0) + rng.range(0.0, 0.06);
            unit_at(angle + rng.range(-0.025, 0.025)) * (share * radius * (1.0 - shrink))
        };
        angles.iter().map(corner).collect()
    };
    shares.iter().map(ring).collect()
}
