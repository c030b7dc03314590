//! Checks the floors that a user has planned, and fits the rest of the building to them.

use glam::{DVec2, Vec3Swizzles};

use super::{
    Job, Layout, Scheme,
    carve::{carve, without_necks},
    cell::{Compartment, Purpose, cheapest, contacts},
    cores, doors,
    entrance::Sites,
    fill,
    floor::{self, Draft},
    skeleton,
};
use crate::{
    building::{
        outside::{
            brief::BuildingError,
            fixed_floor::{FixedFloor, FloorFault},
            footprint::Footprint,
            shell::{HALF_WALL, SLAB},
        },
        plan::{
            parts::{Door, DoorKind},
            stair::Well,
        },
    },
    kinds::RoomKind,
    polygon::{self, Ring, Segment, raised},
};

/// A door's point may miss its wall by this much.
const NEAR_WALL: f64 = 0.5;
/// A door keeps within this distance of its point, along the wall.
const DOOR_REACH: f64 = 0.7;

/// Lays out a building that has fixed floors, round the stair of the lowest.
pub(super) fn scheme(job: &Job, sites: &Sites) -> Result<Scheme, BuildingError> {
    let fixed = &job.shell.brief.fixed;
    if let Some((&floor, _)) = fixed.range(job.shell.floors()..).next() {
        return Err(BuildingError::Floor(floor, FloorFault::NoSuchFloor));
    }
    let Some((&lowest, given)) = fixed.first_key_value().filter(|_| job.shell.floors() > 1) else {
        return fill(job, &[], sites);
    };
    let rings = rings(job, given, lowest).map_err(|fault| BuildingError::Floor(lowest, fault))?;
    let room =
        given.rooms.iter().position(|(kind, _)| *kind == RoomKind::Stairs).map(|i| &rings[i]);
    let mut faults = Vec::new();
    for (ring, well) in room
        .into_iter()
        .flat_map(|ring| cores::wells_filling(job, ring).map(move |well| (ring, well)))
    {
        let mut cells = skeleton::bands(job, false);
        let (hole, rect) = (well.hole(), well.axes.bounds(ring));
        let sides = [rect.min.x, rect.max.x].map(|u| well.axes.at_u(u));
        let lines = [sides, [rect.min.y, rect.max.y].map(|v| well.axes.at_v(v))].concat();
        let carved = |(i, cell): (usize, &Compartment)| {
            Some((i, carve(&cell.ring, hole.centre(), lines.clone())?))
        };
        let Some((band, room)) = cells.iter().enumerate().find_map(carved) else { continue };
        if polygon::area(&room.kept) < rect.area() - 0.05 {
            continue;
        }
        room.replace(&mut cells, band, Purpose::Stairs(well));
        skeleton::add_corridors(job, &mut cells);
        match fill(job, &cells, sites) {
            Ok(scheme) => return Ok(scheme),
            Err(fault) => faults.push(fault),
        }
    }
    // A stair at the wrong end of its room blocks a door, so the furthest fault is the true one.
    let progress = |fault: &BuildingError| match *fault {
        BuildingError::Floor(floor, FloorFault::Door(door)) => (floor, door),
        BuildingError::Floor(floor, _) => (floor, usize::MAX),
        _ => (0, 0),
    };
    Err(faults
        .into_iter()
        .max_by_key(progress)
        .unwrap_or(BuildingError::Floor(lowest, FloorFault::Stairs)))
}

/// One fixed floor, with its rooms in the order given.
pub(super) fn lay_out(
    job: &Job,
    given: &FixedFloor,
    scheme: &Scheme,
    floor: usize,
    sites: &Sites,
) -> Result<Layout, FloorFault> {
    let mut rooms = Vec::new();
    for (i, (ring, &(kind, _))) in
        rings(job, given, floor)?.into_iter().zip(&given.rooms).enumerate()
    {
        let holds = |well: &&Well| polygon::encloses(&ring, &well.hole().corners());
        let role = match (kind, scheme.wells.iter().find(holds)) {
            (RoomKind::Stairs, Some(&well))
                if well.axes.bounds(&ring).size().x < well.size.hole.x + 2.5 * HALF_WALL =>
            {
                Purpose::Stairs(well)
            }
            (RoomKind::Corridor | RoomKind::Lobby, _) => Purpose::Corridor,
            _ => Purpose::Room,
        };
        if without_necks(ring.clone()).len() > 1 {
            return Err(FloorFault::Neck(i));
        }
        let room = Draft::new(Compartment::new(ring, role), job.shell.storey(floor) - SLAB);
        rooms.push(Draft {
            kind: Some(job.shell.brief.style.buildings.room(kind).clone()),
            ..room.ok_or(FloorFault::Misplaced(i))?
        });
    }
    let stairs = rooms.iter().position(|room| room.cell.well().is_some());
    if stairs.is_none() && !scheme.wells.is_empty() {
        return Err(FloorFault::Stairs);
    }

    let street: &[Segment] = if floor == 0 { &sites.groups[sites.groups.len() - 1] } else { &[] };
    let door =
        |(i, &point)| door(job, &rooms, street, to_plan(job, point)).ok_or(FloorFault::Door(i));
    let mut doors: Vec<_> = given.doors.iter().enumerate().map(door).collect::<Result<_, _>>()?;
    doors.sort_by_key(|door| door.from.is_some());
    let entrance = doors.first().filter(|door| door.from.is_none()).map(|door| door.to);
    let root = if floor == 0 { entrance } else { stairs }.ok_or(FloorFault::NoEntrance)?;
    lead_outwards(&mut rooms, &mut doors, root)?;
    floor::find_outlooks(job, floor, &mut rooms, &doors);
    floor::finish(job, scheme, floor, rooms, doors, Default::default()).ok_or(FloorFault::Stairs)
}

fn to_plan(job: &Job, point: DVec2) -> DVec2 {
    job.shell.frame.to_local(raised(point, 0.0)).xz()
}

/// Each room's cell: what of it lies within the outer walls.
fn rings(job: &Job, given: &FixedFloor, floor: usize) -> Result<Vec<Ring>, FloorFault> {
    if given.rooms.len().max(given.doors.len()) > FixedFloor::MAX_PARTS {
        return Err(FloorFault::TooLarge);
    }
    let inside =
        job.shell.tiers[job.shell.tier_of(floor)].inside(job.shell.wall_thickness - HALF_WALL);
    let mut cells: Vec<Compartment> = Vec::new();
    for (i, (_, outline)) in given.rooms.iter().enumerate() {
        let checked = Footprint::new(outline.clone(), Vec::new())
            .map_err(|error| FloorFault::Outline(i, error))?;
        let ring = [polygon::positive(
            checked.outline().iter().map(|&point| to_plan(job, point)).collect(),
        )];
        let pieces: Vec<_> =
            inside.iter().flat_map(|region| polygon::intersection(region, &ring)).collect();
        let piece = <[_; 1]>::try_from(pieces).ok().filter(|[piece]| piece.holes.is_empty());
        let [piece] = piece.ok_or(FloorFault::Misplaced(i))?;
        let cell = Compartment::band(piece.outline.clone());
        let overlaps = |other: &Compartment| {
            other.bounds.touches(cell.bounds)
                && polygon::intersection(&piece, std::slice::from_ref(&other.ring))
                    .iter()
                    .any(|both| both.area() > 0.01)
        };
        if let Some(j) = cells.iter().position(overlaps) {
            return Err(FloorFault::Overlap(j, i));
        }
        cells.push(cell);
    }
    Ok(cells.into_iter().map(|cell| cell.ring).collect())
}

/// The door in the partition or the outer wall that is nearest to a point.
fn door(job: &Job, rooms: &[Draft], street: &[Segment], point: DVec2) -> Option<Door> {
    let near: Vec<_> = (0..rooms.len())
        .filter(|&i| polygon::distance_to_edge(&rooms[i].cell.ring, point) < NEAR_WALL)
        .collect();
    let mut walls = Vec::new();
    for &to in &near {
        walls.extend(contacts(&rooms[to].cell.ring, street).map(|wall| (None, to, wall)));
        for &from in near.iter().filter(|&&from| from < to) {
            walls.extend(
                rooms[to].cell.shared_with(&rooms[from].cell).map(|wall| (Some(from), to, wall)),
            );
        }
    }
    let by_distance = walls.into_iter().map(|choice| (choice.2.distance(point), choice));
    let (from, to, wall) = cheapest(by_distance.filter(|(distance, _)| *distance < NEAR_WALL))?;
    let along = wall.from.distance(wall.nearest(point));
    let stretch =
        [wall.part((along - DOOR_REACH).max(0.0), (along + DOOR_REACH).min(wall.length()))];
    match from {
        Some(from) => doors::in_walls(rooms, from, to, &stretch, &[]),
        None => doors::in_outer_walls(
            rooms,
            to,
            &stretch,
            &[],
            job.shell.wall_thickness,
            DoorKind::Entrance,
        ),
    }
}

/// Turns each door to open away from the way in, and fails at a room that they do not lead to.
fn lead_outwards(rooms: &mut [Draft], doors: &mut [Door], root: usize) -> Result<(), FloorFault> {
    rooms[root].is_reached = true;
    let mut todo = vec![root];
    while let Some(room) = todo.pop() {
        for door in doors.iter_mut() {
            if let Some(from) = door.from.filter(|&from| door.to == room && !rooms[from].is_reached)
            {
                *door = Door { from: Some(room), to: from, span: door.span.reversed(), ..*door };
            }
            if door.from == Some(room) && !std::mem::replace(&mut rooms[door.to].is_reached, true) {
                todo.push(door.to);
            }
        }
    }
    rooms
        .iter()
        .position(|room| !room.is_reached)
        .map_or(Ok(()), |i| Err(FloorFault::Unreachable(i)))
}
