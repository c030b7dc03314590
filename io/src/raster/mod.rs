//! Elevation from SRTM tiles and GeoTIFF, read piece by piece as it is sampled.

mod geotiff;
mod hgt;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use glam::{DAffine2, DVec2, IVec2};
use quick_cache::{Weighter, unsync::Cache};

use crate::{geo::crs::Crs, map::MapFileError};

/// The most bytes of samples that are kept.
const KEPT: u64 = 160 << 20;
const METRES_A_DEGREE: f64 = 111_000.0;
/// No land is outside these heights, so a value that is marks a void.
const ON_EARTH: std::ops::Range<f32> = -500.0..9000.0;

/// The samples of a piece of a raster, row by row, and how many a row has.
type Piece = (Arc<[f32]>, usize);

struct Raster {
    path: PathBuf,
    size: IVec2,
    crs: Crs,
    /// From its own coordinates to columns and rows, with samples on whole numbers.
    to_samples: DAffine2,
    /// About the metres between samples.
    cell: f64,
    piece_size: IVec2,
    read_piece: Box<dyn FnMut(u32) -> Result<Piece, String>>,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<(usize, u32), Piece> for ByBytes {
    fn weight(&self, _: &(usize, u32), piece: &Piece) -> u64 {
        4 * piece.0.len() as u64
    }
}

/// Several rasters as one surface.
pub struct Elevation {
    rasters: Vec<Raster>,
    pieces: Cache<(usize, u32), Piece, ByBytes>,
    /// The last that was used, which is kept however large it is.
    last: Option<((usize, u32), Piece)>,
}

impl Raster {
    fn open(path: &Path) -> Result<Self, MapFileError> {
        let raster = match crate::map::first_bytes(path)? {
            [b'I', b'I', 42 | 43, 0] | [b'M', b'M', 0, 42 | 43] => geotiff::open(path),
            _ => hgt::open(path),
        };
        raster.map_err(|fault| MapFileError::content(path, fault))
    }

    /// A place as a column and a row, and how many samples within the edge that is.
    fn locate(&self, degrees: DVec2) -> Option<(DVec2, f64)> {
        let at = self.to_samples.transform_point2(self.crs.own(degrees)?);
        Some((at, (at + 0.5).min(self.size.as_dvec2() - 0.5 - at).min_element()))
    }
}

impl Elevation {
    /// Reads their headers. Heights are read as they are asked for.
    pub fn open(paths: &[PathBuf]) -> Result<Self, MapFileError> {
        let rasters = paths.iter().map(|path| Raster::open(path)).collect::<Result<_, _>>()?;
        Ok(Self { rasters, pieces: Cache::with_weighter(KEPT, ByBytes), last: None })
    }

    /// The metres between the samples of the finest, unless there is none.
    pub fn cell(&self) -> Option<f64> {
        self.rasters.iter().map(|raster| raster.cell).reduce(f64::min)
    }

    /// Whether any of them reaches a longitude and latitude.
    pub fn covers(&self, degrees: DVec2) -> bool {
        self.rasters.iter().any(|raster| raster.locate(degrees).is_some_and(|it| it.1 >= 0.0))
    }

    /// Each raster fades out towards its edge and a finer one counts for more, so they join with
    /// no step. Beyond them all, the nearest edge carries on.
    pub fn height(&mut self, degrees: DVec2) -> Result<f64, MapFileError> {
        let weighed =
            Vec::from_iter(self.rasters.iter().enumerate().filter_map(|(index, raster)| {
                let (at, within) = raster.locate(degrees)?;
                let fade = if within < 0.0 {
                    (1.0 - within).powi(-6)
                } else {
                    (1.0 + within.min(8.0)).powi(2)
                };
                Some((index, at, fade / raster.cell.powi(2)))
            }));
        let least = weighed.iter().map(|it| it.2).fold(0.0, f64::max) / 1e3;
        let mut sum = DVec2::ZERO;
        for (index, at, weight) in weighed.into_iter().filter(|it| it.2 > least) {
            let at = at.clamp(DVec2::ZERO, (self.rasters[index].size - 1).as_dvec2());
            for corner in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|it| it + at.as_ivec2())
            {
                let share = (1.0 - (corner.as_dvec2() - at).abs()).element_product();
                if share > 0.0 {
                    sum += self.filled(index, corner)? * share * weight;
                }
            }
        }
        Ok(if sum.y > 0.0 { sum.x / sum.y } else { 0.0 })
    }

    /// A sample times how far it is trusted, and that trust. A void is filled from the nearest
    /// sample in each of eight directions, and gives way to any other raster.
    fn filled(&mut self, raster: usize, at: IVec2) -> Result<DVec2, MapFileError> {
        if let Some(height) = self.sample(raster, at)? {
            return Ok(DVec2::new(height, 1.0));
        }
        let (mut sum, last) = (DVec2::ZERO, self.rasters[raster].size - 1);
        for way in (0..9).filter(|&i| i != 4).map(|i| IVec2::new(i % 3 - 1, i / 3 - 1)) {
            let steps = std::iter::successors(Some(1), |&step: &i32| Some(step + 1 + step / 3));
            for step in steps.take_while(|&step| step <= 2 * last.max_element()) {
                let other = (at + way * step).clamp(IVec2::ZERO, last);
                if let Some(height) = self.sample(raster, other)? {
                    sum += DVec2::new(height, 1.0) / (other - at).as_dvec2().length_squared();
                    break;
                }
            }
        }
        Ok(if sum.y > 0.0 { sum / sum.y * sum.y.min(1.0) } else { sum })
    }

    fn sample(&mut self, index: usize, at: IVec2) -> Result<Option<f64>, MapFileError> {
        let raster = &mut self.rasters[index];
        let (piece, within) = (at / raster.piece_size, at % raster.piece_size);
        let across = (raster.size.x + raster.piece_size.x - 1) / raster.piece_size.x;
        let key = (index, (piece.y * across + piece.x) as u32);
        let (_, (samples, columns)) = match &mut self.last {
            Some(last) if last.0 == key => last,
            last => {
                let piece =
                    self.pieces.get(&key).cloned().map_or_else(|| (raster.read_piece)(key.1), Ok);
                let piece = piece.map_err(|fault| MapFileError::content(&raster.path, fault))?;
                self.pieces.insert(key, piece.clone());
                last.insert((key, piece))
            }
        };
        let sample = samples.get(within.y as usize * *columns + within.x as usize);
        Ok(sample.filter(|height| ON_EARTH.contains(height)).map(|&height| height.into()))
    }
}
