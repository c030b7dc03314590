use std::{cmp::Reverse, collections::BinaryHeap};

/// The cheapest way through a graph from `start` to the first node that `is_goal` accepts, both
/// included. `onward` tells its callback of each neighbour of a node, and the cost of the step.
pub(super) fn cheapest_way(
    nodes: usize,
    start: usize,
    is_goal: impl Fn(usize) -> bool,
    onward: impl Fn(usize, &mut dyn FnMut(usize, f64)),
) -> Option<Vec<usize>> {
    let mut best = vec![(f64::MAX, start); nodes];
    best[start].0 = 0.0;
    // The bits of numbers that are not negative sort as the numbers do.
    let mut queue = BinaryHeap::from([Reverse((0u64, start))]);
    while let Some(Reverse((bits, node))) = queue.pop() {
        let cost = f64::from_bits(bits);
        if cost > best[node].0 {
            continue;
        }
        if is_goal(node) {
            let back = std::iter::successors(Some(node), |&at| (at != start).then_some(best[at].1));
            let mut way: Vec<usize> = back.collect();
            way.reverse();
            return Some(way);
        }
        onward(node, &mut |next, step| {
            if cost + step < best[next].0 {
                best[next] = (cost + step, node);
                queue.push(Reverse(((cost + step).to_bits(), next)));
            }
        });
    }
    None
}
