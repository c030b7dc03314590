use glam::{DMat3, DMat4, DQuat, DVec2, DVec3};

/// The WGS 84 ellipsoid.
const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;
const ECCENTRICITY_SQUARED: f64 = FLATTENING * (2.0 - FLATTENING);

/// How far from the anchor a footprint may lie, in metres. Lengths there are 0.1% too long.
pub(crate) const REACH: f64 = 400_000.0;

/// A stereographic map round an anchor: angles are true, and lengths within 10 km to one part in a
/// million. It has no seam at the antimeridian or the poles.
pub(crate) struct Projection {
    centre: DVec3,
    east: DVec3,
    south: DVec3,
    up: DVec3,
}

impl Projection {
    pub fn round(anchor: DVec2) -> Self {
        let (centre, up) = on_globe(anchor);
        let (sin, cos) = libm::sincos(anchor.x.to_radians());
        let east = DVec3::new(-sin, cos, 0.0);
        Self { centre, east, south: east.cross(up), up }
    }

    /// The `(x, z)` of a longitude and latitude, with north as −Z, if it is within [`REACH`].
    pub fn metres(&self, degrees: DVec2) -> Option<DVec2> {
        let (flat, distance) = self.project(degrees);
        (distance <= REACH).then_some(flat)
    }

    /// The longitude and latitude of an `(x, z)`, by correcting a guess on the tangent plane.
    pub fn degrees(&self, metres: DVec2) -> DVec2 {
        let under = |guess: DVec2| {
            let point = self.centre + self.east * guess.x + self.south * guess.y;
            let from_axis = libm::hypot(point.x, point.y) * (1.0 - ECCENTRICITY_SQUARED);
            DVec2::new(libm::atan2(point.y, point.x), libm::atan2(point.z, from_axis))
                .map(f64::to_degrees)
        };
        under((0..2).fold(metres, |guess, _| guess + metres - self.project(under(guess)).0))
    }

    /// What takes east, north and up at the anchor to the Earth's centred axes.
    pub fn to_globe(&self) -> DMat4 {
        let [east, north, up] = [self.east, -self.south, self.up].map(|axis| axis.extend(0.0));
        DMat4::from_cols(east, north, up, self.centre.extend(1.0))
    }

    /// Where an `(x, z)` at height 0 truly is from the anchor, and how the ground is turned there.
    pub fn bent(&self, metres: DVec2) -> (DVec3, DQuat) {
        let to_anchor = DMat3::from_cols(self.east, self.up, self.south).transpose();
        let [(point, up), (beside, _)] =
            [metres, metres + DVec2::X * 100.0].map(|at| on_globe(self.degrees(at)));
        let x = (beside - point).reject_from(up).normalize();
        let turn = DQuat::from_mat3(&(to_anchor * DMat3::from_cols(x, up, x.cross(up))));
        (to_anchor * (point - self.centre), turn)
    }

    fn project(&self, degrees: DVec2) -> (DVec2, f64) {
        let (point, up) = on_globe(degrees);
        let offset = point - self.centre;
        let flat = DVec2::new(offset.dot(self.east), offset.dot(self.south));
        (flat * 2.0 / (1.0 + up.dot(self.up)), offset.length())
    }
}

/// A place on the ellipsoid, from the Earth's centre, and the way up there.
fn on_globe(degrees: DVec2) -> (DVec3, DVec3) {
    let [(sin_lon, cos_lon), (sin_lat, cos_lat)] =
        degrees.to_array().map(|angle| libm::sincos(angle.to_radians()));
    let up = DVec3::new(cos_lat * cos_lon, cos_lat * sin_lon, sin_lat);
    let radius = EQUATORIAL_RADIUS / (1.0 - ECCENTRICITY_SQUARED * sin_lat * sin_lat).sqrt();
    (up * radius * DVec3::new(1.0, 1.0, 1.0 - ECCENTRICITY_SQUARED), up)
}

/// The same longitude, from −180 up to 180.
pub(crate) fn wrapped(longitude: f64) -> f64 {
    longitude - 360.0 * ((longitude + 180.0) / 360.0).floor()
}

/// A round longitude and latitude amid some places, which a stray one does not pull away, and which
/// one more seldom moves.
pub(crate) fn anchor_amid(places: &[DVec2]) -> DVec2 {
    // Quartiles of longitude are taken on the side of the globe that has no seam through them.
    let far_side = places.iter().filter(|place| place.x.abs() > 90.0).count() > places.len() / 2;
    let turned = |place: &DVec2| if far_side { place.x.rem_euclid(360.0) } else { place.x };
    let [x, y] =
        [quartiles(places.iter().map(turned)), quartiles(places.iter().map(|place| place.y))];
    let spread = (x[2] - x[0]).max(y[2] - y[0]);
    let steps = [1e2, 1e3, 1e4].into_iter().find(|steps| spread * steps >= 1.0).unwrap_or(1e5);
    (DVec2::new(wrapped(x[1]), y[1]) * steps).round() / steps
}

/// The lower quartile, the median and the upper quartile of one or more values.
pub(crate) fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}
