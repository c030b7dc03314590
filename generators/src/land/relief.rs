use std::sync::Arc;

use glam::{DVec2, FloatExt};

use super::{
    landform::{HIGHEST_HILL, Landform},
    noise::Noise,
};
use crate::style::city::LandStyle;

/// All rivers and lakes lie at this height.
pub(crate) const WATER_LEVEL: f64 = 0.0;
pub(crate) const LOWEST_BED: f64 = -4.0;
const FLOOD_PLAIN: f64 = 3.5;

/// Rivers follow the zero line of a field, so they never end. These are values of that field.
const SHORE: f64 = 0.011;
const BANK_TOP: f64 = 0.028;
const VALLEY_SIDE: f64 = 0.3;
const DRY: f64 = 0.14;
/// A settlement's own lake has a shore that is as steep as that of a river of twice this width.
const LAKE_SHORE: f64 = 24.0;
/// The ground is a settlement's own this far beyond its outline, and is wild again from the next.
const APRON: f64 = 50.0;
const SLOPE_END: f64 = 300.0;

/// The shape of the land before roads are laid on it.
#[derive(Clone, Debug)]
pub(crate) struct Relief {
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
        self.hill_height.max(HIGHEST_HILL) + 30.0
    }

    /// Positive on one bank of the rivers and negative on the other.
    pub fn bank(&self, point: DVec2) -> f64 {
        let [broad, bends, wiggles] = &self.rivers;
        broad.at(point) + 0.24 * bends.at(point) + 0.045 * wiggles.at(point)
    }

    /// The height at a point, and how far it lies outside the nearest of these settlements.
    pub fn at(&self, point: DVec2, landforms: &[Arc<Landform>]) -> (f64, f64) {
        let (mut bank, mut lakeside, mut wildness) = (self.bank(point), f64::MAX, 1.0);
        let mut nearest: Option<(&Landform, f64)> = None;
        for landform in landforms {
            let local = point - landform.centre;
            let beyond = local.length() - landform.radius;
            if beyond >= Landform::SWAY {
                continue;
            }
            // Rivers bend round a town or into its own channel, and hills keep back from it.
            let mut own = (landform.bank * bank).max(DRY);
            if let Some(waterfront) = &landform.waterfront {
                match waterfront.river_width {
                    Some(width) => {
                        let across = 1.0 - 2.0 * waterfront.offshore(local) / width;
                        own = (SHORE * across).clamp(-DRY, DRY);
                    }
                    None => lakeside = SHORE * (1.0 + landform.inland(local) / LAKE_SHORE),
                }
            }
            let sway = beyond.smoothstep(Landform::SWAY, 0.0);
            bank = bank.lerp(landform.bank * own, sway);
            wildness *= 1.0 - sway;
            if nearest.is_none_or(|(_, least)| beyond < least) {
                nearest = Some((landform, beyond));
            }
        }
        let lakes = || (self.lakes.at(point) - self.lake_threshold).max(0.0) * wildness;
        let lake = if wildness > 0.0 { lakes() } else { 0.0 };
        let inland = (bank.abs() - 1.6 * lake).min(lakeside);
        let nearest = nearest.filter(|(_, beyond)| *beyond < SLOPE_END);
        let outside = nearest.map_or(f64::MAX, |(landform, _)| landform.distance(point));
        if inland < SHORE {
            let depth = 1.0 - inland.smoothstep(-SHORE, 3.0 * SHORE) * 2.0;
            return (WATER_LEVEL + LOWEST_BED * depth, outside);
        }
        let Some((landform, _)) = nearest else {
            return (self.wild(point, inland, wildness), outside);
        };
        // Banks are upright in a town, and ease off outside it.
        let steepness = 1.0 / (outside / APRON).clamp(0.01, 1.0);
        let own = landform.ground(point - landform.centre) * climb(inland, steepness);
        if outside <= APRON {
            return (own, outside);
        }
        let share = outside.smoothstep(APRON, SLOPE_END);
        (own.lerp(self.wild(point, inland, wildness), share), outside)
    }

    fn wild(&self, point: DVec2, inland: f64, wildness: f64) -> f64 {
        let [ranges, hills, knolls, bumps] = &self.hills;
        let rise = ranges.at(point) + 0.42 * hills.at(point) + 0.11 * knolls.at(point);
        let upland =
            rise.smoothstep(-0.55, 0.85) * self.hill_height * f64::lerp(0.22, 1.0, wildness);
        WATER_LEVEL
            + (FLOOD_PLAIN + 0.9 * bumps.at(point)) * climb(inland, 1.0)
            + upland * inland.smoothstep(SHORE, VALLEY_SIDE)
    }
}

/// The share of a bank's height that has been reached.
fn climb(inland: f64, steepness: f64) -> f64 {
    let share = (steepness * (inland - SHORE) / (BANK_TOP - SHORE)).min(1.0);
    share * (2.0 - share)
}
