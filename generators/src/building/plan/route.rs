//! Walks from room to room, from the plan alone.

use glam::{DVec2, DVec3};

use super::{
    Plan,
    walk::{Interior, Passage, Place},
};
use crate::polygon::{Rect, Ring};

impl Plan {
    /// Points in the world, on the floor, that lead from the street before the entrance into a
    /// room: through doors, up stairs and round furniture. There are none if there is no such room.
    pub fn route(&self, room: usize) -> Vec<DVec3> {
        self.route_from(None, room)
    }

    /// The same as [`route`](Self::route), but from within another room.
    pub fn route_between(&self, from: usize, to: usize) -> Vec<DVec3> {
        self.route_from(Some(from), to)
    }

    /// A point in the world at which one can stand in a room, and at which routes to it end.
    pub fn standing_point(&self, room: usize) -> Option<DVec3> {
        Some(self.frame().to_world(self.spot(room, &self.passages())?))
    }

    fn route_from(&self, from: Place, to: usize) -> Vec<DVec3> {
        let frame = self.frame();
        self.walk(from, to).into_iter().flatten().map(|point| frame.to_world(point)).collect()
    }
}

impl Interior for Plan {
    fn floor_of(&self, room: usize) -> Option<(&[DVec2], f64)> {
        self.rooms().get(room).map(|room| (room.outline(), room.level))
    }

    fn things_in(&self, room: usize) -> Vec<Ring> {
        let room = &self.rooms()[room];
        let standing = room.large().iter().filter(|thing| thing.stands_on_floor());
        let things = standing.map(|thing| thing.footprint());
        things.chain(room.space.well.map(Rect::corners)).map(Vec::from).collect()
    }

    fn passages(&self) -> Vec<Passage> {
        let inner = self.doors().iter().filter(|door| door.from.is_some());
        let doors = self.entrance().into_iter().chain(inner).map(|door| {
            let level = self.rooms()[door.to].level;
            let levels = [door.from.map_or(0.0, |_| level), level];
            Passage::door(door.rooms(), door.span.middle(), door.inward(), door.thickness, levels)
        });
        doors.chain(self.stairs().iter().map(|stair| stair.passage())).collect()
    }
}
