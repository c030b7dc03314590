//! The insides of homes: a hall, rooms round it, and a small room for the bath.

use burgage_core::Rng;
use glam::DVec2;
use smallvec::SmallVec;

use super::{
    carve::{Carved, carve},
    cell::{Compartment, DOOR_WALL, Purpose, cheapest, contact_length, longest, opens_on, width},
    divide::{Aim, Appraisal, across_windows, divide},
    surroundings::Surroundings,
};
use crate::polygon::{self, Axes, Ring, Segment};

/// The areas of cell that suit a bathroom.
const SMALL_ROOM: std::ops::Range<f64> = 3.9..9.0;
/// A bathroom in the corner of a room, out to the centre lines of its walls.
pub(super) const BATH_NOOK: DVec2 = DVec2::new(1.85, 2.4);
pub(super) const SHOWER_NOOK: DVec2 = DVec2::new(1.55, 2.6);
pub(super) const TOILET_NOOK: DVec2 = DVec2::new(1.3, 2.1);
/// How much larger than the others a home's best room should be.
const BEST_ROOM: f64 = 1.8;
/// The breadth of a hall that is only a passage, and the depth of one that lies along the way in.
const PASSAGE: f64 = 1.35;
const INNER_ZONE: f64 = 2.2;
/// How many halls are sketched, and how many of the best are drawn in full.
const SKETCHES: usize = 36;
const DRAWINGS: usize = 3;

pub(super) fn room_aim(area: f64) -> Aim {
    Aim { area, least_width: 2.5, shut_off: 1.7, dark: 1.6 }
}

/// Divides a space round a hall that starts at its way in.
pub(super) fn round_hall(
    ring: &[DVec2],
    aim: Aim,
    around: &Surroundings,
    rng: &mut Rng,
) -> Option<Vec<Compartment>> {
    let entry = longest(around.access.iter().copied()).filter(|wall| wall.length() >= DOOR_WALL)?;
    let mut inside = around.clone();
    let mut sketches = Vec::new();
    for _ in 0..SKETCHES {
        let Some((cost, hall)) = sketch(ring, entry, around, rng) else { continue };
        inside.access.splice(.., polygon::edges(&hall.kept));
        let (rooms, best_room) = score(&hall.offcuts, aim, &inside, Appraisal::prospects);
        sketches.push((cost + rooms, cost, hall, best_room));
    }
    sketches.sort_by(|a, b| a.0.total_cmp(&b.0));
    sketches.dedup_by_key(|sketch| sketch.0);
    let drawings = sketches.into_iter().take(DRAWINGS).map(|(_, cost, mut hall, best_room)| {
        inside.access.splice(.., polygon::edges(&hall.kept));
        let whole = best_room.map(|i| hall.offcuts.swap_remove(i));
        let others = hall.offcuts.into_iter().flat_map(|ring| divide(ring, aim, &inside));
        let rooms: Vec<_> = others.chain(whole).collect();
        let cost = cost + score(&rooms, aim, &inside, |room, aim| room.cost(aim, 1.0)).0;
        let rooms = rooms.into_iter().map(|ring| Compartment::new(ring, Purpose::Room));
        (cost, [Compartment::new(hall.kept, Purpose::Hall)].into_iter().chain(rooms).collect())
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
    let (breadth, length) = match rng.below(6) {
        5 => (rng.range(3.0, 8.0), PASSAGE),
        0 | 1 => (rng.range(PASSAGE, 4.4), INNER_ZONE),
        2 => (rng.range(PASSAGE, 2.6), depth - INNER_ZONE),
        _ => (PASSAGE, depth - rng.range(2.4, 5.0)),
    };
    let (left, right) = (bounds.min.x, bounds.max.x - breadth);
    let [narrow, wide] = BATH_NOOK.to_array();
    let places = [left, right, left + narrow, right - narrow, left + wide, right - wide];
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

/// The cost of a home's rooms, and which of them had best be its large one. It wants a second
/// room with a window and one small room too, and does not mind two of those.
fn score(
    rooms: &[Ring],
    aim: Aim,
    around: &Surroundings,
    cost: fn(&Appraisal, Aim) -> f64,
) -> (f64, Option<usize>) {
    let large = Aim { area: BEST_ROOM * aim.area, least_width: 3.2, dark: 9.0, ..aim };
    let rooms: SmallVec<[_; 8]> = rooms.iter().map(|ring| Appraisal::of(ring, around)).collect();
    let is_habitable = |room: &&Appraisal| room.windows > 0.0 && room.area >= SMALL_ROOM.end;
    let has_second = rooms.iter().filter(is_habitable).count() > 1;
    let (mut small_costs, mut total) =
        ([-2.5, 0.4].into_iter(), if has_second { 0.0 } else { 1.0 });
    let mut best = (0.9, None);
    for (i, room) in rooms.iter().enumerate() {
        let small =
            (suits_bath(room.area, room.width) && room.doors > 0.0).then(|| small_costs.next());
        let own = small.flatten().unwrap_or_else(|| cost(room, aim));
        let as_large = room.cost(large, 1.0) - own;
        if as_large < best.0 && has_second && room.area < 1.5 * large.area {
            best = (as_large, Some(i));
        }
        total += own;
    }
    (total + best.0, best.1)
}

fn suits_bath(area: f64, width: f64) -> bool {
    SMALL_ROOM.contains(&area) && width >= 1.45
}

pub(super) fn is_small(ring: &[DVec2]) -> bool {
    suits_bath(polygon::area(ring), width(ring))
}

/// Makes a small room in a corner of one of some rooms, and says whether it could. With `own_door`
/// it has to open on the way in; otherwise it had only better.
pub(super) fn add_nook(
    cells: &mut Vec<Compartment>,
    around: &Surroundings,
    size: DVec2,
    own_door: bool,
) -> bool {
    let cost = |nook: &Carved, whole: &Compartment| {
        let aim = room_aim(whole.area());
        let [before, after] =
            [&whole.ring, &nook.offcuts[0]].map(|ring| Appraisal::of(ring, around));
        let is_on_way = opens_on(&nook.kept, &around.access);
        let is_main = matches!(whole.role, Purpose::Main);
        let cost = after.cost(aim, 1.0) - before.cost(aim, 1.0)
            + if is_on_way { 0.0 } else { 0.7 }
            + if is_main { 2.0 } else { 0.0 }
            + 0.2 * contact_length(&nook.kept, &around.lit)
            + contact_length(&nook.kept, &around.street);
        // The room must keep its own way in and its light, if it has them.
        let keeps = |before: f64, after: f64| after > 0.0 || before == 0.0;
        let is_unharmed = keeps(before.doors, after.doors) && keeps(before.windows, after.windows);
        (is_unharmed && (is_on_way || !own_door)).then_some(cost)
    };
    let is_host = |cell: &Compartment| {
        matches!(cell.role, Purpose::Room | Purpose::Main)
            && cell.area() > 2.8 * size.element_product()
    };
    let hosts = cells.iter().enumerate().filter(|(_, cell)| is_host(cell));
    let choices = hosts.flat_map(|(i, cell)| {
        nooks(&cell.ring, size).filter_map(move |nook| Some((cost(&nook, cell)?, (i, nook))))
    });
    let Some((i, mut nook)) = cheapest(choices) else { return false };
    cells[i] = cells[i].reshaped(nook.offcuts.remove(0));
    cells.push(Compartment::new(nook.kept, Purpose::Room));
    true
}

/// The small rooms that can be cut from a ring's corners and leave it in one piece.
fn nooks(ring: &[DVec2], size: DVec2) -> impl Iterator<Item = Carved> {
    let walls = polygon::edges(ring).filter(move |wall| wall.length() >= size.x).take(8);
    let corners = walls.flat_map(|wall| [(wall, wall.from, 1.0), (wall, wall.to, -1.0)]);
    corners.filter_map(move |(wall, corner, sign)| {
        let (axes, at) = (Axes::along(wall), Axes::along(wall).measure(corner));
        let point = axes.point(at.x + sign * size.x / 2.0, at.y + size.y / 2.0);
        let lines = [axes.at_u(at.x + sign * size.x), axes.at_v(at.y + size.y)];
        let nook = carve(ring, point, lines)?.with_slivers(1.15).into_notch();
        let is_sound = (0.9 * size.element_product()..SMALL_ROOM.end)
            .contains(&polygon::area(&nook.kept))
            && width(&nook.kept) > 0.85 * size.x
            && matches!(&nook.offcuts[..], [rest] if width(rest) > 1.9);
        is_sound.then_some(nook)
    })
}
