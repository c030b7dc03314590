//! A town's pavements and crossings as a graph.

use glam::{DVec2, DVec3, Vec3Swizzles};
use smallvec::SmallVec;

use super::{
    network::Network,
    way::{Arm, Junction, Structure, Traffic, Way},
};
use crate::polygon::{Segment, raised};

/// People walk this far in front of the building line, clear of what stands by the kerb.
pub(crate) const WALKING_LINE: f64 = 0.85;

/// Where people walk in a town, relative to its centre.
#[derive(Default)]
pub(crate) struct Footways {
    pub places: Vec<DVec3>,
    /// The places that each is joined to, and whether that is across a street.
    pub links: Vec<SmallVec<[(usize, bool); 3]>>,
    /// For each way, the pairs of places between which its pavements run.
    pub pavements: Vec<Vec<[usize; 2]>>,
    /// For each way, whether it leads nowhere much.
    strays: Vec<bool>,
}

fn aside(way: &Way, side: usize) -> f64 {
    if way.traffic == Traffic::Road { (way.half(side) - WALKING_LINE).max(0.0) } else { 0.0 }
}

impl Footways {
    pub fn new(network: &Network, kerb: f64) -> Self {
        let (pavements, strays) = (vec![Vec::new(); network.ways.len()], network.strays());
        let mut footways = Self { pavements, strays, ..Self::default() };

        // Where each pavement ends: by way, then side, then end. Side 0 is that of `perp()`.
        let mut tips = vec![[[0; 2]; 2]; network.ways.len()];
        for junction in 0..network.junctions.len() {
            for arms @ [a, b] in network.corners(junction) {
                [tips[a.way][a.end][a.end], tips[b.way][1 - b.end][b.end]] =
                    footways.add_corner(network, junction, arms, kerb);
            }
        }

        for (index, (way, tips)) in network.ways.iter().zip(tips).enumerate() {
            if way.sweep.is_some() {
                footways.add_sweep(network, index, tips);
                continue;
            }
            let mut stops = Vec::from_iter(way.ramp().into_iter().flatten());
            stops.splice(stops.len() / 2..stops.len() / 2, way.crossings().into_iter().flatten());
            let [left, right] = [0, 1].map(|side| {
                let aside = aside(way, side) * [1.0, -1.0][side];
                let between =
                    stops.iter().map(|&at| footways.add(way.point(at, aside) + DVec3::Y * kerb));
                let line = Vec::from_iter(
                    [tips[side][0]].into_iter().chain(between).chain([tips[side][1]]),
                );
                line.windows(2).for_each(|pair| footways.pave(index, [pair[0], pair[1]]));
                line
            });
            // At the crossings, or wherever a way that has none begins to slope.
            let crossings: &[usize] = [&[][..], &[1], &[2, 3]][stops.len() / 2];
            crossings.iter().for_each(|&stop| footways.join([left[stop], right[stop]], true));
        }
        footways
    }

    /// A curve's pavements run from tip to tip. It can be crossed where it meets other ways.
    fn add_sweep(&mut self, network: &Network, index: usize, [left, right]: [[usize; 2]; 2]) {
        let way = &network.ways[index];
        if way.traffic == Traffic::Rail {
            return;
        }
        [left, right].into_iter().for_each(|side| self.pave(index, side));
        for end in 0..2 {
            if way.traffic == Traffic::Foot || network.junctions[way.junctions[end]].arms.len() > 2
            {
                self.join([left[end], right[end]], way.traffic == Traffic::Road);
            }
        }
    }

    /// Joins the pavements between two arms, and gives the place at which each ends.
    fn add_corner(
        &mut self,
        network: &Network,
        junction: usize,
        arms: [Arm; 2],
        kerb: f64,
    ) -> [usize; 2] {
        let Junction { place, height, .. } = network.junctions[junction];
        let mut add = |offset: DVec2| {
            let sweeps =
                arms.iter().map(|arm| &network.ways[arm.way]).filter(|it| it.sweep.is_some());
            let heights = sweeps.map(|way| way.height_at(place + offset) - height);
            self.add(raised(place + offset, height + heights.sum::<f64>() + kerb))
        };
        if let Some(corner) = network.inner_corner(arms, aside) {
            return [add(corner); 2];
        }
        let [a, b] = arms.map(|arm| network.away(arm));
        if a.perp_dot(b) > 0.0 && a.dot(b) > -0.9 {
            // The arms are too short for their corner, so people cut across the junction.
            return [add(DVec2::ZERO); 2];
        }
        let [left, right] = network.between(arms, aside);
        let tips = [add(a.perp() * left), add(-b.perp() * right)];
        if network.ways[arms[0].way].traffic != Traffic::Rail {
            self.pave(arms[0].way, tips);
        }
        tips
    }

    /// The stretch of pavement nearest to a point, and the place on it.
    pub fn nearest(&self, network: &Network, point: DVec2) -> Option<([usize; 2], DVec3)> {
        /// A broad street's pavement may be nearer than that of a few narrow ones that are nearer.
        const WAYS_TRIED: usize = 6;
        let is_open =
            |&way: &usize| !self.strays[way] && network.ways[way].structure != Structure::Tunnel;
        let ways = network.nearest(point).filter(is_open).take(WAYS_TRIED);
        let pavements = ways.flat_map(|way| &self.pavements[way]);
        let places = pavements.map(|&ends| {
            let [a, b] = ends.map(|end| self.places[end]);
            (ends, a.lerp(b, Segment::new(a.xz(), b.xz()).nearest_share(point)))
        });
        let distance = |place: DVec3| place.xz().distance_squared(point);
        places.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
    }

    fn add(&mut self, place: DVec3) -> usize {
        self.places.push(place);
        self.links.push(SmallVec::new());
        self.places.len() - 1
    }

    fn pave(&mut self, way: usize, ends: [usize; 2]) {
        self.pavements[way].push(ends);
        self.join(ends, false);
    }

    fn join(&mut self, [a, b]: [usize; 2], is_crossing: bool) {
        self.links[a].push((b, is_crossing));
        self.links[b].push((a, is_crossing));
    }
}
