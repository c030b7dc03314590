use burgage_generators::polygon::{self, union};
use glam::DVec2;

use super::{
    FootprintReader, LengthUnit,
    document::Document,
    feature::{Feature, Polygon},
};
use crate::geo::{
    crs::{Crs, WGS_84},
    projection::{Projection, REACH, anchor_amid, quartiles, wrapped},
};

/// If most outlines span more degrees than this, about a kilometre, they are not in degrees.
const WIDEST_IN_DEGREES: f64 = 0.01;

const REPROJECT: &str = "convert it with `ogr2ogr -t_srs EPSG:4326 out.geojson in.geojson`";
const STATE_UNIT: &str =
    "if they are lengths east and north, say so with `--unit metres` or `--unit feet`";

/// How a file's coordinates become metres in the world.
pub(super) enum Placing {
    /// They are lengths east and north, of this many metres each.
    Plane(f64),
    Globe {
        crs: Crs,
        anchor: DVec2,
        projection: Projection,
    },
}

impl Placing {
    /// Decides for a whole file, which has at least one polygon, or says why that is ambiguous.
    pub fn of(document: &Document, reader: &FootprintReader) -> Result<Self, String> {
        let unknown = |name: String| format!("its crs, `{name}`, is not known; {REPROJECT}");
        let code = match (&document.systems[..], reader.unit) {
            ([_, _, ..], _) => {
                return Err(format!("the file has more than one `crs`; {REPROJECT}"));
            }
            (&[Ok(code)], _) if outranks_unit(code) => code,
            (_, Some(LengthUnit::Metres)) => return Ok(Self::Plane(1.0)),
            (_, Some(LengthUnit::Feet)) => return Ok(Self::Plane(0.3048)),
            ([named], None) => named.clone().map_err(unknown)?,
            ([], None) => WGS_84,
        };
        let crs = Crs::of(code).ok_or_else(|| unknown(format!("EPSG:{code}")))?;
        let outlines: Vec<_> = document.features.iter().flat_map(Feature::outlines).collect();
        let middle = |outline: &&[DVec2]| {
            let corners =
                outline.iter().map(|&point| crs.degrees(point)).collect::<Option<Vec<_>>>()?;
            let (min, max) = extent(&corners);
            Some((corners[0] + (min + max) / 2.0, (max - min).max_element()))
        };
        let (middles, widths): (Vec<_>, Vec<_>) = outlines.iter().filter_map(middle).unzip();
        let mut corners = outlines.iter().copied().flatten();
        if middles.len() * 2 <= outlines.len()
            && let Some(DVec2 { x, y }) = corners.find(|&&point| crs.degrees(point).is_none())
        {
            return Err(match code {
                WGS_84 => format!(
                    "coordinates such as [{x}, {y}] are not longitude and latitude, and no `crs` says \
                     what they are; {STATE_UNIT}; if latitude comes first, swap them"
                ),
                _ => format!("coordinates such as [{x}, {y}] are outside its `crs`; {REPROJECT}"),
            });
        }
        let [_, usual_width, _] = quartiles(widths.into_iter());
        if code == WGS_84 && usual_width > WIDEST_IN_DEGREES {
            let kilometres = usual_width * 111.0;
            return Err(format!(
                "read as longitude and latitude, the coordinates make buildings {kilometres:.0} km wide; {STATE_UNIT}"
            ));
        }
        let anchor = reader.anchor.unwrap_or_else(|| anchor_amid(&middles));
        Ok(Self::Globe { crs, anchor, projection: Projection::round(anchor) })
    }

    pub fn anchor(&self) -> Option<DVec2> {
        if let Self::Globe { anchor, .. } = self { Some(*anchor) } else { None }
    }

    /// A feature's polygons as `(x, z)` in metres. Halves that were cut at the antimeridian are joined.
    pub fn place(&self, polygons: &[Polygon]) -> Result<Vec<Polygon>, String> {
        let ring = |ring: &Vec<DVec2>| ring.iter().map(|&point| self.metres(point)).collect();
        let (mut whole, mut halves) = (Vec::new(), Vec::new());
        for polygon in polygons {
            let is_cut = matches!(self, Self::Globe { .. })
                && polygon[0].iter().any(|point| point.x.abs() == 180.0);
            let placed = polygon.iter().map(ring).collect::<Result<Polygon, String>>()?;
            if is_cut { &mut halves } else { &mut whole }.push(placed);
        }
        whole.extend(if halves.len() > 1 { joined(&halves) } else { halves });
        Ok(whole)
    }

    fn metres(&self, point: DVec2) -> Result<DVec2, String> {
        let [x, y] = point.to_array();
        match self {
            Self::Plane(unit) => Ok(DVec2::new(x, 0.0 - y) * *unit),
            Self::Globe { crs, projection, .. } => {
                let degrees =
                    crs.degrees(point).ok_or_else(|| format!("[{x}, {y}] is not on the globe"))?;
                let too_far = || format!("it lies more than {} km from the anchor", REACH / 1e3);
                projection.metres(degrees.with_x(wrapped(degrees.x))).ok_or_else(too_far)
            }
        }
    }
}

/// A stated unit outranks any other system, so that saves which were made with one keep their place.
fn outranks_unit(code: u16) -> bool {
    matches!(code, 2263 | 3857 | 25828..=25838 | 26901..=26923 | 32601..=32660 | 32701..=32760)
}

/// The least and greatest degrees from the first corner to any other, the short way round.
fn extent(corners: &[DVec2]) -> (DVec2, DVec2) {
    let offsets =
        corners.iter().map(|&corner| corner - corners[0]).map(|way| way.with_x(wrapped(way.x)));
    offsets.fold((DVec2::ZERO, DVec2::ZERO), |(min, max), way| (min.min(way), max.max(way)))
}

fn joined(halves: &[Polygon]) -> Vec<Polygon> {
    let region = |half: &Polygon| polygon::Polygon::new(half[0].clone(), half[1..].to_vec());
    let wholes = union(&Vec::from_iter(halves.iter().map(region)));
    wholes.iter().map(|whole| whole.rings().cloned().collect()).collect()
}
