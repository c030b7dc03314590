//! Finds a room or a staircase that makes a good picture, from the plans alone.

use std::cell::RefCell;

use burgage::{
    Building, Node, Plan, Room, RoomKind, Snapshot, Stair,
    glam::{DQuat, DVec2, DVec3, Vec3Swizzles},
};

use super::spot::Spot;
use crate::command::Failure;

/// How many buildings are considered, and within how many metres.
const CANDIDATES: usize = 12;
const SEARCH_RADIUS: f64 = 500.0;
const EYE_HEIGHT: f64 = 1.5;
const FIELD_OF_VIEW: f64 = 64.0;
/// The cosine of the angle from the middle of the picture within which a thing counts as in it.
const IN_VIEW: f64 = 0.72;
/// The camera keeps this far from walls and furniture, and twice as far from a door's swing.
const ELBOW_ROOM: f64 = 0.45;

pub fn room(world: &Snapshot, near: DVec3) -> Result<Spot, Failure> {
    let plans = plans_near(world, near)?;
    let rooms = plans.iter().flat_map(|plan| plan.rooms().iter().map(move |room| (plan, room)));
    let mut rooms: Vec<_> = rooms.map(|(plan, room)| (appeal(plan, room), plan, room)).collect();
    rooms.sort_by(|a, b| b.0.total_cmp(&a.0));
    let spots = rooms.iter().take(CANDIDATES).flat_map(|&(_, plan, room)| corner_views(plan, room));
    best(spots)
        .ok_or_else(|| Failure::new("--view room: there is no building with rooms near there"))
}

pub fn stairs(world: &Snapshot, near: DVec3) -> Result<Spot, Failure> {
    let plans = plans_near(world, near)?;
    let views = plans.iter().flat_map(|plan| {
        let low = plan.stairs().iter().filter(|stair| stair.floor() <= 1);
        low.flat_map(move |stair| landing_views(plan, stair))
    });
    best(views)
        .ok_or_else(|| Failure::new("--view stairs: there is no building with stairs near there"))
}

/// Views up a stair from before its foot. The first floor is best, where it also goes down.
fn landing_views<'a>(plan: &'a Plan, stair: &Stair) -> impl Iterator<Item = (f64, Spot)> + 'a {
    let (room, line) = (&plan.rooms()[stair.rooms().0], stair.walking_line());
    let foot = line[0].xz();
    let well = stair.outline().into_iter().sum::<DVec2>() / 4.0;
    let (uphill, bonus) = ((line[1].xz() - foot).normalize_or_zero(), stair.floor() as f64 * 0.5);
    let target = in_world(room, well, EYE_HEIGHT - 0.4);
    let stands =
        [0.0, 0.4, 0.8].into_iter().flat_map(|back| [-0.3, 0.0, 0.3].map(|aside| (back, aside)));
    stands.filter_map(move |(back, aside)| {
        let stand = foot - uphill * back + uphill.perp() * aside;
        let eye = in_world(room, stand, EYE_HEIGHT);
        let mut around = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].into_iter();
        let clear = around.all(|way| holds(plan, room, eye + way * 0.2));
        // From the middle, the railing would be edge on.
        let merit = back * 0.5 + bonus + uphill.perp_dot(stand - well).abs().min(1.0) * 2.0;
        clear.then_some((merit, Spot { eye, target, field_of_view: FIELD_OF_VIEW + 10.0 }))
    })
}

fn best(spots: impl Iterator<Item = (f64, Spot)>) -> Option<Spot> {
    spots.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
}

/// The plans of the nearest buildings.
fn plans_near(world: &Snapshot, near: DVec3) -> Result<Vec<Plan>, Failure> {
    let plans = RefCell::new(Vec::new());
    let is_last = |node: &Node| {
        let mut plans = plans.borrow_mut();
        plans.extend(node.data::<Building>().and_then(|building| building.plan().ok()));
        plans.len() == CANDIDATES
    };
    world.nearest(near, SEARCH_RADIUS, is_last, |node| node.data::<Building>().is_none())?;
    Ok(plans.into_inner())
}

/// How likely a room is to make a good picture, before it is furnished.
fn appeal(plan: &Plan, room: &Room) -> f64 {
    let kind = match room.kind() {
        RoomKind::LivingRoom | RoomKind::LivingKitchen => 4.0,
        RoomKind::Studio | RoomKind::Cafe | RoomKind::Restaurant | RoomKind::Lounge => 3.0,
        RoomKind::Bedroom | RoomKind::OpenOffice | RoomKind::Library | RoomKind::HotelRoom => 2.0,
        _ => 0.0,
    };
    let windows =
        plan.windows().iter().filter(|window| window.room() == Some(room.index())).count();
    kind + windows.min(3) as f64 * 0.6
        - (room.area() / 30.0).ln().abs()
        - room.floor().abs_diff(2) as f64 * 0.15
}

/// The view from each free corner, with how much furniture and how many windows it takes in.
fn corner_views<'a>(plan: &'a Plan, room: &'a Room) -> impl Iterator<Item = (f64, Spot)> + 'a {
    let windows = plan.windows().iter().filter(|window| window.room() == Some(room.index()));
    let panes = windows.map(|window| {
        (in_world(room, window.ends()[0].midpoint(window.ends()[1]), EYE_HEIGHT), 2.5)
    });
    let furniture =
        room.props().map(|prop| prop.bounds()).map(|b| (b.centre(), b.scale().min(1.5)));
    let sights: Vec<(DVec3, f64)> = panes.chain(furniture).collect();
    let target = in_world(room, middle(room), EYE_HEIGHT - 0.35);
    corners(plan, room).map(move |eye| {
        let ahead = (target - eye).normalize_or_zero();
        let seen =
            sights.iter().filter(|(at, _)| (at - eye).normalize_or_zero().dot(ahead) > IN_VIEW);
        let merit = seen.map(|(_, weight)| weight).sum::<f64>().sqrt() + appeal(plan, room);
        (
            merit + 4.0 * openness(plan, room, eye, ahead),
            Spot { eye, target, field_of_view: FIELD_OF_VIEW },
        )
    })
}

/// The share of a fan of points before the camera that are in the room, and not behind a wall.
fn openness(plan: &Plan, room: &Room, eye: DVec3, ahead: DVec3) -> f64 {
    let ray = |degrees: f64| DQuat::from_rotation_y(degrees.to_radians()) * ahead.with_y(0.0);
    let reach = |way: DVec3| {
        (1..=6).take_while(|&step| holds(plan, room, eye + way * (f64::from(step) * 0.5))).count()
    };
    let fan = [-30.0, -15.0, 0.0, 15.0, 30.0].map(ray).map(reach);
    fan.iter().sum::<usize>() as f64 / (6 * fan.len()) as f64
}

fn holds(plan: &Plan, room: &Room, point: DVec3) -> bool {
    plan.room_at(point).is_some_and(|found| found.index() == room.index())
}

/// The places near a room's corners where there is room for a camera.
fn corners<'a>(plan: &'a Plan, room: &'a Room) -> impl Iterator<Item = DVec3> + 'a {
    let inwards = move |corner: &DVec2| *corner + (middle(room) - *corner).signum() * ELBOW_ROOM;
    let by_a_door = |at: &DVec2| {
        let mut doors = plan.doors().iter().filter(|door| door.floor() == room.floor());
        doors.any(|door| door.hinge().midpoint(door.latch()).distance(*at) < ELBOW_ROOM * 2.0)
    };
    let free = move |eye: &DVec3| {
        holds(plan, room, *eye)
            && room.props().all(|prop| {
                let is_solid = !prop.model().colliders().is_empty();
                prop.bounds().distance(*eye) > if is_solid { ELBOW_ROOM } else { 0.2 }
            })
    };
    let further = move |corner: &DVec2| inwards(&inwards(corner));
    let places = room.outline().iter().flat_map(move |corner| [inwards(corner), further(corner)]);
    let clear = places.filter(move |at| !by_a_door(at));
    clear.map(|at| in_world(room, at, EYE_HEIGHT)).filter(free)
}

fn middle(room: &Room) -> DVec2 {
    room.outline().iter().sum::<DVec2>() / room.outline().len() as f64
}

fn in_world(room: &Room, at: DVec2, height: f64) -> DVec3 {
    room.frame().to_world(DVec3::new(at.x, room.level() + height, at.y))
}
