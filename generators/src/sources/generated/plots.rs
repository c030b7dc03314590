//! Cuts a block into plots that face its streets.

use burgage_core::Rng;
use glam::DVec2;

use crate::{
    kinds::StreetKind,
    polygon::{Segment, convex},
    style::city::ZoneStyle,
};

const SHALLOWEST: f64 = 7.5;
const NARROWEST_YARD: f64 = 4.0;

/// The land of one building.
pub(crate) struct Plot {
    /// It begins with its front; on a corner, with both.
    pub outline: Vec<DVec2>,
    pub on_corner: bool,
    /// The sides of the outline that it shares with the next plots along the street.
    pub shared: Vec<usize>,
    pub street: StreetKind,
}

impl Plot {
    pub fn fronts(&self) -> std::ops::Range<usize> {
        0..1 + usize::from(self.on_corner)
    }
}

/// The part of one side that is left between its corner plots.
#[derive(Clone, Copy)]
struct Frontage {
    street: StreetKind,
    ends: [DVec2; 2],
    /// From the front of a plot to its back.
    back: DVec2,
}

/// A ring of plots behind a building line, and the yard that they enclose. Plots are square to
/// their street, and those on the corners take up the angles.
pub(crate) fn divide(
    line: &[DVec2],
    streets: &[Option<StreetKind>],
    zone: &ZoneStyle,
    rng: &mut Rng,
) -> Option<(Vec<Plot>, Vec<DVec2>)> {
    let deepest = zone.plot_depth * rng.range(0.92, 1.08);
    let (depth, yard) = std::iter::successors(Some(deepest), |depth| Some(depth * 0.93))
        .take_while(|&depth| depth >= SHALLOWEST)
        .find_map(|depth| {
            Some((
                depth,
                convex::inset(line, NARROWEST_YARD, |i| streets[i].map_or(0.0, |_| depth))?,
            ))
        })?;
    let count = line.len();
    let frontages: Vec<_> =
        (0..count).map(|i| frontage(line, &yard, streets, i, depth, zone)).collect();
    let mut plots = Vec::new();
    for (i, this) in frontages.iter().enumerate() {
        let Some(this) = *this else { continue };
        let [before, after] = [count - 1, 1].map(|step| frontages[(i + step) % count]);
        plots.extend(before.map(|before| corner_plot(before, this, line[i], yard[i])));
        row(this, [before.is_some(), after.is_some()], zone, rng, &mut plots);
    }
    Some((plots, yard))
}

fn frontage(
    line: &[DVec2],
    yard: &[DVec2],
    streets: &[Option<StreetKind>],
    side: usize,
    depth: f64,
    zone: &ZoneStyle,
) -> Option<Frontage> {
    let (street, next) = (streets[side]?, (side + 1) % line.len());
    let (a, length) = (line[side], line[side].distance(line[next]));
    let along = (line[next] - a) / length;
    let [first, last] = [side, next].map(|i| (yard[i] - a).dot(along).clamp(0.0, length));
    // A blunt corner takes more of the street than its mitre does, or its plot would be a wedge.
    let widened = |taken: f64| {
        if taken < 0.6 * depth { taken + (0.6 * depth - taken).max(2.5) } else { taken }
    };
    let (mut start, mut end) = (widened(first), length - widened(length - last));
    if end - start < 0.85 * zone.plot_width[0] {
        (start, end) = (first.midpoint(last), first.midpoint(last));
    }
    Some(Frontage {
        street,
        ends: [a + along * start, a + along * end],
        back: along.perp() * depth,
    })
}

fn corner_plot(before: Frontage, after: Frontage, corner: DVec2, inner: DVec2) -> Plot {
    let (start, end) = (before.ends[1], after.ends[0]);
    let mut outline = vec![start, corner, end, end + after.back, inner, start + before.back];
    outline.dedup_by(|a, b| a.distance(*b) < 1e-3);
    let shared = vec![2, outline.len() - 1];
    Plot { outline, on_corner: true, shared, street: before.street.max(after.street) }
}

fn row(
    frontage: Frontage,
    joined: [bool; 2],
    zone: &ZoneStyle,
    rng: &mut Rng,
    plots: &mut Vec<Plot>,
) {
    let ([a, b], [least, most]) = (frontage.ends, zone.plot_width);
    if a == b {
        return;
    }
    let count = (a.distance(b) / least.midpoint(most)).round().max(1.0) as usize;
    let widths: Vec<f64> = (0..count).map(|_| rng.range(least, most)).collect();
    let (total, mut done) = (widths.iter().sum::<f64>(), 0.0);
    for (i, width) in widths.into_iter().enumerate() {
        let [from, to] = [done, done + width].map(|metres| a + (b - a) * (metres / total));
        done += width;
        let neighbours = [(3, i > 0 || joined[0]), (1, i + 1 < count || joined[1])];
        plots.push(Plot {
            outline: Segment::new(from, to).swept(0.0, frontage.back.length()).into(),
            on_corner: false,
            shared: neighbours.into_iter().filter_map(|(side, is)| is.then_some(side)).collect(),
            street: frontage.street,
        });
    }
}
