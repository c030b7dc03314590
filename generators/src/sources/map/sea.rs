//! The sea, from coastlines that an extract has cut.

use std::f64::consts::TAU;

use glam::DVec2;

use crate::polygon::{self, Polygon, Rect, Ring, unit_at};

/// The sea between two corners. Each coast has the land on its left, with north as −Z. One that is
/// no loop is carried on outwards from the middle, so no two cross.
pub fn sea(coasts: &[Vec<DVec2>], [min, max]: [DVec2; 2]) -> Vec<Polygon> {
    let (frame, middle) = (Rect::new(min, max), min.midpoint(max));
    let (loops, open): (Vec<_>, Vec<_>) = coasts.iter().partition(|it| it.first() == it.last());
    let bearing = |point: DVec2| libm::atan2(point.y - middle.y, point.x - middle.x);
    let far = |bearing: f64| middle + unit_at(bearing) * 2.0 * frame.size().length();

    // With the sea on its right, a coast runs as a positive ring does. So does the way round to the next.
    let (mut seas, mut is_used) = (Vec::new(), vec![false; open.len()]);
    for first in 0..open.len() {
        let (mut ring, mut next) = (Ring::new(), first);
        while !std::mem::replace(&mut is_used[next], true) {
            ring.extend(open[next]);
            let end = bearing(ring[ring.len() - 1]);
            let turn = |&other: &usize| (bearing(open[other][0]) - end).rem_euclid(TAU);
            next = (0..open.len()).min_by(|a, b| turn(a).total_cmp(&turn(b))).unwrap_or(first);
            ring.extend((0..=16).map(|step| far(end + turn(&next) * f64::from(step) / 16.0)));
        }
        seas.extend((!ring.is_empty()).then_some(ring));
    }
    let (lagoons, islands): (Vec<Ring>, Vec<Ring>) =
        loops.into_iter().cloned().partition(|ring| polygon::signed_area(ring) > 0.0);
    if seas.is_empty() && !islands.is_empty() {
        seas.push(frame.corners().into());
    }
    seas.extend(lagoons);
    let islands = Vec::from_iter(islands.into_iter().map(polygon::positive));
    let seas = polygon::intersection(&Polygon::new(frame.corners().into(), []), &seas);
    seas.iter().flat_map(|sea| polygon::difference(sea, &islands)).collect()
}
