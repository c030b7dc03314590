use burgage_core::{Finish, Texture};
use glam::{DMat4, DVec3, Mat4};

use super::{
    mirror::Reflection,
    overhead::Furniture,
    shadows::{MOST_CASCADES, Shadows},
};
use crate::{View, origin::eye_from_origin, sky::Lighting};

/// Ripples and mottled ground repeat over this many metres, as the shaders have it.
const PATTERN_PERIOD: f64 = 512.0;
/// Ripples repeat after this many seconds, and clouds after drifting for this many.
const RIPPLE_PERIOD: f64 = 64.0;
const CLOUD_PERIOD: f64 = 65_536.0;
const MOST_FINISHES: usize = 48;

type Row = [f32; 4];

/// What every shader of the picture knows. `globals.wgsl` explains each field.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Globals {
    clip_from_origin: [f32; 16],
    eye_from_origin: [Row; 3],
    rays: [Row; 3],
    light_axes: [Row; 3],
    cascades: [Row; MOST_CASCADES],
    mood: [Row; 7],
    source: [f32; 3],
    night: f32,
    phase: [f32; 3],
    stars: f32,
    pixel: [f32; 2],
    per_view_distance: f32,
    per_lamp_map: f32,
    cloud: f32,
    cloud_drift: f32,
    ripple_turn: f32,
    air: f32,
    furniture: Row,
    room_levels: u32,
    exposure: f32,
    mirror_level: f32,
    padding: u32,
    finishes: [Row; MOST_FINISHES],
}

impl Globals {
    pub fn new(
        view: &View,
        size: [u32; 2],
        lighting: &Lighting,
        shadows: &Shadows,
        (furniture, reflection): (Option<&Furniture>, Option<&Reflection>),
        exposure: f32,
        lamp_map_reach: f32,
    ) -> Self {
        let camera = view.camera();
        let rows = |matrix: DMat4| [0, 1, 2].map(|row| matrix.row(row).as_vec4().to_array());
        let half = camera.half_extent(size);
        let rays = [DVec3::X * half.x, DVec3::Y * half.y, DVec3::NEG_Z];
        let mut globals = Self {
            clip_from_origin: view.clip_from_origin(size).to_cols_array(),
            eye_from_origin: rows(eye_from_origin(view.origin(), camera.eye())),
            rays: rays.map(|ray| (camera.rotation() * ray).as_vec3().extend(0.0).into()),
            light_axes: rows(DMat4::from_mat3(shadows.axes())),
            cascades: shadows.placings(camera.eye()),
            mood: lighting.mood.0.map(|colour| colour.extend(0.0).into()),
            source: lighting.source.as_vec3().into(),
            night: lighting.lamps,
            phase: camera.eye().rem_euclid(DVec3::splat(PATTERN_PERIOD)).as_vec3().into(),
            stars: lighting.stars,
            pixel: size.map(|side| 1.0 / side as f32),
            per_view_distance: camera.view_distance().recip() as f32,
            per_lamp_map: 0.5 / lamp_map_reach,
            cloud: lighting.cloud,
            cloud_drift: (lighting.seconds / CLOUD_PERIOD).rem_euclid(1.0) as f32,
            ripple_turn: (lighting.seconds / RIPPLE_PERIOD).rem_euclid(1.0) as f32,
            air: f32::from(lighting.has_air),
            furniture: furniture.map_or([0.0; 4], |it| it.place.as_vec4().into()),
            exposure,
            mirror_level: reflection.map_or(f32::MAX, |it| it.level as f32),
            room_levels: shadows.room_levels() as u32,
            ..bytemuck::Zeroable::zeroed()
        };
        globals.finishes.fill(finish_row(Finish::PLAIN));
        for finish in Finish::all() {
            globals.finishes[finish.index()] = finish_row(finish);
        }
        globals
    }

    /// The same for the mirror. Its light is exposed later, with the water's.
    pub fn mirrored(mut self, clip_from_origin: Mat4) -> Self {
        self.rays.iter_mut().for_each(|ray| ray[1] = -ray[1]);
        self.rays[1] = self.rays[1].map(|value| -value);
        Self { clip_from_origin: clip_from_origin.to_cols_array(), exposure: 1.0, ..self }
    }
}

fn finish_row(finish: Finish) -> Row {
    let texture = Texture::of(finish);
    // As the constants at the top of `surface.wgsl` have them.
    let nature = match finish {
        Finish::TILE | Finish::SLATE => -4.0,
        Finish::BRICK | Finish::PLASTER | Finish::STONE | Finish::CONCRETE | Finish::FACADE => -3.0,
        Finish::ASPHALT => -2.0,
        Finish::PAVING | Finish::COBBLE => -1.0,
        Finish::GRASS | Finish::SOIL | Finish::ROCK => 1.0,
        Finish::FOLIAGE => 2.0,
        Finish::WINDOW => 3.0,
        Finish::LAMP => 4.0,
        Finish::GLOW => 5.0,
        Finish::HAZE => 6.0,
        _ => 0.0,
    };
    [texture.size().recip() as f32, texture.roughness(), texture.metalness(), nature]
}
