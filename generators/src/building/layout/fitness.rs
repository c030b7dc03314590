//! How well a kind of room suits a place, given its size, its light, its doors and its neighbours.

use glam::DVec2;

use super::{
    cell::{proportions, width},
    floor::Draft,
};
use crate::{
    kinds::RoomKind,
    polygon::{self, Rect},
    rules::rooms::{Daylight, RoomRules},
};

/// The cost of each thing that an architect would send back.
pub(super) const FAULT: f64 = 6.0;
const NARROWEST: f64 = 1.85;
const SLENDEREST: f64 = 2.9;
/// The square metres of a plain room that take a bed, and a second door.
const FOR_A_BED: f64 = 6.0;
const FOR_A_DOOR: f64 = 2.2;
/// Pipes are not led further than this across a floor.
const PIPE_RUN: f64 = 6.0;

/// A room's measures, which naming asks for many times.
pub(super) struct Measures {
    pub area: f64,
    /// Its breadth and length: by area and perimeter, and by the rectangle round it.
    width: f64,
    size: DVec2,
    centre: DVec2,
    children: Vec<usize>,
}

impl Measures {
    pub fn of(rooms: &[Draft]) -> Vec<Self> {
        let mut all = Vec::from_iter(rooms.iter().map(|room| {
            let ((width, length), rect) = (proportions(&room.outline), Rect::around(&room.outline));
            let size = DVec2::new(rect.size().min_element(), rect.size().max_element());
            Self { area: width * length, width, size, centre: rect.centre(), children: Vec::new() }
        }));
        for (room, parent) in rooms.iter().enumerate().filter_map(|it| Some((it.0, it.1.parent?))) {
            all[parent].children.push(room);
        }
        all
    }

    /// Notches make a room seem narrower by its proportions than it is, so its whole breadth counts too.
    fn is_as_wide_as(&self, metres: f64) -> bool {
        self.width >= metres || (self.width >= 0.7 * metres && self.size.x >= 1.4 * metres)
    }
}

pub(super) struct Fitness<'a> {
    pub measures: Vec<Measures>,
    /// The middles of the wet rooms on the floor below.
    pub pipes: &'a [DVec2],
}

impl Fitness<'_> {
    /// How ill a kind suits a room, unless it does not suit it at all.
    pub fn misfit(&self, rooms: &[Draft], at: usize, rules: &RoomRules) -> Option<f64> {
        let (room, own, [least, most]) = (&rooms[at], &self.measures[at], rules.area);
        // A bathroom may lie behind a bedroom, and nothing else may.
        let is_en_suite = || {
            let is_wet =
                |&child: &usize| rooms[child].kind.as_ref().is_some_and(|it| it.wet && it.private);
            !rules.wet && room.parent.is_some() && own.children.iter().all(is_wet)
        };
        // No room is believable when it is narrower than the smallest of its kind, twice as long as wide.
        let is_possible = (least..=most).contains(&own.area)
            && own.is_as_wide_as((least / 2.0).sqrt())
            && !(rules.private && room.leads_on && !is_en_suite());
        let light = match (rules.daylight, room.is_lit()) {
            (Daylight::Needed, false) => return None,
            _ if !is_possible => return None,
            (Daylight::Liked, false) => 0.8,
            (Daylight::Spare | Daylight::Never, true) => 0.5,
            _ => 0.0,
        };
        if rules.gate.is_some() && rules.private && room.cell.wanted.is_none() {
            return None;
        }
        let size = own.area / rules.usual_area();
        // A room that others lie behind had best be taken by a kind that does not mind.
        let thoroughfare = if room.leads_on { -0.1 } else { 0.0 };
        let is_welcoming = rules.family() == RoomKind::Reception && room.is_by_entrance;
        let pipes = self.pipes.iter().filter(|_| rules.wet).map(|it| it.distance(own.centre));
        let pipes = pipes.reduce(f64::min).map_or(0.0, |run| run.min(PIPE_RUN) / PIPE_RUN);
        Some(
            size + 1.0 / size - 2.0 + light + thoroughfare + pipes - 5.0 * f64::from(is_welcoming)
                + self.apartness(rooms, at, rules)
                + FAULT * self.faults(rooms, at, rules),
        )
    }

    /// How many rules it would break there.
    pub fn faults(&self, rooms: &[Draft], at: usize, rules: &RoomRules) -> f64 {
        use RoomKind::*;
        let is_among = |room: usize, list: &[RoomKind]| {
            rooms[room].family().is_some_and(|it| list.contains(&it))
        };
        let before = || std::iter::successors(rooms[at].parent, |&room| rooms[room].parent);
        let own = &self.measures[at];
        let minds = |child: &usize| {
            rooms[*child].kind.as_ref().is_some_and(|it| it.not_off.contains(&rules.family()))
        };
        let is_any_shape = matches!(
            rules.family(),
            Hall | Corridor
                | Lobby
                | Stairs
                | Storeroom
                | Stockroom
                | PlantRoom
                | Bathroom
                | Toilet
                | Washroom
        );
        let is_narrow = !own.is_as_wide_as(NARROWEST) || own.size.y > SLENDEREST * own.size.x;
        // A bed needs a straight wall and a square corner, clear of the doors.
        let floor = own.area * own.area / own.size.element_product();
        let is_bedless = matches!(rules.family(), Bedroom | ChildsRoom)
            && floor < FOR_A_BED + FOR_A_DOOR * own.children.len() as f64;
        let broken = [
            is_bedless,
            before().take(1).any(|room| is_among(room, &rules.not_off)),
            !rules.not_behind.is_empty() && before().any(|room| is_among(room, &rules.not_behind)),
            own.children.iter().any(minds),
            !rooms[at].cell.is_circulation() && self.shuts_in(rooms, at, rules.family()),
            is_narrow && !is_any_shape,
        ];
        broken.into_iter().map(f64::from).sum()
    }

    /// Whether any room behind this one should not lie behind that family.
    fn shuts_in(&self, rooms: &[Draft], at: usize, family: RoomKind) -> bool {
        self.measures[at].children.iter().any(|&child| {
            rooms[child].kind.as_ref().is_some_and(|it| it.not_behind.contains(&family))
                || self.shuts_in(rooms, child, family)
        })
    }

    /// From 0 beside a room that it should be near, to 1 far from all of them. So the rooms for the
    /// day gather on one side of a home, and those for the night on the other.
    fn apartness(&self, rooms: &[Draft], at: usize, rules: &RoomRules) -> f64 {
        const FAR: f64 = 7.0;
        if rules.near.is_empty() {
            return 0.0;
        }
        let is_friend = |room: &Draft| {
            room.cell.unit == rooms[at].cell.unit
                && room.family().is_some_and(|it| rules.near.contains(&it))
        };
        let friends = rooms.iter().zip(&self.measures).filter(|(room, _)| is_friend(room));
        let distances = friends.map(|(_, it)| it.centre.distance(self.measures[at].centre));
        distances.reduce(f64::min).map_or(0.5, |distance| distance.min(FAR) / FAR)
    }
}

/// Whether a cell will make a room of a kind, once its walls are taken from it.
pub(super) fn could_hold(ring: &[DVec2], rules: &RoomRules) -> bool {
    let area = polygon::area(ring) - 0.06 * polygon::perimeter(ring);
    (rules.area[0]..=rules.area[1]).contains(&area)
        && width(ring) > (rules.area[0] / 2.0).sqrt() + 0.12
}
