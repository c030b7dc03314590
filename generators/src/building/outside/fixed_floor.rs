use glam::DVec2;

use super::footprint::FootprintError;
use crate::kinds::RoomKind;

/// One's own rooms and doors for a floor, given to
/// [`Building::with_floor`](crate::Building::with_floor). Points are `(x, z)` in the world, like
/// those of the footprint.
///
/// Windows and furniture are added as usual, and what no room covers stays solid. In a building of
/// several floors, one room must be of kind [`RoomKind::Stairs`]: a rectangle 2.1 to 3.8 m wide
/// and long enough for a stair and its landing, about 4.3 m. The other floors are planned round it.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct FixedFloor {
    pub(crate) rooms: Vec<(RoomKind, Vec<DVec2>)>,
    pub(crate) doors: Vec<DVec2>,
}

/// Why a [`FixedFloor`] cannot be built. Rooms and doors are counted from 0, as they were added.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum FloorFault {
    /// The building does not reach that high.
    #[error("the building has no such floor")]
    NoSuchFloor,
    /// There are more than [`FixedFloor::MAX_PARTS`] rooms or doors.
    #[error("it has more than {max} rooms or doors", max = FixedFloor::MAX_PARTS)]
    TooLarge,
    /// A room's outline is not a simple polygon.
    #[error("room {0}: {1}")]
    Outline(usize, FootprintError),
    /// Within the outer walls, a room is not one piece without holes that has space to stand in.
    #[error("room {0} is too small, outside the walls, in pieces or round a courtyard")]
    Misplaced(usize),
    /// A room is too narrow somewhere to walk through.
    #[error("room {0} narrows to less than 0.8 m")]
    Neck(usize),
    /// Two rooms share some floor.
    #[error("rooms {0} and {1} overlap")]
    Overlap(usize, usize),
    /// A door has no wall to be in, or no floor to stand on at one side.
    #[error("door {0} is not in a wall with clear floor, or open ground, on both sides")]
    Door(usize),
    /// The ground floor has no door in an outer wall.
    #[error("no door leads to the street")]
    NoEntrance,
    /// No doors lead to a room from the entrance or the stairs.
    #[error("room {0} cannot be reached")]
    Unreachable(usize),
    /// No stair fits its room of kind `stairs`, or that is not in one place on all floors.
    #[error(
        "it needs a room of kind `stairs`, 2.1 to 3.8 m wide and long enough for a stair, that lies in one place on every floor"
    )]
    Stairs,
}

impl FixedFloor {
    /// The most rooms, and the most doors, that it may have.
    pub const MAX_PARTS: usize = 2000;

    /// A floor with no rooms yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a room. Its outline runs along the centre lines of its partitions, so neighbours share
    /// edges, and may run to or past the outer walls, at which it is cut off.
    pub fn with_room(mut self, kind: RoomKind, outline: impl IntoIterator<Item = DVec2>) -> Self {
        self.rooms.push((kind, outline.into_iter().collect()));
        self
    }

    /// Adds a door in the wall at a point. On the ground floor, the first in an outer wall is the
    /// entrance. Between corridors and stairs it is an open doorway.
    pub fn with_door(mut self, point: DVec2) -> Self {
        self.doors.push(point);
        self
    }
}
