//! Cuts courses into short ways.

use burgage_core::mix;
use glam::DVec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Scene, WAYS_SEEN};
use crate::{
    plan::{
        network::Network,
        way::{Structure, Sweep, Traffic, Way},
    },
    polygon::Rect,
    sources::map::feature::{Course, MarkKind},
    style::city::CrossSection,
};

/// The longest way on hills, and on level land.
const LONGEST: [f64; 2] = [12.0, 24.0];

pub(super) struct Ways<'a> {
    pub network: Network,
    /// The number of each junction's node.
    pub nodes: Vec<u64>,
    /// Of each way.
    pub courses: Vec<&'a Course>,
}

impl<'a> Ways<'a> {
    pub fn cut(scene: &Scene<'a>) -> Self {
        let (mut places, mut nodes, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let (mut ways, mut courses, view) = (Vec::new(), Vec::new(), scene.region.grown(WAYS_SEEN));
        let bits = |place: DVec2| place.to_array().map(f64::to_bits);
        let zebras = scene.marks.iter().filter(|mark| mark.kind == MarkKind::Zebra);
        let zebras = FxHashSet::from_iter(zebras.map(|mark| bits(mark.place)));
        let longest = LONGEST[usize::from(!scene.setting.has_relief)];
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
                        one_way: course.one_way,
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

    /// The nearest road on the ground whose edge is within `margin` of a point.
    pub fn road_at(&self, point: DVec2, margin: f64) -> Option<&Way> {
        let near = self.network.near(Rect::square(point, 12.0 + margin)).into_iter();
        let roads = near.map(|index| &self.network.ways[index]);
        let roads = roads.filter(|way| way.traffic == Traffic::Road && way.is_on_ground());
        let gaps = roads.map(|way| (gap(way, point), way)).filter(|it| it.0 < margin);
        gaps.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}

/// From the edge of a way to a point.
pub(super) fn gap(way: &Way, point: DVec2) -> f64 {
    let side = usize::from(way.direction().perp_dot(point - way.ends[0]) < 0.0);
    way.line().distance(point) - way.half(side)
}
