//! Main streets as rows and columns: straight, or bending with a river or a shore.

use std::{
    collections::BTreeMap,
    f64::consts::{FRAC_PI_2, TAU},
    ops::Range,
};

use burgage_core::{Rng, mix};
use glam::{DVec2, IVec2};

use super::{parcel::Parcel, site::ring_shares, zoning::Zoning};
use crate::{
    kinds::{DistrictKind, SettlementKind, StreetKind},
    land::landform::Waterfront,
    polygon::{Axes, Ring, middle, unit_at},
    style::city::StreetsStyle,
};

/// How far out from its quay a harbour belongs to its town.
const HARBOUR_DEPTH: f64 = 110.0;
/// The row of districts that is water, if any is. The centre is in row 0, column 0.
const WATER_ROW: i32 = 1;
/// No grid has more rows or columns than this to either side of the centre.
const MOST: i32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shore {
    Dry,
    River,
    Lake,
}

/// Rows run along `u`. A district's indices are those of its corner with the least `u` and `v`.
pub(crate) struct Grid {
    pub axes: Axes,
    pub shore: Shore,
    kind: SettlementKind,
    radius: f64,
    spacing: f64,
    /// From centre line to centre line.
    water_row_depth: f64,
    seed: u64,
    /// The columns that each row has.
    rows: BTreeMap<i32, Range<i32>>,
}

impl Grid {
    pub fn new(
        kind: SettlementKind,
        radius: f64,
        shore: Shore,
        turn: f64,
        streets: &StreetsStyle,
        rng: &mut Rng,
    ) -> Self {
        let is_city = kind == SettlementKind::City;
        let spacing = radius / if is_city { 5.4 } else { 3.4 };
        let water_row_depth = match shore {
            Shore::Dry => spacing,
            Shore::River => {
                2.0 * streets.street.half()
                    + rng.range(0.8, 1.2) * if is_city { 62.0 } else { 40.0 }
            }
            Shore::Lake => HARBOUR_DEPTH,
        };
        let (axes, seed, rows) = (Axes { u: unit_at(turn) }, rng.bits(), BTreeMap::new());
        let mut grid = Self { axes, shore, kind, radius, spacing, water_row_depth, seed, rows };

        // The middle rows are as wide as each other, and each further one no wider than the last.
        let middle = -1..=if shore == Shore::River { 2 } else { 1 };
        let spans = Vec::from_iter(middle.clone().map(|row| grid.columns_within(row, -MOST..MOST)));
        let start = spans.iter().map(|span| span.start).fold(-MOST, i32::max).min(-1);
        let end = spans.iter().map(|span| span.end).fold(MOST, i32::min).max(2);
        grid.rows.extend(middle.clone().map(|row| (row, start..end)));
        for (first, step) in [(*middle.start(), -1), (*middle.end(), 1)] {
            for row in (1..MOST).map(|n| first + n * step) {
                let columns = grid.columns_within(row, grid.rows[&(row - step)].clone());
                if columns.len() < 2 || shore == Shore::Lake && row > WATER_ROW {
                    break;
                }
                grid.rows.insert(row, columns);
            }
        }
        grid
    }

    /// The columns of a row, out from the middle, that lie within the town's ragged circle.
    fn columns_within(&self, row: i32, most: Range<i32>) -> Range<i32> {
        let fits = |&column: &i32| {
            let reach = self.radius * self.luck(IVec2::new(column, row), 0).range(0.9, 1.0);
            most.contains(&column)
                && self.corners(IVec2::new(column, row)).iter().all(|at| at.length() < reach)
        };
        let start = (0..).map(|n| -n).take_while(fits).last();
        start.map_or(0..0, |start| start..(0..).take_while(fits).count() as i32)
    }

    fn luck(&self, at: IVec2, salt: u64) -> Rng {
        Rng::new(mix(mix(self.seed, at.x as u64), at.y as u64)).fork(salt)
    }

    /// How far along `v` a column of corners is moved, so that every row bends with the shore.
    fn bend(&self, column: i32) -> f64 {
        let (phase, from_middle) = (Rng::new(self.seed).range(0.0, TAU), f64::from(column) - 0.5);
        let wave = libm::sin(0.75 * from_middle + phase) - libm::sin(phase);
        self.spacing
            * match self.shore {
                Shore::Dry => 0.0,
                Shore::River => 0.42 * wave,
                Shore::Lake => 0.15 * wave + 0.025 * from_middle * from_middle,
            }
    }

    fn point(&self, at: IVec2) -> DVec2 {
        let mut place = (at.as_dvec2() - 0.5) * self.spacing;
        place.y += self.bend(at.x)
            + if at.y > WATER_ROW { self.water_row_depth - self.spacing } else { 0.0 };
        if self.shore != Shore::Dry && !(WATER_ROW..=WATER_ROW + 1).contains(&at.y) {
            let rng = &mut self.luck(at, 1);
            place += DVec2::new(rng.range(-0.11, 0.11), rng.range(-0.07, 0.07)) * self.spacing;
        }
        self.axes.point(place.x, place.y)
    }

    fn corners(&self, district: IVec2) -> [DVec2; 4] {
        SIDES.map(|(corner, _)| self.point(district + corner))
    }

    fn has(&self, district: IVec2) -> bool {
        self.rows.get(&district.y).is_some_and(|columns| columns.contains(&district.x))
    }

    fn is_water(&self, district: IVec2) -> bool {
        self.shore != Shore::Dry && district.y == WATER_ROW
    }

    pub fn outline(&self) -> Ring {
        let ends = |row: i32, columns: &Range<i32>, is_right: bool| {
            let column = if is_right { columns.end } else { columns.start };
            let rows = if is_right { [row, row + 1] } else { [row + 1, row] };
            rows.map(|row| IVec2::new(column, row))
        };
        let right = self.rows.iter().flat_map(|(&row, columns)| ends(row, columns, true));
        let left = self.rows.iter().rev().flat_map(|(&row, columns)| ends(row, columns, false));
        let (turns, mut outline) = (Vec::from_iter(right.chain(left)), Vec::new());
        for (i, &turn) in turns.iter().enumerate() {
            let run = turns[(i + 1) % turns.len()] - turn;
            outline
                .extend((0..run.abs().max_element()).map(|n| self.point(turn + run.signum() * n)));
        }
        outline
    }

    /// The ends of streets towards +x, +z, −x and −z, and their directions.
    pub fn gates(&self) -> [(DVec2, DVec2); 4] {
        let across = |(&row, columns): (&i32, &Range<i32>), beyond: i32| {
            IVec2::new(1.clamp(columns.start + 1, columns.end - 1), row + beyond)
        };
        let (middle, rows) = (&self.rows[&0], || self.rows.iter());
        let mut ends = [
            (IVec2::new(middle.end, 0), IVec2::X),
            (rows().next_back().map_or(IVec2::ZERO, |last| across(last, 1)), IVec2::Y),
            (IVec2::new(middle.start, 0), IVec2::NEG_X),
            (rows().next().map_or(IVec2::ZERO, |first| across(first, 0)), IVec2::NEG_Y),
        ];
        if self.shore == Shore::Lake {
            // The road goes round the lake, from the end of the quay.
            ends[1] = (IVec2::new(middle.end, WATER_ROW), IVec2::X);
        }
        let quarters = (libm::atan2(self.axes.u.y, self.axes.u.x) / FRAC_PI_2).round() as i32;
        ends.rotate_right(quarters.rem_euclid(4) as usize);
        ends.map(|(end, way)| {
            (self.point(end), (self.point(end) - self.point(end - way)).normalize())
        })
    }

    /// The natural water, which stops just short of the quays' walls.
    pub fn waterfront(&self, streets: &StreetsStyle) -> Option<Waterfront> {
        let margin = streets.street.half() + 3.0;
        let columns = 1 - 2 * MOST..=2 * MOST;
        let shore = columns.map(|column| self.spacing / 2.0 + self.bend(column) + margin).collect();
        let river_width =
            (self.shore == Shore::River).then_some(self.water_row_depth - 2.0 * margin);
        (self.shore != Shore::Dry).then_some(Waterfront {
            axes: self.axes,
            shore,
            step: self.spacing,
            river_width,
        })
    }

    /// Its districts, from the core outwards.
    pub fn districts(&self, zoning: &Zoning, rng: &mut Rng) -> Vec<(DistrictKind, Parcel)> {
        let all = self
            .rows
            .iter()
            .flat_map(|(&row, columns)| columns.clone().map(move |x| IVec2::new(x, row)));
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|district| district.length_squared());
        let district = |at: IVec2| {
            let corners = self.corners(at);
            let heart = middle(&corners);
            let streets = (0..4).map(|side| self.street(at, side)).collect();
            let is_old = at == IVec2::ZERO
                || self.shore != Shore::Dry && at.y < WATER_ROW && self.ring(heart) == 0;
            let kind = match () {
                _ if self.is_water(at) => DistrictKind::Water,
                _ if is_old => DistrictKind::OldTown,
                _ => zoning.choose(self.ring(heart).max(1), libm::atan2(heart.y, heart.x), rng),
            };
            (kind, Parcel { corners: corners.into(), streets })
        };
        all.into_iter().map(district).collect()
    }

    /// The ring of districts that a web would have at a point.
    fn ring(&self, point: DVec2) -> usize {
        let shares = ring_shares(self.kind);
        shares
            .partition_point(|share| share * self.radius * 0.95 < point.length())
            .min(shares.len() - 1)
    }

    /// The street along one side of a district. Its neighbour says the same.
    fn street(&self, district: IVec2, side: usize) -> Option<StreetKind> {
        let ([start, end], beyond) =
            ([side, (side + 1) % 4].map(|i| district + SIDES[i].0), district + SIDES[side].1);
        let wet_sides = [district, beyond].into_iter().filter(|&it| self.is_water(it)).count();
        if !self.has(beyond) || wet_sides == 2 && self.shore == Shore::Lake {
            return None;
        }
        let is_main = if start.x == end.x { start.x % 2 != 0 } else { start.y % 2 != 0 };
        let ring = self.ring(self.point(start).midpoint(self.point(end)));
        Some(match (self.kind, ring, is_main) {
            _ if wet_sides == 1 => StreetKind::Street,
            (SettlementKind::City, 1..=2, true) => StreetKind::Avenue,
            (SettlementKind::City, 2, _) | (SettlementKind::City, 3, true) | (_, 0 | 1, _) => {
                StreetKind::Street
            }
            _ => StreetKind::Road,
        })
    }
}

/// Where each side of a district begins, and the way to the neighbour beyond it.
const SIDES: [(IVec2, IVec2); 4] = [
    (IVec2::ZERO, IVec2::NEG_Y),
    (IVec2::X, IVec2::X),
    (IVec2::ONE, IVec2::Y),
    (IVec2::Y, IVec2::NEG_X),
];
