//! The natural land: hills, rivers, fields and woods, before anything is built on it.

pub(crate) mod cover;
pub(crate) mod landform;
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
    relief::Relief,
};

/// The natural land in one area. Every one that holds a point gives the same answers there.
#[derive(Clone)]
pub(crate) enum Land {
    /// A meadow at y = 0.
    Level,
    /// With the landforms of the settlements that shape it.
    Wild(Arc<(Relief, Countryside)>, Vec<Arc<Landform>>),
}

impl Land {
    /// The same land, with only what shapes a part of its area.
    pub fn narrowed(&self, area: Rect) -> Self {
        let Self::Wild(wild, landforms) = self else { return Self::Level };
        let near = landforms.iter().filter(|landform| landform.reaches(area));
        Self::Wild(wild.clone(), near.cloned().collect())
    }

    pub fn spot(&self, point: DVec2) -> Spot {
        let (height, from_town) = match self {
            Self::Level => (0.0, f64::MAX),
            Self::Wild(wild, landforms) => wild.0.at(point, landforms),
        };
        Spot { height, from_town, from_road: f64::MAX }
    }

    pub fn cover(&self, point: DVec2, spot: Spot) -> Cover {
        match self {
            Self::Level => Cover::Cleared,
            Self::Wild(wild, _) => wild.1.cover(point, spot),
        }
    }

    pub fn material(&self, point: DVec2, spot: Spot, style: &LandStyle) -> Material {
        match self {
            Self::Level => style.meadow.0,
            Self::Wild(wild, _) => wild.1.material(point, spot, style),
        }
    }

    /// No ground is higher than this.
    pub fn highest(&self) -> f64 {
        match self {
            Self::Level => 0.0,
            Self::Wild(wild, _) => wild.0.highest(),
        }
    }

    /// Whether nothing is strewn in an area, and it needs no fine grid: it is level, or all town.
    pub fn is_tame(&self, area: Rect) -> bool {
        match self {
            Self::Level => true,
            Self::Wild(_, landforms) => landforms.iter().any(|landform| landform.covers(area)),
        }
    }
}
