//! Settles which rooms make one flat, shop or hotel room, once the doors are known.

use std::collections::BTreeMap;

use super::{
    cell::{Compartment, Purpose},
    floor::Draft,
};
use crate::building::plan::parts::{Door, DoorKind};

/// Makes the units agree with the doors, which come in order from the way in. The way to a common
/// room is common, a unit has one front door, and all that lies behind that door is part of it.
pub(super) fn settle(rooms: &mut [Draft], doors: &mut [Door]) {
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
