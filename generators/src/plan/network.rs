//! A town's ways as a graph.

use glam::DVec2;
use rstar::primitives::Line;
use rstar::{AABB, RTree, primitives::GeomWithData};
use smallvec::SmallVec;

use super::way::{Arm, Junction, Traffic, Way};
use crate::polygon::Rect;

/// From the kerb of a cross street to the end of a landing, which clears the rounded corner.
const CORNER_ROOM: f64 = 3.5;
/// No way reaches further than this from its centre line, its junctions included.
pub(crate) const WAY_REACH: f64 = 40.0;

pub(crate) struct Network {
    pub junctions: Vec<Junction>,
    pub ways: Vec<Way>,
    index: RTree<GeomWithData<Line<[f64; 2]>, usize>>,
}

impl Network {
    /// Joins ways at their junctions' places. All is at height 0 until heights are solved.
    pub fn new(places: &[DVec2], mut ways: Vec<Way>) -> Self {
        let junction = |&place| Junction { place, height: 0.0, arms: SmallVec::new() };
        let mut junctions: Vec<_> = places.iter().map(junction).collect();
        for (index, way) in ways.iter_mut().enumerate() {
            way.ends = way.junctions.map(|junction| places[junction]);
            (0..2).for_each(|end| junctions[way.junctions[end]].arms.push(Arm { way: index, end }));
        }
        for junction in &mut junctions {
            junction.arms.sort_by_cached_key(|arm| {
                let away = ways[arm.way].away_from(arm.end);
                (libm::atan2(away.y, away.x) * 1e9) as i64
            });
        }
        let lines = ways.iter().map(|way| Line::new(way.ends[0].into(), way.ends[1].into()));
        let index =
            RTree::bulk_load(lines.zip(0..).map(|(a, b)| GeomWithData::new(a, b)).collect());
        let mut network = Self { junctions, ways, index };
        for junction in 0..places.len() {
            network.lay_landings(junction);
        }
        network
    }

    /// Each arm of a junction, with the next one anticlockwise.
    pub fn corners(&self, junction: usize) -> impl ExactSizeIterator<Item = [Arm; 2]> + use<> {
        self.corners_among(junction, |_| true)
    }

    /// The same, of some of its arms.
    pub fn corners_among<F: Fn(&Way) -> bool>(
        &self,
        junction: usize,
        counts: F,
    ) -> smallvec::IntoIter<[[Arm; 2]; 4]> {
        let arms = self.junctions[junction].arms.iter().filter(|arm| counts(&self.ways[arm.way]));
        let arms = SmallVec::<[Arm; 4]>::from_iter(arms.copied());
        SmallVec::from_iter((0..arms.len()).map(|i| [arms[i], arms[(i + 1) % arms.len()]]))
            .into_iter()
    }

    pub fn away(&self, arm: Arm) -> DVec2 {
        self.ways[arm.way].away_from(arm.end)
    }

    /// The junction at the other end of an arm.
    pub fn beyond(&self, arm: Arm) -> usize {
        self.ways[arm.way].junctions[1 - arm.end]
    }

    /// A measure of the side of each of two neighbouring arms that lies towards the other.
    pub fn between(&self, [a, b]: [Arm; 2], of: impl Fn(&Way, usize) -> f64) -> [f64; 2] {
        [of(&self.ways[a.way], a.end), of(&self.ways[b.way], 1 - b.end)]
    }

    /// Where the lines that run `aside` of two neighbouring arms meet between them, relative to
    /// their junction. There is no such place on the outside of a bend, or along a straight street.
    pub fn meeting(&self, arms: [Arm; 2], aside: impl Fn(&Way, usize) -> f64) -> Option<DVec2> {
        let ([a, b], [left, right]) = (arms.map(|arm| self.away(arm)), self.between(arms, aside));
        let (cos, sin) = (a.dot(b), a.perp_dot(b));
        let meets = sin > 0.02 && (cos > -0.9 || left == right);
        let place = a * ((right + left * cos) / sin) + a.perp() * left;
        (meets && place.length() < WAY_REACH / 1.5).then_some(place)
    }

    /// The same, if both arms are long enough to reach it.
    pub fn inner_corner(
        &self,
        arms: [Arm; 2],
        aside: impl Fn(&Way, usize) -> f64,
    ) -> Option<DVec2> {
        let reaches =
            |place: DVec2, arm: Arm| place.dot(self.away(arm)) < self.ways[arm.way].length();
        self.meeting(arms, aside).filter(|&place| arms.into_iter().all(|arm| reaches(place, arm)))
    }

    fn lay_landings(&mut self, junction: usize) {
        let corners = self.corners_among(junction, |way| way.traffic == Traffic::Road);
        let is_bend = corners.len() < 3;
        for arms in corners {
            if is_bend && self.ways[arms[0].way].sweep.is_some() {
                continue;
            }
            let kerb =
                self.meeting(arms, |way, _| way.section.carriageway / 2.0).unwrap_or_default();
            let back = self.meeting(arms, Way::half).unwrap_or_default();
            for arm in arms {
                let (away, way) = (self.away(arm), &mut self.ways[arm.way]);
                // A street that ends at the town's edge may meet it at a slant.
                let dead_end = if arms[0] == arms[1] { way.section.carriageway } else { 0.0 };
                let needed = (kerb.dot(away) + dead_end + CORNER_ROOM).max(back.dot(away) + 0.3);
                way.landings[arm.end] = way.landings[arm.end].max(needed);
            }
        }
    }

    /// The ways whose centre lines may come into an area, in ascending order.
    pub fn near(&self, area: Rect) -> Vec<usize> {
        let envelope = AABB::from_corners(area.min.into(), area.max.into());
        let found = self.index.locate_in_envelope_intersecting(envelope);
        let mut ways = Vec::from_iter(found.map(|line| line.data));
        ways.sort_unstable();
        ways
    }

    /// Every way, the nearest to a point first.
    pub fn nearest(&self, point: DVec2) -> impl Iterator<Item = usize> {
        self.index.nearest_neighbor_iter(point.into()).map(|line| line.data)
    }

    /// For each way, whether it is joined to few others, as a path on a roof or at a map's edge is.
    pub fn strays(&self) -> Vec<bool> {
        let (mut joined, mut sizes) =
            (Joined::new(self.junctions.len()), vec![0; self.junctions.len()]);
        let walked = || self.ways.iter().filter(|way| way.traffic != Traffic::Rail);
        walked().for_each(|way| _ = joined.join(way.junctions));
        walked().for_each(|way| sizes[joined.leader(way.junctions[0])] += 1);
        let few = sizes.iter().max().map_or(0, |most| most / 20);
        let is_stray = |way: &Way| {
            way.traffic == Traffic::Rail || sizes[joined.leader(way.junctions[0])] < few
        };
        self.ways.iter().map(is_stray).collect()
    }

    /// The junction nearest to a point, of those on the nearest way.
    pub fn junction_at(&self, point: DVec2) -> Option<usize> {
        let way = &self.ways[self.nearest(point).next()?];
        Some(way.junctions[usize::from(way.line().nearest_share(point) > 0.5)])
    }
}

/// A length as the cost of a step in a search, which must be a whole number.
pub(crate) fn micrometres(metres: f64) -> u64 {
    (metres * 1e6) as u64
}

/// Which things have been joined to which.
pub(crate) struct Joined(Vec<usize>);

impl Joined {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The one that stands for all that are joined to this.
    pub fn leader(&mut self, mut one: usize) -> usize {
        while self.0[one] != one {
            (self.0[one], one) = (self.0[self.0[one]], self.0[one]);
        }
        one
    }

    /// Joins two, and says whether they were apart.
    pub fn join(&mut self, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|one| self.leader(one));
        self.0[a] = b;
        a != b
    }
}
