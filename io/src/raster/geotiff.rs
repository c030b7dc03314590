//! GeoTIFF, by strips or by tiles.

use std::{fs::File, io::BufReader, path::Path};

use glam::{DAffine2, DVec2, IVec2};
use tiff::{
    ColorType, TiffError,
    decoder::{Decoder, DecodingResult},
    tags::Tag,
};

use super::{METRES_A_DEGREE, Raster};
use crate::geo::crs::Crs;

/// Keys of the GeoTIFF standard.
const RASTER_TYPE: u16 = 1025;
const GEOGRAPHIC_CRS: u16 = 2048;
const PROJECTED_CRS: u16 = 3072;
const VERTICAL_UNITS: u16 = 4099;
const PIXEL_IS_POINT: u16 = 2;

const NO_PLACE: &str =
    "it does not say where on the earth it is; give it an EPSG code, as `gdalwarp -t_srs` does";

fn fault(error: TiffError) -> String {
    match error {
        TiffError::LimitsExceeded => {
            "a strip of it is over 256 MB; tile it with `gdal_translate -co TILED=YES`".into()
        }
        TiffError::UnsupportedError(what) => format!("{what}; save it with deflate or LZW"),
        other => format!("it is a TIFF, but is damaged or cut short: {other}"),
    }
}

pub(super) fn open(path: &Path) -> Result<Raster, String> {
    let file = File::open(path).map_err(|error| error.to_string())?;
    let mut tiff = Decoder::new(BufReader::new(file)).map_err(fault)?;
    if !matches!(tiff.colortype().map_err(fault)?, ColorType::Gray(_)) {
        return Err("it has several bands, as a picture does; give one band of heights".into());
    }
    let keys = tiff.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).map_err(|_| NO_PLACE)?;
    let key =
        |id| keys.as_chunks::<4>().0.iter().skip(1).find(|it| it[..2] == [id, 0]).map(|it| it[3]);
    let code = key(PROJECTED_CRS).or(key(GEOGRAPHIC_CRS)).ok_or(NO_PLACE)?;
    let crs = Crs::of(code).ok_or(NO_PLACE)?;

    let mut numbers = |tag| tiff.get_tag_f64_vec(tag).unwrap_or_default();
    let tags = [Tag::ModelTransformationTag, Tag::ModelPixelScaleTag, Tag::ModelTiepointTag];
    let from_pixels = match tags.map(&mut numbers).each_ref().map(Vec::as_slice) {
        [&[a, b, _, x, c, d, _, y, ..], _, _] => DAffine2::from_cols_array(&[a, c, b, d, x, y]),
        [_, &[across, down, ..], &[column, row, _, x, y, ..]] => DAffine2::from_cols_array(&[
            across,
            0.0,
            0.0,
            -down,
            x - column * across,
            y + row * down,
        ]),
        _ => return Err(NO_PLACE.into()),
    };
    // The sample of a pixel that is an area lies in its middle.
    let half = if key(RASTER_TYPE) == Some(PIXEL_IS_POINT) { 0.0 } else { 0.5 };
    let from_samples = from_pixels * DAffine2::from_translation(DVec2::splat(half));
    let whole = |(x, y): (u32, u32)| IVec2::new(x.min(1 << 29) as i32, y.min(1 << 29) as i32);
    let (size, piece_size) =
        (whole(tiff.dimensions().map_err(fault)?), whole(tiff.chunk_dimensions()));
    let degrees =
        |at: DVec2| crs.degrees(from_samples.transform_point2(size.as_dvec2() / 2.0 + at));
    let cell =
        degrees(DVec2::ZERO).zip(degrees(DVec2::Y)).map(|(a, b)| a.distance(b) * METRES_A_DEGREE);
    let cell =
        cell.filter(|&cell| cell > 0.0 && from_samples.inverse().is_finite()).ok_or(NO_PLACE)?;

    let void = tiff
        .get_tag_ascii_string(Tag::GdalNodata)
        .ok()
        .and_then(|it| it.trim().parse::<f32>().ok());
    let metres = if matches!(key(VERTICAL_UNITS), Some(9002 | 9003)) { 0.3048 } else { 1.0 };
    let read_piece = move |piece| {
        let heights = floats(tiff.read_chunk(piece).map_err(fault)?).into_iter();
        let heights =
            heights.map(|height| if Some(height) == void { f32::NAN } else { height * metres });
        Ok((heights.collect(), tiff.chunk_data_dimensions(piece).0 as usize))
    };
    let (path, to_samples) = (path.into(), from_samples.inverse());
    Ok(Raster { path, size, crs, to_samples, cell, piece_size, read_piece: Box::new(read_piece) })
}

fn floats(samples: DecodingResult) -> Vec<f32> {
    macro_rules! cast {
        ($($sort:ident)*) => {
            match samples {
                $(DecodingResult::$sort(all) => all.into_iter().map(|one| one as f32).collect(),)*
                DecodingResult::F16(all) => all.into_iter().map(f32::from).collect(),
                DecodingResult::F32(all) => all,
            }
        };
    }
    cast!(U8 U16 U32 U64 I8 I16 I32 I64 F64)
}
