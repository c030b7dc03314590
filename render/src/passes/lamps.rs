use glam::DVec3;

use super::resources::linear;
use crate::scene::{Lamp, Scene};

/// The side of a texel of the map of street light, in metres.
pub(super) const LAMP_MAP_TEXEL: f32 = 1.25;

/// One pool of light on the map, which looks straight down with the eye at its middle.
///
/// A surface reads the map once, so a thousand lamps cost it no more than one.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct StreetLamp {
    /// Its place and range on the map, which reaches ±1, with its height above the eye in metres.
    pub place: [f32; 4],
    pub colour: [f32; 3],
}

impl StreetLamp {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3],
    };
}

pub(super) fn outdoor_lamps(scene: &Scene) -> impl Iterator<Item = &Lamp> {
    scene
        .shown()
        .flat_map(|shown| &shown.lamps)
        .filter(|it| !it.indoors && !scene.dark.contains(&it.id))
}

/// The lamps on a map that reaches `reach` metres each way.
pub(super) fn street_lamps(scene: &Scene, eye: DVec3, reach: f32) -> Vec<StreetLamp> {
    let on_map = |lamp: &Lamp| {
        let at = (lamp.position - eye).as_vec3();
        let room = (reach - lamp.range - at.x.hypot(at.z)) / reach;
        (room > 0.0).then(|| StreetLamp {
            place: [at.x / reach, at.y, at.z / reach, lamp.range / reach],
            colour: (linear(lamp.colour) * (room * 4.0).min(1.0)).into(),
        })
    };
    outdoor_lamps(scene).filter_map(on_map).collect()
}
