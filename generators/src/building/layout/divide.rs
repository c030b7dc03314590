//! Halves a space again and again, each time along the line that leaves the best rooms.

use glam::DVec2;
use smallvec::SmallVec;

use super::{
    cell::{DOOR_WALL, cheapest, contacts, longest, proportions},
    surroundings::Surroundings,
};
use crate::polygon::{self, Axes, Line, Ring};

/// The length of outer wall that lights one room.
pub(super) const WINDOW_WALL: f64 = 2.0;

/// The pieces to aim for. The costs are set against that of a piece half its size, which is 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) area: f64,
    pub(super) least_width: f64,
    /// The cost of a piece that has no door of its own to the way in.
    pub(super) shut_off: f64,
    /// The cost of a piece that has no window.
    pub(super) dark: f64,
}

pub(super) fn divide(ring: Ring, aim: Aim, around: &Surroundings) -> Vec<Ring> {
    let (mut todo, mut done) = (vec![ring], Vec::new());
    while let Some(ring) = todo.pop() {
        let size = polygon::area(&ring) / aim.area;
        let cut = (size > 1.15).then(|| best_cut(&ring, aim, &around.round(&ring, &around.access)));
        match cut.flatten() {
            Some((cost, pieces))
                if size > 4.0 || cost < Appraisal::of(&ring, around).cost(aim, 1.0) =>
            {
                todo.extend(pieces)
            }
            _ => done.push(ring),
        }
    }
    done
}

/// What matters of a space.
pub(super) struct Appraisal {
    pub(super) area: f64,
    pub(super) width: f64,
    length: f64,
    /// How many rooms its border could give a door, and how many a window.
    pub(super) doors: f64,
    pub(super) windows: f64,
    odd_corners: f64,
}

impl Appraisal {
    pub(super) fn of(ring: &[DVec2], around: &Surroundings) -> Self {
        let (width, length) = proportions(ring);
        let count = |segments, each: f64| {
            let lengths = contacts(ring, segments).map(polygon::Segment::length);
            // Each room but the last takes a room's width of the wall.
            lengths.map(|length| ((length - each) / 2.4 + 1.0).floor().max(0.0)).sum()
        };
        let oddness = |i: usize| {
            let [before, at, after] = polygon::corner(ring, i);
            let (a, b) = (at - before, after - at);
            let is_acute = a.dot(b) < 0.0
                && a.dot(b) * a.dot(b) > 0.15 * a.length_squared() * b.length_squared();
            let is_jutting = a.perp_dot(b) < -0.3;
            f64::from(u8::from(is_acute || is_jutting))
        };
        Self {
            area: width * length,
            width,
            length,
            doors: count(&around.access, DOOR_WALL),
            windows: count(&around.lit, WINDOW_WALL),
            odd_corners: (0..ring.len()).map(oddness).sum(),
        }
    }

    /// How poor its rooms are likely to be, once it is divided.
    pub(super) fn prospects(&self, aim: Aim) -> f64 {
        let ideal = (self.area / aim.area).round().max(1.0);
        let counts = [ideal, ideal.min(self.doors), ideal.min(self.windows), 1.0];
        counts.into_iter().map(|count| self.cost(aim, count.max(1.0))).fold(f64::INFINITY, f64::min)
    }

    /// The cost of making this many rooms of it.
    pub(super) fn cost(&self, aim: Aim, count: f64) -> f64 {
        let size = self.area / (count * aim.area);
        let slenderness = (self.length / count / self.width - 1.7).clamp(0.0, 3.0);
        let weight = if size > 1.0 { 2.8 } else { 2.0 };
        count * (weight * (size + 1.0 / size.max(0.15) - 2.0) + 1.2 * slenderness * slenderness)
            + count * 3.0 * (aim.least_width - self.width.min(self.length / count.sqrt())).max(0.0)
            + aim.shut_off * (count - self.doors).max(0.0)
            + aim.dark * (count - self.windows).max(0.0)
            + 0.3 * self.odd_corners
    }
}

fn best_cut(
    ring: &[DVec2],
    mut aim: Aim,
    around: &Surroundings,
) -> Option<(f64, SmallVec<[Ring; 2]>)> {
    // What the whole lacks, no cut can be blamed for.
    let mut given = 0.0;
    if around.lit.is_empty() {
        given += std::mem::take(&mut aim.dark);
    }
    if around.access.is_empty() {
        given += std::mem::take(&mut aim.shut_off);
    }
    let cut = |line: Line| {
        let [mut pieces, mut above] = polygon::split(ring, line);
        let is_cut = !pieces.is_empty() && !above.is_empty();
        pieces.append(&mut above);
        let rooms: f64 =
            pieces.iter().map(|piece| Appraisal::of(piece, around).prospects(aim)).sum();
        is_cut.then(|| (given + rooms + across_windows(line, around), pieces))
    };
    let lines = directions(ring, around)
        .into_iter()
        .flat_map(|axes| places(ring, axes, aim, around).into_iter().map(move |u| axes.at_u(u)));
    lines.filter_map(cut).min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Partitions run square to the corridor or to the outer wall.
fn directions(ring: &[DVec2], around: &Surroundings) -> SmallVec<[Axes; 4]> {
    let guides = [longest(around.access.iter().copied()), longest(around.lit.iter().copied())];
    let mut directions = SmallVec::<[Axes; 4]>::new();
    for axes in guides.into_iter().flatten().chain(longest(polygon::edges(ring))).map(Axes::along) {
        if directions.iter().all(|known| known.u.dot(axes.u).abs() < 0.97) {
            directions.extend([axes, axes.turned()]);
        }
    }
    directions
}

/// The values of `u` at which a cut is worth trying.
fn places(ring: &[DVec2], axes: Axes, aim: Aim, around: &Surroundings) -> SmallVec<[f64; 16]> {
    let bounds = axes.bounds(ring);
    let count = (polygon::area(ring) / aim.area).round().max(2.0);
    let share = (count / 2.0).floor() / count;
    let mut places = SmallVec::<[f64; 16]>::new();
    let mut add = |u: f64| {
        let margin = 0.6 * aim.least_width;
        let is_new = places.iter().all(|known| (known - u).abs() > 0.15);
        if is_new && bounds.min.x + margin < u && u < bounds.max.x - margin && places.len() < 12 {
            places.push(u);
        }
    };
    let reflex = (0..ring.len()).filter(|&i| polygon::is_reflex(ring, i));
    reflex.take(4).for_each(|i| add(axes.u.dot(ring[i])));
    for share in [share, 1.0 - share] {
        let even = bounds.min.x + bounds.size().x * share;
        let piers = around.piers.iter().map(|&pier| axes.u.dot(pier));
        cheapest(piers.map(|u| ((u - even).abs(), u))).into_iter().for_each(&mut add);
        add(even);
    }
    // Where the way in is short, the cut has to share it.
    for wall in around.access.iter().filter(|wall| wall.length() < 2.4 * count && count < 5.0) {
        let ends = axes.bounds(&[wall.from, wall.to]);
        if ends.size().x > 2.0 * DOOR_WALL {
            [ends.min.x + DOOR_WALL + 0.04, ends.max.x - DOOR_WALL - 0.04]
                .into_iter()
                .for_each(&mut add);
        }
    }
    places
}

/// The cost of a partition that meets an outer wall where a window should be.
pub(super) fn across_windows(line: Line, around: &Surroundings) -> f64 {
    let miss = |wall: &polygon::Segment| {
        let (a, b) = (line.height(wall.from), line.height(wall.to));
        let meets = (a * b < 0.0).then(|| wall.from.lerp(wall.to, a / (a - b)))?;
        let nearest =
            around.piers.iter().map(|pier| pier.distance_squared(meets)).fold(2.25, f64::min);
        Some((nearest.sqrt() - 0.6).max(0.0))
    };
    0.6 * around.lit.iter().filter_map(miss).sum::<f64>()
}
