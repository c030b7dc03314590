//! Walks through a building: by its doors and stairs, and round its corners and furniture.

use glam::{DVec2, DVec3, Vec3Swizzles};
use pathfinding::directed::bfs::bfs;

use crate::polygon::{self, Obstacles, Ring, Segment, raised};

/// How far the line keeps from things: as much of this as there is space for.
const CLEARANCES: [f64; 4] = [0.38, 0.32, 0.27, 0.2];
/// One stands this far from a wall before going through its door, indoors and out.
const BEFORE_DOOR: f64 = 0.42;
const BEFORE_ENTRANCE: f64 = 0.7;

/// A room, or the street.
pub(crate) type Place = Option<usize>;

/// A door or a stair, with the line that leads through it.
pub(crate) struct Passage {
    pub from: Place,
    pub to: usize,
    pub line: Vec<DVec3>,
}

impl Passage {
    /// Through the middle of a wall. `levels` are those before the door and behind it.
    pub fn door(
        (from, to): (Place, usize),
        middle: DVec2,
        inward: DVec2,
        thickness: f64,
        levels: [f64; 2],
    ) -> Self {
        let before = if from.is_some() { BEFORE_DOOR } else { BEFORE_ENTRANCE };
        let line = vec![
            raised(middle - inward * (before + thickness / 2.0), levels[0]),
            raised(middle + inward * (BEFORE_DOOR + thickness / 2.0), levels[1]),
        ];
        Self { from, to, line }
    }

    /// Its line from one of the places that it joins.
    fn leaving(&self, place: Place) -> Vec<DVec3> {
        let mut line = self.line.clone();
        if place != self.from {
            line.reverse();
        }
        line
    }
}

/// What a walk needs to know of a building, whether it is planned or kept in a save.
pub(crate) trait Interior {
    /// A room's outline and level.
    fn floor_of(&self, room: usize) -> Option<(&[DVec2], f64)>;

    /// The outlines of what is in the way in a room.
    fn things_in(&self, room: usize) -> Vec<Ring>;

    /// Doors, and then stairs. Only the entrance leads to the street, so the way in is always that.
    fn passages(&self) -> Vec<Passage>;

    /// Points on the floor, from the street or from within a room, into a room.
    fn walk(&self, from: Place, to: usize) -> Option<Vec<DVec3>> {
        let passages = self.passages();
        let end = self.spot(to, &passages)?;
        let mut points = match from {
            Some(room) => vec![self.spot(room, &passages)?],
            None => Vec::new(),
        };
        let legs = fewest(&passages, from, to)?.into_iter().map(|(at, it)| (at, it.leaving(at)));
        for (place, line) in legs.chain([(Some(to), vec![end])]) {
            if let Some((room, last)) = place.zip(points.last()) {
                let turns = self.across(room, [last.xz(), line[0].xz()]);
                points.extend(turns.into_iter().flatten().map(|turn| raised(turn, line[0].y)));
            }
            points.extend(line);
        }
        points.dedup();
        Some(points)
    }

    /// The turns of the way between two points of a room.
    fn across(&self, room: usize, [from, to]: [DVec2; 2]) -> Option<Vec<DVec2>> {
        let obstacles = self.obstacles(room)?;
        CLEARANCES.iter().find_map(|&clearance| obstacles.search(from, to, clearance))
    }

    /// As far as one can walk straight from a room's first door or stair towards its middle.
    fn spot(&self, room: usize, passages: &[Passage]) -> Option<DVec3> {
        let first = passages.iter().find(|it| it.to == room || it.from == Some(room))?;
        let (from, (outline, level)) = (first.leaving(Some(room))[0].xz(), self.floor_of(room)?);
        let (obstacles, middle) = (self.obstacles(room)?, polygon::centroid(outline));
        let mut nearer = [1.0, 0.7, 0.45, 0.2].into_iter().map(|share| from.lerp(middle, share));
        let spot = nearer.find(|&to| obstacles.is_clear(Segment::new(from, to), CLEARANCES[0]));
        Some(raised(spot.unwrap_or(from), level))
    }

    fn obstacles(&self, room: usize) -> Option<Obstacles> {
        let walls = self.floor_of(room)?.0.into();
        Some(Obstacles::new(Some(walls), self.things_in(room).into_iter()))
    }
}

/// The fewest passages between two places, each with the place that it is taken from.
fn fewest(passages: &[Passage], from: Place, to: usize) -> Option<Vec<(Place, &Passage)>> {
    let mut exits = rustc_hash::FxHashMap::<Place, Vec<_>>::default();
    for passage in passages {
        exits.entry(passage.from).or_default().push((Some(passage.to), passage));
        exits.entry(Some(passage.to)).or_default().push((passage.from, passage));
    }
    let exits = |place: &Place| exits.get(place).into_iter().flatten().copied();
    let back = bfs(&Some(to), |place| exits(place).map(|it| it.0), |&place| place == from)?;
    back.windows(2).rev().map(|pair| exits(&pair[0]).find(|it| it.0 == pair[1])).collect()
}
