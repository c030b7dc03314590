//! Cuts courses into short ways, and fits their widths to the room that they have.

use burgage_core::mix;
use glam::DVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Scene, WAYS_SEEN,
    buildings::{Walls, passage_width},
};
use crate::{
    kinds::StreetKind,
    plan::{
        network::Network,
        way::{Structure, Sweep, Traffic, Way},
    },
    polygon::{Rect, Segment},
    sources::map::{
        feature::{Course, MarkKind},
        sheet::TERRACE,
    },
    style::city::CrossSection,
};

/// The longest way on hills, and on level land.
const LONGEST: [f64; 2] = [12.0, 24.0];
/// A street with walls this near is in a town, and has pavements.
const BUILT_UP: f64 = 22.0;
/// A path that runs this near to a kerb is the street's pavement.
const ALONGSIDE: f64 = 7.0;

pub(super) struct Ways<'a> {
    pub network: Network,
    /// The number of each junction's node.
    pub nodes: Vec<u64>,
    /// Of each way.
    pub courses: Vec<&'a Course>,
}

impl<'a> Ways<'a> {
    pub fn of(scene: &Scene<'a>, walls: &Walls) -> Self {
        let mut ways = Self::cut(scene);
        let mut first = 0;
        for run in ways.courses.clone().chunk_by(|a, b| a.key == b.key) {
            ways.fit(first..first + run.len(), scene, walls);
            first += run.len();
        }
        (0..ways.courses.len()).for_each(|index| ways.keep_level_over_roads(index));
        ways
    }

    fn cut(scene: &Scene<'a>) -> Self {
        let (mut places, mut nodes, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let (mut ways, mut courses, view) = (Vec::new(), Vec::new(), scene.region.grown(WAYS_SEEN));
        let bits = |place: DVec2| place.to_array().map(f64::to_bits);
        let zebras = scene.marks.iter().filter(|mark| mark.kind == MarkKind::Zebra);
        let zebras = FxHashSet::from_iter(zebras.map(|mark| bits(mark.place)));
        let longest = LONGEST[usize::from(!scene.has_relief)];
        for &course in &scene.courses {
            let mut station = 0.0;
            // Two nodes in one place become one.
            let mut last = course.nodes[0];
            for &next in &course.nodes[1..] {
                let length = last.1.distance(next.1);
                if length < 0.01 {
                    continue;
                }
                let count = (length / longest).ceil() as u64;
                let node = |n: u64| match n {
                    0 => last,
                    _ if n == count => next,
                    _ => {
                        (mix(mix(last.0, next.0), n), last.1.lerp(next.1, n as f64 / count as f64))
                    }
                };
                // A bridge or a tunnel takes its heights from its ends, however far those are.
                let is_seen = |ends: &[(u64, DVec2); 2]| {
                    Rect::of_points(ends.map(|end| end.1)).touches(view)
                        || matches!(course.structure, Structure::Bridge | Structure::Tunnel)
                };
                for (n, ends) in
                    (0..count).map(|n| (n, [node(n), node(n + 1)])).filter(|it| is_seen(&it.1))
                {
                    let junctions = ends.map(|(node, place)| {
                        *numbers.entry(node).or_insert_with(|| {
                            nodes.push(node);
                            places.push(place);
                            places.len() - 1
                        })
                    });
                    let sweep = Sweep {
                        station: station + length * n as f64 / count as f64,
                        lanes: course.lanes,
                        zebras: ends.map(|end| {
                            course.traffic == Traffic::Road && zebras.contains(&bits(end.1))
                        }),
                        name: course.name.clone(),
                        ..Sweep::default()
                    };
                    let section = CrossSection {
                        carriageway: course.width,
                        pavement: 0.0,
                        grade: course.grade,
                    };
                    let Course { traffic, paving, structure, .. } = *course;
                    let way = Way::new(junctions, course.kind, section, 0);
                    ways.push(Way { traffic, paving, structure, sweep: Some(sweep), ..way });
                    courses.push(course);
                }
                (last, station) = (next, station + length);
            }
        }
        Self { network: Network::new(&places, ways), nodes, courses }
    }

    /// Sets the carriageways and pavements of the ways of one course.
    fn fit(&mut self, run: std::ops::Range<usize>, scene: &Scene, walls: &Walls) {
        let course = self.courses[run.start];
        let is_road = course.traffic == Traffic::Road;
        let reach = if is_road { BUILT_UP } else { course.width / 2.0 + TERRACE };
        let rooms =
            Vec::from_iter(run.clone().map(|index| room(&self.network.ways[index], walls, reach)));
        let in_town = rooms.iter().filter(|room| room[0].min(room[1]) < BUILT_UP).count();
        let is_street = course.kind > StreetKind::Lane && 3 * in_town > rooms.len();
        // On a slope, each building needs level ground of its own before it.
        let spare = if scene.has_relief { TERRACE } else { 0.1 };
        let (least, modest) = if is_road { (1.0, 1.6) } else { (0.4, 0.55) };
        for (at, index) in run.enumerate() {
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
            let way = &mut self.network.ways[index];
            (way.section.carriageway, way.section.pavement) =
                (2.0 * half, pavements[0].max(pavements[1]));
            way.pavements = pavements;
            way.sweep.iter_mut().for_each(|sweep| sweep.is_lit = is_street);
        }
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

    /// The nearest road on the ground whose edge is within `margin` of a point.
    pub fn road_at(&self, point: DVec2, margin: f64) -> Option<&Way> {
        let near = self.network.near(Rect::square(point, 12.0 + margin)).into_iter();
        let roads = near.map(|index| &self.network.ways[index]);
        let roads = roads.filter(|way| way.traffic == Traffic::Road && way.is_on_ground());
        let gaps = roads.map(|way| (gap(way, point), way)).filter(|it| it.0 < margin);
        gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// A path climbs only once it has left the road, or it would begin with a wall.
    fn keep_level_over_roads(&mut self, index: usize) {
        let way = &self.network.ways[index];
        if way.traffic != Traffic::Foot || !way.is_on_ground() {
            return;
        }
        let level = [0, 1].map(|end| {
            let mut steps = (0..=(way.length() * 2.0) as u32).map(|step| f64::from(step) / 2.0);
            steps.find(|along| {
                self.road_at(way.ends[end] + way.away_from(end) * along, 0.0).is_none()
            })
        });
        let level = level.map(Option::unwrap_or_default);
        let share = (0.8 * way.length() / (level[0] + level[1])).min(1.0);
        self.network.ways[index]
            .sweep
            .iter_mut()
            .for_each(|it| it.level = level.map(|it| it * share));
    }
}

/// From the edge of a way to a point.
pub(super) fn gap(way: &Way, point: DVec2) -> f64 {
    let side = usize::from(way.direction().perp_dot(point - way.ends[0]) < 0.0);
    way.line().distance(point) - way.half(side)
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
