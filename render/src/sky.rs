use std::f64::consts::PI;

use glam::{DVec3, Vec3, vec3};

use crate::{RenderError, error::check_setting};

/// The sun's path is that of early May at this latitude: it rises at five and sets at seven.
const LATITUDE: f64 = 45.0 * PI / 180.0;
const DECLINATION: f64 = 15.0 * PI / 180.0;

/// Below this height of the sun (the sine of its elevation), shadows fall from the moon.
const MOONLIGHT: f32 = -0.04;
const MOON: DVec3 = DVec3::new(0.48, 0.64, 0.6);

/// What is overhead, and so how a view is lit. North is −Z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    hour: f64,
    cloud: f64,
    seconds: f64,
    space: bool,
}

impl Default for Sky {
    /// Half past ten in the morning.
    fn default() -> Self {
        Self::at(10.5)
    }
}

impl Sky {
    /// The sky at an hour from 0 to 24, with some cloud.
    pub fn at(hour: f64) -> Self {
        Self { hour, cloud: 0.4, seconds: 0.0, space: false }
    }

    /// Black, with no fog, no shadows and no limit to the view, for what shines by its own light.
    pub fn space() -> Self {
        Self { space: true, ..Self::default() }
    }

    /// Sets how much of the sky is cloud, from 0 to 1.
    #[must_use]
    pub fn with_cloud(self, cloud: f64) -> Self {
        Self { cloud, ..self }
    }

    /// Sets the clock by which clouds drift and water ripples.
    #[must_use]
    pub fn with_seconds(self, seconds: f64) -> Self {
        Self { seconds, ..self }
    }

    /// The time of day.
    pub fn hour(&self) -> f64 {
        self.hour
    }

    /// The unit vector towards the sun, which is below the horizon at night.
    pub fn sun(&self) -> DVec3 {
        let (west, noon) = ((self.hour - 12.0) / 12.0 * PI).sin_cos();
        let pole = DVec3::new(0.0, LATITUDE.sin(), -LATITUDE.cos());
        let equator = DVec3::new(-west, noon * LATITUDE.cos(), noon * LATITUDE.sin());
        equator * DECLINATION.cos() + pole * DECLINATION.sin()
    }

    /// How light the sky is, from 0 at night to 1 from mid-morning on.
    pub fn daylight(&self) -> f64 {
        if self.space { 0.0 } else { ((self.sun().y + 0.1) / 0.5).clamp(0.0, 1.0) }
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        check_setting("the hour", self.hour, 0.0..=24.0, "0 to 24")?;
        check_setting("the cloud", self.cloud, 0.0..=1.0, "0 to 1")?;
        check_setting("the sky's clock", self.seconds, f64::MIN..=f64::MAX, "finite")
    }

    pub(crate) fn lighting(&self) -> Lighting {
        let height = self.sun().y as f32;
        let after = MOODS.partition_point(|(at, _)| *at < height).clamp(1, MOODS.len() - 1);
        let ((from, dark), (to, light)) = (MOODS[after - 1], MOODS[after]);
        let t = ((height - from) / (to - from)).clamp(0.0, 1.0);
        let mood = Mood(std::array::from_fn(|i| dark.0[i].lerp(light.0[i], t)));
        Lighting {
            source: if height < MOONLIGHT { MOON } else { self.sun() },
            mood: if self.space { SPACE } else { mood },
            lamps: ((0.1 - height) / 0.14).clamp(0.0, 1.0),
            stars: ((MOONLIGHT - height) / 0.12).clamp(0.0, 1.0),
            cloud: self.cloud as f32,
            seconds: self.seconds,
            has_air: !self.space,
        }
    }
}

/// Linear colours, in the order of the shader's `Mood`: direct light, light from the sky, light
/// from the ground, zenith, horizon, glow round the sun, and cloud.
#[derive(Clone, Copy)]
pub(crate) struct Mood(pub [Vec3; 7]);

/// A sky worked out for drawing.
pub(crate) struct Lighting {
    /// Towards the sun or the moon.
    pub source: DVec3,
    pub mood: Mood,
    /// How far lamps and windows are lit, and how far stars are out, from 0 to 1.
    pub lamps: f32,
    pub stars: f32,
    pub cloud: f32,
    pub seconds: f64,
    pub has_air: bool,
}

const SPACE: Mood = {
    let mut colours = [Vec3::ZERO; 7];
    (colours[0], colours[1], colours[2]) = (Vec3::ONE, Vec3::splat(0.15), Vec3::splat(0.15));
    Mood(colours)
};

/// The light at each height of the sun. Direct light is nil where it passes to the moon.
#[rustfmt::skip]
const MOODS: [(f32, Mood); 5] = [
    (-0.22, Mood([
        vec3(0.045, 0.062, 0.11), vec3(0.036, 0.05, 0.1), vec3(0.022, 0.022, 0.032),
        vec3(0.003, 0.006, 0.022), vec3(0.018, 0.027, 0.06), vec3(0.01, 0.014, 0.025),
        vec3(0.025, 0.032, 0.058),
    ])),
    (MOONLIGHT, Mood([
        Vec3::ZERO, vec3(0.16, 0.18, 0.31), vec3(0.08, 0.07, 0.09),
        vec3(0.03, 0.06, 0.19), vec3(0.3, 0.22, 0.29), Vec3::ZERO,
        vec3(0.34, 0.19, 0.22),
    ])),
    (0.05, Mood([
        vec3(1.25, 0.56, 0.22), vec3(0.29, 0.3, 0.43), vec3(0.18, 0.14, 0.13),
        vec3(0.09, 0.18, 0.42), vec3(0.72, 0.5, 0.4), vec3(0.9, 0.33, 0.06),
        vec3(0.98, 0.56, 0.4),
    ])),
    (0.25, Mood([
        vec3(1.5, 1.12, 0.72), vec3(0.35, 0.41, 0.55), vec3(0.28, 0.24, 0.2),
        vec3(0.11, 0.28, 0.68), vec3(0.68, 0.7, 0.74), vec3(0.45, 0.28, 0.1),
        vec3(1.05, 0.93, 0.8),
    ])),
    (0.55, Mood([
        vec3(1.24, 1.1, 0.89), vec3(0.39, 0.46, 0.59), vec3(0.36, 0.31, 0.25),
        vec3(0.11, 0.3, 0.76), vec3(0.6, 0.73, 0.87), vec3(0.2, 0.17, 0.1),
        vec3(1.1, 1.08, 1.05),
    ])),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sun_goes_from_east_through_south_to_west() {
        let [morning, noon, evening, midnight] = [6.0, 12.0, 18.0, 0.0].map(|h| Sky::at(h).sun());
        assert!(morning.x > 0.9 && evening.x < -0.9 && midnight.y < -0.4);
        assert!(noon.z > 0.0 && (noon.y.asin().to_degrees() - 60.0).abs() < 1e-9);
    }

    #[test]
    fn the_light_never_jumps_during_a_day() {
        let falling = |minute: u32| {
            let lighting = Sky::at(f64::from(minute) / 60.0).lighting();
            lighting.source.as_vec3() * lighting.mood.0[0].length()
        };
        assert!((0..24 * 60).all(|minute| falling(minute).distance(falling(minute + 1)) < 0.06));
    }
}
