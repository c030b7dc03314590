use glam::{DVec3, Vec3};

use super::resources::linear;
use crate::{
    scene::{Lamp, Scene},
    visibility::Extent,
};

pub(super) const MOST_ROOM_LAMPS: usize = 16;
/// The side of a texel of the map of street light, in metres.
pub(super) const LAMP_MAP_TEXEL: f32 = 1.25;
/// Room lamps have faded out by this distance, before their rooms are let go.
const ROOM_LAMP_DISTANCE: f32 = 24.0;
/// Height counts this many times in that distance, which favours the camera's own storey.
const STOREY_WEIGHT: f32 = 2.5;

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
    scene.shown().flat_map(|shown| &shown.lamps).filter(|lamp| !lamp.indoors)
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

/// The nearest lamps indoors, each as its place and range, then its colour and drop.
///
/// They fade towards the distance of the first that is left out, so none pops as the camera moves.
pub(super) fn room_lamps(scene: &Scene, eye: DVec3, most: usize) -> Vec<[[f32; 4]; 2]> {
    let mut near: Vec<(f32, Vec3, &Lamp)> = scene
        .shown()
        .filter(|shown| !shown.lamps.is_empty())
        .filter(|shown| Extent::relative(&shown.bounds, eye).distance() < ROOM_LAMP_DISTANCE)
        .flat_map(|shown| shown.lamps.iter().filter(|lamp| lamp.indoors))
        .map(|lamp| {
            let at = (lamp.position - eye).as_vec3();
            (at.with_y((at.y - 1.0) * STOREY_WEIGHT).length(), at, lamp)
        })
        .filter(|&(distance, ..)| distance < ROOM_LAMP_DISTANCE)
        .collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    let limit = near.get(most).map_or(ROOM_LAMP_DISTANCE, |first_left_out| first_left_out.0);
    let packed = |&(distance, at, lamp): &(f32, Vec3, &Lamp)| {
        let fade = ((limit - distance) / (limit * 0.3 + f32::EPSILON)).min(1.0);
        [at.extend(lamp.range).into(), (linear(lamp.colour) * fade).extend(lamp.drop).into()]
    };
    near.iter().take(most).map(packed).collect()
}
