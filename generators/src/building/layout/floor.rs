//! Takes one floor from its skeleton to its finished layout.

use std::sync::{Arc, OnceLock};

use glam::Vec3Swizzles;

use super::cell::cheapest;
use super::{
    Job, Layout, Scheme,
    carve::{absorb, without_necks},
    cell::{Compartment, Purpose, width},
    doors,
    entrance::{self, Sites},
    fit_out::fit_out,
    naming, skeleton,
    windows::{self, Outlook},
};
use crate::building::outside::shell::Shell;
use crate::{
    building::{
        outside::{
            fixed_floor::FloorFault,
            shell::{HALF_WALL, SLAB},
        },
        plan::{
            lift::lift_doorway,
            parts::{Door, DoorKind, Window},
            room::Space,
        },
    },
    furniture::RoomToFurnish,
    kinds::RoomKind,
    polygon::{self, Polygon, Rect, Ring, Segment},
    style::buildings::{Division, Programme},
};

/// A room while its doors and its purpose are being settled.
pub(super) struct Draft {
    pub(super) cell: Compartment,
    pub(super) outline: Ring,
    pub(super) height: f64,
    pub(super) is_reached: bool,
    /// The room that it is entered from.
    pub(super) parent: Option<usize>,
    /// Whether the way to another room leads through it.
    pub(super) leads_on: bool,
    pub(super) is_by_entrance: bool,
    pub(super) outlooks: Vec<Outlook>,
    pub(super) kind: Option<RoomKind>,
}

impl Draft {
    /// A room in a cell, unless its walls would leave no space.
    pub(super) fn new(cell: Compartment, height: f64) -> Option<Self> {
        let region = Polygon { outline: cell.ring.clone(), holes: Vec::new() };
        let outline = polygon::inset(&region, HALF_WALL).into_iter().next()?.outline;
        (polygon::area(&outline) > 1.1).then_some(Self {
            cell,
            outline,
            height,
            is_reached: false,
            parent: None,
            leads_on: false,
            is_by_entrance: false,
            outlooks: Vec::new(),
            kind: None,
        })
    }

    pub(super) fn is_lit(&self) -> bool {
        !self.outlooks.is_empty()
    }
}

/// It fails if there is no way in, or none to every stair and lift.
pub(super) fn lay_out(
    job: &Job,
    skeleton: &[Compartment],
    scheme: &Scheme,
    floor: usize,
    programme: &Programme,
    sites: &Sites,
) -> Result<Layout, FloorFault> {
    let (shell, tier) = (job.shell, job.shell.tier_of(floor));
    let mut rng = job.rng.fork(10 + tier as u64);
    let mut cells = skeleton::on_tier(job, skeleton, tier);
    if floor == 0 {
        let width = job.corridor_width()
            + match programme.division {
                _ if !job.wants_corridors() => 0.0,
                Division::Rooms => 1.6,
                _ => 0.7,
            };
        entrance::cut_hall(&mut cells, sites, width, programme.division == Division::Home);
    }
    let cells = fit_out(cells, programme, &job.surroundings[tier], sites.street(), rng.fork(0));
    let mut rooms = drafts(cells, shell.storey(floor) - SLAB);

    let mut doors = Vec::new();
    let root = if floor == 0 {
        doors = street_doors(&rooms, sites, programme, shell.wall_thickness)
            .ok_or(FloorFault::NoEntrance)?;
        doors[0].to
    } else {
        rooms.iter().position(|room| room.cell.well().is_some()).ok_or(FloorFault::Stairs)?
    };
    find_outlooks(job, floor, &mut rooms, &doors);
    let mut inner_doors = doors::connect(&mut rooms, root);
    naming::settle_units(&mut rooms, &mut inner_doors);
    rooms[root].leads_on |= floor == 0;
    doors.extend(inner_doors);
    drop_unreached(&mut rooms, &mut doors);
    if floor == 0 {
        mark_by_entrance(&mut rooms, &doors[0]);
    }
    naming::name(&mut rooms, programme, &shell.brief.style.buildings, &mut rng);
    if floor == 0 {
        let_to_shops(shell, &mut rooms);
    }
    finish(job, scheme, floor, rooms, doors).ok_or(FloorFault::Stairs)
}

/// Gives each mapped business the nearest room that could be one, on the street if it can.
fn let_to_shops(shell: &Shell, rooms: &mut [Draft]) {
    const LEAST_AREA: f64 = 6.0;
    let mut vacant = Vec::from_iter(
        (0..rooms.len())
            .filter(|&i| !rooms[i].cell.is_circulation() && rooms[i].cell.area() > LEAST_AREA),
    );
    for shop in &shell.brief.particulars.shops {
        let place = shell.frame.to_local(polygon::raised(shop.place, 0.0)).xz();
        let cost = |room: &Draft| {
            let is_on_street =
                room.outlooks.iter().any(|it| shell.tiers[0].walls[it.wall].faces_street);
            polygon::centroid(&room.outline).distance(place) - room.cell.area().sqrt()
                + if is_on_street { 0.0 } else { 50.0 }
        };
        let costs = vacant.iter().enumerate().map(|(at, &room)| (cost(&rooms[room]), at));
        let Some(at) = cheapest(costs) else { return };
        rooms[vacant.swap_remove(at)].kind = shop.room.or(Some(RoomKind::Shop));
    }
}

pub(super) fn find_outlooks(job: &Job, floor: usize, rooms: &mut [Draft], doors: &[Door]) {
    let (walls, thickness) =
        (&job.shell.tiers[job.shell.tier_of(floor)].walls, job.shell.wall_thickness);
    let street_doors = &doors[..doors.partition_point(|door| door.from.is_none())];
    for i in 0..rooms.len() {
        rooms[i].outlooks = windows::outlooks(&rooms[i], rooms, walls, thickness, street_doors);
    }
}

/// Lights named rooms and readies them for furnishing, unless a stair or a lift has no room.
pub(super) fn finish(
    job: &Job,
    scheme: &Scheme,
    floor: usize,
    rooms: Vec<Draft>,
    doors: Vec<Door>,
) -> Option<Layout> {
    let (shell, mut rng) = (job.shell, job.rng.fork(100 + floor as u64));
    let holder = |point| rooms.iter().position(|room| polygon::contains(&room.outline, point));
    let before = |&shaft: &Rect| holder(lift_doorway(shaft).middle() - shaft.axes.v() * 0.4);
    let stair_rooms =
        scheme.wells.iter().map(|well| holder(well.hole().centre())).collect::<Option<_>>()?;
    let lift_rooms: Vec<_> = scheme.shafts.iter().map(before).collect::<Option<_>>()?;
    let windows: Vec<_> = rooms
        .iter()
        .enumerate()
        .flat_map(|(i, room)| windows::of_room(shell, floor, i, room))
        .collect();

    let lifts =
        lift_rooms.iter().copied().zip(scheme.shafts.iter().map(|&shaft| lift_doorway(shaft)));
    let to_furnish = to_furnish(&rooms, &doors, &windows, lifts);
    let space = |(room, to_furnish): (Draft, RoomToFurnish)| {
        Arc::new(Space {
            kind: room.kind.unwrap_or(RoomKind::Storeroom),
            well: room.cell.well(),
            outline: room.outline,
            height: room.height,
            unit: room.cell.unit,
            to_furnish,
            seed: rng.bits(),
            style: shell.brief.style.clone(),
            furniture: OnceLock::new(),
        })
    };
    let rooms = rooms.into_iter().zip(to_furnish).map(space).collect();
    Some(Layout { rooms, doors, windows, stair_rooms, lift_rooms })
}

/// The cells that one can walk about in, with the inner faces of their walls.
fn drafts(mut cells: Vec<Compartment>, height: f64) -> Vec<Draft> {
    let is_scrap = |cell: &Compartment| {
        matches!(cell.role, Purpose::Room) && (cell.area() < 2.0 || width(&cell.ring) < 1.15)
    };
    absorb(&mut cells, is_scrap, |host, scrap| {
        matches!(host.role, Purpose::Room | Purpose::Main | Purpose::Hall)
            && (host.unit == scrap.unit || scrap.unit.is_none())
    });
    let pieces = |cell: Compartment| match cell.role {
        Purpose::Lift(_) => Vec::new(),
        Purpose::Stairs(_) => vec![cell],
        _ => without_necks(cell.ring.clone()).into_iter().map(|ring| cell.reshaped(ring)).collect(),
    };
    cells.into_iter().flat_map(pieces).filter_map(|cell| Draft::new(cell, height)).collect()
}

/// The entrance, then the doors of shops and of halls that are kept whole.
fn street_doors(
    rooms: &[Draft],
    sites: &Sites,
    programme: &Programme,
    thickness: f64,
) -> Option<Vec<Door>> {
    let mut doors = vec![doors::entrance(rooms, sites, thickness)?];
    if programme.division != Division::Bedrooms {
        let main = (0..rooms.len())
            .filter(|&i| matches!(rooms[i].cell.role, Purpose::Main) && i != doors[0].to);
        let more: Vec<_> = main
            .filter_map(|i| doors::street_door(rooms, i, sites.street(), thickness, DoorKind::Shop))
            .collect();
        doors.extend(more);
    }
    Some(doors)
}

fn drop_unreached(rooms: &mut Vec<Draft>, doors: &mut Vec<Door>) {
    let count = |kept: &mut usize, room: &Draft| {
        *kept += usize::from(room.is_reached);
        Some(kept.wrapping_sub(1))
    };
    let places: Vec<usize> = rooms.iter().scan(0, count).collect();
    doors.retain(|door| rooms[door.to].is_reached);
    for door in doors {
        (door.from, door.to) = (door.from.map(|from| places[from]), places[door.to]);
    }
    rooms.retain(|room| room.is_reached);
    rooms.iter_mut().for_each(|room| room.parent = room.parent.map(|parent| places[parent]));
}

fn mark_by_entrance(rooms: &mut [Draft], entrance: &Door) {
    for room in rooms {
        room.is_by_entrance =
            polygon::distance_to_edge(&room.outline, entrance.span.middle()) < 2.5;
    }
}

/// Describes each room for furnishing, with its openings on the inner faces of its walls.
fn to_furnish(
    rooms: &[Draft],
    doors: &[Door],
    windows: &[Window],
    lifts: impl Iterator<Item = (usize, Segment)>,
) -> Vec<RoomToFurnish> {
    let describe = |room: &Draft| {
        let kind = room.kind.unwrap_or(RoomKind::Storeroom);
        let mut described = RoomToFurnish::new(kind, &room.outline, room.height);
        described.kept_clear.extend(room.cell.well().map(|well| well.grown(1.0).corners().into()));
        described
    };
    let mut described: Vec<_> = rooms.iter().map(describe).collect();
    for door in doors {
        let leaf = Segment::new(door.hinge(), door.latch());
        let to_face = door.inward() * door.thickness / 2.0;
        described[door.to].doors.push((leaf.moved(to_face), door.swing().is_some()));
        if let Some(from) = door.from {
            described[from].doors.push((leaf.moved(-to_face), false));
        }
    }
    for (room, doorway) in lifts {
        described[room].doors.push((doorway.moved(-doorway.inward() * HALF_WALL), false));
    }
    for (room, window) in windows.iter().filter_map(|window| Some((window.room?, window))) {
        let face = window.span.moved(window.span.inward() * window.depth);
        described[room].windows.push((face, window.sill));
    }
    described
}
