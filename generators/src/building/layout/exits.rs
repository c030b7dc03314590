//! The ways out besides the entrance: gates for vehicles, and a back door.

use burgage_core::Rng;

use super::{
    Job,
    cell::{contacts, longest},
    doors,
    entrance::Sites,
    floor::Draft,
    windows,
};
use crate::{
    building::{
        outside::{shell::HALF_WALL, walls::gaps},
        plan::parts::{Door, DoorKind},
    },
    polygon::Segment,
};

const MOST_GATES: usize = 8;
/// The wall that is left between a gate and the next opening.
const PIER: f64 = 0.35;
/// A back door is no nearer to the entrance than this.
const APART: f64 = 3.5;

/// Adds them after the street doors that there are, and takes their walls from the rooms' outlooks.
pub(super) fn add(
    job: &Job,
    sites: &Sites,
    rooms: &mut [Draft],
    doors: &mut Vec<Door>,
    rng: &mut Rng,
) {
    let inner = doors.split_off(doors.partition_point(|door| door.from.is_none()));
    (0..rooms.len()).for_each(|room| gates(job, sites, rooms, room, doors));
    if rng.chance(job.rules.back_door) {
        doors.extend(back_door(job, sites, rooms, doors));
    }
    for door in doors.iter() {
        rooms[door.to].outlooks = windows::outlooks(job.shell, 0, &rooms[door.to], rooms, doors);
    }
    doors.extend(inner);
}

/// What is left of a room's border along some sites, beside the doors that there are.
fn free_walls(room: &Draft, sites: &[Segment], doors: &[Door]) -> Vec<Segment> {
    let free = |wall: Segment| {
        let near = doors.iter().filter(|door| wall.distance(door.span.middle()) < door.thickness);
        let taken = near.map(|door| {
            let along = wall.nearest_share(door.span.middle()) * wall.length();
            (along - door.width() / 2.0 - PIER / 2.0, along + door.width() / 2.0 + PIER / 2.0)
        });
        gaps(wall.length(), taken.collect(), 0.8).into_iter().map(move |(a, b)| wall.part(a, b))
    };
    contacts(&room.cell.ring, sites).flat_map(free).collect()
}

/// A gate is a pair of leaves. A long wall has several, and a garage that has room for only its
/// gate is entered by that.
fn gates(job: &Job, sites: &Sites, rooms: &[Draft], to: usize, doors: &mut Vec<Door>) {
    let (room, thickness) = (&rooms[to], job.shell.wall_thickness);
    let Some([width, height]) = room.rules().gate else { return };
    let widest = |doors: &[Door]| {
        longest(free_walls(room, sites.street(), doors)).filter(|it| it.length() >= width + PIER)
    };
    let replaces = usize::from(widest(doors).is_none() && doors.len() == 1 && doors[0].to == to);
    let Some(wall) = widest(&doors[replaces..]) else { return };
    let pitch = if room.cell.area() > 200.0 || height > 3.0 { 3.0 * width } else { width + PIER };
    let count =
        if job.rules.ramp { 1 } else { ((wall.length() / pitch) as usize).clamp(1, MOST_GATES) };
    let bay = wall.length() / count as f64;
    let spans = (0..count).map(|i| wall.part(i as f64 * bay, (i + 1) as f64 * bay).centred(width));
    let leaves = spans.filter(|&span| room.is_clear_beside(span)).flat_map(|span| {
        let span = span.moved(span.inward() * (HALF_WALL - thickness / 2.0));
        let leaf = |span, hinged_at_start| Door {
            kind: if job.rules.ramp { DoorKind::Opening } else { DoorKind::Gate },
            floor: 0,
            is_below: false,
            span,
            hinged_at_start,
            thickness,
            height: height.min(room.height - 0.05),
            from: None,
            to,
        };
        [leaf(span.part(0.0, width / 2.0), true), leaf(span.part(width / 2.0, width), false)]
    });
    let leaves = Vec::from_iter(leaves);
    doors.drain(..replaces.min(leaves.len()));
    doors.extend(leaves);
}

/// It is as far from the entrance as it can be, in a room that suits one and keeps its light.
fn back_door(job: &Job, sites: &Sites, rooms: &[Draft], doors: &[Door]) -> Option<Door> {
    let (entrance, all) = (doors[0].span.middle(), sites.groups.last()?);
    let is_home = matches!(job.programme(0, 2).division, super::Division::Home);
    let mut choices = Vec::new();
    for (to, room) in rooms.iter().enumerate().filter(|(_, room)| room.cell.unit.is_none()) {
        let rules = room.rules();
        if rules.exit || !is_home && !rules.private {
            for wall in free_walls(room, all, doors) {
                let is_front = sites.street().iter().any(|street| street.overlap(wall).is_some());
                let apart = wall.middle().distance(entrance);
                let cost =
                    60.0 * f64::from(is_front) + 30.0 * f64::from(!rules.exit) - apart.min(25.0);
                choices
                    .extend((apart > APART && !(is_home && is_front)).then_some((cost, to, wall)));
            }
        }
    }
    choices.sort_by(|a, b| a.0.total_cmp(&b.0));
    choices.into_iter().find_map(|(_, to, wall)| {
        let (room, thickness) = (&rooms[to], job.shell.wall_thickness);
        let door =
            doors::in_outer_walls(rooms, to, &[wall], &room.outline, thickness, DoorKind::Back)?;
        let all = [doors, std::slice::from_ref(&door)].concat();
        let is_lit = || !windows::outlooks(job.shell, 0, room, rooms, &all).is_empty();
        // A small room needs its walls.
        let is_roomy = room.cell.is_circulation() || room.cell.area() > 8.0;
        (is_roomy && (!room.rules().wants_light() || !room.is_lit() || is_lit())).then_some(door)
    })
}
