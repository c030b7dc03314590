//! Main streets as rings and spokes.

use std::f64::consts::TAU;

use burgage_core::Rng;
use glam::DVec2;

use super::{parcel::Parcel, zoning::Zoning};
use crate::{
    kinds::{DistrictKind, SettlementKind, StreetKind},
    polygon::{Ring, middle, unit_at},
};

/// A ring whose sides would be longer than this gets twice the spokes.
const LONGEST_SIDE: f64 = 600.0;

pub(crate) struct Web {
    /// Where spokes meet rings, from the core's ring to the outline. Each ring has as many corners
    /// as the one before, or twice as many.
    rings: Vec<Ring>,
    /// Of its two and its three lobes.
    pub phases: [f64; 2],
}

impl Web {
    /// Rings round the origin that grow more lopsided towards the edge.
    pub fn new(radius: f64, spokes: usize, shares: &[f64], rng: &mut Rng) -> Self {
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
        Self { rings: shares.iter().map(ring).collect(), phases }
    }

    pub fn outline(&self) -> &[DVec2] {
        &self.rings[self.rings.len() - 1]
    }

    /// The ends of the spokes that point most nearly along +x, +z, −x and −z, and their directions.
    pub fn gates(&self) -> [(DVec2, DVec2); 4] {
        let spokes = self.rings[0].len();
        let corner = |ring: &[DVec2], spoke: usize| ring[spoke * ring.len() / spokes];
        [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|way| {
            let aim = |spoke: usize| corner(self.outline(), spoke).normalize().dot(way);
            let spoke = (0..spokes).max_by(|&a, &b| aim(a).total_cmp(&aim(b))).unwrap_or(0);
            let end = corner(self.outline(), spoke);
            (end, (end - corner(&self.rings[self.rings.len() - 2], spoke)).normalize())
        })
    }

    /// Its districts, from the core outwards.
    pub fn districts(&self, zoning: &Zoning, rng: &mut Rng) -> Vec<(DistrictKind, Parcel)> {
        let (core, kind) = (&self.rings[0], zoning.kind);
        let first = if kind == SettlementKind::Village {
            DistrictKind::Village
        } else {
            DistrictKind::OldTown
        };
        let mut all = vec![(
            first,
            Parcel { corners: core.clone(), streets: vec![self.ring_street(kind, 0); core.len()] },
        )];
        for (index, pair) in self.rings.windows(2).enumerate() {
            let (inner, outer, ring) = (&pair[0], &pair[1], index + 1);
            let ratio = outer.len() / inner.len();
            let foot = |spoke: usize| {
                let [a, b] = [0, 1].map(|next| inner[(spoke / ratio + next) % inner.len()]);
                if spoke.is_multiple_of(ratio) { a } else { a.midpoint(b) }
            };
            for spoke in 0..outer.len() {
                let next = (spoke + 1) % outer.len();
                let parcel = Parcel {
                    corners: vec![foot(spoke), outer[spoke], outer[next], foot(next)],
                    streets: vec![
                        Some(self.spoke_street(kind, ring, spoke)),
                        self.ring_street(kind, ring),
                        Some(self.spoke_street(kind, ring, next)),
                        self.ring_street(kind, ring - 1),
                    ],
                };
                let heart = middle(&parcel.corners);
                all.push((zoning.choose(ring, libm::atan2(heart.y, heart.x), rng), parcel));
            }
        }
        all
    }

    fn ring_street(&self, kind: SettlementKind, ring: usize) -> Option<StreetKind> {
        Some(match (kind, ring) {
            _ if ring + 1 == self.rings.len() => return None,
            (SettlementKind::City, 0 | 2) => StreetKind::Avenue,
            (SettlementKind::City, 1) | (SettlementKind::Town, 0) => StreetKind::Street,
            _ => StreetKind::Road,
        })
    }

    fn spoke_street(&self, kind: SettlementKind, ring: usize, spoke: usize) -> StreetKind {
        let main = spoke.is_multiple_of(self.rings[ring].len() / self.rings[0].len());
        match (kind, ring, main) {
            (SettlementKind::City, ..=2, true) => StreetKind::Avenue,
            (SettlementKind::City, ..=2, false)
            | (SettlementKind::City, 3, true)
            | (SettlementKind::Town, 1, _) => StreetKind::Street,
            _ => StreetKind::Road,
        }
    }
}
