//! Decides which walls carry eaves and which rise as gables.

use glam::DVec2;

use super::{Roof, RoofShape};
use crate::polygon::{self, Polygon, Rect, Segment, convex::is_convex, edges, signed_area};

/// Walls that meet at less than about 20° belong to one side of the building.
const SAME_SIDE: f64 = 0.94;
/// A side that touches neighbours along this share of its length is a gable.
const PARTY_SHARE: f64 = 0.34;
const SHORTEST_GABLE: f64 = 2.0;
const LONGEST_GABLE: f64 = 40.0;
/// On a building with wings or a courtyard, a longer side is not the end of a wing.
const WIDEST_WING: f64 = 14.5;

/// An edge of the outline, with the roof on its inward side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub line: Segment,
    pub is_party: bool,
    pub is_gable: bool,
}

/// The roof's rings, outline first, without straight corners. There are none if it has no area.
pub(super) fn of(roof: &Roof) -> Vec<Vec<Wall>> {
    let mut flags = roof.party_walls.iter().copied();
    let mut rings = Vec::new();
    for (index, ring) in roof.rings.iter().enumerate() {
        let wall = |line| Wall { line, is_party: flags.next().unwrap_or(false), is_gable: false };
        let mut walls: Vec<_> = edges(ring).map(wall).collect();
        let area = signed_area(ring);
        if (area > 0.0) != (index == 0) {
            walls.reverse();
            walls.iter_mut().for_each(|wall| wall.line = wall.line.reversed());
        }
        straighten(&mut walls);
        if walls.len() >= 3 && (1e-2..1e12).contains(&area.abs()) {
            rings.push(walls);
        } else if index == 0 {
            return rings;
        }
    }
    match roof.shape {
        RoofShape::Flat => {}
        RoofShape::Shed => slope_from_longest(&mut rings, roof.aim),
        shape if shape.is_pointed() => {}
        shape => {
            let longest_end = match shape {
                _ if !shape.has_gables() => 0.0,
                _ if is_convex(&region(&rings)) => LONGEST_GABLE,
                _ => WIDEST_WING,
            };
            let is_plain = |_: &DVec2| {
                let region = region(&rings);
                shape.has_gables() && region.area() > 0.85 * Rect::around(&region.outline).area()
            };
            let aim = roof.aim.filter(is_plain);
            rings.iter_mut().for_each(|ring| choose_gables(ring, longest_end, aim));
            if rings.iter().flatten().all(|wall| wall.is_gable) {
                rings.iter_mut().flatten().for_each(|wall| wall.is_gable = false);
            }
        }
    }
    rings
}

pub(super) fn region(rings: &[Vec<Wall>]) -> Polygon {
    let mut corners = rings.iter().map(|ring| ring.iter().map(|wall| wall.line.from).collect());
    Polygon { outline: corners.next().unwrap_or_default(), holes: corners.collect() }
}

/// The move that takes a corner `depths` inwards of two walls, if they are not in line.
pub(super) fn mitre(normals: [DVec2; 2], depths: [f64; 2]) -> Option<DVec2> {
    let turn = normals[0].perp_dot(normals[1]);
    (turn.abs() > 1e-3)
        .then(|| (normals[0].perp() * depths[1] - normals[1].perp() * depths[0]) / turn)
}

fn straighten(walls: &mut Vec<Wall>) {
    walls.retain(|wall| wall.line.length() > 1e-6);
    let mut i = 0;
    while i < walls.len() && walls.len() > 3 {
        let next = (i + 1) % walls.len();
        let (a, b) = (walls[i], walls[next]);
        let joined = Segment::new(a.line.from, b.line.to);
        if a.is_party == b.is_party && joined.distance(a.line.to) < 1e-6 {
            walls[i].line = joined;
            walls.remove(next);
        } else {
            i += 1;
        }
    }
}

fn slope_from_longest(rings: &mut [Vec<Wall>], aim: Option<DVec2>) {
    rings.iter_mut().flatten().for_each(|wall| wall.is_gable = true);
    let merit = |wall: &Wall| match aim {
        Some(aim) => -wall.line.inward().dot(aim) + 1e-3 * wall.line.length(),
        None => wall.line.length() * if wall.is_party { 1e-3 } else { 1.0 },
    };
    if let Some(low) = rings[0].iter_mut().max_by(|a, b| merit(a).total_cmp(&merit(b))) {
        low.is_gable = false;
    }
}

/// Walls in a row that are nearly in line.
#[derive(Clone, Copy)]
struct Side {
    first: usize,
    count: usize,
    chord: Segment,
    is_gable: bool,
}

fn sides(ring: &[Wall]) -> Vec<Side> {
    let is_corner = |&i: &usize| {
        let [before, wall, _] = polygon::corner(ring, i);
        before.line.direction().dot(wall.line.direction()) < SAME_SIDE
    };
    let corners: Vec<usize> = (0..ring.len()).filter(is_corner).collect();
    let side = |k: usize| {
        let [_, first, next] = polygon::corner(&corners, k);
        let count = (next + ring.len() - first - 1) % ring.len() + 1;
        let lengths = (first..first + count)
            .map(|i| ring[i % ring.len()])
            .map(|wall| DVec2::new(1.0, f64::from(u8::from(wall.is_party))) * wall.line.length());
        let [whole, party] = lengths.sum::<DVec2>().to_array();
        let chord = Segment::new(ring[first].line.from, ring[next].line.from);
        let is_straight = chord.length() > 0.95 * whole;
        (Side { first, count, chord, is_gable: party > PARTY_SHARE * whole }, is_straight)
    };
    // A bowed side has no chord to speak of, which keeps it from being taken for an end.
    let unless_bowed = |(side, is_straight): (Side, bool)| Side {
        chord: if is_straight { side.chord } else { side.chord.part(0.0, 1e-3) },
        ..side
    };
    (0..corners.len()).map(side).map(unless_bowed).collect()
}

fn choose_gables(ring: &mut [Wall], longest_end: f64, aim: Option<DVec2>) {
    let mut sides = sides(ring);
    if let Some(aim) = aim {
        sides.iter_mut().for_each(|it| it.is_gable = it.chord.direction().dot(aim).abs() > 0.7);
    }
    let turns_in = |side: Side| {
        let [before, wall, _] = polygon::corner(ring, side.first);
        before.line.direction().perp_dot(wall.line.direction()) > 0.0
    };
    // A gable that met a slope in a re-entrant corner would leave a step in the roof.
    let leaves_step = |[before, side, after]: [Side; 3]| {
        side.is_gable
            && (!before.is_gable && !turns_in(side) || !after.is_gable && !turns_in(after))
    };
    while let Some(k) = (0..sides.len()).find(|&k| leaves_step(polygon::corner(&sides, k))) {
        sides[k].is_gable = false;
    }
    let mut by_length: Vec<usize> =
        (0..sides.len()).filter(|_| longest_end > 0.0 && aim.is_none()).collect();
    by_length.sort_by_key(|&k| (sides[k].chord.length() * 100.0).round() as i64);
    for k in by_length {
        let [before, side, after] = polygon::corner(&sides, k);
        sides[k].is_gable |= !before.is_gable
            && !after.is_gable
            && turns_in(side)
            && turns_in(after)
            && before.chord.direction().dot(after.chord.direction()) < -0.8
            && (SHORTEST_GABLE..longest_end).contains(&side.chord.length());
    }
    for side in sides {
        for i in side.first..side.first + side.count {
            ring[i % ring.len()].is_gable = side.is_gable;
        }
    }
}
