//! Finds where light gets into the rooms near the eye, and keeps that until something changes.

use burgage_core::{Bounds, Material, Motion, Node, PieceId};
use glam::{DVec2, DVec3, Vec2, Vec3, Vec3A, Vec3Swizzles};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{
    face::{DEPTH, Face, Hole},
    ray::cast,
};
use crate::{
    passes::{Subject, linear},
    scene::{Scene, Shading},
};

/// Rooms have their own light within this many metres, where they are still furnished.
pub(super) const ROOM_DISTANCE: f32 = 30.0;
/// A frame surveys this many, and leaves the rest as they were.
const SURVEYS_A_FRAME: usize = 3;
/// A survey holds while the sun moves by this angle, in radians.
const SUN_STEP: f64 = 0.04;
/// A roof may slope this many metres into a room.
const OVERHANG: f32 = 3.0;
/// A hole leads out of doors if there is open sky this far beyond it, past any alcove or balcony.
const PORCH: f32 = 2.5;
/// A room with more openings keeps the largest.
pub(super) const MOST_OPENINGS: usize = 12;

pub(super) struct Opening {
    pub hole: Hole,
    /// Whether it leads out of doors, and not into another room.
    pub is_outer: bool,
    pub is_sunlit: bool,
}

/// Points are relative to the middle of the room's bounds.
pub(super) struct Survey {
    pub room: Node,
    pub openings: Vec<Opening>,
    /// Each runs with the room on its left in `(x, z)`, or on its right if it is mostly open.
    pub walls: Vec<[Vec2; 2]>,
    /// Of its floor, walls and ceiling, in square metres.
    pub surface: f32,
    pub floor_colour: Vec3,
    revision: Option<u64>,
    sun: DVec3,
}

/// By the piece that furnishes each room, and the room's place among that piece's.
#[derive(Default)]
pub(crate) struct Surveys(IndexMap<(PieceId, usize), Survey, FxBuildHasher>);

impl Surveys {
    /// Brings those near the eye up to date, the ones in sight first, and forgets the others.
    pub fn renew(
        &mut self,
        subject: &Subject<'_>,
        eye: DVec3,
        sun: DVec3,
        nearness: f32,
        sees: impl Fn(&Node) -> bool,
    ) {
        let scene = subject.scene;
        let rooms = scene.shown().flat_map(|shown| {
            let rooms = shown.rooms.iter().enumerate();
            rooms.map(|(number, room)| ((shown.piece.id(), number), room))
        });
        let near = rooms.filter(|(_, room)| room.bounds().distance(eye) < ROOM_DISTANCE.into());
        let mut near =
            Vec::from_iter(near.map(|(key, room)| (!sees(room), distance(room, eye), key, room)));
        near.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        // They are ready a little before they count.
        near.retain(|_| nearness > -2.0);
        let mut budget = if subject.is_still { usize::MAX } else { SURVEYS_A_FRAME };
        let mut old = std::mem::take(&mut self.0);
        for (is_hidden, distance, key, room) in near {
            let mut survey = old.swap_remove(&key);
            let is_fresh = survey.as_mut().is_some_and(|it| it.holds(scene, sun));
            // A hidden room matters if one may step into it, or its door may open.
            if !is_fresh && budget > 0 && (!is_hidden || distance < 6.0) {
                (survey, budget) = (Some(Survey::new(room, scene, sun)), budget - 1);
            }
            self.0.extend(survey.map(|survey| (key, survey)));
        }
    }

    /// Those in sight come first, each lot from the nearest on.
    pub(super) fn all(&self) -> impl Iterator<Item = &Survey> + Clone {
        self.0.values()
    }
}

/// How far rooms have their own light: wholly up to half of `reach` from the nearest, and not at all
/// from there on, where this is negative.
pub(crate) fn nearness(scene: &Scene, eye: DVec3, reach: f32) -> f32 {
    let near = scene.shown().flat_map(|shown| &shown.rooms);
    let near = near.filter(|room| room.bounds().distance(eye) < 2.0 * f64::from(reach));
    (2.0 - 2.0 * near.map(|room| distance(room, eye)).fold(f32::INFINITY, f32::min) / reach)
        .min(1.0)
}

/// From a point to a room, in metres.
pub(super) fn distance(room: &Node, point: DVec3) -> f32 {
    let (outline, bounds) = (room.outline(), room.bounds());
    let level = point.with_y(point.y.clamp(bounds.min.y, bounds.max.y));
    let to_side = |(&a, &b): (&DVec2, &DVec2)| {
        let share = (point.xz() - a).dot(b - a) / a.distance_squared(b).max(1e-9);
        a.lerp(b, share.clamp(0.0, 1.0)).distance(point.xz())
    };
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let aside = if room.holds(level) { 0.0 } else { sides.map(to_side).fold(f64::MAX, f64::min) };
    aside.hypot(point.y - level.y) as f32
}

impl Survey {
    fn new(room: &Node, scene: &Scene, sun: DVec3) -> Self {
        let (bounds, middle) = (room.bounds(), room.bounds().centre());
        let is_within = |point: Vec3A| room.holds(middle + point.as_dvec3().with_y(0.0));
        let (triangles, floor) = triangles_round(bounds, scene, is_within);

        let mut corners =
            Vec::from_iter(room.outline().iter().map(|at| (at - middle.xz()).as_vec2()));
        corners.dedup();
        let sides = corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(a, b)| a != b);
        let mut walls = Vec::from_iter(sides.map(|(&from, &to)| [from, to]));
        let area = walls.iter().map(|[from, to]| from.perp_dot(*to)).sum::<f32>() / 2.0;
        walls.iter_mut().filter(|_| area < 0.0).for_each(|wall| wall.reverse());

        let (height, mut holes) = (bounds.size().y as f32, Vec::new());
        let raised = |point: Vec2, y: f32| Vec3A::new(point.x, y, point.y);
        // The ceiling lies square to the first wall.
        let along = walls.first().map_or(Vec2::X, |[from, to]| (to - from).normalize());
        let turned =
            corners.iter().map(|corner| Vec2::new(along.dot(*corner), along.perp_dot(*corner)));
        let (low, high) =
            turned.fold((Vec2::ZERO, Vec2::ZERO), |(l, h), at| (l.min(at), h.max(at)));
        let sides = [along * (high.x - low.x), along.perp() * (high.y - low.y)];
        let mut ceiling = Face::new(
            raised(along.rotate(low), height / 2.0),
            sides.map(|it| raised(it, 0.0)),
            is_within,
        );
        ceiling.cover(&triangles, height - 0.1);
        holes.extend(ceiling.holes());
        let mut surface = 2.0 * area.abs();
        for wall in &mut walls {
            let (run, before) = (raised(wall[1] - wall[0], 0.0), holes.len());
            let mut face =
                Face::new(raised(wall[0], -height / 2.0), [run, Vec3A::Y * height], |_| true);
            face.cover(&triangles, OVERHANG);
            holes.extend(face.holes());
            surface += run.length() * height;
            if holes[before..].iter().map(|hole| hole.area).sum::<f32>()
                > run.length() * height / 2.0
            {
                wall.reverse();
            }
        }
        holes.sort_by(|a, b| b.area.total_cmp(&a.area));
        let openings = holes
            .into_iter()
            .take(MOST_OPENINGS)
            .map(|hole| Opening::new(hole, middle, scene, sun));
        Self {
            room: room.clone(),
            openings: openings.collect(),
            walls,
            surface: surface.max(1.0),
            floor_colour: linear(floor.colour()),
            revision: Some(scene.revision()),
            sun,
        }
    }

    /// Whether it is still true. Once it is not, it never is again.
    fn holds(&mut self, scene: &Scene, sun: DVec3) -> bool {
        let reach = self.room.bounds().grown(DEPTH.into());
        let touches = |bounds: &Bounds| bounds.touches(reach);
        let is_still = self.sun.distance(sun) < SUN_STEP && !scene.swung.values().any(touches);
        let since = self.revision.filter(|&since| is_still && !scene.changed_since(since, touches));
        self.revision = since.map(|_| scene.revision());
        self.revision.is_some()
    }
}

impl Opening {
    fn new(hole: Hole, middle: DVec3, scene: &Scene, sun: DVec3) -> Self {
        let (outward, sun) = (-hole.inward(), sun.as_vec3a());
        let beyond = |metres: f32| middle + (hole.centre + outward * metres).as_dvec3();
        let is_roofed =
            |metres| cast(scene, beyond(metres), Vec3A::Y, 60.0).is_some_and(Material::is_indoors);
        let is_outer = !is_roofed(DEPTH)
            || cast(scene, beyond(0.0), outward, PORCH).is_none() && !is_roofed(PORCH);
        let faces_sun = is_outer && sun.dot(outward) > 0.0;
        Self {
            hole,
            is_outer,
            is_sunlit: faces_sun && cast(scene, beyond(DEPTH), sun, 200.0).is_none(),
        }
    }
}

/// The solid triangles and the doors near a room, each with its normal, and most of its floor.
fn triangles_round(
    bounds: Bounds,
    scene: &Scene,
    is_within: impl Fn(Vec3A) -> bool,
) -> (Vec<([Vec3A; 3], Vec3A)>, Material) {
    let (middle, reach) = (bounds.centre(), bounds.grown(DEPTH.into()));
    let (half, level) = (reach.size().as_vec3a() / 2.0, (bounds.min.y - middle.y) as f32);
    let (mut triangles, mut floor) = (Vec::new(), (0.0, Material::CONCRETE));
    let mut add = |corners @ [a, b, c]: [Vec3A; 3], material: Material| {
        let is_near = a.min(b).min(c).cmple(half).all() && a.max(b).max(c).cmpge(-half).all();
        if is_near && Shading::of(material).is_solid() {
            let (normal, size) = (b - a).cross(c - a).normalize_and_length();
            let is_floor = normal.y > 0.9 && (a.y - level).abs() < 0.1;
            if is_floor && size > floor.0 && is_within((a + b + c) / 3.0) {
                floor = (size, material);
            }
            triangles.push((corners, normal));
        }
    };
    for shown in scene.shown().filter(|shown| shown.bounds.touches(reach)) {
        let offset = (shown.piece.origin() - middle).as_vec3a();
        for number in 0..shown.piece.mesh().triangle_count() {
            let (corners, material) = shown.triangle(number, offset);
            add(corners, material);
        }
        let props = shown.piece.props().iter().zip(&shown.props);
        let doors = props.filter(|(prop, _)| matches!(prop.motion(), Motion::Hinged(_)));
        for (door, placed) in doors.filter(|(door, _)| door.reach().touches(reach)) {
            let (mesh, offset) = (door.model().mesh(), (placed.position - middle).as_vec3a());
            let corner =
                |at: u32| placed.axes * Vec3A::from(mesh.positions()[at as usize]) + offset;
            for corners in mesh.indices().as_chunks::<3>().0 {
                add(corners.map(corner), mesh.materials()[corners[0] as usize]);
            }
        }
    }
    (triangles, floor.1)
}
