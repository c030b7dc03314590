//! The way across one room, round its corners, its stair and its furniture.

use glam::DVec2;

use super::room::Room;
use crate::polygon::{self, Obstacles, Rect, Segment};

/// How far the line keeps from things: as much of this as there is space for.
const CLEARANCES: [f64; 4] = [0.38, 0.32, 0.27, 0.2];

/// The points at which to turn, between two points of a room's free floor.
pub(super) fn across(room: &Room, from: DVec2, to: DVec2) -> Vec<DVec2> {
    let obstacles = obstacles_in(room);
    CLEARANCES.into_iter().find_map(|clear| obstacles.search(from, to, clear)).unwrap_or_default()
}

/// As far as one can walk straight from a point towards the middle of the room.
pub(super) fn towards_middle(room: &Room, from: DVec2) -> DVec2 {
    let (obstacles, middle) = (obstacles_in(room), polygon::centroid(room.outline()));
    let mut nearer = [1.0, 0.7, 0.45, 0.2].into_iter().map(|share| from.lerp(middle, share));
    nearer.find(|&to| obstacles.is_clear(Segment::new(from, to), CLEARANCES[0])).unwrap_or(from)
}

fn obstacles_in(room: &Room) -> Obstacles {
    let standing = room.large().iter().filter(|thing| thing.stands_on_floor());
    let things = standing.map(|thing| thing.footprint()).chain(room.space.well.map(Rect::corners));
    Obstacles::new(Some(room.outline().into()), things.map(Vec::from))
}
