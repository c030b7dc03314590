//! Polygons from lines that come in pieces, in any order and direction.

use burgage_generators::polygon::{self, Polygon, Ring};
use glam::DVec2;
use rustc_hash::FxHashMap;

/// Nodes, each with its number.
pub(super) type Line = Vec<(u64, DVec2)>;

pub(super) fn is_closed(line: &Line) -> bool {
    line.len() > 2 && line[0].0 == line[line.len() - 1].0
}

/// Joins lines where they share an end. Coasts must keep their direction, and rings `may_turn`.
pub(super) fn chains(mut lines: Vec<Line>, may_turn: bool) -> Vec<Line> {
    let mut ends = FxHashMap::<u64, Vec<usize>>::default();
    for (index, line) in lines.iter().enumerate().filter(|it| !is_closed(it.1)) {
        [line[0].0, line[line.len() - 1].0]
            .into_iter()
            .for_each(|end| ends.entry(end).or_default().push(index));
    }
    let mut chains = Vec::new();
    for first in 0..lines.len() {
        let mut chain = std::mem::take(&mut lines[first]);
        // First onwards, and then backwards.
        for is_backwards in [false, true] {
            while let Some(&(end, _)) = chain.last().filter(|_| !is_closed(&chain)) {
                let fits = |&&it: &&usize| {
                    lines[it].first().is_some_and(|it| may_turn || (it.0 == end) != is_backwards)
                };
                let Some(&next) = ends.get(&end).and_then(|near| near.iter().find(fits)) else {
                    break;
                };
                let mut next = std::mem::take(&mut lines[next]);
                if next[0].0 != end {
                    next.reverse();
                }
                chain.extend(&next[1..]);
            }
            chain.reverse();
        }
        chains.extend((!chain.is_empty()).then_some(chain));
    }
    chains
}

/// Joins each open chain to the nearest end within `reach`, which may be its own.
pub(super) fn bridged(chains: Vec<Line>, may_turn: bool, reach: f64) -> Vec<Line> {
    let (mut done, mut open): (Vec<_>, Vec<_>) = chains.into_iter().partition(is_closed);
    while let Some(mut chain) = open.pop() {
        let end = chain[chain.len() - 1].1;
        let others = open.iter().enumerate().flat_map(|(index, other)| {
            let backwards = may_turn.then(|| (other[other.len() - 1].1.distance(end), index, true));
            [(other[0].1.distance(end), index, false)].into_iter().chain(backwards)
        });
        let own = chain[0].1.distance(end);
        match others.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 < own.min(reach)) {
            Some((_, index, is_turned)) => {
                let mut next = open.swap_remove(index);
                if is_turned {
                    next.reverse();
                }
                chain.extend(next);
                open.push(chain);
            }
            None => {
                chain.extend((own < reach).then_some(chain[0]));
                done.push(chain);
            }
        }
    }
    done
}

/// A ring within an odd number of others is a hole, whatever its role says.
pub(super) fn nested(rings: Vec<Line>) -> Vec<Polygon> {
    let opened = |line: Line| {
        let mut ring = Ring::from_iter(line[1..].iter().map(|node| node.1));
        ring.dedup();
        ring.rotate_right(1);
        ring
    };
    let mut rings = Vec::from_iter(rings.into_iter().map(opened).filter(|ring| ring.len() >= 3));
    rings.sort_by_cached_key(|ring| -(polygon::area(ring) * 1e3) as i64);
    let mut polygons: Vec<Polygon> = Vec::new();
    for ring in rings {
        // Rings may touch, so most of three points decide.
        let points = [0, 1, 2]
            .map(|n| n * ring.len() / 3)
            .map(|at| ring[at].midpoint(ring[(at + 1) % ring.len()]));
        let is_in =
            |other: &Ring| points.iter().filter(|&&it| polygon::contains(other, it)).count() >= 2;
        match polygons.iter_mut().find(|it| is_in(&it.outline) && !it.holes.iter().any(is_in)) {
            Some(round) => round.holes.push(polygon::positive(ring).into_iter().rev().collect()),
            None => polygons.push(Polygon::new(ring, [])),
        }
    }
    polygons
}
