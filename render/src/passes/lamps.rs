use glam::{DVec3, Vec3, Vec3Swizzles};

use super::resources::linear;
use crate::{
    scene::{Lamp, Scene},
    visibility::Extent,
};

pub(super) const MOST_ROOM_LAMPS: usize = 16;
/// The walls of unlit rooms that a view knows of, and how far off it looks for them, in metres.
pub(super) const MOST_DARK_WALLS: usize = 96;
const DARK_ROOM_DISTANCE: f64 = 45.0;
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

/// The nearest lamps indoors, each as its place and range, then its colour and drop.
///
/// They fade towards the distance of the first that is left out, so none pops as the camera moves.
pub(super) fn room_lamps(scene: &Scene, eye: DVec3, most: usize) -> Vec<[[f32; 4]; 2]> {
    let mut near: Vec<(f32, Vec3, &Lamp)> = scene
        .shown()
        .filter(|shown| !shown.lamps.is_empty())
        .filter(|shown| Extent::relative(&shown.bounds, eye).distance() < ROOM_LAMP_DISTANCE)
        .flat_map(|shown| {
            shown.lamps.iter().filter(|it| it.indoors && !scene.dark.contains(&it.id))
        })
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

/// The walls of the nearest rooms whose lamps are all off: the ends of each, then its foot and top.
pub(super) fn dark_walls(scene: &Scene, eye: DVec3) -> Vec<[[f32; 4]; 2]> {
    let is_on = |lamp: &&Lamp| !scene.dark.contains(&lamp.id);
    let near = scene.shown().take_while(|_| !scene.dark.is_empty());
    let near = Vec::from_iter(
        near.filter(|it| !it.lamps.is_empty() && it.bounds.distance(eye) < DARK_ROOM_DISTANCE),
    );
    let switched = near.iter().filter(|shown| !shown.lamps.iter().any(|lamp| is_on(&lamp)));
    let rooms =
        switched.filter_map(|shown| shown.piece.node()).filter(|node| node.kind() == "room");
    let lit = near.iter().flat_map(|shown| &shown.lamps).filter(is_on);
    let mut rooms =
        Vec::from_iter(rooms.filter(|room| !lit.clone().any(|lamp| room.holds(lamp.position))));
    rooms.sort_by(|a, b| a.bounds().distance(eye).total_cmp(&b.bounds().distance(eye)));
    let mut walls = Vec::new();
    for room in rooms {
        let (outline, bounds) = (room.outline(), room.bounds().moved(-eye));
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let fits = walls.len() + outline.len() <= MOST_DARK_WALLS;
        walls.extend(sides.take_while(|_| fits).map(|(from, to)| {
            let [from, to] = [from, to].map(|end| (end - eye.xz()).as_vec2());
            [[from.x, from.y, to.x, to.y], [bounds.min.y as f32, bounds.max.y as f32, 0.0, 0.0]]
        }));
    }
    walls
}
