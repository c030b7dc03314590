//! Takes one floor from its skeleton to its finished layout.

use std::sync::Arc;

use burgage_core::Rng;
use glam::{DVec2, Vec3Swizzles};

use super::{
    Job, Layout, Progress, Scheme,
    carve::{absorb, without_necks},
    cell::{Compartment, Purpose, cheapest, width},
    doors,
    entrance::{self, Sites},
    exits,
    fit_out::fit_out,
    halls::TURNING,
    naming::{self, Review},
    outdoors, skeleton,
    surroundings::Surroundings,
    units,
    windows::{self, Outlook},
};
use crate::{
    building::{
        outside::{
            fixed_floor::FloorFault,
            shell::{BASEMENT, HALF_WALL, SLAB, Shell},
        },
        plan::{
            lift::lift_doorway,
            parts::{Door, DoorKind, Window},
            room::Space,
        },
    },
    furniture::{Doorway, Opening, RoomToFurnish},
    kinds::{RoomKind, StairKind, WindowKind},
    polygon::{self, Polygon, Rect, Ring, Segment},
    rules::rooms::{Division, Programme, RoomRules},
};

/// A floor with faults is tried up to this many times, unless it has more rooms than the next.
const ATTEMPTS: u64 = 4;
const MOST_ROOMS_RETRIED: usize = 48;

/// One floor to lay out.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub floor: usize,
    /// Whether it is the basement, under floor 0.
    pub is_below: bool,
    pub programme: &'a Programme,
    pub sites: &'a Sites,
    pub progress: &'a Progress,
}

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
    pub(super) kind: Option<Arc<RoomRules>>,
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

    /// Once it is named.
    pub(super) fn rules(&self) -> &Arc<RoomRules> {
        self.kind.as_ref().expect("every room is named")
    }

    pub(super) fn family(&self) -> Option<RoomKind> {
        self.kind.as_ref().map(|rules| rules.family())
    }

    pub(super) fn is(&self, rules: &Arc<RoomRules>) -> bool {
        self.kind.as_ref().is_some_and(|own| Arc::ptr_eq(own, rules))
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
    task: &Task,
) -> Result<Layout, FloorFault> {
    let (shell, Task { floor, is_below, programme, sites, .. }) = (job.shell, *task);
    let tier = shell.tier_of(floor);
    let (mut cells, mut outside) =
        (skeleton::on_tier(job, skeleton, tier), job.surroundings[tier].clone());
    if is_below {
        outside = Surroundings::default();
    } else if let Some(attic) = shell.attic_on(floor) {
        cells = skeleton::in_attic(cells, attic.walls());
        outside.move_into(attic);
    } else if floor == 0 {
        let width = job.corridor_width()
            + match programme.division {
                _ if !job.wants_corridors() => 0.0,
                Division::Rooms => 1.6,
                _ => 0.7,
            };
        entrance::cut_hall(&mut cells, sites, width, programme.division == Division::Home);
    }

    let (mut rng, mut attempts) =
        (job.rng.fork(1000 + floor as u64 * 2 + u64::from(is_below)), Vec::new());
    for attempt in 0..ATTEMPTS {
        let cells =
            fit_out(cells.clone(), programme, &outside, sites.street(), attempt, rng.fork(attempt));
        let named = match joined_and_named(job, cells, task, &mut rng) {
            Err(_) if attempt > 0 => continue,
            named => named?,
        };
        let is_done = named.2.faults == 0.0 || named.0.len() > MOST_ROOMS_RETRIED;
        attempts.push((named.2.faults, named));
        if is_done {
            break;
        }
    }
    let (mut rooms, mut doors, review) = cheapest(attempts).ok_or(FloorFault::NoEntrance)?;
    doors::add_short_cuts(&rooms, &mut doors, &mut rng);
    if floor == 0 && !is_below {
        let_to_shops(shell, &mut rooms);
        exits::add(job, sites, &mut rooms, &mut doors, &mut rng);
    }
    finish(job, scheme, floor, rooms, doors, review).ok_or(FloorFault::Stairs)
}

fn joined_and_named(
    job: &Job,
    cells: Vec<Compartment>,
    &Task { floor, is_below, programme, sites, progress }: &Task,
    rng: &mut Rng,
) -> Result<(Vec<Draft>, Vec<Door>, Review), FloorFault> {
    let (shell, is_ground) = (job.shell, floor == 0 && !is_below);
    let mut rooms = drafts(cells, if is_below { BASEMENT - SLAB } else { shell.ceiling(floor) });
    let mut doors = Vec::new();
    let root = if is_ground {
        doors = street_doors(&rooms, sites, programme, shell.wall_thickness)
            .ok_or(FloorFault::NoEntrance)?;
        doors[0].to
    } else {
        rooms.iter().position(|room| room.cell.well().is_some()).ok_or(FloorFault::Stairs)?
    };
    if !is_below {
        find_outlooks(job, floor, &mut rooms, &doors);
    }
    let mut inner_doors = doors::connect(&mut rooms, root);
    units::settle(&mut rooms, &mut inner_doors);
    rooms[root].leads_on |= is_ground;
    doors.extend(inner_doors);
    drop_unreached(&mut rooms, &mut doors);
    if is_ground {
        mark_by_entrance(&mut rooms, &doors[0]);
    }
    let review = naming::name(&mut rooms, programme, &shell.brief.style.buildings, progress, rng);
    Ok((rooms, doors, review))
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
        let (room, family) =
            (&mut rooms[vacant.swap_remove(at)], shop.room.unwrap_or(RoomKind::Shop));
        // A kind of building of its own, such as a pub, has the right room already.
        if shell.brief.rules().is_family() {
            room.kind = Some(shell.brief.style.buildings.room(family).clone());
        }
    }
}

pub(super) fn find_outlooks(job: &Job, floor: usize, rooms: &mut [Draft], doors: &[Door]) {
    let street_doors = &doors[..doors.partition_point(|door| door.from.is_none())];
    for i in 0..rooms.len() {
        rooms[i].outlooks = windows::outlooks(job.shell, floor, &rooms[i], rooms, street_doors);
    }
}

/// Lights named rooms and readies them for furnishing, unless a stair or a lift has no room.
pub(super) fn finish(
    job: &Job,
    scheme: &Scheme,
    floor: usize,
    rooms: Vec<Draft>,
    doors: Vec<Door>,
    review: Review,
) -> Option<Layout> {
    let (shell, mut rng) = (job.shell, job.rng.fork(100 + floor as u64));
    let holder = |point| rooms.iter().position(|room| polygon::contains(&room.outline, point));
    let before = |&shaft: &Rect| holder(lift_doorway(shaft).middle() - shaft.axes.v() * 0.4);
    let stair_rooms =
        scheme.wells.iter().map(|well| holder(well.hole().centre())).collect::<Option<_>>()?;
    let lift_rooms: Vec<_> = scheme.shafts.iter().map(before).collect::<Option<_>>()?;
    let mut windows: Vec<_> = rooms
        .iter()
        .enumerate()
        .flat_map(|(i, room)| windows::of_room(shell, floor, i, room))
        .collect();

    let outdoors = outdoors::open(shell, floor, &rooms, &mut windows);
    let lifts =
        lift_rooms.iter().copied().zip(scheme.shafts.iter().map(|&shaft| lift_doorway(shaft)));
    let to_furnish =
        to_furnish(&rooms, doors.iter().chain(outdoors.iter().map(|it| &it.door)), &windows, lifts);
    let space = |(room, to_furnish): (Draft, RoomToFurnish)| {
        Arc::new(Space {
            rules: room.rules().clone(),
            well: room.cell.well(),
            outline: room.outline,
            height: room.height,
            unit: room.cell.unit,
            to_furnish,
            seed: rng.bits(),
            style: shell.brief.style.clone(),
        })
    };
    let rooms = rooms.into_iter().zip(to_furnish).map(space).collect();
    Some(Layout { rooms, doors, windows, outdoors, review, stair_rooms, lift_rooms })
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
fn to_furnish<'a>(
    rooms: &[Draft],
    doors: impl Iterator<Item = &'a Door>,
    windows: &[Window],
    lifts: impl Iterator<Item = (usize, Segment)>,
) -> Vec<RoomToFurnish> {
    let describe = |room: &Draft| {
        let mut described = RoomToFurnish::new(room.rules().clone(), &room.outline, room.height);
        if let Purpose::Stairs(well) = room.cell.role {
            let (hole, ends) =
                (well.hole(), if well.size.kind == StairKind::Ramp { TURNING } else { 1.0 });
            let margin = DVec2::new(1.0, ends);
            described.kept_clear.push(
                Rect { min: hole.min - margin, max: hole.max + margin, ..hole }.corners().into(),
            );
        }
        described
    };
    let mut described: Vec<_> = rooms.iter().map(describe).collect();
    for door in doors {
        let leaf = Segment::new(door.hinge(), door.latch());
        let to_face = door.inward() * door.thickness / 2.0;
        let is_cased = !matches!(door.kind, DoorKind::Opening | DoorKind::Gate | DoorKind::Garden);
        let (casing, swings_in) = (is_cased.then_some(door.height), door.swing().is_some());
        described[door.to].doors.push(Doorway { span: leaf.moved(to_face), swings_in, casing });
        if !matches!(door.kind, DoorKind::Back | DoorKind::Garden) {
            described[door.to].way_in = leaf.middle();
        }
        if let Some(from) = door.from {
            described[from].doors.push(Doorway {
                span: leaf.moved(-to_face),
                swings_in: false,
                casing,
            });
        }
    }
    for (room, doorway) in lifts {
        let span = doorway.moved(-doorway.inward() * HALF_WALL);
        described[room].doors.push(Doorway { span, swings_in: false, casing: None });
    }
    for (room, window) in windows.iter().filter_map(|window| Some((window.room?, window))) {
        let span = window.span.moved(window.span.inward() * window.depth);
        let (&Window { sill, head, .. }, is_in_alcove) =
            (window, window.kind == WindowKind::Dormer);
        described[room].windows.push(Opening { span, sill, head, is_in_alcove });
    }
    described
}
