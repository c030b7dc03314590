use std::sync::Arc;

use glam::DVec2;

use super::noise::Noise;
use crate::city::{
    plane::{blend, ramp},
    style::LandStyle,
    towns::{ROADBED, Site},
};

/// All rivers and lakes lie at this height.
pub(in crate::city) const WATER_LEVEL: f64 = 0.0;
pub(super) const LOWEST_BED: f64 = -4.0;
const FLOOD_PLAIN: f64 = 3.5;

/// Rivers follow the zero line of a field, so they never end. These are values of that field.
const SHORE: f64 = 0.011;
const BANK_TOP: f64 = 0.028;
const VALLEY_SIDE: f64 = 0.3;
const DRY: f64 = 0.14;

/// The shape of the land before roads are laid on it.
#[derive(Clone, Debug)]
pub(in crate::city) struct Relief {
    rivers: [Noise; 3],
    lakes: Noise,
    hills: [Noise; 4],
    hill_height: f64,
    lake_threshold: f64,
}

impl Relief {
    pub fn new(seed: u64, style: &LandStyle) -> Self {
        let noise = |salt, wavelength| Noise::new(seed, salt, wavelength);
        Self {
            rivers: [noise(1, 4200.0), noise(2, 1100.0), noise(3, 330.0)],
            lakes: noise(4, 2100.0),
            hills: [noise(5, 1700.0), noise(6, 640.0), noise(7, 230.0), noise(8, 70.0)],
            hill_height: style.hill_height,
            lake_threshold: 0.72 - 0.8 * style.lakes,
        }
    }

    /// No ground is higher than this, levelled or not.
    pub fn highest(&self) -> f64 {
        self.hill_height + 30.0
    }

    /// Positive on one bank of the rivers and negative on the other.
    pub fn bank(&self, point: DVec2) -> f64 {
        let [broad, bends, wiggles] = &self.rivers;
        broad.at(point) + 0.24 * bends.at(point) + 0.045 * wiggles.at(point)
    }

    /// The height at a point, and how far it lies outside the nearest of these sites.
    pub fn at(&self, point: DVec2, sites: &[Arc<Site>]) -> (f64, f64) {
        let (mut bank, mut wildness) = (self.bank(point), 1.0);
        let mut nearest: Option<(&Site, f64)> = None;
        for site in sites {
            let beyond = point.distance(site.centre) - site.radius;
            if beyond < Site::SWAY {
                // Rivers bend round a town, and hills keep back from it.
                let sway = ramp(Site::SWAY, 0.0, beyond);
                bank = blend(bank, site.bank * (site.bank * bank).max(DRY), sway);
                wildness *= 1.0 - sway;
                if nearest.is_none_or(|(_, least)| beyond < least) {
                    nearest = Some((site, beyond));
                }
            }
        }
        let Some((site, _)) = nearest.filter(|(_, beyond)| *beyond < Site::SLOPE_END) else {
            return (self.wild(point, bank, wildness), f64::MAX);
        };
        let outside = site.distance(point);
        let level = site.level - ROADBED;
        if outside <= Site::APRON {
            return (level, outside);
        }
        let share = ramp(Site::APRON, Site::SLOPE_END, outside);
        (blend(level, self.wild(point, bank, wildness), share), outside)
    }

    fn wild(&self, point: DVec2, bank: f64, wildness: f64) -> f64 {
        let lake = (self.lakes.at(point) - self.lake_threshold).max(0.0) * wildness;
        let inland = bank.abs() - 1.6 * lake;
        if inland < SHORE {
            return WATER_LEVEL + LOWEST_BED * (1.0 - ramp(-SHORE, 3.0 * SHORE, inland) * 2.0);
        }
        let [ranges, hills, knolls, bumps] = &self.hills;
        let rise = ranges.at(point) + 0.42 * hills.at(point) + 0.11 * knolls.at(point);
        let upland = ramp(-0.55, 0.85, rise) * self.hill_height * blend(0.22, 1.0, wildness);
        let climb = ((inland - SHORE) / (BANK_TOP - SHORE)).min(1.0);
        WATER_LEVEL
            + (FLOOD_PLAIN + 0.9 * bumps.at(point)) * climb * (2.0 - climb)
            + upland * ramp(SHORE, VALLEY_SIDE, inland)
    }
}
