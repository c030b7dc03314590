//! Gives rivers levels that never rise downstream.

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::feature::River;
use crate::polygon::raised;

/// Water lies this far below the natural ground.
pub const WATER_DROP: f64 = 1.2;
const LONGEST_LEG: f64 = 24.0;
/// Where the raster rises downstream, this share of the difference is cut, and the rest dammed.
const CUT: f64 = 0.75;

/// A waterway as it is mapped, from its upper end.
pub struct Waterway {
    pub nodes: Vec<(u64, DVec2)>,
    /// It has none in a culvert.
    pub width: Option<f64>,
}

/// No level is below `sea`.
pub fn level_rivers(
    ways: &[Waterway],
    mut natural: impl FnMut(DVec2) -> f64,
    sea: f64,
) -> Vec<River> {
    let (mut numbers, mut wanted) = (FxHashMap::default(), Vec::new());
    let mut onward: [Vec<Vec<usize>>; 2] = Default::default();
    for way in ways {
        let mut last = None;
        for &(node, place) in &way.nodes {
            let number = *numbers.entry(node).or_insert_with(|| {
                wanted.push((natural(place) - WATER_DROP).max(sea));
                onward.iter_mut().for_each(|links| links.push(Vec::new()));
                wanted.len() - 1
            });
            if let Some(last) = last.replace(number) {
                onward[0][last].push(number);
                onward[1][number].push(last);
            }
        }
    }
    let (cut, dammed) = (flooded(&wanted, &onward[0], 1.0), flooded(&wanted, &onward[1], -1.0));
    let point = |&(node, place): &(u64, DVec2)| {
        raised(place, CUT * cut[numbers[&node]] + (1.0 - CUT) * dammed[numbers[&node]])
    };
    let river = |way: &Waterway| {
        let legs = way.nodes.windows(2).flat_map(|pair| {
            let (a, b) = (point(&pair[0]), point(&pair[1]));
            let count = (a.distance(b) / LONGEST_LEG).ceil();
            (0..count as u32).map(move |n| a.lerp(b, f64::from(n) / count))
        });
        Some(River { width: way.width?, points: legs.chain(way.nodes.last().map(point)).collect() })
    };
    ways.iter().filter_map(river).collect()
}

/// For each node, the lowest of those that lead to it, or with a `side` of −1 the highest.
fn flooded(wanted: &[f64], onward: &[Vec<usize>], side: f64) -> Vec<f64> {
    let (mut order, mut levels) = (Vec::from_iter(0..wanted.len()), vec![f64::NAN; wanted.len()]);
    order.sort_by(|&a, &b| (wanted[a] * side).total_cmp(&(wanted[b] * side)));
    for start in order {
        let mut waiting = vec![start];
        while let Some(node) = waiting.pop() {
            if levels[node].is_nan() {
                levels[node] = wanted[start];
                waiting.extend(&onward[node]);
            }
        }
    }
    levels
}
