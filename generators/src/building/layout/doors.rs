//! Joins rooms, outwards from the way in, by the doors that make most sense.

use std::{cmp::Reverse, collections::BinaryHeap};

use burgage_core::Rng;
use glam::DVec2;

use super::{
    cell::{Purpose, contacts},
    entrance::Sites,
    floor::Draft,
};
use crate::{
    building::{
        outside::shell::HALF_WALL,
        plan::parts::{Door, DoorKind},
    },
    kinds::RoomKind,
    polygon::{self, Segment},
};

/// The depth of floor that must be clear on each side of a doorway.
const CLEAR_DEPTH: f64 = 0.76;
/// The widths to try, in order. None is under 0.8 m.
const ROOM_DOOR: &[f64] = &[0.86, 0.82];
const FLAT_DOOR: &[f64] = &[0.92, 0.82];
const STREET_DOOR: &[f64] = &[1.1, 0.95, 0.8];
const WIDEST_OPENING: f64 = 3.0;
const DOOR_HEIGHT: f64 = 2.08;
const TALL_DOOR_HEIGHT: f64 = 2.25;

/// The main door, in the best site that has a fitting room behind it.
pub(super) fn entrance(rooms: &[Draft], sites: &Sites, thickness: f64) -> Option<Door> {
    let mut order: Vec<usize> = (0..rooms.len()).collect();
    order.sort_by_key(|&i| match rooms[i].cell.role {
        Purpose::Corridor => (0, 0),
        Purpose::Stairs(_) | Purpose::Hall => (1, 0),
        _ if rooms[i].cell.wanted.as_ref().is_some_and(|it| it.private) => (3, 0),
        _ if rooms[i].cell.wanted.as_ref().is_some_and(|it| it.family() == RoomKind::Reception) => {
            (1, 1)
        }
        _ => (2, -(rooms[i].cell.area() as i64)),
    });
    let (ways, others) = order.split_at(order.partition_point(|&i| rooms[i].cell.is_circulation()));
    let any_of = |order: &[usize], group: &[Segment]| {
        order.iter().find_map(|&i| street_door(rooms, i, group, thickness, DoorKind::Entrance))
    };
    // The common way must not lead through someone's flat, so that is the last resort.
    let is_common = rooms.iter().any(|room| room.cell.unit.is_some());
    let common = sites.groups.iter().filter(|_| is_common).find_map(|group| any_of(ways, group));
    common.or_else(|| {
        sites.groups.iter().find_map(|group| any_of(ways, group).or_else(|| any_of(others, group)))
    })
}

/// A door from the street into a room, if one fits in any of some sites.
pub(super) fn street_door(
    rooms: &[Draft],
    to: usize,
    sites: &[Segment],
    thickness: f64,
    kind: DoorKind,
) -> Option<Door> {
    let room = &rooms[to];
    let walls: Vec<_> = contacts(&room.cell.ring, sites).collect();
    let corners = if matches!(room.cell.role, Purpose::Room | Purpose::Main) {
        &room.outline[..]
    } else {
        &[]
    };
    in_outer_walls(rooms, to, &walls, corners, thickness, kind)
}

/// A door from the street in one of some stretches of a room's border.
pub(super) fn in_outer_walls(
    rooms: &[Draft],
    to: usize,
    walls: &[Segment],
    corners: &[DVec2],
    thickness: f64,
    kind: DoorKind,
) -> Option<Door> {
    let room = &rooms[to];
    let to_centre = |span: Segment| span.moved(span.inward() * (HALF_WALL - thickness / 2.0));
    let (span, hinged_at_start) =
        place(walls, STREET_DOOR, corners, |span| room.is_clear_beside(span))?;
    let height = TALL_DOOR_HEIGHT.min(room.height - 0.05);
    Some(Door {
        kind,
        floor: 0,
        is_below: false,
        span: to_centre(span),
        hinged_at_start,
        thickness,
        height,
        from: None,
        to,
    })
}

/// Gives each room that can be reached from `root` one door, and opens corridors into each other.
pub(super) fn connect(rooms: &mut [Draft], root: usize) -> Vec<Door> {
    let (mut doors, mut queue) = (Vec::new(), BinaryHeap::new());
    let mut next = Some(root);
    while let Some(from) = next {
        rooms[from].is_reached = true;
        for (to, room) in rooms.iter().enumerate().filter(|(_, room)| !room.is_reached) {
            if room.cell.shared_with(&rooms[from].cell).any(|wall| wall.length() > 0.9) {
                queue.push(Reverse((reluctance(&rooms[from], room), from, to)));
            }
        }
        next = std::iter::from_fn(|| queue.pop()).find_map(|Reverse((_, from, to))| {
            let is_new = !rooms[to].is_reached;
            let is_loop = rooms[from].cell.is_circulation() && rooms[to].cell.is_circulation();
            doors.push((is_new || is_loop).then(|| between(rooms, from, to))??);
            is_new.then(|| {
                rooms[to].parent = Some(from);
                to
            })
        });
    }
    doors
}

/// How much one would rather not have a door from one room into another.
fn reluctance(from: &Draft, to: &Draft) -> u32 {
    let through = match from.cell.role {
        Purpose::Corridor | Purpose::Stairs(_) if to.cell.is_circulation() => 0,
        Purpose::Corridor | Purpose::Hall => 2,
        Purpose::Stairs(_) => 3,
        Purpose::Main => 5,
        _ if from.cell.wanted.as_ref().is_some_and(|it| it.private) => 90,
        _ if from.cell.area() < 8.5 => 70,
        _ => 50 - from.cell.area().min(40.0) as u32,
    };
    let trespass = match (from.cell.unit, to.cell.unit, to.cell.role) {
        (a, b, _) if a == b => 0,
        (None, _, Purpose::Hall | Purpose::Main) => 1,
        // The largest room of a flat without a hall is the one to enter by.
        (None, _, _) => 150 - to.cell.area().min(50.0) as u32,
        (Some(_), _, _) => 400,
    };
    through + trespass
}

/// Adds some of the doors that close a loop, such as one from a kitchen to a dining room.
pub(super) fn add_short_cuts(rooms: &[Draft], doors: &mut Vec<Door>, rng: &mut Rng) {
    /// A smaller room needs its walls.
    const LEAST_AREA: f64 = 10.5;
    let roomy = || (0..rooms.len()).filter(|&room| rooms[room].cell.area() > LEAST_AREA);
    for from in roomy().filter(|&room| !rooms[room].rules().opens_onto.is_empty()) {
        let own = &rooms[from];
        let suits = |&to: &usize| {
            rooms[to].cell.unit == own.cell.unit
                && own.rules().opens_onto.contains(&rooms[to].rules().family())
                && own.parent != Some(to)
                && rooms[to].parent != Some(from)
        };
        let wanted = rng.chance(0.55);
        doors.extend(
            roomy().filter(|_| wanted).filter(suits).find_map(|to| between(rooms, from, to)),
        );
    }
}

fn between(rooms: &[Draft], from: usize, to: usize) -> Option<Door> {
    let walls: Vec<_> = rooms[to].cell.shared_with(&rooms[from].cell).collect();
    in_walls(rooms, from, to, &walls, &rooms[to].outline)
}

/// A door between two rooms, in one of some stretches of the second one's border.
pub(super) fn in_walls(
    rooms: &[Draft],
    from: usize,
    to: usize,
    walls: &[Segment],
    corners: &[DVec2],
) -> Option<Door> {
    let (outer, inner) = (&rooms[from], &rooms[to]);
    let fits =
        |span: Segment| inner.is_clear_beside(span) && outer.is_clear_beside(span.reversed());
    let is_way = |room: &Draft| {
        room.cell.is_circulation()
            || matches!((room.cell.role, room.cell.unit), (Purpose::Hall | Purpose::Main, None))
    };
    let is_shed = |room: &Draft| matches!(room.cell.role, Purpose::Main);
    let (kind, height, placed) =
        if is_way(outer) && is_way(inner) && is_shed(outer) == is_shed(inner) {
            let widest =
                walls.iter().map(|wall| wall.length() - 2.0 * HALF_WALL - 0.1).fold(0.8, f64::max);
            let widths = [WIDEST_OPENING, 2.0, 1.4, 1.0, 0.8].map(|width| widest.min(width));
            (DoorKind::Opening, TALL_DOOR_HEIGHT, place(walls, &widths, &[], fits))
        } else if outer.cell.unit.is_none() && inner.cell.unit.is_some() {
            (DoorKind::Flat, DOOR_HEIGHT, place(walls, FLAT_DOOR, corners, fits))
        } else {
            (DoorKind::Room, DOOR_HEIGHT, place(walls, ROOM_DOOR, corners, fits))
        };
    let ((span, hinged_at_start), height) = (placed?, height.min(inner.height - 0.05));
    Some(Door {
        kind,
        floor: 0,
        is_below: false,
        span,
        hinged_at_start,
        thickness: 2.0 * HALF_WALL,
        height,
        from: Some(from),
        to,
    })
}

/// The first span that fits, and whether it is hinged at its start. It is by one of some corners,
/// to leave the wall for furniture, or in the middle if there are none.
fn place(
    walls: &[Segment],
    widths: &[f64],
    corners: &[DVec2],
    fits: impl Fn(Segment) -> bool,
) -> Option<(Segment, bool)> {
    const NIB: f64 = HALF_WALL + 0.07;
    let to_corner = |end: DVec2| {
        corners.iter().map(|corner| corner.distance(end)).fold(f64::INFINITY, f64::min)
    };
    let in_wall = |wall: Segment, width: f64| {
        let slack = Some(wall.length() - width).filter(|slack| *slack >= 0.0)?;
        let nib = NIB.min(slack / 2.0);
        let liked = match corners {
            [] => [slack / 2.0, nib, slack - nib],
            _ if to_corner(wall.from) <= to_corner(wall.to) + 0.01 => {
                [nib, slack - nib, slack / 2.0]
            }
            _ => [slack - nib, nib, slack / 2.0],
        };
        let steps = (slack / 0.1).min(60.0) as usize;
        let others = (1..steps).map(|i| slack * i as f64 / steps as f64);
        let mut spans = liked.into_iter().chain(others).map(|at| wall.part(at, at + width));
        spans
            .find(|&span| fits(span))
            .map(|span| (span, to_corner(span.from) <= to_corner(span.to)))
    };
    widths.iter().find_map(|&width| walls.iter().find_map(|&wall| in_wall(wall, width)))
}

impl Draft {
    /// Whether there is floor to stand on, on the inward side of a span of its cell's border.
    pub(super) fn is_clear_beside(&self, span: Segment) -> bool {
        let floor = span
            .part(-0.02, span.length() + 0.02)
            .swept(HALF_WALL + 0.005, HALF_WALL + CLEAR_DEPTH);
        polygon::encloses(&self.outline, &floor)
            && self.cell.well().is_none_or(|well| !polygon::overlaps(&well.corners(), &floor))
    }
}
