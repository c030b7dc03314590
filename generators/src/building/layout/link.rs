//! Cuts passages through bands, to join corridors to each other and to the street.

use glam::DVec2;

use super::{
    carve::{Carved, carve},
    cell::{Compartment, DOOR_WALL, Purpose, cheapest, contacts, opens_on, width},
};
use crate::polygon::{self, Axes, Segment};

/// A band smaller than this is not worth a passage of its own.
const SMALLEST_SERVED: f64 = 30.0;
/// Only this many bands are tried for each passage, which bounds the work on a huge floor.
const BANDS_TRIED: usize = 6;
/// Past this many, the remaining wings are reached through rooms.
const MOST_PASSAGES: usize = 80;

/// Joins all corridors and stairs, and leads a passage to each band that has none.
pub(super) fn join(cells: &mut Vec<Compartment>, passage_width: f64) {
    for _ in 0..MOST_PASSAGES {
        let reached = reached(cells);
        let frontage = |wanted: bool| -> Vec<Segment> {
            let ways = cells
                .iter()
                .zip(&reached)
                .filter(|(cell, is)| cell.is_circulation() && **is == wanted);
            ways.flat_map(|(cell, _)| cell.frontage()).collect()
        };
        let (access, apart) = (frontage(true), frontage(false));
        let unserved = || -> Vec<Segment> {
            let bands = cells.iter().filter(|cell| cell.is_band() && cell.area() > SMALLEST_SERVED);
            let bands = bands.filter(|cell| !opens_on(&cell.ring, &access));
            bands.flat_map(Compartment::frontage).collect()
        };
        let passage = passage(cells, &access, &apart, passage_width)
            .or_else(|| passage(cells, &access, &unserved(), passage_width));
        let Some((band, passage)) = passage else { return };
        passage.replace(cells, band, Purpose::Corridor);
    }
}

/// Which cells can be reached from the first stair or corridor, by corridors alone.
fn reached(cells: &[Compartment]) -> Vec<bool> {
    let mut reached = vec![false; cells.len()];
    let first = cells.iter().position(|cell| cell.well().is_some());
    let mut todo: Vec<_> =
        first.or_else(|| cells.iter().position(Compartment::is_circulation)).into_iter().collect();
    while let Some(i) = todo.pop() {
        reached[i] = true;
        let frontage = cells[i].frontage();
        let is_next = |&j: &usize| {
            let other = &cells[j];
            let meets = |edge: Segment| {
                frontage
                    .iter()
                    .filter_map(|&own| own.overlap(edge))
                    .any(|both| both.length() >= DOOR_WALL)
            };
            !reached[j]
                && other.is_circulation()
                && other.bounds.touches(cells[i].bounds)
                && other.frontage().into_iter().any(meets)
        };
        todo.extend((0..cells.len()).filter(is_next));
    }
    reached
}

/// The least straight passage through one band, from some segments to some others. Of like ones
/// it is the nearest to the stairs.
pub(super) fn passage(
    cells: &[Compartment],
    from: &[Segment],
    to: &[Segment],
    width: f64,
) -> Option<(usize, Carved)> {
    let long_contacts = |cell: &Compartment, segments| -> Vec<Segment> {
        contacts(&cell.ring, segments).filter(|contact| contact.length() >= DOOR_WALL).collect()
    };
    let middle = || cells.iter().find(|cell| cell.is_circulation()).map(|cell| cell.bounds);
    let hub = cells.iter().find_map(Compartment::well).or_else(middle)?.centre();
    let through = |(i, cell): (usize, &Compartment)| {
        let starts = Some(long_contacts(cell, from)).filter(|starts| !starts.is_empty())?;
        let ends = long_contacts(cell, to);
        let pairs = starts
            .iter()
            .flat_map(|&start| ends.iter().flat_map(move |&end| [(start, end), (end, start)]));
        let strips = pairs.flat_map(|(start, end)| strips(cell, start, end, width, hub));
        strips.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(cost, strip)| (cost, (i, strip)))
    };
    let bands = cells.iter().enumerate().filter(|(_, cell)| cell.is_band());
    cheapest(bands.filter_map(through).take(BANDS_TRIED))
}

/// The strips square to `start` that reach `end`, each with its cost.
fn strips(
    band: &Compartment,
    start: Segment,
    end: Segment,
    breadth: f64,
    hub: DVec2,
) -> impl Iterator<Item = (f64, Carved)> {
    let axes = Axes::along(start);
    let (own, other) = (axes.bounds(&[start.from, start.to]), axes.bounds(&[end.from, end.to]));
    let (low, high) = (own.min.x.max(other.min.x), own.max.x.min(other.max.x));
    let by_hub = (axes.u.dot(hub) - breadth / 2.0).min(high - breadth).max(low);
    let places = [low, high - breadth, (low + high - breadth) / 2.0, by_hub];
    places.into_iter().filter(move |_| high - low > -0.5).filter_map(move |u| {
        let point = axes.point(u + breadth / 2.0, own.min.y + 0.3);
        let strip =
            carve(&band.ring, point, [axes.at_u(u), axes.at_u(u + breadth)])?.with_slivers(1.2);
        let narrow = strip.offcuts.iter().filter(|offcut| width(offcut) < 2.6).count();
        let cost = polygon::area(&strip.kept)
            + 5.0 * narrow as f64
            + strip.offcuts.len() as f64
            + 0.8 * point.distance(hub);
        (opens_on(&strip.kept, &[start]) && opens_on(&strip.kept, &[end])).then_some((cost, strip))
    })
}
