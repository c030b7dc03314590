//! SRTM tiles: plain, zipped or gzipped.

use std::{fs::File, io::Read, path::Path};

use glam::{DAffine2, DVec2, IVec2};

use super::{METRES_A_DEGREE, Raster};
use crate::geo::crs::Crs;

/// The samples along a side, at 3 and at 1 arc second.
const SIDES: [usize; 2] = [1201, 3601];

pub(super) fn open(path: &Path) -> Result<Raster, String> {
    let (name, bytes) =
        unpacked(path).map_err(|error| format!("it is damaged or cut short: {error}"))?;
    let side = SIDES.into_iter().find(|side| 2 * side * side == bytes.len()).ok_or(
        "it is neither a GeoTIFF nor a whole SRTM tile, which has 1201 or 3601 samples a side",
    )?;
    let corner = corner_named(&name)
        .or(corner_named(&path.file_name().unwrap_or_default().to_string_lossy()));
    let corner = corner
        .ok_or("an SRTM tile must be named after its south-west corner, as N49E011.hgt is")?;
    let (steps, source) = ((side - 1) as f64, path.to_owned());
    let read_piece = move |_| {
        let (_, bytes) = unpacked(&source).map_err(|error| error.to_string())?;
        Ok((
            bytes.as_chunks().0.iter().map(|&pair| i16::from_be_bytes(pair).into()).collect(),
            side,
        ))
    };
    Ok(Raster {
        path: path.into(),
        size: IVec2::splat(side as i32),
        crs: Crs::default(),
        to_samples: DAffine2::from_scale(DVec2::new(steps, -steps))
            * DAffine2::from_translation(-corner - DVec2::Y),
        cell: METRES_A_DEGREE / steps,
        piece_size: IVec2::splat(side as i32),
        read_piece: Box::new(read_piece),
    })
}

/// Its name within an archive, and its bytes.
fn unpacked(path: &Path) -> std::io::Result<(String, Vec<u8>)> {
    let (most, mut bytes) = (2 * (SIDES[1] as u64).pow(2) + 1, Vec::new());
    if !crate::map::first_bytes(path).is_ok_and(|first| first.starts_with(b"PK")) {
        crate::map::unpacking(File::open(path)?)?.take(most).read_to_end(&mut bytes)?;
        return Ok((String::new(), bytes));
    }
    let mut archive = zip::ZipArchive::new(File::open(path)?)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry
            .enclosed_name()
            .and_then(|it| Some(it.file_name()?.to_string_lossy().to_lowercase()));
        if let Some(name) = name.filter(|name| name.ends_with(".hgt") && !name.starts_with('.')) {
            entry.take(most).read_to_end(&mut bytes)?;
            return Ok((name, bytes));
        }
    }
    Ok((String::new(), bytes))
}

/// The longitude and latitude in a name such as `N49E011.SRTMGL1.hgt`.
fn corner_named(name: &str) -> Option<DVec2> {
    let part = |text: &[u8], signs: &[u8; 2]| {
        let sign =
            [1.0, -1.0][signs.iter().position(|sign| sign.eq_ignore_ascii_case(&text[0]))?];
        Some(sign * f64::from(str::from_utf8(&text[1..]).ok()?.parse::<u8>().ok()?))
    };
    name.as_bytes()
        .windows(7)
        .find_map(|it| Some(DVec2::new(part(&it[3..], b"EW")?, part(&it[..3], b"NS")?)))
}
