//! Gives ways their heights: near the raster, within their grades, above water, and clear of the
//! ways that they cross. Roads and tracks are settled first, and paths then meet them.

use pathfinding::directed::dijkstra::dijkstra_all;

use super::{Scene, buildings::Walls, waters::QUAY, ways::Ways};
use crate::{
    kinds::StreetKind,
    plan::{
        heights::millimetres,
        network::{Network, micrometres},
        way::{LINING, Structure, Traffic, Way},
    },
    polygon::Rect,
    sources::map::{feature::Ground, sheet::KERB},
};

/// The slopes of the ramps that part crossing ways. Steeper ones are tried while gentle ones fail.
const RAMPS: [f64; 6] = [0.06, 0.06, 0.1, 0.14, 0.2, 0.2];
/// A path that is steeper than this is steps.
const STEEP: f64 = 0.25;
/// How often ways that overlap are drawn together, and their grades held again.
const MERGES: usize = 4;
/// A path this near to the edge of a road is level with it.
const BESIDE_ROAD: f64 = 2.5;
const DECK: f64 = 1.0;
const LEAST_HEADROOM: f64 = 2.1;

/// Two ways that cross with no junction, and the share of the length of each at which they do.
struct Crossing {
    upper: (usize, f64),
    lower: (usize, f64),
    /// Whether the lower gives way, and not the upper.
    sinks: bool,
}

/// No way is steeper, whatever it crosses.
fn steepest(way: &Way) -> f64 {
    match way.traffic {
        _ if way.structure == Structure::Steps => 0.7,
        Traffic::Foot => 0.5,
        Traffic::Road if way.kind > StreetKind::Lane => 0.19,
        Traffic::Road | Traffic::Rail => 0.24,
    }
}

fn headroom(way: &Way) -> f64 {
    match way.traffic {
        Traffic::Road => 4.3,
        Traffic::Foot => 2.6,
        Traffic::Rail => 5.4,
    }
}

/// `settled` gives the heights of the nodes that an earlier region has fixed.
pub(super) fn solve(
    ways: &mut Ways,
    scene: &Scene,
    walls: &Walls,
    settled: impl Fn(u64) -> Option<f64>,
) {
    let crossings = crossings(ways);
    let (wanted, floors) = wishes(&ways.network, scene);
    let mut heights = wanted.clone();
    let mut fixed = Vec::from_iter(ways.nodes.iter().map(|&node| settled(node)));
    for on_foot in [false, true] {
        let stage = Stage { network: &ways.network, on_foot, fixed: &fixed, floors: &floors };
        stage.hold(&mut heights, |way| way.section.grade, false);
        stage.span(&mut heights);
        stage.hold(&mut heights, |way| way.section.grade, true);
        for ramp in RAMPS {
            stage.part(&mut heights, &crossings, &wanted, walls, ramp);
        }
        stage.hold(&mut heights, steepest, true);
        let overlaps = stage.overlaps(scene, &heights);
        for _ in 0..MERGES {
            if stage.merge(&mut heights, &overlaps) {
                stage.hold(&mut heights, steepest, true);
            }
        }
        for (junction, height) in ways.network.junctions.iter_mut().zip(&heights) {
            junction.height = millimetres(*height);
        }
        for way in &mut ways.network.ways {
            way.heights = way.junctions.map(|junction| millimetres(heights[junction]));
        }
        // A path that runs on a road, or just beside it, is at the road's height.
        for (index, junction) in ways.network.junctions.iter().enumerate().filter(|_| !on_foot) {
            let arms = || junction.arms.iter().map(|arm| &ways.network.ways[arm.way]);
            fixed[index] =
                fixed[index].or_else(|| match arms().all(|way| way.traffic == Traffic::Foot) {
                    false => Some(junction.height),
                    true if arms().all(Way::is_on_ground) => {
                        let height =
                            ways.road_at(junction.place, BESIDE_ROAD)?.height_at(junction.place);
                        ((height - wanted[index]).abs() < 3.5).then_some(height)
                    }
                    true => None,
                });
        }
    }
    ways.network.ways.iter_mut().for_each(choose_steps);
    for index in 0..ways.network.ways.len() {
        let headroom = tunnel_room(&ways.network, index, scene, walls);
        ways.network.ways[index].sweep.iter_mut().for_each(|sweep| sweep.headroom = headroom);
    }
}

/// The height that each junction would like, and the least that those by water may have.
fn wishes(network: &Network, scene: &Scene) -> (Vec<f64>, Vec<(usize, f64)>) {
    /// A coarse raster has a cliff's foot, and the quay there, halfway up it.
    const WATERSIDE: f64 = 40.0;
    let mut floors = Vec::new();
    let wanted = network.junctions.iter().enumerate().map(|(index, junction)| {
        let natural = scene.natural.at(junction.place) - KERB;
        let has =
            |structure| junction.arms.iter().any(|it| network.ways[it.way].structure == structure);
        let water = scene.waters.near(junction.place, WATERSIDE);
        let Some((distance, level, ground)) = water.filter(|it| it.2 != Ground::Pool) else {
            return natural;
        };
        if distance < 8.0 && !has(Structure::Tunnel) || ground == Ground::Sea {
            floors.push((index, level + if ground == Ground::Stream { 0.7 } else { QUAY }));
        }
        let is_quay = scene.setting.has_relief && ground == Ground::Sea;
        if is_quay { natural.min(level + 1.5 + distance * distance / WATERSIDE) } else { natural }
    });
    (wanted.collect(), floors)
}

/// A way on the ground that crosses another on a different layer is a bridge or a tunnel there.
fn crossings(ways: &mut Ways) -> Vec<Crossing> {
    let (network, mut crossings) = (&mut ways.network, Vec::new());
    let order = |index: usize| {
        let course = ways.courses[index];
        let own = i8::from(course.structure == Structure::Bridge)
            - i8::from(course.structure == Structure::Tunnel);
        (course.layer, own)
    };
    for index in (0..network.ways.len()).filter(|&index| order(index) != (0, 0)) {
        let line = network.ways[index].line();
        for other in network.near(line.bounds()) {
            let across = network.ways[other].line();
            let is_counted = order(other) != (0, 0) && other < index;
            if is_counted || order(other) == order(index) || !line.crosses(across) {
                continue;
            }
            let (a, b, apart) =
                (line.to - line.from, across.to - across.from, across.from - line.from);
            let mut pair = [
                (index, apart.perp_dot(b) / a.perp_dot(b)),
                (other, apart.perp_dot(a) / a.perp_dot(b)),
            ];
            pair.sort_by_key(|it| order(it.0));
            let [lower, upper] = pair;
            let [below, above] = pair.map(|it| &network.ways[it.0]);
            let is_under_track = above.traffic == Traffic::Rail && below.traffic != Traffic::Rail;
            if above.structure == Structure::Tunnel && below.structure != Structure::Tunnel {
                continue;
            } else if above.is_on_ground() && below.is_on_ground() && order(lower.0).0 < 0 {
                network.ways[lower.0].structure = Structure::Tunnel;
            } else if above.is_on_ground() && below.structure != Structure::Tunnel {
                network.ways[upper.0].structure = Structure::Bridge;
            }
            let sinks = network.ways[lower.0].structure == Structure::Tunnel || is_under_track;
            crossings.push(Crossing { upper, lower, sinks });
        }
    }
    crossings
}

/// The solving of either the paths or all other ways.
struct Stage<'a> {
    network: &'a Network,
    on_foot: bool,
    fixed: &'a [Option<f64>],
    floors: &'a [(usize, f64)],
}

impl Stage<'_> {
    fn has(&self, way: &Way) -> bool {
        (way.traffic == Traffic::Foot) == self.on_foot
    }

    fn arms(&self, junction: usize) -> impl Iterator<Item = (usize, &Way)> {
        let arms = self.network.junctions[junction].arms.iter();
        let arms = arms.map(|&arm| (self.network.beyond(arm), &self.network.ways[arm.way]));
        arms.filter(|(_, way)| self.has(way))
    }

    fn junctions(&self) -> impl Iterator<Item = usize> {
        (0..self.fixed.len()).filter(|&junction| self.arms(junction).next().is_some())
    }

    /// Brings heights within the grades, half by cutting and half by banking. Until bridges and
    /// tunnels are `spanned`, the ground under or over them counts for nothing. Roads keep near
    /// enough to each other for the paths between them.
    fn hold(&self, heights: &mut [f64], grade: impl Fn(&Way) -> f64, spanned: bool) {
        let grade = |way: &Way| {
            let counts = (self.has(way) || way.is_on_ground() && !self.on_foot)
                && (spanned || way.is_on_ground());
            counts.then(|| grade(way))
        };
        let both = |limits: &[(usize, f64)]| {
            [1.0, -1.0].map(|side| self.network.envelope(limits, side, grade))
        };
        let own = Vec::from_iter(self.junctions().map(|at| (at, heights[at])));
        let fixed = Vec::from_iter(self.junctions().filter_map(|at| Some((at, self.fixed[at]?))));
        let ([cut, filled], [ceiling, floor]) = (both(&own), both(&fixed));
        let dry = self.network.envelope(self.floors, -1.0, grade);
        for (at, _) in own {
            let free = cut[at].midpoint(filled[at]).max(dry[at]);
            // Between fixed ends that are too far apart, the excess is spread.
            let held = if floor[at] > ceiling[at] {
                floor[at].midpoint(ceiling[at])
            } else {
                free.clamp(floor[at], ceiling[at])
            };
            heights[at] = self.fixed[at].unwrap_or(held);
        }
    }

    fn is_inner(&self, junction: usize) -> bool {
        self.fixed[junction].is_none() && self.arms(junction).all(|(_, way)| !way.is_on_ground())
    }

    /// Bridges and tunnels run evenly between the places where they leave the ground.
    fn span(&self, heights: &mut [f64]) {
        let mut sums = vec![[0.0; 2]; heights.len()];
        let is_end =
            |&at: &usize| !self.is_inner(at) && self.arms(at).any(|it| self.is_inner(it.0));
        for end in self.junctions().filter(is_end) {
            let onward = |&at: &usize| {
                let arms = self.arms(at).filter(|(next, _)| self.is_inner(*next));
                arms.map(|(next, way)| (next, micrometres(way.length())))
            };
            for (at, (_, distance)) in dijkstra_all(&end, onward) {
                let weight = 1e6 / distance as f64;
                sums[at] = [sums[at][0] + weight * heights[end], sums[at][1] + weight];
            }
        }
        for (height, [sum, weights]) in heights.iter_mut().zip(sums).filter(|it| it.1[1] > 0.0) {
            *height = sum / weights;
        }
    }

    /// Each junction that lies on another way's surface, as where two merge: that way, the share of
    /// its length, and the most that their heights may differ.
    fn overlaps(&self, scene: &Scene, heights: &[f64]) -> Vec<(usize, (usize, f64), f64)> {
        let found = scene.each(&Vec::from_iter(self.junctions()), |&at| {
            let (place, ways) = (self.network.junctions[at].place, &self.network.ways);
            let grounded =
                self.arms(at).filter(|it| it.1.is_on_ground() && heights[it.0] != heights[at]);
            let Some(half) = grounded.map(|it| it.1.section.carriageway / 2.0).reduce(f64::max)
            else {
                return Vec::new();
            };
            let near = self.network.near(Rect::square(place, half + 6.0)).into_iter();
            let others =
                near.filter(|&way| ways[way].is_on_ground() && !ways[way].junctions.contains(&at));
            let others =
                others.filter(|&way| self.on_foot || self.has(&ways[way])).filter_map(|way| {
                    let (apart, share) =
                        (ways[way].line().distance(place), ways[way].line().nearest_share(place));
                    let overlaps =
                        share > 0.0 && share < 1.0 && apart < half + ways[way].section.half();
                    overlaps.then_some((at, (way, share), 0.08 * apart))
                });
            others.collect()
        });
        found.concat()
    }

    /// Draws overlapping ways towards one height, and says whether any were apart.
    fn merge(&self, heights: &mut [f64], overlaps: &[(usize, (usize, f64), f64)]) -> bool {
        /// Those that are further apart than this keep a wall between them.
        const TIERED: f64 = 3.0;
        let mut has_moved = false;
        for &(at, (way, share), slack) in std::iter::repeat_n(overlaps, 6).flatten() {
            let [a, b] = self.network.ways[way].junctions;
            let step = heights[at] - (heights[a] + (heights[b] - heights[a]) * share);
            let excess = (step.abs() - slack).copysign(step) / 2.0;
            if (slack + 0.05..TIERED).contains(&step.abs()) {
                for (at, by) in [(at, -excess), (a, excess * (1.0 - share)), (b, excess * share)] {
                    heights[at] = self.fixed[at].unwrap_or(heights[at] + by);
                }
                has_moved = true;
            }
        }
        has_moved
    }

    /// Raises bridges and lowers tunnels by what they lack, with ramps of some slope.
    fn part(
        &self,
        heights: &mut [f64],
        crossings: &[Crossing],
        natural: &[f64],
        walls: &Walls,
        ramp: f64,
    ) {
        let (ways, mut moves) = (&self.network.ways, [Vec::new(), Vec::new()]);
        let height = |(way, share): (usize, f64)| {
            let [a, b] = ways[way].junctions.map(|junction| heights[junction]);
            a + (b - a) * share
        };
        for &Crossing { upper, lower, sinks } in crossings {
            let lack = headroom(&ways[lower.0]) + DECK - (height(upper) - height(lower));
            let mover = &ways[if sinks { lower.0 } else { upper.0 }];
            if lack > 0.05 && self.has(mover) {
                moves[usize::from(sinks)].extend(mover.junctions.map(|junction| (junction, lack)));
            }
        }
        // A tunnel has cover under buildings, and wherever it is far from a portal.
        for way in ways.iter().filter(|way| way.structure == Structure::Tunnel && self.has(way)) {
            let at = way.junctions[0];
            let lack = heights[at] + headroom(way) + 2.0 * DECK - natural[at];
            let is_deep =
                || self.arms(at).all(|(next, _)| self.arms(next).all(|it| self.is_inner(it.0)));
            if lack > 0.05 && self.is_inner(at) && (is_deep() || walls.cover(way.ends[0])) {
                moves[1].push((at, lack));
            }
        }
        let slope = |way: &Way| {
            let is_steps = way.structure == Structure::Steps;
            self.has(way).then_some(match way.traffic {
                Traffic::Foot if is_steps => 0.55,
                Traffic::Foot => 2.0 * ramp,
                Traffic::Road => ramp,
                Traffic::Rail => ramp / 4.0,
            })
        };
        for (moves, side) in moves.iter().zip([1.0, -1.0]).filter(|it| !it.0.is_empty()) {
            let lifts = self.network.envelope(moves, -1.0, slope);
            for (at, lift) in lifts.into_iter().enumerate().filter(|it| it.1 > 0.0) {
                heights[at] = self.fixed[at].unwrap_or(heights[at] + side * lift);
            }
        }
    }
}

fn choose_steps(way: &mut Way) {
    let (rise, length, run) = (way.rise().abs(), way.length(), way.run());
    if way.traffic != Traffic::Foot || !way.is_on_ground() {
        return;
    }
    // Landings give up what the flight needs.
    if rise > steepest(way) * run && run < length {
        let share = (length - rise / steepest(way)).max(0.0) / (length - run);
        way.sweep.iter_mut().for_each(|sweep| sweep.level = sweep.level.map(|it| it * share));
    }
    let least = if way.structure == Structure::Steps { 0.04 } else { STEEP };
    way.structure =
        if rise > 0.3 && rise > least * way.run() { Structure::Steps } else { Structure::Ground };
}

/// The headroom that a tunnel has under what lies over it, or none if that is too little.
fn tunnel_room(network: &Network, index: usize, scene: &Scene, walls: &Walls) -> f64 {
    let way = &network.ways[index];
    if way.structure != Structure::Tunnel {
        return 0.0;
    }
    let (near, mut room) = (network.near(way.line().bounds().grown(16.0)), headroom(way));
    for point in [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| way.line().at(share * way.length())) {
        let over = near.iter().map(|&other| &network.ways[other]).filter(|other| {
            other.line().distance(point)
                < way.section.half() + other.section.carriageway / 2.0 + 0.5
        });
        let roof = walls.cover(point).then(|| scene.natural.at(point) - 1.0);
        let covers = over
            .map(|other| other.height_at(point))
            .chain(roof)
            .map(|it| it - way.height_at(point));
        room = covers
            .filter(|&cover| cover > 1.2)
            .fold(room, |room, cover| room.min(cover - LINING - 0.25));
    }
    if room < LEAST_HEADROOM { 0.0 } else { room }
}
