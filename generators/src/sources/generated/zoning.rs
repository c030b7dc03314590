//! What each district is for.

use std::f64::consts::{PI, TAU};

use burgage_core::Rng;

use crate::{
    kinds::{DistrictKind, SettlementKind},
    style::city::SettlementsStyle,
};

pub(crate) struct Zoning<'a> {
    pub kind: SettlementKind,
    pub rules: &'a SettlementsStyle,
    /// The bearing of the towers from the core, and that of the industry from the towers.
    pub towers: f64,
    pub works: f64,
}

impl Zoning<'_> {
    /// For a district of a ring, from 1, at a bearing from the core.
    pub fn choose(&self, ring: usize, bearing: f64, rng: &mut Rng) -> DistrictKind {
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
