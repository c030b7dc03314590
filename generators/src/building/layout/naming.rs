//! Says what each room is for, once its size, its light and its doors are known.

use std::collections::BTreeMap;

use burgage_core::Rng;
use glam::DVec2;

use super::{
    cell::{Compartment, Purpose, cheapest, width},
    floor::Draft,
};
use crate::{
    building::plan::parts::{Door, DoorKind},
    kinds::RoomKind,
    polygon::{self, Rect},
    style::buildings::{BuildingStyle, Daylight, Division, Programme},
};

/// Makes the units agree with the doors, which come in order from the way in. The way to a common
/// room is common, a unit has one front door, and all that lies behind that door is part of it.
pub(super) fn settle_units(rooms: &mut [Draft], doors: &mut [Door]) {
    let ways = doors.iter().filter(|door| rooms[door.to].parent == door.from);
    let ways: Vec<_> = ways.filter_map(|door| Some((door.from?, door.to))).collect();
    let mut behind: Vec<_> = rooms.iter().map(|room| room.cell.area()).collect();
    for &(from, to) in ways.iter().rev() {
        rooms[from].leads_on = true;
        behind[from] += behind[to];
        if rooms[to].cell.is_circulation() && rooms[from].cell.unit.take().is_some() {
            rooms[from].cell.role = Purpose::Corridor;
        }
    }
    // Of several ways into a unit, the one with most behind it is its front door.
    let entered = ways.iter().filter(|&&(from, _)| rooms[from].cell.unit.is_none());
    let mut entered: Vec<_> = entered.map(|&(_, to)| to).collect();
    entered.sort_by(|&a, &b| behind[a].total_cmp(&behind[b]));
    let fronts: BTreeMap<_, _> =
        entered.into_iter().map(|room| (rooms[room].cell.unit, room)).collect();
    for (from, to) in ways {
        let Compartment { unit, role, .. } = rooms[to].cell;
        if fronts.get(&unit) != Some(&to) && !matches!(role, Purpose::Main) {
            rooms[to].cell.unit = rooms[from].cell.unit;
        }
    }
    for door in doors.iter_mut().filter(|door| door.kind != DoorKind::Opening) {
        let [outer, inner] = [door.from, Some(door.to)].map(|room| rooms[room?].cell.unit);
        door.kind = if outer == inner { DoorKind::Room } else { DoorKind::Flat };
    }
}

/// Names the rooms of each unit, and those of none, from the programme.
pub(super) fn name(
    rooms: &mut [Draft],
    programme: &Programme,
    style: &BuildingStyle,
    rng: &mut Rng,
) {
    let has_units = rooms.iter().any(|room| room.cell.unit.is_some());
    let mut order: Vec<usize> = (0..rooms.len()).collect();
    order.sort_by_key(|&i| rooms[i].cell.unit);
    let groups: Vec<_> =
        order.chunk_by(|&a, &b| rooms[a].cell.unit == rooms[b].cell.unit).collect();
    for group in groups {
        let is_leftover = has_units && rooms[group[0]].cell.unit.is_none();
        for &i in group {
            rooms[i].kind = by_role(&rooms[i], programme, style, rng);
        }
        for &kind in programme.rooms.iter().filter(|_| !is_leftover) {
            let free = group.iter().filter(|&&i| rooms[i].kind.is_none());
            if let Some(i) =
                cheapest(free.filter_map(|&i| Some((misfit(&rooms[i], kind, style)?, i))))
            {
                rooms[i].kind = Some(kind);
            }
        }
        for &i in group {
            let fill = if is_leftover { &style.spare_rooms } else { &programme.fill };
            let last_resort = match (rooms[i].leads_on, polygon::area(&rooms[i].outline) > 14.0) {
                (true, _) => RoomKind::Hall,
                (false, true) => RoomKind::Stockroom,
                (false, false) => RoomKind::Storeroom,
            };
            rooms[i].kind = rooms[i]
                .kind
                .or_else(|| draw(&rooms[i], fill, style, rng))
                .or_else(|| draw(&rooms[i], &programme.otherwise, style, rng))
                .or(Some(last_resort));
        }
        combine_living(rooms, group, programme);
    }
}

fn by_role(
    room: &Draft,
    programme: &Programme,
    style: &BuildingStyle,
    rng: &mut Rng,
) -> Option<RoomKind> {
    match room.cell.role {
        Purpose::Stairs(_) => Some(RoomKind::Stairs),
        Purpose::Hall => Some(RoomKind::Hall),
        Purpose::Corridor
            if programme.division == Division::Home && polygon::area(&room.outline) < 20.0 =>
        {
            Some(RoomKind::Hall)
        }
        Purpose::Corridor if room.parent.is_none() && width(&room.outline) > 2.0 => {
            Some(RoomKind::Lobby)
        }
        Purpose::Corridor => Some(RoomKind::Corridor),
        Purpose::Main => draw(room, &programme.main, style, rng),
        _ => None,
    }
}

/// One of the kinds that suit a room, at random. A room with a window is not wasted on a store.
fn draw(
    room: &Draft,
    kinds: &[RoomKind],
    style: &BuildingStyle,
    rng: &mut Rng,
) -> Option<RoomKind> {
    let weight = |&kind: &RoomKind| match (misfit(room, kind, style), style.room(kind).daylight) {
        (None, _) => 0.0,
        (Some(_), Daylight::Spare) if room.is_lit() => 0.03,
        _ => 1.0,
    };
    rng.pick_weighted(kinds, weight).copied()
}

/// How ill a kind suits a room, unless it does not suit it at all.
fn misfit(room: &Draft, kind: RoomKind, style: &BuildingStyle) -> Option<f64> {
    let (rules, area) = (style.room(kind), polygon::area(&room.outline));
    let [least, most] = rules.area;
    // No room is believable when it is narrower than the smallest of its kind, twice as long as wide.
    let is_possible = (least..=most).contains(&area)
        && is_as_wide_as(&room.outline, (least / 2.0).sqrt())
        && !(rules.private && room.leads_on);
    let light = match (rules.daylight, room.is_lit()) {
        (Daylight::Needed, false) => return None,
        (Daylight::Liked, false) => 0.8,
        (Daylight::Spare, true) => 0.5,
        _ => 0.0,
    };
    let size = area / (least.max(1.0) * most).sqrt();
    // A room that others lie behind had best be taken by a kind that does not mind.
    let thoroughfare = if room.leads_on { -0.1 } else { 0.0 };
    let is_welcoming = kind == RoomKind::Reception && room.is_by_entrance;
    is_possible
        .then(|| size + 1.0 / size + light + thoroughfare - f64::from(u8::from(is_welcoming)) * 5.0)
}

/// Notches make a room seem narrower by its proportions than it is, so its whole breadth counts too.
fn is_as_wide_as(outline: &[DVec2], metres: f64) -> bool {
    width(outline) >= metres
        || (width(outline) >= 0.7 * metres && Rect::around(outline).size().y >= 1.4 * metres)
}

/// A living room does the work of a kitchen or a bedroom that the home has no room for.
fn combine_living(rooms: &mut [Draft], group: &[usize], programme: &Programme) {
    let lacks = |kind| {
        programme.rooms.contains(&kind) && group.iter().all(|&i| rooms[i].kind != Some(kind))
    };
    let kind = match (lacks(RoomKind::Kitchen), lacks(RoomKind::Bedroom)) {
        (_, true) => RoomKind::Studio,
        (true, false) => RoomKind::LivingKitchen,
        (false, false) => return,
    };
    if let Some(&i) = group.iter().find(|&&i| rooms[i].kind == Some(RoomKind::LivingRoom)) {
        rooms[i].kind = Some(kind);
    }
}
