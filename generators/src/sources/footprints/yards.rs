//! Open ground that buildings enclose, so that no one can leave it.

use glam::DVec2;
use pathfinding::directed::bfs::bfs_reach;

use super::surroundings::Map;
use crate::polygon::{self, Axes, Polygon, Ring};

/// Half the width of the narrowest gap that one can walk through, in metres.
const HALF_GAP: f64 = 0.35;
/// Enclosed ground of more square metres than this is a walled town, and no yard.
const LARGEST: f64 = 40_000.0;
/// Fewer corners than this enclose nothing.
const FEWEST_CORNERS: usize = 9;

/// The outline of each, as near to the walls as a person's middle comes.
pub(crate) fn closed_yards(map: &Map) -> Vec<Ring> {
    let (mut yards, mut seen) = (Vec::new(), vec![false; map.buildings.len()]);
    for first in 0..seen.len() {
        if !seen[first] && map.buildings[first].has_walls() {
            let beside = |&index: &usize| map.walled(map.boxes[index].grown(2.0 * HALF_GAP));
            let block = Vec::from_iter(bfs_reach(first, beside));
            block.iter().for_each(|&index| seen[index] = true);
            yards.extend(yards_among(map, &block));
        }
    }
    yards
}

fn yards_among(map: &Map, block: &[usize]) -> Vec<Ring> {
    let origin = map.outline(block[0])[0];
    let footprints = block.iter().map(|&index| map.buildings[index].footprint().region(origin));
    let mut taken = Vec::from_iter(
        footprints.flat_map(|region| region.holes.into_iter().chain([region.outline])),
    );
    let corners = taken.concat();
    if corners.len() < FEWEST_CORNERS {
        return Vec::new();
    }
    let walls = taken.iter().flat_map(|ring| polygon::edges(ring));
    let margins =
        walls.map(|wall| wall.part(-HALF_GAP, wall.length() + HALF_GAP).swept(-HALF_GAP, HALF_GAP));
    taken.extend(Vec::from_iter(margins.map(Vec::from)));

    // Of the ground that they leave, the piece that reaches the border is the way out.
    let all = Axes::XZ.bounds(&corners).grown(4.0 * HALF_GAP);
    let pieces = polygon::difference(&Polygon::new(all.corners().into(), []), &taken).into_iter();
    let is_yard = |piece: &Polygon| {
        !piece.contains(all.min + DVec2::splat(HALF_GAP)) && piece.area() < LARGEST
    };
    pieces
        .filter(is_yard)
        .map(|yard| yard.outline.iter().map(|&corner| corner + origin).collect())
        .collect()
}
