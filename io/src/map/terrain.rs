//! The natural ground of an import, and the tiles in which an index keeps it.

use std::collections::BTreeSet;

use burgage_generators::survey::{Heights, SHEET_SIDE, SheetKey};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::MapFileError;
use crate::{geo::projection::Projection, raster::Elevation};

/// The samples along a side of a tile.
pub(super) const TILE: i64 = 64;
/// The most samples along a side of an overview, and of what is read at once.
const MOST_SAMPLES: f64 = 256.0;
/// How far beyond the map the land is the raster's.
const HINTERLAND: f64 = 6000.0;

/// Rasters, in the world's metres.
pub(super) struct Relief {
    pub projection: Projection,
    pub elevation: Elevation,
}

/// How an index keeps its heights. Tiles lie round what is mapped, and the overview is for the rest.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Lattice {
    pub step: f64,
    pub overview: Heights,
}

impl Relief {
    pub fn is_level(&self) -> bool {
        self.elevation.cell().is_none()
    }

    pub fn metres(&self, degrees: DVec2) -> Option<DVec2> {
        // Whole millimetres are the same on every machine.
        self.projection.metres(degrees).map(|point| (point * 1e3).round() / 1e3)
    }

    pub fn height(&mut self, point: DVec2) -> Result<f64, MapFileError> {
        if self.is_level() {
            return Ok(0.0);
        }
        Ok((self.elevation.height(self.projection.degrees(point))? * 64.0).round() / 64.0)
    }

    fn heights(&mut self, area: [DVec2; 2], step: f64) -> Result<Heights, MapFileError> {
        let mut fault = Ok(());
        let heights = Heights::over(area, step, |at| match fault {
            Ok(()) => self
                .height(DVec2::from(at.map(|it| it as f64)) * step)
                .unwrap_or_else(|error| (fault = Err(error), 0.0).1) as f32,
            Err(_) => 0.0,
        });
        fault.map(|()| heights)
    }

    /// Its step is a power of two, so that the finest tiles of ground have corners on it.
    pub fn lattice(&mut self, [min, max]: [DVec2; 2]) -> Result<Option<Lattice>, MapFileError> {
        let Some(cell) = self.elevation.cell() else { return Ok(None) };
        let step = [32.0, 16.0, 8.0].into_iter().find(|&step| 2.0 * step <= cell).unwrap_or(4.0);
        let area = [min - HINTERLAND, max + HINTERLAND];
        Ok(Some(Lattice { step, overview: self.heights(area, widened(32.0, area))? }))
    }

    pub fn tile(&mut self, tile: [i64; 2], step: f64) -> Result<Vec<f32>, MapFileError> {
        let min = DVec2::from(tile.map(|it| (it * TILE) as f64)) * step;
        Ok(self.heights([min, min + (TILE - 1) as f64 * step], step)?.values)
    }
}

/// A step, doubled until an area has few enough samples.
pub(super) fn widened(mut step: f64, [min, max]: [DVec2; 2]) -> f64 {
    while (max - min).max_element() > MOST_SAMPLES * step {
        step *= 2.0;
    }
    step
}

/// The tiles that lie within a sheet's width of any of some sheets.
pub(super) fn tiles_round(sheets: &[SheetKey], step: f64) -> BTreeSet<[i64; 2]> {
    let round = |key: &SheetKey| {
        let [xs, zs] = key.map(|at| {
            [-1, 2].map(|by| (f64::from(at + by) * SHEET_SIDE / step / TILE as f64).floor() as i64)
        });
        (xs[0]..=xs[1]).flat_map(move |x| (zs[0]..=zs[1]).map(move |z| [x, z]))
    };
    sheets.iter().flat_map(round).collect()
}
