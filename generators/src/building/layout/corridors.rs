//! Runs corridors down the length of each wing.

use glam::DVec2;

use super::{
    Job,
    carve::{carve, joined, spans},
    cell::{Compartment, Purpose, contact_length, contacts, longest, opens_on},
    skeleton::limit,
};
use crate::polygon::{self, Axes, Rect, Segment};

/// A wing deeper than this has more than one corridor.
const DEEPEST: f64 = 23.0;
/// The least depth of rooms beside a corridor.
const SHALLOWEST_BAND: f64 = 3.2;
/// The depth of band in which a stair fits.
const STAIR_BAND: f64 = 4.7;
/// The depth of the flat that takes the place of a corridor's dead end.
const END_FLAT: f64 = 5.6;

pub(super) fn lay(job: &Job, cells: &mut Vec<Compartment>) {
    for wing in 0..cells.len() {
        let rect = Rect::around(&cells[wing].ring);
        if !cells[wing].is_band() || cells[wing].area() < 45.0 || rect.size().x < 9.0 {
            continue;
        }
        let (axes, half) = (rect.axes, job.corridor_width() / 2.0);
        let mut pieces = vec![wing];
        for v in centre_lines(job, &cells[wing].ring, rect) {
            let line = Segment::new(axes.point(rect.min.x, v), axes.point(rect.max.x, v));
            let inside = |&i: &usize| polygon::stretches_inside(&cells[i].ring, line);
            let inside = pieces.iter().filter(|&&i| cells[i].is_band()).flat_map(inside);
            let Some(run) = longest(inside.map(|(start, end)| line.part(start, end))) else {
                continue;
            };
            let sides = [axes.at_v(v - half), axes.at_v(v + half)];
            let carved = |&i: &usize| Some((i, carve(&cells[i].ring, run.middle(), sides)?));
            if let Some((band, corridor)) = pieces.iter().find_map(carved) {
                let first_new = cells.len();
                corridor.with_slivers(1.2).replace(cells, band, Purpose::Corridor);
                pieces.extend(first_new..cells.len());
            }
        }
    }
}

/// The `v` of each corridor of a wing.
fn centre_lines(job: &Job, ring: &[DVec2], rect: Rect) -> Vec<f64> {
    let (width, size) = (job.corridor_width(), rect.size());
    // A tower's corridors must suit its narrowest tier.
    let top = limit(job, job.shell.tiers.len() - 1).map(|top| rect.axes.bounds(&top.corners()));
    let is_deep = size.y > DEEPEST && polygon::area(ring) / size.x > 0.75 * DEEPEST;
    if let Some(served) = top.or(is_deep.then_some(rect)) {
        let count = (served.size().y / DEEPEST).ceil();
        let line = |i: usize| served.min.y + served.size().y * (i as f64 + 0.5) / count;
        return (0..count as usize).map(line).collect();
    }
    // The depth that the wing has all along, but for its ends.
    let spans = spans(ring, rect.axes, [rect.min.x + 0.2 * size.x, rect.max.x - 0.2 * size.x]);
    let Some((low, high)) = spans.into_iter().find(|(low, high)| high - low >= width) else {
        return vec![rect.axes.measure(polygon::centroid(ring)).y];
    };
    let (lit, street) = (&job.surroundings[0].lit, &job.surroundings[0].street);
    let outlook = contacts(ring, lit).chain(contacts(ring, street));
    let is_brighter_low =
        outlook.map(|wall| (wall.to - wall.from).dot(rect.axes.u)).sum::<f64>() > 0.0;
    let bright_band = match high - low - width {
        spare if spare >= 2.0 * STAIR_BAND => spare / 2.0,
        spare if spare >= STAIR_BAND + SHALLOWEST_BAND => spare - STAIR_BAND,
        spare => spare,
    };
    vec![if is_brighter_low {
        low + bright_band + width / 2.0
    } else {
        high - bright_band - width / 2.0
    }]
}

/// Stops each corridor short of the outer wall, and joins the bands round its end.
pub(super) fn close_dead_ends(cells: &mut Vec<Compartment>) {
    let corridors = cells.iter().filter(|cell| matches!(cell.role, Purpose::Corridor));
    let rects: Vec<_> = corridors.map(|cell| Rect::around(&cell.ring)).collect();
    for rect in rects.into_iter().filter(|rect| rect.size().x > END_FLAT + 3.0) {
        for axes in [rect.axes, rect.axes.turned().turned()] {
            close_end(cells, rect.centre(), axes);
        }
    }
}

/// Closes the end with the least `u` of the corridor that holds a point.
fn close_end(cells: &mut Vec<Compartment>, point: DVec2, axes: Axes) -> Option<()> {
    let corridor = cells.iter().position(|cell| polygon::contains(&cell.ring, point))?;
    let start = axes.bounds(&cells[corridor].ring).min.x;
    let needs = |(i, cell): (usize, &Compartment)| {
        let shared = cell.shared_with(&cells[corridor]).filter(|_| i != corridor);
        let ends = shared.map(|wall| [wall.from, wall.to].map(|end| axes.u.dot(end)));
        // A band needs only a door's length of the corridor, and anything else all that it has.
        let need = ends.map(|[a, b]| if cell.is_band() { a.max(b) } else { a.min(b) });
        need.fold(f64::INFINITY, f64::min)
    };
    let end = cells.iter().enumerate().map(needs).fold(start + END_FLAT, f64::min);
    let line = Some(axes.at_u(end)).filter(|_| end - start > 3.5 && end < axes.u.dot(point))?;
    let shortened = carve(&cells[corridor].ring, point, [line])?;
    let [stub] = <[_; 1]>::try_from(shortened.offcuts).ok()?;
    let stub_walls: Vec<_> = polygon::edges(&stub).collect();
    cells[corridor] = cells[corridor].reshaped(shortened.kept);

    let (mut flat, mut rest) = (vec![stub], Vec::new());
    cells.retain(|cell| {
        let is_beside = cell.is_band() && opens_on(&cell.ring, &stub_walls);
        if is_beside {
            let pieces = polygon::split(&cell.ring, line).concat().into_iter();
            let (near, far) =
                pieces.partition::<Vec<_>, _>(|ring| contact_length(ring, &stub_walls) > 0.5);
            flat.extend(near);
            rest.extend(joined(far));
        }
        !is_beside
    });
    cells.extend(joined(flat).into_iter().chain(rest).map(Compartment::band));
    Some(())
}
