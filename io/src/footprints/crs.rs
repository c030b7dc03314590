use glam::DVec2;
use libm::{asin, atan, atan2, cos, cosh, exp, pow, sin, sinh, sqrt, tan};

use super::projection::{ECCENTRICITY_SQUARED, EQUATORIAL_RADIUS, FLATTENING};
use crate::input::{Json, excerpt};

/// A coordinate reference system that can be turned into longitude and latitude.
///
/// Their datums differ from WGS 84 by a metre or two, which moves a town and does not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Crs {
    Degrees,
    Utm {
        zone: u32,
        south: bool,
    },
    WebMercator,
    /// EPSG 2263, in US survey feet, in which New York City publishes.
    LongIsland,
}

impl Crs {
    /// Reads a `crs` member.
    pub fn named(crs: &Json<'_>) -> Result<Self, String> {
        let properties = crs.get("properties");
        let name =
            properties.and_then(|about| about.get("name").or(about.get("code"))).unwrap_or(crs);
        let name = name.text().map_or_else(|| name.to_string(), str::to_owned);
        let upper = name.trim().to_ascii_uppercase();
        let code = upper.rsplit([':', '/', ' ']).next().unwrap_or_default();
        match (code, code.parse::<u32>().unwrap_or(0)) {
            ("CRS84" | "CRS84H" | "CRS83" | "WGS84", _) | (_, 84 | 4326 | 4258 | 4269 | 4979) => {
                Ok(Self::Degrees)
            }
            (_, code @ (32601..=32660 | 25828..=25838 | 26901..=26923)) => {
                Ok(Self::Utm { zone: code % 100, south: false })
            }
            (_, code @ 32701..=32760) => Ok(Self::Utm { zone: code % 100, south: true }),
            (_, 3857 | 900_913 | 102_100) => Ok(Self::WebMercator),
            (_, 2263) => Ok(Self::LongIsland),
            _ => Err(excerpt(&name)),
        }
    }

    /// A point's longitude and latitude, in degrees, if it is on the globe.
    pub fn degrees(self, point: DVec2) -> Option<DVec2> {
        /// A ring that crosses the antimeridian may run a little past it.
        const LONGITUDE_LIMIT: f64 = 180.1;
        let radians = match self {
            Self::Degrees => {
                return (point.x.abs() <= LONGITUDE_LIMIT && point.y.abs() <= 90.0)
                    .then_some(point);
            }
            // No projection reaches as far as the equator is long.
            _ if point.abs().max_element() > 4e7 => return None,
            Self::Utm { zone, south } => from_utm(point, zone, south),
            Self::WebMercator => {
                DVec2::new(point.x / EQUATORIAL_RADIUS, atan(sinh(point.y / EQUATORIAL_RADIUS)))
            }
            Self::LongIsland => from_long_island(point),
        };
        Some(radians.map(f64::to_degrees)).filter(|degrees| degrees.is_finite())
    }
}

/// The inverse transverse Mercator projection by Krüger's series, good to a millimetre in a zone.
fn from_utm(point: DVec2, zone: u32, south: bool) -> DVec2 {
    const SCALE: f64 = 0.9996;
    let n = FLATTENING / (2.0 - FLATTENING);
    let (n2, n3) = (n * n, n * n * n);
    let radius = SCALE * EQUATORIAL_RADIUS / (1.0 + n) * (1.0 + n2 / 4.0 + n2 * n2 / 64.0);
    let grid = (point - DVec2::new(5e5, if south { 1e7 } else { 0.0 })) / radius;
    let terms =
        [n / 2.0 - n2 * 2.0 / 3.0 + n3 * 37.0 / 96.0, n2 / 48.0 + n3 / 15.0, n3 * 17.0 / 480.0];
    let sphere = [2.0, 4.0, 6.0].into_iter().zip(terms).fold(grid, |sum, (order, term)| {
        let DVec2 { x, y } = grid * order;
        sum - term * DVec2::new(cos(y) * sinh(x), sin(y) * cosh(x))
    });
    let meridian = (f64::from(zone) * 6.0 - 183.0).to_radians();
    let conformal = asin(sin(sphere.y) / cosh(sphere.x));
    DVec2::new(
        meridian + atan2(sinh(sphere.x), cos(sphere.y)),
        from_isometric(libm::asinh(tan(conformal))),
    )
}

/// The inverse of the Lambert conformal conic projection of that zone.
fn from_long_island(feet: DVec2) -> DVec2 {
    const SURVEY_FOOT: f64 = 1200.0 / 3937.0;
    const FALSE_EASTING: f64 = 300_000.0;
    let [base, south, north] =
        [10.0, 40.0, 62.0].map(|minutes: f64| (40.0 + minutes / 60.0).to_radians());
    let parallel =
        |latitude| cos(latitude) / sqrt(1.0 - ECCENTRICITY_SQUARED * pow(sin(latitude), 2.0));
    let cone = libm::log(parallel(south) / parallel(north)) / (isometric(north) - isometric(south));
    let equator = EQUATORIAL_RADIUS * parallel(south) / cone * exp(cone * isometric(south));
    let metres = feet * SURVEY_FOOT;
    let from_apex =
        DVec2::new(metres.x - FALSE_EASTING, equator * exp(-cone * isometric(base)) - metres.y);
    DVec2::new(
        (-74f64).to_radians() + atan2(from_apex.x, from_apex.y) / cone,
        from_isometric(libm::log(equator / from_apex.length()) / cone),
    )
}

/// How much less a latitude's isometric latitude is on the ellipsoid than on a sphere.
fn squashing(latitude: f64) -> f64 {
    let eccentricity = sqrt(ECCENTRICITY_SQUARED);
    eccentricity * libm::atanh(eccentricity * sin(latitude))
}

fn isometric(latitude: f64) -> f64 {
    libm::asinh(tan(latitude)) - squashing(latitude)
}

/// Each round gains two digits.
fn from_isometric(isometric: f64) -> f64 {
    (0..6).fold(0.0, |latitude, _| atan(sinh(isometric + squashing(latitude))))
}
