//! Finds the rooms that are too long a walk from a stair.

use glam::DVec2;
use pathfinding::directed::dijkstra::dijkstra_all;

use super::Layout;
use crate::polygon;

/// The longest walk from a room's furthest corner to a stair, as fire codes commonly have it.
const MAX_TRAVEL: f64 = 30.0;
/// One more stair serves the rooms within this distance of the furthest.
pub(super) const SERVED: f64 = 15.0;

/// The middles of those rooms, the furthest first.
pub(super) fn remote_rooms(layout: &Layout) -> Vec<DVec2> {
    let Layout { rooms, doors, stair_rooms, .. } = layout;
    let mut doors_of = vec![Vec::new(); rooms.len()];
    for (at, door) in doors.iter().enumerate() {
        door.from.into_iter().chain([door.to]).for_each(|room| doors_of[room].push(at));
    }
    let place = |door: usize| doors[door].span.middle();
    let travel = dijkstra_all(&None, |&from: &Option<usize>| {
        let sides = from.map(|at| Vec::from_iter(doors[at].from.into_iter().chain([doors[at].to])));
        let onward = sides.as_ref().unwrap_or(stair_rooms).iter().flat_map(|&it| &doors_of[it]);
        let millimetres = |to| from.map_or(0, |at| (1e3 * place(at).distance(place(to))) as u64);
        Vec::from_iter(onward.map(|&to| (Some(to), millimetres(to))))
    });
    let walks = rooms.iter().zip(&doors_of).filter_map(|(room, doors)| {
        let by = |&door: &usize| {
            let within = room.outline.iter().map(|it| it.distance(place(door))).fold(0.0, f64::max);
            Some(travel.get(&Some(door))?.1 as f64 / 1e3 + within)
        };
        let walk = doors.iter().filter_map(by).reduce(f64::min)?;
        (walk > MAX_TRAVEL).then(|| (walk, polygon::centroid(&room.outline)))
    });
    let mut walks = Vec::from_iter(walks);
    walks.sort_by(|a, b| b.0.total_cmp(&a.0));
    walks.into_iter().map(|(_, middle)| middle).collect()
}

/// Places for more stairs, which together serve some rooms.
pub(super) fn serving(rooms: &[DVec2]) -> Vec<DVec2> {
    let mut places = Vec::<DVec2>::new();
    for &room in rooms {
        if places.iter().all(|place| place.distance(room) > SERVED) {
            places.push(room);
        }
    }
    places
}
