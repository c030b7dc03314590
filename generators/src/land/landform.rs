//! The ground that a settlement stands on.

use glam::{DVec2, FloatExt};

use super::noise::Noise;
use crate::polygon::{Axes, Rect, Ring, Segment, contains, distance_to_edge, edges};

/// The highest that a settlement's hill is, in metres, at the greatest relief that a style allows.
pub(crate) const HIGHEST_HILL: f64 = 160.0;

/// How a settlement shapes the land. Points are relative to its centre.
#[derive(Debug)]
pub(crate) struct Landform {
    pub centre: DVec2,
    pub outline: Ring,
    /// The distance to its farthest corner.
    pub radius: f64,
    /// The bank of the rivers that its centre stands on: 1 or −1.
    pub bank: f64,
    /// The height of its lowest yards.
    pub level: f64,
    pub hill: Option<Hill>,
    pub waterfront: Option<Waterfront>,
}

/// A summit with steep sides, on a broad and gentle swell.
#[derive(Debug)]
pub(crate) struct Hill {
    pub summit: DVec2,
    pub height: f64,
    /// The radius of the steep part, and of the whole.
    pub radii: [f64; 2],
    /// The phases of its two and its three lobes, as unit vectors.
    pub lobes: [DVec2; 2],
    pub rolling: Noise,
}

/// The shore of a river or a lake, which runs along `u` with the water towards `v`.
#[derive(Debug)]
pub(crate) struct Waterfront {
    pub axes: Axes,
    /// The `v` of the shore at every `step` along it, with `u` = 0 in the middle of the list.
    pub shore: Vec<f64>,
    pub step: f64,
    /// A lake has no far bank, and ends with the settlement's radius.
    pub river_width: Option<f64>,
}

impl Landform {
    /// How far beyond its radius it holds off rivers and hills.
    pub const SWAY: f64 = 650.0;

    /// The height of its dry ground.
    pub fn ground(&self, local: DVec2) -> f64 {
        let Some(hill) = &self.hill else { return self.level };
        // Quays are level, and the valley's side begins behind them.
        self.level + hill.at(local) * self.inland(local).smoothstep(25.0, 450.0)
    }

    /// The metres from its own water: negative in that, and huge if it has none.
    pub fn inland(&self, local: DVec2) -> f64 {
        let Some(waterfront) = &self.waterfront else { return f64::MAX };
        let offshore = waterfront.offshore(local);
        match waterfront.river_width {
            Some(width) => (offshore - width / 2.0).abs() - width / 2.0,
            None => {
                let bays = 60.0 * libm::sin(local.x / 170.0) * libm::sin(local.y / 210.0);
                (-offshore).max(local.length() + bays + 60.0 - self.radius.max(600.0))
            }
        }
    }

    pub fn extent(&self) -> Rect {
        Rect::of_points(self.outline.iter().copied()).moved(self.centre)
    }

    /// How far a point of the world lies outside its edge; negative within.
    pub fn distance(&self, point: DVec2) -> f64 {
        let local = point - self.centre;
        let distance = distance_to_edge(&self.outline, local);
        if contains(&self.outline, local) { -distance } else { distance }
    }

    /// Whether it has any effect on the land in an area of the world.
    pub fn reaches(&self, area: Rect) -> bool {
        area.distance(self.centre) < self.radius + Self::SWAY
    }

    /// Whether all of an area of the world is within its edge.
    pub fn covers(&self, area: Rect) -> bool {
        let local = area.moved(-self.centre);
        let clear = |side: Segment| side.clipped(local).is_none();
        contains(&self.outline, local.min) && edges(&self.outline).all(clear)
    }
}

impl Hill {
    fn at(&self, local: DVec2) -> f64 {
        let (way, distance) = (local - self.summit).normalize_and_length();
        let twice = way.rotate(way);
        // The rings of a web of streets have the same lobes, and so follow the contours.
        let lobes = twice.rotate(self.lobes[0]).y + twice.rotate(way).rotate(self.lobes[1]).y;
        let (reach, [steep, whole]) = (distance / (0.92 - 0.04 * lobes), self.radii);
        let dome = reach.smoothstep(steep, 0.1 * steep) + reach.smoothstep(whole, 0.3 * steep);
        self.height * (0.5 * dome + 0.12 + 0.16 * self.rolling.at(local))
    }
}

impl Waterfront {
    /// The metres along `v` beyond the shore.
    pub fn offshore(&self, local: DVec2) -> f64 {
        let (DVec2 { x: u, y: v }, last) = (self.axes.measure(local), self.shore.len() - 1);
        let place = (u / self.step + last as f64 / 2.0).clamp(0.0, last as f64);
        let before = (place as usize).min(last - 1);
        v - f64::lerp(self.shore[before], self.shore[before + 1], place - before as f64)
    }
}
