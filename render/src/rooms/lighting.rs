//! Lists the windows and lamps of the rooms in sight, for one frame.

use burgage_core::Node;
use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec3, Vec3Swizzles};

use super::survey::{MOST_OPENINGS, ROOM_DISTANCE, Survey, Surveys, distance};
use crate::{
    passes::linear,
    scene::{Lamp, Scene},
    sky::Lighting,
};

/// The first entry is for all that is in no room.
const MOST_ROOMS: usize = 24;
const MOST_WALLS: usize = 192;
const MOST_WINDOWS: usize = 64;
const MOST_LAMPS: usize = 96;
/// Of a room's lamps, this many of the nearest shine. The others only add to its bounced light.
const LAMPS_A_ROOM: usize = 8;
/// Windows are this much brighter from within than the sky is, so that the eye need adapt less and
/// the view from them is not white.
const WINDOW_GAIN: f32 = 4.2;
/// The light on a room's surfaces, in all, over what falls on them directly.
const BOUNCES: f32 = 1.85;
/// The mean light that a room's lamps are chosen to give.
const LAMPLIGHT: f32 = 0.27;
/// In this much daylight, lamps are turned down to the share that follows.
const AMPLE_DAYLIGHT: f32 = 0.1;
const LEAST_LAMPS: f32 = 0.03;
/// A doorway is as bright as this share of the room beyond.
const DOORWAY: f32 = 0.75;
/// One is in a room from this many metres outside it, as `rooms.wgsl` has it.
const THRESHOLD: f32 = 0.4;

type Row = [f32; 4];

/// `rooms.wgsl` explains these and their fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RoomEntry {
    heights: [f32; 2],
    walls: [u32; 2],
    windows: [u32; 2],
    lamps: [u32; 2],
    bounced: [f32; 3],
    share: f32,
    from_far_lamps: [f32; 3],
    lamp_reach: f32,
    floor_colour: [f32; 3],
    glow: f32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct RoomLights {
    count: [u32; 4],
    rooms: [RoomEntry; MOST_ROOMS],
    walls: [Row; MOST_WALLS],
    windows: [[Row; 4]; MOST_WINDOWS],
    lamps: [[Row; 2]; MOST_LAMPS],
}

/// The light indoors, for one frame. Places are relative to the eye.
pub(crate) struct Indoors {
    pub lights: Box<RoomLights>,
    /// The mean light in the room that the eye is in.
    pub around_eye: Option<f32>,
    /// The height of the nearest room's floor, and how far off that room is.
    pub nearest_floor: Option<(f32, f32)>,
    eye: DVec3,
    /// How many walls, windows and lamps are listed.
    used: [usize; 3],
}

/// The light of one room, without what comes from its neighbours.
struct Lit<'a> {
    survey: &'a Survey,
    /// Those that are on.
    lamps: Vec<&'a Lamp>,
    /// What each lamp's power is multiplied by, and the share of that which daylight leaves.
    rating: f32,
    dimmer: f32,
    /// The means of what falls directly on its surfaces.
    from_sky: Vec3,
    from_sun: Vec3,
    from_lamps: Vec3,
}

impl<'a> Lit<'a> {
    fn new(survey: &'a Survey, lamps: &[&'a Lamp], scene: &Scene, lighting: &Lighting) -> Self {
        let [direct, sky, ground, ..] = lighting.mood.0;
        let (mut from_sky, mut from_sun) = (Vec3::ZERO, Vec3::ZERO);
        for opening in survey.openings.iter().filter(|opening| opening.is_outer) {
            let (outward, share) = (-opening.hole.inward(), opening.hole.area / survey.surface);
            from_sky += outdoors(ground.lerp(sky, 0.55 + 0.45 * outward.y)) * share;
            let slant = f32::from(opening.is_sunlit) * outward.dot(lighting.source.as_vec3a());
            from_sun += direct * (slant.max(0.0) * share * WINDOW_GAIN / 2.0);
        }
        let mut lamps =
            Vec::from_iter(lamps.iter().copied().filter(|it| is_hung_in(&survey.room, it)));
        let mean =
            |lamps: &[&Lamp]| lamps.iter().map(|lamp| flux(lamp)).sum::<Vec3>() / survey.surface;
        let rating = (LAMPLIGHT / BOUNCES / brightness(mean(&lamps))).clamp(0.1, 2.0);
        let daylight = brightness(from_sky * BOUNCES + from_sun * survey.floor_colour);
        let dimmer = (1.0 - daylight / AMPLE_DAYLIGHT).max(LEAST_LAMPS);
        lamps.retain(|lamp| !scene.dark.contains(&lamp.id));
        let from_lamps = mean(&lamps) * rating * dimmer;
        Self { survey, lamps, rating, dimmer, from_sky, from_sun, from_lamps }
    }

    /// The sun falls on the floor, and the rest on walls too.
    fn bounced(&self) -> Vec3 {
        let tint =
            Vec3::ONE.lerp(self.survey.floor_colour / brightness(self.survey.floor_colour), 0.08);
        (self.from_sky + self.from_lamps) * tint * (BOUNCES - 1.0)
            + self.from_sun * self.survey.floor_colour.lerp(Vec3::splat(0.4), 0.5) * BOUNCES
    }

    fn mean(&self) -> Vec3 {
        self.from_sky + self.from_lamps + self.bounced()
    }
}

fn is_hung_in(room: &Node, lamp: &Lamp) -> bool {
    room.bounds().grown(0.1).contains(lamp.position) && distance(room, lamp.position) < 0.1
}

/// How bright the outdoors is from within. Houses and clouds take most of the sky's blue.
fn outdoors(light: Vec3) -> Vec3 {
    light.lerp(Vec3::splat(brightness(light)), 0.55) * WINDOW_GAIN
}

fn brightness(light: Vec3) -> f32 {
    light.dot(Vec3::new(0.25, 0.6, 0.15)).max(1e-4)
}

/// What a lamp gives at a metre. The eye discounts some of its colour.
fn power(lamp: &Lamp) -> Vec3 {
    linear(lamp.colour).lerp(Vec3::ONE, 0.2) * (0.1 * lamp.range * lamp.range)
}

/// What it gives in all, with the falloff of `rooms.wgsl`.
fn flux(lamp: &Lamp) -> Vec3 {
    power(lamp) * 6.0
}

/// From 1 down to 0, as something nears the distance of the first that is left out.
fn fade(distance: f32, limit: f32) -> f32 {
    ((limit - distance) / (limit * 0.3 + f32::EPSILON)).clamp(0.0, 1.0)
}

/// Writes items after those that are `used`, as far as there is room, and gives their places.
fn append<T>(list: &mut [T], used: &mut usize, items: impl Iterator<Item = T>) -> [u32; 2] {
    let first = *used;
    *used += list[first..].iter_mut().zip(items).map(|(place, item)| *place = item).count();
    [first as u32, *used as u32]
}

impl Indoors {
    pub fn new(
        (surveys, scene): (&Surveys, &Scene),
        eye: DVec3,
        lighting: &Lighting,
        (most, nearness): (usize, f32),
        sees: impl Fn(&Node) -> bool,
    ) -> Self {
        let near = scene.shown().filter(|shown| !shown.lamps.is_empty());
        let near = near.filter(|shown| shown.bounds.distance(eye) < ROOM_DISTANCE.into());
        let lamps = Vec::from_iter(near.flat_map(|shown| &shown.lamps).filter(|lamp| lamp.indoors));
        let lit = |survey| Lit::new(survey, &lamps, scene, lighting);
        let mut indoors = Self {
            lights: Box::new(RoomLights::zeroed()),
            around_eye: None,
            nearest_floor: None,
            eye,
            used: [0; 3],
        };

        // Lamps that are in no room light whatever else is in none.
        let rooms = Vec::from_iter(scene.shown().flat_map(|shown| &shown.rooms));
        let is_stray = |lamp: &&Lamp| !rooms.iter().any(|room| is_hung_in(room, lamp));
        let stray = scene.shown().filter(|it| it.rooms.is_empty()).flat_map(|it| &it.lamps);
        let stray =
            stray.filter(|it| it.indoors && it.position.distance(eye) < ROOM_DISTANCE.into());
        let stray = stray.filter(|lamp| !scene.dark.contains(&lamp.id)).filter(is_stray);
        (indoors.lights.rooms[0].lamps, _) = indoors.add_lamps(stray.collect(), 0.6);

        let seen =
            Vec::from_iter(surveys.all().take_while(|survey| sees(&survey.room)).take(most + 1));
        let limit = seen.get(most).map_or(ROOM_DISTANCE, |left_out| distance(&left_out.room, eye));
        // A room by night should look darker than by day, so the eye opens less.
        let evening = 1.0 + 0.4 * lighting.lamps;
        let mut count = 1;
        for &survey in seen.iter().take(if nearness > 0.0 { most } else { 0 }) {
            let [walls, windows, lamps] = indoors.used;
            let is_full = walls + survey.walls.len() > MOST_WALLS
                || windows + MOST_OPENINGS > MOST_WINDOWS
                || lamps + LAMPS_A_ROOM > MOST_LAMPS;
            if is_full {
                continue;
            }
            let beyond =
                |point| surveys.all().find(|it| it.room.holds(point)).map(|it| lit(it).mean());
            let (entry, mean) = indoors.add_room(lit(survey), lighting, beyond);
            let away = distance(&survey.room, eye);
            if count == 1 {
                indoors.around_eye = (away < THRESHOLD).then_some(brightness(mean) * evening);
                indoors.nearest_floor = Some((entry.heights[0], away));
            }
            let share = if count == 1 && away < THRESHOLD { 1.0 } else { fade(away, limit) };
            indoors.lights.rooms[count] = RoomEntry { share: share * nearness, ..entry };
            count += 1;
        }
        indoors.lights.count[0] = count as u32;
        indoors
    }

    /// Whether no room has a light of its own, and no lamp shines.
    pub fn is_plain(&self) -> bool {
        self.lights.count[0] == 1 && self.used == [0; 3]
    }

    /// Gives its entry and its mean light. `beyond` gives that of the room at a point.
    fn add_room(
        &mut self,
        lit: Lit<'_>,
        lighting: &Lighting,
        beyond: impl Fn(DVec3) -> Option<Vec3>,
    ) -> (RoomEntry, Vec3) {
        let (survey, bounds) = (lit.survey, lit.survey.room.bounds());
        let offset = (bounds.centre() - self.eye).as_vec3a();
        let walls = survey.walls.iter().map(|wall| {
            let [from, to] = wall.map(|end| end + offset.xz());
            [from.x, from.y, to.x, to.y]
        });
        let [_, sky, ground, ..] = lighting.mood.0;
        let mut from_doors = Vec3::ZERO;
        let windows = survey.openings.iter().filter_map(|opening| {
            let hole = opening.hole;
            let [above, below] = if opening.is_outer {
                [sky * 1.3, ground * 0.8].map(outdoors)
            } else {
                let light =
                    beyond(bounds.centre() + (hole.centre - hole.inward() * 0.5).as_dvec3())?
                        * DOORWAY;
                from_doors += light * (hole.area / survey.surface);
                [light; 2]
            }
            .map(|light| light * hole.share());
            // It lies within the wall, so that the sill and the reveals are lit too.
            let centre = offset + hole.centre - hole.inward() * 0.16;
            let [across, up] = hole.halves;
            Some(
                [
                    centre.extend(below.x),
                    across.extend(below.y),
                    up.extend(below.z),
                    above.extend(0.0),
                ]
                .map(Into::into),
            )
        });
        let walls = append(&mut self.lights.walls, &mut self.used[0], walls);
        let windows = append(&mut self.lights.windows, &mut self.used[1], windows);
        let (lamps, lamp_reach) = self.add_lamps(lit.lamps.clone(), lit.rating * lit.dimmer);
        let entry = RoomEntry {
            heights: [bounds.min.y, bounds.max.y].map(|y| (y - self.eye.y) as f32),
            walls,
            windows,
            lamps,
            bounced: (lit.bounced() + from_doors * (BOUNCES - 1.0)).into(),
            share: 1.0,
            from_far_lamps: lit.from_lamps.into(),
            lamp_reach,
            floor_colour: (survey.floor_colour / brightness(survey.floor_colour)).into(),
            glow: if lit.lamps.is_empty() { 0.0 } else { lit.dimmer },
        };
        (entry, lit.mean() + from_doors * BOUNCES)
    }

    /// Lists the nearest, and gives the distance by which they have faded.
    fn add_lamps(&mut self, mut lamps: Vec<&Lamp>, factor: f32) -> ([u32; 2], f32) {
        let eye = self.eye;
        let away = |lamp: &Lamp| lamp.position.distance(eye) as f32;
        lamps.sort_by(|a, b| away(a).total_cmp(&away(b)));
        let limit = lamps.get(LAMPS_A_ROOM).map_or(1e4, |left_out| away(left_out));
        let rows = lamps.iter().take(LAMPS_A_ROOM).map(|lamp| {
            let light = power(lamp) * factor * fade(away(lamp), limit);
            [(lamp.position - eye).as_vec3().extend(lamp.range), light.extend(0.0)].map(Into::into)
        });
        (append(&mut self.lights.lamps, &mut self.used[2], rows), limit)
    }
}
