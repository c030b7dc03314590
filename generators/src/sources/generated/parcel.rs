//! Convex pieces of a town, and the two ways in which streets divide them.

use std::f64::consts::PI;

use burgage_core::Rng;
use glam::DVec2;

use crate::{
    kinds::StreetKind,
    plan::footways::WALKING_LINE,
    polygon::{Segment, area, convex, depth_in, edges, middle, perimeter, unit_at},
    style::city::{Pattern, StreetsStyle, ZoneStyle},
};

/// A convex piece of a town, out to the centre lines of the streets round it.
#[derive(Clone, Debug)]
pub(crate) struct Parcel {
    pub corners: Vec<DVec2>,
    /// The street from each corner to the next; there is none along the town's edge.
    pub streets: Vec<Option<StreetKind>>,
}

/// No side of a block's building line is shorter than this.
const SHORTEST_FRONT: f64 = 13.0;
impl Parcel {
    /// The edge of the carriageways, with sharp corners, unless they leave nothing.
    pub fn kerb_line(&self, widths: &StreetsStyle) -> Option<Vec<DVec2>> {
        self.set_back(0.5, |kind| widths.of(kind).carriageway / 2.0)
    }

    /// The loop along the pavements on which people walk.
    pub fn walking_line(&self, widths: &StreetsStyle) -> Option<Vec<DVec2>> {
        self.set_back(0.5, |kind| widths.of(kind).half() - WALKING_LINE)
            .or_else(|| self.kerb_line(widths))
    }

    /// The outline behind the pavements, if enough of each side is left.
    pub fn building_line(&self, widths: &StreetsStyle, shortest: f64) -> Option<Vec<DVec2>> {
        self.set_back(shortest, |kind| widths.of(kind).half())
    }

    pub fn set_back(
        &self,
        shortest: f64,
        distance: impl Fn(StreetKind) -> f64,
    ) -> Option<Vec<DVec2>> {
        convex::inset(&self.corners, shortest, |i| self.streets[i].map_or(0.0, &distance))
    }

    /// Divides a district into blocks. The one at the town's centre may be as large as `close`.
    /// If it `is_aligned`, the long sides of a grid's blocks run along its first side.
    pub(crate) fn divide(
        self,
        zone: &ZoneStyle,
        widths: &StreetsStyle,
        close: f64,
        is_aligned: bool,
        rng: &mut Rng,
    ) -> Vec<Self> {
        let mut blocks = Vec::new();
        match zone.pattern {
            Pattern::Grid if self.corners.len() == 4 => blocks = self.grid(zone, is_aligned, rng),
            _ => self.split(zone, widths, close, rng, &mut blocks),
        }
        blocks
    }

    /// Streets that run right across a four-sided district, fanning out with it and bowed.
    fn grid(&self, zone: &ZoneStyle, is_aligned: bool, rng: &mut Rng) -> Vec<Self> {
        let [a, b, c, d] = [0, 1, 2, 3].map(|i| self.corners[i]);
        let span = DVec2::new(a.distance(b) + d.distance(c), a.distance(d) + b.distance(c)) / 2.0;
        let [short, long] = zone.block;
        let size = if !is_aligned && rng.chance(0.5) {
            DVec2::new(short, long)
        } else {
            DVec2::new(long, short)
        };
        let counts = (span / size).round().max(DVec2::ONE);
        let bow = unit_at(rng.range(0.0, 2.0 * PI)) * zone.irregularity * short * 0.6;
        let [columns, rows] = counts.to_array().map(|count| count as usize);
        let point = |(column, row): (usize, usize)| {
            let (u, v) = (column as f64 / counts.x, row as f64 / counts.y);
            a.lerp(b, u).lerp(d.lerp(c, u), v) + bow * (16.0 * u * (1.0 - u) * v * (1.0 - v))
        };
        let cell = |(i, j): (usize, usize)| {
            let outer = [j == 0, i + 1 == columns, j + 1 == rows, i == 0];
            Self {
                corners: [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)].map(point).into(),
                streets: (0..4)
                    .map(|k| if outer[k] { self.streets[k] } else { Some(zone.street) })
                    .collect(),
            }
        };
        (0..rows).flat_map(|j| (0..columns).map(move |i| (i, j))).map(cell).collect()
    }

    /// Cuts across the cell again and again, so that most streets end against another.
    fn split(
        self,
        zone: &ZoneStyle,
        widths: &StreetsStyle,
        close: f64,
        rng: &mut Rng,
        blocks: &mut Vec<Self>,
    ) {
        let usual = zone.block[0] * zone.block[1] * rng.range(1.1, 1.7);
        let largest = if depth_in(&self.corners, DVec2::ZERO) > 0.0 { close } else { usual };
        if area(&self.corners) > largest {
            let cuts = (0..10).filter_map(|_| self.random_cut(zone, widths, rng));
            if let Some((_, halves)) = cuts.take(3).min_by(|a, b| a.0.total_cmp(&b.0)) {
                return halves
                    .into_iter()
                    .for_each(|half| half.split(zone, widths, close, rng, blocks));
            }
        }
        blocks.push(self);
    }

    /// A new street roughly square to one side, with its length, if both halves can be built on.
    fn random_cut(
        &self,
        zone: &ZoneStyle,
        widths: &StreetsStyle,
        rng: &mut Rng,
    ) -> Option<(f64, [Self; 2])> {
        let all: Vec<_> = edges(&self.corners).collect();
        let side = rng.pick_weighted(&all, |side| side.from.distance_squared(side.to))?;
        let along = unit_at(rng.range(-0.3, 0.3) * zone.irregularity).rotate(side.direction());
        let through = middle(&self.corners) + along * (side.length() * rng.range(-0.14, 0.14));
        let halves = [along, -along].map(|normal| self.half(through, normal, zone.street));
        let sound = |half: &Self| {
            half.corners.len() >= 4
                && half.is_blunt()
                && half.building_line(widths, SHORTEST_FRONT).is_some()
        };
        let rim = |cell: &Self| perimeter(&cell.corners);
        // A street between two stretches of the town's edge would join no other.
        let served = halves.iter().all(|half| half.streets.iter().flatten().count() >= 2);
        (served && halves.iter().all(sound)).then(|| (rim(&halves[0]) + rim(&halves[1]), halves))
    }

    fn half(&self, through: DVec2, normal: DVec2, street: StreetKind) -> Self {
        let mut half = Self { corners: Vec::new(), streets: Vec::new() };
        let mut push = |corner, kind| {
            half.corners.push(corner);
            half.streets.push(kind);
        };
        for (Segment { from: a, to: b }, &kind) in edges(&self.corners).zip(&self.streets) {
            let (da, db) = (normal.dot(a - through), normal.dot(b - through));
            if da > 0.0 {
                push(a, kind);
            }
            if (da > 0.0) != (db > 0.0) {
                push(a.lerp(b, da / (da - db)), if da > 0.0 { Some(street) } else { kind });
            }
        }
        half
    }

    /// Whether no corner between two streets is sharper than about 55°.
    fn is_blunt(&self) -> bool {
        let ways: Vec<DVec2> = edges(&self.corners).map(Segment::direction).collect();
        (0..ways.len()).all(|i| {
            let next = (i + 1) % ways.len();
            self.streets[i].and(self.streets[next]).is_none() || ways[i].dot(ways[next]) > -0.57
        })
    }
}
