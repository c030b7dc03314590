//! The districts between a site's rings and spokes.

use std::f64::consts::{PI, TAU};

use burgage_core::Rng;

use super::{Cell, SettlementKind, Site, StreetKind};
use crate::city::{plane::middle, style::SettlementsStyle};

/// The character of a part of a town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DistrictKind {
    /// Crooked lanes and narrow houses round a market square.
    OldTown,
    /// Offices and towers.
    Centre,
    /// Flats round courtyards.
    Perimeter,
    /// Rows of houses with gardens behind.
    Terraces,
    /// Detached houses in gardens.
    Suburb,
    /// Sheds in yards.
    Industry,
    /// Cottages in large gardens.
    Village,
    /// Lawns, paths and trees.
    Park,
}

/// A site's districts, from the core outwards.
pub(super) fn districts(
    site: &Site,
    rules: &SettlementsStyle,
    rng: &mut Rng,
) -> Vec<(DistrictKind, Cell)> {
    let core = &site.rings[0];
    let zoning =
        Zoning { kind: site.kind, rules, towers: rng.range(0.0, TAU), works: rng.range(1.5, 4.8) };
    let first = if site.kind == SettlementKind::Village {
        DistrictKind::Village
    } else {
        DistrictKind::OldTown
    };
    let mut all = vec![(
        first,
        Cell { corners: core.clone(), streets: vec![ring_street(site, 0); core.len()] },
    )];
    for (index, pair) in site.rings.windows(2).enumerate() {
        let (inner, outer, ring) = (&pair[0], &pair[1], index + 1);
        let ratio = outer.len() / inner.len();
        let foot = |spoke: usize| {
            let [a, b] = [0, 1].map(|next| inner[(spoke / ratio + next) % inner.len()]);
            if spoke.is_multiple_of(ratio) { a } else { a.midpoint(b) }
        };
        for spoke in 0..outer.len() {
            let next = (spoke + 1) % outer.len();
            let cell = Cell {
                corners: vec![foot(spoke), outer[spoke], outer[next], foot(next)],
                streets: vec![
                    Some(spoke_street(site, ring, spoke)),
                    ring_street(site, ring),
                    Some(spoke_street(site, ring, next)),
                    ring_street(site, ring - 1),
                ],
            };
            let heart = middle(&cell.corners);
            all.push((zoning.choose(ring, libm::atan2(heart.y, heart.x), rng), cell));
        }
    }
    all
}

fn ring_street(site: &Site, ring: usize) -> Option<StreetKind> {
    Some(match (site.kind, ring) {
        _ if ring + 1 == site.rings.len() => return None,
        (SettlementKind::City, 0 | 2) => StreetKind::Avenue,
        (SettlementKind::City, 1) | (SettlementKind::Town, 0) => StreetKind::Street,
        _ => StreetKind::Road,
    })
}

fn spoke_street(site: &Site, ring: usize, spoke: usize) -> StreetKind {
    let main = spoke.is_multiple_of(site.rings[ring].len() / site.rings[0].len());
    match (site.kind, ring, main) {
        (SettlementKind::City, ..=2, true) => StreetKind::Avenue,
        (SettlementKind::City, ..=2, false)
        | (SettlementKind::City, 3, true)
        | (SettlementKind::Town, 1, _) => StreetKind::Street,
        _ => StreetKind::Road,
    }
}

struct Zoning<'a> {
    kind: SettlementKind,
    rules: &'a SettlementsStyle,
    /// The bearing of the towers from the core, and that of the industry from the towers.
    towers: f64,
    works: f64,
}

impl Zoning<'_> {
    fn choose(&self, ring: usize, bearing: f64, rng: &mut Rng) -> DistrictKind {
        let within =
            |aim: f64, share: f64| ((bearing - aim + PI).rem_euclid(TAU) - PI).abs() < share * PI;
        let industrial = within(self.towers + self.works, self.rules.industry);
        let (green, luck) = (rng.chance(self.rules.parks), rng.unit());
        match (self.kind, ring) {
            (SettlementKind::Village, _) => DistrictKind::Village,
            (SettlementKind::Town, 1) if luck < 0.25 => DistrictKind::Perimeter,
            (SettlementKind::Town, 1) => DistrictKind::Terraces,
            (SettlementKind::Town, _) | (_, 3..) if industrial => DistrictKind::Industry,
            (SettlementKind::Town, _) => DistrictKind::Suburb,
            (_, 1) if within(self.towers, self.rules.centre) => DistrictKind::Centre,
            (_, 2 | 3) if green => DistrictKind::Park,
            (_, 1) => DistrictKind::Perimeter,
            (_, 2) if luck < 0.7 || within(self.towers, self.rules.centre) => {
                DistrictKind::Perimeter
            }
            (_, 2) => DistrictKind::Terraces,
            (_, 3) if luck < 0.35 => DistrictKind::Terraces,
            _ => DistrictKind::Suburb,
        }
    }
}
