//! Finds where each slope is the lowest.

use glam::DVec2;
use smallvec::SmallVec;

use super::walls::Wall;
use crate::polygon::{
    self, Line,
    convex::{self, Convex},
};

/// How far a slope may fan out sideways to reach a gable, for each metre that it runs inwards.
const MAX_FAN: f64 = 3.5;

/// A plane that rises from a wall.
pub(super) struct Slope {
    /// Its height is the *run*: the distance inwards from the eaves.
    pub run: Line,
    /// It exists only to the side of these lines' normals.
    limits: SmallVec<[Line; 3]>,
}

impl Slope {
    pub fn everywhere(run: Line) -> Self {
        Self { run, limits: SmallVec::new() }
    }

    /// The level top that cuts off the slopes at this run.
    pub fn top(run: f64) -> Self {
        Self::everywhere(Line { normal: DVec2::ZERO, offset: -run })
    }

    /// The slope of one wall of a concave outline.
    pub fn confined(ring: &[Wall], i: usize, max_run: f64) -> Self {
        let line = ring[i].line;
        let (run, along) = (Line::along(line), line.direction());
        let onwards = |k: usize| ring[(i + k) % ring.len()];
        let backwards = |k: usize| {
            let wall = onwards(ring.len() - k);
            Wall { line: wall.line.reversed(), ..wall }
        };
        let [before, _, after] = polygon::corner(ring, i);
        let start =
            end_limit(run, -along, before, (1..ring.len()).map(backwards), line.from, max_run);
        let end = end_limit(run, along, after, (1..ring.len()).map(onwards), line.to, max_run);
        Self { run, limits: [run, start, end].into() }
    }

    /// The lines within which this is lower than another. Of two equals, the earlier is lower.
    fn undercuts(&self, other: &Self, is_earlier: bool) -> Option<SmallVec<[Line; 4]>> {
        let (normal, offset) =
            (other.run.normal - self.run.normal, other.run.offset - self.run.offset);
        let mut lines = SmallVec::new();
        if normal.length_squared() > 1e-16 {
            let length = normal.length();
            lines.push(Line { normal: normal / length, offset: offset / length });
        } else if offset > if is_earlier { 1e-6 } else { -1e-6 } {
            return None;
        }
        lines.extend_from_slice(&self.limits);
        Some(lines)
    }
}

/// Where a slope stops at one end of its wall. `out` points along the wall and past that corner,
/// and `beyond` are the walls from there on, each leading away.
///
/// In a re-entrant corner it stops at the valley, where its neighbour is as high. At any other it
/// stops square, where some other slope is lower, or fans out to cover a gable.
fn end_limit(
    run: Line,
    out: DVec2,
    neighbour: Wall,
    beyond: impl Iterator<Item = Wall>,
    corner: DVec2,
    max_run: f64,
) -> Line {
    let fan = if neighbour.is_gable {
        let reach =
            |wall: Wall| (wall.line.to - corner).dot(out) / run.height(wall.line.to).max(1e-6);
        let near = beyond.take_while(|wall| wall.is_gable && run.height(wall.line.from) < max_run);
        near.map(reach).fold(0.0, f64::max).min(MAX_FAN)
    } else {
        let valley = run.normal + neighbour.line.inward();
        (valley.dot(out) / valley.dot(run.normal).max(1e-9)).max(0.0)
    };
    let normal = (run.normal * fan - out).normalize();
    Line { normal, offset: normal.dot(corner) }
}

/// For each slope, the convex pieces of the cells in which it is the lowest.
pub(super) fn lowest(slopes: &[Slope], cells: &[Convex]) -> Vec<Vec<Convex>> {
    let mut found = vec![Vec::new(); slopes.len()];
    let (mut present, mut pieces, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for cell in cells {
        present.clear();
        present.extend(
            slopes.iter().enumerate().filter_map(|(i, slope)| {
                convex::clip_all(cell, &slope.limits).map(|part| (i, part))
            }),
        );
        for (i, part) in &present {
            pieces.push(part.clone());
            // The level top comes last in `slopes`, and going first it takes away the most.
            for &(j, _) in present.iter().rev().filter(|(j, _)| j != i) {
                if let Some(lines) = slopes[j].undercuts(&slopes[*i], j < *i) {
                    pieces.drain(..).for_each(|piece| convex::subtract(piece, &lines, &mut rest));
                    std::mem::swap(&mut pieces, &mut rest);
                }
                if pieces.is_empty() {
                    break;
                }
            }
            found[*i].append(&mut pieces);
        }
    }
    found
}
