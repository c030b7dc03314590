//! Finds streets for a map that has only footprints: the broadest ways that pass every front.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;
use pathfinding::directed::dijkstra::{dijkstra_all, dijkstra_reach};
use rstar::{RTree, primitives::GeomWithData};
use rustc_hash::FxHashMap;

use super::open_ground::OpenGround;
use crate::{
    building::outside::brief::Building,
    kinds::{BuildingKind, StreetKind},
    plan::{
        network::{Joined, Network, micrometres},
        way::Way,
    },
    polygon::{Polygon, Segment, edges, signed_area},
    style::city::{CrossSection, StreetsStyle},
};

/// A gap counts as twice its length where its middle is this many metres from a wall.
const COMFORTABLE: f64 = 6.0;
/// A street that closes a loop must be this far from the walls, and save this much of a detour.
const LOOP_CLEARANCE: f64 = 2.2;
const LOOP_SAVING: (f64, f64) = (2.0, 100.0);
/// A dead end that is shorter than this is only the way to a door.
const SHORTEST_SPUR: f64 = 14.0;
const LONGEST_WAY: f64 = 120.0;

/// For each place of the open ground, those that a street leads to from it.
type Chosen = BTreeMap<usize, BTreeSet<usize>>;

/// A level network, relative to `centre`.
pub(super) fn find_streets(
    buildings: &[&Building],
    centre: DVec2,
    style: &StreetsStyle,
) -> Network {
    let walled = || buildings.iter().filter(|building| building.kind() != BuildingKind::Canopy);
    let rings = Vec::from_iter(walled().map(|building| building.footprint().region(centre)));
    let walls = Vec::from_iter(rings.iter().flat_map(Polygon::rings).flat_map(|ring| edges(ring)));
    let ground = OpenGround::between(&walls);
    let fronts = Vec::from_iter(walled().map(|building| front_of(building, centre)));
    let mut chosen = join(&ground, &before(&ground, &fronts));
    for spur in chains(&chosen) {
        let ends = [spur[0], spur[spur.len() - 1]].map(|end| chosen[&end].len());
        let length = ground.places[spur[0]].distance(ground.places[spur[spur.len() - 1]]);
        if ends.contains(&1) && ends[0].max(ends[1]) > 2 && length < SHORTEST_SPUR {
            for (a, b) in spur.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])])
            {
                chosen.entry(a).or_default().remove(&b);
            }
        }
    }
    straighten(&ground, &chains(&chosen), style)
}

/// The longest wall that faces a street, with its building on its inward side.
fn front_of(building: &Building, centre: DVec2) -> Segment {
    let footprint = building.footprint();
    let walls = edges(footprint.outline()).enumerate();
    let merit = |(i, wall): &(usize, Segment)| {
        (footprint.street_edges.contains(i), (wall.length() * 1e3) as u64)
    };
    let wall = walls.max_by_key(merit).expect("a footprint has edges").1.moved(-centre);
    if signed_area(footprint.outline()) > 0.0 { wall } else { wall.reversed() }
}

/// The places of the open ground that lie before both ends of some fronts.
fn before(ground: &OpenGround, fronts: &[Segment]) -> BTreeSet<usize> {
    let places =
        ground.places.iter().zip(0..).map(|(at, index)| GeomWithData::new(at.to_array(), index));
    let index = RTree::bulk_load(places.collect());
    let steps = fronts.iter().flat_map(|wall| {
        [0.1, 0.9].map(|share| wall.at(wall.length() * share) - wall.inward() * 0.5)
    });
    let nearest = |step: DVec2| {
        let is_in_sight = |&place: &usize| {
            ground.room_along(Segment::new(step, ground.places[place]), 0.1) >= 0.1
        };
        // The nearest may be in a nook of the wall, and not in the street.
        let near = index
            .nearest_neighbor_iter(step.into())
            .take(16)
            .map(|place| place.data)
            .filter(is_in_sight);
        let cost = |&place: &usize| {
            ((ground.places[place].distance(step) - 1.3 * ground.clearances[place].min(8.0)) * 1e3)
                as i64
        };
        near.min_by_key(cost)
    };
    steps.filter_map(nearest).collect()
}

/// The cheapest lines that join all `stops`, and those that close worthwhile loops.
fn join(ground: &OpenGround, stops: &BTreeSet<usize>) -> Chosen {
    let cost = |a: usize, b: usize| {
        let narrowness = COMFORTABLE / ground.clearances[a].min(ground.clearances[b]);
        1 + micrometres(
            ground.places[a].distance(ground.places[b]) * (1.0 + narrowness * narrowness),
        )
    };

    // Each place belongs to its nearest stop. One search finds all, from a place beyond the last.
    let outside = ground.places.len();
    let reached = dijkstra_all(&outside, |&at| match ground.links.get(at) {
        Some(links) => Vec::from_iter(links.iter().map(|&next| (next, cost(at, next)))),
        None => stops.iter().map(|&stop| (stop, 0)).collect(),
    });
    let way_home = |from: usize| {
        std::iter::successors(Some(from), |at| Some(reached[at].0).filter(|&up| up != outside))
    };
    let owners =
        Vec::from_iter((0..outside).map(|at| reached.get(&at).and_then(|_| way_home(at).last())));

    // Two stops are neighbours where their places touch.
    let mut borders = Vec::new();
    for (a, b) in (0..outside).flat_map(|a| ground.links[a].iter().map(move |&b| (a, b))) {
        if let Some((one, other)) = owners[a].zip(owners[b]).filter(|(one, other)| one < other) {
            borders.push((reached[&a].1 + cost(a, b) + reached[&b].1, [one, other], [a, b]));
        }
    }
    borders.sort_unstable();

    let (mut joined, mut tried, mut chosen) =
        (Joined::new(outside), BTreeSet::new(), Chosen::new());
    let mut streets = FxHashMap::<usize, Vec<(usize, u64)>>::default();
    for (length, stops @ [one, other], [a, b]) in
        borders.into_iter().filter(|it| tried.insert(it.1))
    {
        let line = Vec::from_iter(Vec::from_iter(way_home(a)).into_iter().rev().chain(way_home(b)));
        let is_short_cut = || {
            let most = (length as f64 * LOOP_SAVING.0) as u64 + micrometres(LOOP_SAVING.1);
            let mut within = dijkstra_reach(&one, |at| streets[at].clone())
                .take_while(|it| it.total_cost < most);
            line.iter()
                .all(|&at| (LOOP_CLEARANCE..4.0 * COMFORTABLE).contains(&ground.clearances[at]))
                && !within.any(|it| it.node == other)
        };
        if joined.join(stops) || is_short_cut() {
            streets.entry(one).or_default().push((other, length));
            streets.entry(other).or_default().push((one, length));
            for (a, b) in line.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])])
            {
                chosen.entry(a).or_default().insert(b);
            }
        }
    }
    chosen
}

/// The runs of places from each fork or dead end to the next, and the loops that have none.
fn chains(chosen: &Chosen) -> Vec<Vec<usize>> {
    let (mut chains, mut walked) = (Vec::new(), BTreeSet::new());
    let forks = chosen.iter().filter(|(_, onward)| onward.len() != 2);
    for (&start, onward) in forks.chain(chosen) {
        for &first in onward {
            let (mut chain, mut next) = (vec![start], Some(first));
            while let Some(at) =
                next.filter(|&at| walked.insert(BTreeSet::from([at, chain[chain.len() - 1]])))
            {
                let others = chosen[&at].iter().copied().filter(|_| chosen[&at].len() == 2);
                next = others.into_iter().find(|&other| other != chain[chain.len() - 1]);
                chain.push(at);
            }
            chains.extend((chain.len() > 1).then_some(chain));
        }
    }
    chains
}

/// Makes each chain a few straight ways, as broad as the walls beside them allow.
fn straighten(ground: &OpenGround, chains: &[Vec<usize>], style: &StreetsStyle) -> Network {
    let (mut places, mut numbers, mut ways) = (Vec::new(), FxHashMap::default(), Vec::new());
    let (road, lane) = (style.road, style.lane);
    let mut known = BTreeSet::new();
    for chain in chains {
        let broad = chain.iter().filter(|&&at| ground.clearances[at] >= road.half() * 0.8).count();
        let (kind, usual) = if 2 * broad > chain.len() {
            (StreetKind::Road, road)
        } else {
            (StreetKind::Lane, lane)
        };
        let mut runs = vec![&chain[..]];
        while let Some(run) = runs.pop() {
            let ends = [run[0], run[run.len() - 1]];
            let line = Segment::new(ground.places[ends[0]], ground.places[ends[1]]);
            let room = ground.room_along(line, usual.half() + 0.2);
            let had = run.iter().map(|&at| ground.clearances[at]).fold(usual.half(), f64::min);
            let strays = (1..run.len() - 1).map(|i| (i, line.distance(ground.places[run[i]])));
            if let Some((furthest, stray)) = strays.max_by(|a, b| a.1.total_cmp(&b.1))
                && (room < 0.75 * had
                    || stray > 0.4 * ground.clearances[run[furthest]] + 1.0
                    || line.length() > LONGEST_WAY
                    || ends[0] == ends[1])
            {
                runs.extend([&run[..=furthest], &run[furthest..]]);
            } else if line.length() > 0.01 && known.insert(BTreeSet::from(ends)) {
                let junctions = ends.map(|end| {
                    *numbers.entry(end).or_insert_with(|| {
                        places.push(ground.places[end]);
                        places.len() - 1
                    })
                });
                // In eighths, so that the ways of one street are mostly alike.
                let share = ((room - 0.2) / usual.half() * 8.0 + 1e-6).floor().max(0.25) / 8.0;
                let section = CrossSection {
                    carriageway: usual.carriageway * share,
                    pavement: usual.pavement * share,
                    ..usual
                };
                ways.push(Way::new(junctions, kind, section, 0));
            }
        }
    }
    Network::new(&places, ways)
}
