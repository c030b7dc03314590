//! Walks from room to room, from the plan alone.

use glam::{DVec2, DVec3, Vec3Swizzles};
use pathfinding::directed::bfs::bfs;

use super::{
    Plan,
    parts::Door,
    walk::{across, towards_middle},
};
use crate::polygon::raised;

/// One stands this far from a wall before going through its door.
const BEFORE_DOOR: f64 = 0.42;

/// A room, or the street.
type Place = Option<usize>;

/// A door or a stair, by its place in the plan's list.
#[derive(Clone, Copy)]
enum Passage {
    Door(usize),
    Stair(usize),
}

impl Plan {
    /// Points in the world, on the floor, that lead from the street before the entrance into a
    /// room: through doors, up stairs and round furniture. There are none if there is no such room.
    pub fn route(&self, room: usize) -> Vec<DVec3> {
        self.walk(None, Some(room)).unwrap_or_default()
    }

    /// The same as [`route`](Self::route), but from within another room.
    pub fn route_between(&self, from: usize, to: usize) -> Vec<DVec3> {
        self.walk(Some(from), Some(to)).unwrap_or_default()
    }

    /// A point in the world at which one can stand in a room, and at which routes to it end.
    pub fn standing_point(&self, room: usize) -> Option<DVec3> {
        let level = self.rooms().get(room)?.level;
        Some(self.frame().to_world(raised(self.spot(room)?, level)))
    }

    fn walk(&self, from: Place, to: Place) -> Option<Vec<DVec3>> {
        let spot = |room: usize| Some(raised(self.spot(room)?, self.rooms()[room].level));
        let end = spot(to?)?;
        let mut points = match from {
            Some(room) => vec![spot(room)?],
            None => Vec::new(),
        };
        for (place, passage) in self.passages(from, to)? {
            let (mut line, start) = match passage {
                Passage::Door(i) => (self.through(&self.doors()[i]), self.doors()[i].from),
                Passage::Stair(i) => {
                    (self.stairs()[i].walking_line(), Some(self.stairs()[i].rooms.0))
                }
            };
            if start != place {
                line.reverse();
            }
            self.cross(place, line[0], &mut points);
            points.extend(line);
        }
        self.cross(to, end, &mut points);
        points.push(end);
        points.dedup();
        let frame = self.frame();
        Some(points.into_iter().map(|point| frame.to_world(point)).collect())
    }

    /// Adds the turning points on the way across a room, from the last point so far.
    fn cross(&self, place: Place, to: DVec3, points: &mut Vec<DVec3>) {
        if let (Some(room), Some(from)) = (place, points.last()) {
            let turns = across(&self.rooms()[room], from.xz(), to.xz());
            points.extend(turns.into_iter().map(|turn| raised(turn, to.y)));
        }
    }

    fn through(&self, door: &Door) -> Vec<DVec3> {
        let level = self.rooms()[door.to].level;
        let (before, outside) = if door.from.is_some() { (BEFORE_DOOR, level) } else { (0.7, 0.0) };
        vec![raised(beside(door, -before), outside), raised(beside(door, BEFORE_DOOR), level)]
    }

    fn spot(&self, room: usize) -> Option<DVec2> {
        let doors = &self.doors()[self.storeys().find(|it| it.rooms.contains(&room))?.doors()];
        let inside = doors.iter().find_map(|door| match door.rooms() {
            (_, to) if to == room => Some(beside(door, BEFORE_DOOR)),
            (from, _) => (from == Some(room)).then(|| beside(door, -BEFORE_DOOR)),
        });
        // The only room of another floor has no door, but it has a stair.
        let head = || {
            let stair = self.stairs().iter().find(|it| it.rooms.0 == room || it.rooms.1 == room)?;
            let line = stair.walking_line();
            if stair.rooms.1 == room { line.last().copied() } else { line.first().copied() }
        };
        Some(towards_middle(&self.rooms()[room], inside.or_else(|| Some(head()?.xz()))?))
    }

    /// The fewest doors and stairs between two places, each with the place that it is taken from.
    fn passages(&self, from: Place, to: Place) -> Option<Vec<(Place, Passage)>> {
        let slot = |place: Place| place.map_or(0, |room| room + 1);
        let doors = self.doors().iter().enumerate();
        // Shops' doors are left out, so that the way in is always the entrance.
        let doors = doors.filter(|(i, door)| *i == 0 || door.from.is_some());
        let doors = doors.map(|(i, door)| (door.from, Some(door.to), Passage::Door(i)));
        let stairs = self.stairs().iter().enumerate();
        let stairs = stairs.map(|(i, s)| (Some(s.rooms.0), Some(s.rooms.1), Passage::Stair(i)));
        let mut exits = vec![Vec::new(); self.rooms().len() + 1];
        for (a, b, passage) in doors.chain(stairs) {
            exits[slot(a)].push((b, passage));
            exits[slot(b)].push((a, passage));
        }

        let neighbours = |&place: &Place| exits[slot(place)].iter().map(|&(next, _)| next);
        let back = bfs(&to, neighbours, |&place| place == from)?;
        let passage = |pair: &[Place]| {
            exits[slot(pair[0])].iter().copied().find(|&(place, _)| place == pair[1])
        };
        back.windows(2).rev().map(passage).collect()
    }
}

/// The point this far past a door's wall, or before it if below zero.
fn beside(door: &Door, metres: f64) -> DVec2 {
    door.span.middle() + door.inward() * (metres + door.thickness / 2.0 * metres.signum())
}
