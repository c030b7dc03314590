//! Fits the widths of ways to the room that walls and other ways leave them.

use std::ops::Range;

use super::{
    Scene,
    buildings::{Walls, passage_width},
    ways::Ways,
};
use crate::{
    kinds::StreetKind,
    plan::way::{Traffic, Way},
    polygon::{Rect, Segment},
    sources::map::sheet::TERRACE,
};

/// A street with walls this near is in a town, and has pavements.
const BUILT_UP: f64 = 22.0;
/// A path that runs this near to a kerb is the street's pavement.
const ALONGSIDE: f64 = 7.0;

impl Ways<'_> {
    /// Before heights are known.
    pub fn fit_to_walls(&mut self, scene: &Scene, walls: &Walls) {
        let runs = self.courses.chunk_by(|a, b| a.key == b.key).scan(0, |end, run| {
            *end += run.len();
            Some(*end - run.len()..*end)
        });
        let runs = Vec::from_iter(runs);
        self.network.ways =
            scene.each(&runs, |run| self.fitted(run.clone(), scene, walls)).concat();
        let levels = scene.each(&self.network.ways, |way| self.level_ends(way));
        for (way, level) in self.network.ways.iter_mut().zip(levels) {
            way.sweep.iter_mut().for_each(|sweep| sweep.level = level);
        }
    }

    /// Ways that run side by side at different heights share the ground between them, so that the
    /// wall that parts them stands in neither.
    pub fn fit_to_each_other(&mut self, scene: &Scene) {
        let rooms = scene.each(&self.network.ways, |way| self.room_among_ways(way));
        for (way, room) in self.network.ways.iter_mut().zip(rooms) {
            let half = (way.section.carriageway / 2.0).min(room[0].min(room[1]).max(0.45));
            resize(
                way,
                half,
                [0, 1].map(|side| way.pavements[side].min(room[side] - half).max(0.0)),
            );
        }
    }

    fn room_among_ways(&self, way: &Way) -> [f64; 2] {
        let (line, mut room) = (way.line(), [f64::MAX; 2]);
        let near = self.network.near(line.bounds().grown(2.0 * way.section.half() + 4.0));
        let others = near.into_iter().map(|index| &self.network.ways[index]);
        for other in others.filter(|other| way.is_on_ground() && other.is_on_ground()) {
            let may_differ =
                way.heights.iter().any(|a| other.heights.iter().any(|b| (a - b).abs() > 0.3));
            if !may_differ || other.direction().dot(way.direction()).abs() < 0.6 {
                continue;
            }
            let theirs =
                [line.from, line.middle(), line.to].map(|point| other.line().nearest(point));
            for point in theirs.into_iter().chain(other.ends) {
                let offset = point - line.nearest(point);
                let (aside, apart) = (way.direction().perp_dot(offset), offset.length());
                let step = (way.height_at(point) - other.height_at(point)).abs();
                let side = usize::from(aside < 0.0);
                if aside.abs() > 0.7 * apart
                    && step > 0.3 + 0.1 * apart
                    && apart < way.half(side) + other.section.half()
                {
                    let share = way.section.carriageway
                        / (way.section.carriageway + other.section.carriageway);
                    room[side] = room[side].min(apart * share);
                }
            }
        }
        room
    }

    /// The ways of one course, with their carriageways and pavements.
    fn fitted(&self, run: Range<usize>, scene: &Scene, walls: &Walls) -> Vec<Way> {
        let course = self.courses[run.start];
        let is_road = course.traffic == Traffic::Road;
        let reach = if is_road { BUILT_UP } else { course.width / 2.0 + TERRACE };
        let rooms =
            Vec::from_iter(run.clone().map(|index| room(&self.network.ways[index], walls, reach)));
        let in_town = rooms.iter().filter(|room| room[0].min(room[1]) < BUILT_UP).count();
        let is_street = course.kind > StreetKind::Lane && 3 * in_town > rooms.len();
        // On a slope, each building needs level ground of its own before it.
        let spare = if scene.setting.has_relief { TERRACE } else { 0.1 };
        let (least, modest) = if is_road { (1.0, 1.6) } else { (0.4, 0.55) };
        let fitted = run.enumerate().map(|(at, index)| {
            let way = &self.network.ways[index];
            let is_open = way.is_on_ground() && course.traffic != Traffic::Rail;
            let around = rooms[at.saturating_sub(1)..(at + 2).min(rooms.len())].iter().flatten();
            let tightest = around.copied().fold(f64::MAX, f64::min);
            let most = (tightest - spare).max((tightest - 0.2).clamp(least, modest));
            let half = match course.width / 2.0 {
                _ if course.is_passage => passage_width(course) / 2.0 - 0.1,
                half if is_open && most < half => ((most * 4.0).floor() / 4.0).max(least),
                half => half,
            };
            let pavements = [0, 1].map(|side| {
                let usual = if course.kind >= StreetKind::Street { 2.4 } else { 1.8 };
                let wanted = match self.path_beside(index, side) {
                    _ if !is_road || course.is_passage => 0.0,
                    Some(apart) if apart - half < usual + 0.6 => (apart + 0.9 - half).max(1.2),
                    Some(_) => 0.0,
                    None if course.pavements[side].unwrap_or(is_street) => usual,
                    None => 0.0,
                };
                let width =
                    if is_open { wanted.min(rooms[at][side] - spare - half) } else { wanted };
                if width < 0.4 { 0.0 } else { (width * 5.0).round() / 5.0 }
            });
            let mut way = way.clone();
            resize(&mut way, half, pavements);
            way.sweep.iter_mut().for_each(|sweep| sweep.is_lit = is_street);
            way
        });
        fitted.collect()
    }

    /// How far off a path runs beside a road, on one side.
    fn path_beside(&self, index: usize, side: usize) -> Option<f64> {
        let way = Some(&self.network.ways[index]).filter(|way| way.traffic == Traffic::Road)?;
        let (middle, reach) = (way.line().middle(), self.courses[index].width / 2.0 + ALONGSIDE);
        let near = self.network.near(Rect::square(middle, reach)).into_iter();
        let paths = near.map(|other| &self.network.ways[other]).filter(|path| {
            path.traffic == Traffic::Foot
                && path.structure == way.structure
                && path.direction().dot(way.direction()).abs() > 0.93
        });
        let offsets =
            paths.map(|path| way.direction().perp().dot(path.line().nearest(middle) - middle));
        let offsets = offsets.map(|offset| offset * [1.0, -1.0][side]);
        offsets.filter(|&offset| offset > 1.0 && offset < reach).reduce(f64::min)
    }

    /// A path climbs only once it has left a road or turned a corner, or it would begin with a wall.
    fn level_ends(&self, way: &Way) -> [f64; 2] {
        if way.traffic != Traffic::Foot || !way.is_on_ground() {
            return [0.0; 2];
        }
        let level = [0, 1].map(|end| {
            let mut steps = (0..=(way.length() * 2.0) as u32).map(|step| f64::from(step) / 2.0);
            steps.find(|along| {
                self.road_at(way.ends[end] + way.away_from(end) * along, 0.0).is_none()
            })
        });
        let level = [0, 1].map(|end| {
            let arms = self.network.junctions[way.junctions[end]].arms.iter();
            let turns = arms.filter_map(|&arm| {
                let (other, away) = (&self.network.ways[arm.way], self.network.away(arm));
                let cos = away.dot(way.away_from(end));
                let is_turn = other.traffic == Traffic::Foot && (-0.94..0.999).contains(&cos);
                is_turn.then(|| other.section.half() * ((1.0 + cos) / (1.0 - cos)).sqrt().min(2.5))
            });
            turns.fold(level[end].unwrap_or_default(), f64::max)
        });
        let share = (0.8 * way.length() / (level[0] + level[1])).min(1.0);
        level.map(|length| length * share)
    }
}

fn resize(way: &mut Way, half: f64, pavements: [f64; 2]) {
    (way.section.carriageway, way.section.pavement) = (2.0 * half, pavements[0].max(pavements[1]));
    way.pavements = pavements;
}

/// From a way's centre line to the nearest wall on each side, up to `reach`.
fn room(way: &Way, walls: &Walls, reach: f64) -> [f64; 2] {
    let (line, mut room) = (way.line(), [reach; 2]);
    for wall in walls.near(line, reach) {
        let points = [wall.from, wall.to, wall.nearest(line.from), wall.nearest(line.to)];
        for point in points {
            let offset = Segment::new(line.nearest(point), point);
            let aside = line.direction().perp_dot(offset.to - offset.from);
            // A wall that closes a dead end does not narrow it.
            if aside.abs() > 0.5 * offset.length() {
                let side = usize::from(aside < 0.0);
                room[side] = room[side].min(offset.length());
            }
        }
    }
    room
}
