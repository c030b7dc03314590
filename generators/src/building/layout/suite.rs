//! The insides of homes: a hall, rooms round it, and a small room for the bath.

use burgage_core::Rng;
use glam::DVec2;

use super::{
    carve::{Carved, carve},
    cell::{Cell, DOOR_WALL, Role, cheapest, contact_length, longest, opens_on, width},
    divide::{Aim, Appraisal, across_windows, divide, prospects},
    surroundings::Surroundings,
};
use crate::polygon::{self, Axes, Ring, Segment};

/// The areas of cell that suit a bathroom.
const SMALL_ROOM: std::ops::Range<f64> = 3.2..8.5;
/// A bathroom in the corner of a room, out to the centre lines of its walls.
const NOOK: DVec2 = DVec2::new(1.85, 2.4);
/// The breadth of a hall that is only a passage, and the depth of one that lies along the way in.
const PASSAGE: f64 = 1.35;
const INNER_ZONE: f64 = 2.2;
/// How many halls are sketched, and how many of the best are drawn in full.
const SKETCHES: usize = 36;
const DRAWINGS: usize = 2;

pub(super) fn room_aim(area: f64) -> Aim {
    Aim { area, least_width: 2.5, shut_off: 1.3, dark: 1.6 }
}

/// Divides a space round a hall that starts at its way in.
pub(super) fn round_hall(
    ring: &[DVec2],
    aim: Aim,
    around: &Surroundings,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let entry = longest(around.access.iter().copied()).filter(|wall| wall.length() >= DOOR_WALL)?;
    let mut inside = around.clone();
    let mut sketches = Vec::new();
    for _ in 0..SKETCHES {
        let Some((cost, hall)) = sketch(ring, entry, around, rng) else { continue };
        inside.access = polygon::edges(&hall.kept).collect();
        let rooms = score(&hall.offcuts, &inside, |room| prospects(room, aim, &inside));
        sketches.push((cost + rooms, cost, hall));
    }
    sketches.sort_by(|a, b| a.0.total_cmp(&b.0));
    sketches.dedup_by_key(|sketch| sketch.0);
    let drawings = sketches.into_iter().take(DRAWINGS).map(|(_, cost, hall)| {
        inside.access = polygon::edges(&hall.kept).collect();
        let rooms: Vec<_> =
            hall.offcuts.into_iter().flat_map(|ring| divide(ring, aim, &inside)).collect();
        let cost =
            cost + score(&rooms, &inside, |room| Appraisal::of(room, &inside).cost(aim, 1.0));
        let rooms = rooms.into_iter().map(|ring| Cell::new(ring, Role::Room));
        (cost, [Cell::new(hall.kept, Role::Hall)].into_iter().chain(rooms).collect())
    });
    cheapest(drawings)
}

/// A hall of a likely size, with the rest in up to three parts, and the cost of the hall itself.
fn sketch(
    ring: &[DVec2],
    entry: Segment,
    around: &Surroundings,
    rng: &mut Rng,
) -> Option<(f64, Carved)> {
    let axes = Axes::along(entry);
    let (bounds, start) = (axes.bounds(ring), axes.measure(entry.from));
    let depth = bounds.max.y - start.y;
    let (breadth, length) = match rng.below(5) {
        0 | 1 => (rng.range(PASSAGE, 4.4), INNER_ZONE),
        2 => (rng.range(PASSAGE, 2.6), depth - INNER_ZONE),
        _ => (PASSAGE, depth - rng.range(2.4, 5.0)),
    };
    let (left, right) = (bounds.min.x, bounds.max.x - breadth);
    let places = [left, right, left + NOOK.x, right - NOOK.x, left + NOOK.y, right - NOOK.y];
    let place = places.get(rng.below(9)).copied().unwrap_or_else(|| rng.range(left, right));
    let door = DOOR_WALL + 0.15;
    let u = place.min(start.x + entry.length() - door).max(start.x + door - breadth);
    if length < PASSAGE {
        return None;
    }
    // A side that is wide enough for a room may run the whole depth, and so is cut first.
    let mut turn = |side: f64| if side > 2.7 && rng.chance(0.7) { 0 } else { 2 };
    let mut lines = [
        (turn(u - left), axes.at_u(u)),
        (turn(right - u), axes.at_u(u + breadth)),
        (1, axes.at_v(start.y + length)),
    ];
    lines.sort_by_key(|(turn, _)| *turn);
    let point = axes.point(u + breadth / 2.0, start.y + 0.5);
    let hall = carve(ring, point, lines.map(|(_, line)| line))?.with_slivers(1.1);
    let cost = 0.16 * polygon::area(&hall.kept)
        + 0.15 * contact_length(&hall.kept, &around.lit)
        + across_windows(lines[0].1, around);
    opens_on(&hall.kept, &[entry]).then_some((cost, hall))
}

/// The cost of a home's rooms. It wants one small room, does not mind two, and wants one large.
fn score(rooms: &[Ring], around: &Surroundings, cost: impl Fn(&[DVec2]) -> f64) -> f64 {
    let mut small_costs = [-2.5, 0.4].into_iter();
    let one = |room: &Ring| {
        let small = (is_small(room) && opens_on(room, &around.access)).then(|| small_costs.next());
        small.flatten().unwrap_or_else(|| cost(room))
    };
    let largest = rooms.iter().map(|room| polygon::area(room)).fold(0.0, f64::max);
    rooms.iter().map(one).sum::<f64>() - 0.14 * largest.min(24.0)
}

pub(super) fn is_small(ring: &[DVec2]) -> bool {
    SMALL_ROOM.contains(&polygon::area(ring)) && width(ring) >= 1.45
}

/// Makes a small room in a corner of one of some rooms. With `own_door` it had better open on
/// the way in, and otherwise lie beside it.
pub(super) fn add_nook(cells: &mut Vec<Cell>, around: &Surroundings, own_door: bool) {
    let cost = |nook: &Carved, whole: &Cell| {
        let aim = room_aim(whole.area());
        let before = Appraisal::of(&whole.ring, around).cost(aim, 1.0);
        let after = Appraisal::of(&nook.offcuts[0], around).cost(aim, 1.0);
        let is_on_way = opens_on(&nook.kept, &around.access);
        let remote = if is_on_way {
            0.0
        } else if own_door {
            1.0
        } else {
            0.3
        };
        after - before + remote + 0.2 * contact_length(&nook.kept, &around.lit)
    };
    let rooms = cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| matches!(cell.role, Role::Room | Role::Main) && cell.area() > 13.5);
    let choices = rooms.flat_map(|(i, cell)| {
        // The room must keep its own way in, if it has one.
        let keeps_door = move |nook: &Carved| {
            opens_on(&nook.offcuts[0], &around.access) || !opens_on(&cell.ring, &around.access)
        };
        nooks(&cell.ring).filter(keeps_door).map(move |nook| (cost(&nook, cell), (i, nook)))
    });
    if let Some((i, mut nook)) = cheapest(choices) {
        cells[i] = cells[i].reshaped(nook.offcuts.remove(0));
        cells.push(Cell::new(nook.kept, Role::Room));
    }
}

/// The small rooms that can be cut from a ring's corners and leave it in one piece.
fn nooks(ring: &[DVec2]) -> impl Iterator<Item = Carved> {
    let walls = polygon::edges(ring).filter(|wall| wall.length() >= NOOK.x).take(8);
    let corners = walls.flat_map(|wall| [(wall, wall.from, 1.0), (wall, wall.to, -1.0)]);
    corners.filter_map(|(wall, corner, sign)| {
        let (axes, at) = (Axes::along(wall), Axes::along(wall).measure(corner));
        let point = axes.point(at.x + sign * NOOK.x / 2.0, at.y + NOOK.y / 2.0);
        let lines = [axes.at_u(at.x + sign * NOOK.x), axes.at_v(at.y + NOOK.y)];
        let nook = carve(ring, point, lines)?.with_slivers(1.15).as_notch();
        let is_sound =
            is_small(&nook.kept) && matches!(&nook.offcuts[..], [rest] if width(rest) > 2.0);
        is_sound.then_some(nook)
    })
}
