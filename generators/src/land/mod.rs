//! The natural land: hills, rivers, fields and woods, before anything is built on it.

pub(crate) mod cover;
pub(crate) mod landform;
#[allow(missing_docs, reason = "it is shared only with burgage-io")]
pub(crate) mod mapped;
pub(crate) mod noise;
pub(crate) mod relief;
pub(crate) mod scatter;

use std::sync::Arc;

use burgage_core::Material;
use glam::DVec2;

use crate::{polygon::Rect, style::city::LandStyle};
use {
    cover::{Countryside, Cover, Spot},
    landform::Landform,
    mapped::MappedLand,
    relief::{LOWEST_BED, Relief, WATER_LEVEL},
};

/// The natural land in one area. Every one that holds a point gives the same answers there.
#[derive(Clone)]
pub(crate) enum Land {
    /// A meadow at y = 0.
    Level,
    /// With the landforms of the settlements that shape it.
    Wild(Arc<(Relief, Countryside)>, Vec<Arc<Landform>>),
    Mapped(Arc<MappedLand>),
}

impl Land {
    /// The same land, with only what shapes a part of its area.
    pub fn narrowed(&self, area: Rect) -> Self {
        let Self::Wild(wild, landforms) = self else { return self.clone() };
        let near = landforms.iter().filter(|landform| landform.reaches(area));
        Self::Wild(wild.clone(), near.cloned().collect())
    }

    pub fn spot(&self, point: DVec2) -> Spot {
        let (height, from_town) = match self {
            Self::Level => (0.0, f64::MAX),
            Self::Mapped(land) => (land.height(point), f64::MAX),
            Self::Wild(wild, landforms) => wild.0.at(point, landforms),
        };
        Spot { height, from_town, from_road: f64::MAX }
    }

    pub fn cover(&self, point: DVec2, spot: Spot) -> Cover {
        match self {
            Self::Level => Cover::Cleared,
            Self::Mapped(land) => match land.cover(point) {
                Some((cover, _)) => cover,
                None if spot.from_road < 12.0 => Cover::Cleared,
                None => Cover::Meadow,
            },
            Self::Wild(wild, _) => wild.1.cover(point, spot),
        }
    }

    pub fn material(&self, point: DVec2, spot: Spot, style: &LandStyle) -> Material {
        match self {
            Self::Mapped(land) if land.is_cliff(point, spot.height) => {
                Material::ROCK.with_colour(0xa89c88)
            }
            Self::Level | Self::Mapped(_) => style.meadow.0,
            Self::Wild(wild, _) => wild.1.material(point, spot, style),
        }
    }

    /// No ground is lower than the first, or higher than the second.
    pub fn span(&self) -> [f64; 2] {
        match self {
            Self::Level => [0.0; 2],
            Self::Mapped(land) => {
                let [low, high] = land.heights.span();
                [low - MappedLand::WORKS, high + MappedLand::WORKS]
            }
            Self::Wild(wild, _) => [LOWEST_BED, wild.0.highest()],
        }
    }

    /// The level below which all ground near a point is flooded. Mapped water has its own.
    pub fn water_table(&self, point: DVec2) -> f64 {
        match self {
            Self::Mapped(land) if !land.is_open_sea(point) => f64::MIN,
            _ => WATER_LEVEL,
        }
    }

    /// Whether nothing is strewn in an area, and it needs no fine grid: it is level, or all town.
    pub fn is_tame(&self, area: Rect) -> bool {
        match self {
            Self::Level => true,
            Self::Mapped(_) => false,
            Self::Wild(_, landforms) => landforms.iter().any(|landform| landform.covers(area)),
        }
    }
}
