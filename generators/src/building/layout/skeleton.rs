//! What all floors share: stairs, lifts, corridors, and the bands between them.

use glam::DVec2;

use super::{Job, cell::Compartment, cores, corridors, halls, link, wings::wings};
use crate::{
    building::outside::shell::HALF_WALL,
    polygon::{self, Line, Rect},
};

/// A way to arrange a building, from the best to the last resort.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Approach {
    /// Corridors first, with up to this many stairs beside them.
    BesideCorridors(usize),
    /// One stair across the building, with rooms on both sides of its landing. The number says
    /// how many better places to pass over.
    Across(usize),
    WithoutStairs,
    /// Rooms that lead into one another.
    Bare,
}

impl Approach {
    pub(super) fn all(job: &Job) -> Vec<Self> {
        let mut all = Vec::new();
        if job.shell.floors() > 1 {
            if job.wants_corridors() {
                all.extend([Self::BesideCorridors(24), Self::BesideCorridors(1)]);
            }
            all.extend([0, 1, 3, 6, 10, 16, 24].map(Self::Across));
        }
        all.extend([Self::WithoutStairs, Self::Bare]);
        all
    }
}

pub(super) fn skeleton(
    job: &Job,
    approach: Approach,
    more_stairs: &[DVec2],
) -> Option<Vec<Compartment>> {
    let has_corridors = job.wants_corridors() && approach != Approach::Bare;
    let is_whole = !has_corridors && job.interior.holes.is_empty();
    let mut cells = bands(job, !is_whole);
    // A stair that finds no place in the annex may go anywhere, and the hall with it.
    let is_last_resort = matches!(approach, Approach::Across(4..))
        || approach == Approach::Bare && job.rules.annex.is_some();
    if job.rules.hall && !is_last_resort {
        halls::set_aside(job, &mut cells);
    }
    if let Approach::Across(passed_over) = approach {
        cores::stair_across(job, &mut cells, passed_over)?;
    }
    if has_corridors {
        corridors::lay(job, &mut cells);
    }
    if let Approach::BesideCorridors(most) = approach {
        cores::stairs_beside_corridors(job, &mut cells, most, more_stairs)?;
    }
    if job.wants_lift() {
        cores::lifts(job, &mut cells);
    }
    if job.rules.ramp && job.shell.floors() > 1 && approach != Approach::Bare {
        halls::add_ramp(job, &mut cells);
    }
    if !is_whole {
        link::join(&mut cells, job.corridor_width());
    }
    Some(cells)
}

/// The whole interior, in wings if it should be or has courtyards.
pub(super) fn bands(job: &Job, in_wings: bool) -> Vec<Compartment> {
    let is_whole = !in_wings && job.interior.holes.is_empty();
    let rings = if is_whole { vec![job.interior.outline.clone()] } else { wings(&job.interior) };
    rings.into_iter().map(Compartment::band).collect()
}

/// Serves a large floor whose stair is already placed.
pub(super) fn add_corridors(job: &Job, cells: &mut Vec<Compartment>) {
    if job.wants_corridors() {
        corridors::lay(job, cells);
        link::join(cells, job.corridor_width());
    }
}

/// The cells as they are on one tier.
pub(super) fn on_tier(job: &Job, cells: &[Compartment], tier: usize) -> Vec<Compartment> {
    let Some(limit) = limit(job, tier) else { return cells.to_vec() };
    let own = &job.shell.tiers[tier];
    let mapped = own.mapped_from.map(|_| own.inside(job.shell.wall_thickness - HALF_WALL));
    let pieces = |cell: &Compartment| match &mapped {
        None => polygon::clip(&cell.ring, limit),
        Some(_) if polygon::encloses(&limit.corners(), &cell.ring) => vec![cell.ring.clone()],
        Some(inside) => {
            let ring = std::slice::from_ref(&cell.ring);
            let pieces = inside.iter().take(1).flat_map(|it| polygon::intersection(it, ring));
            pieces.filter(|it| it.holes.is_empty()).map(|it| it.outline).collect()
        }
    };
    let mut cells = cells
        .iter()
        .flat_map(|cell| pieces(cell).into_iter().map(|ring| cell.reshaped(ring)))
        .collect();
    link::join(&mut cells, job.corridor_width());
    cells
}

/// What the cells of a tier must lie within, if it is set back.
pub(super) fn limit(job: &Job, tier: usize) -> Option<Rect> {
    Some(job.shell.tiers[tier].clip?.grown(HALF_WALL - job.shell.wall_thickness))
}

/// The cells as they are between an attic's long walls. A stair keeps its well, under the slope.
pub(super) fn in_attic(cells: Vec<Compartment>, walls: [Line; 2]) -> Vec<Compartment> {
    let pieces = |cell: Compartment| {
        let well = cell.well().into_iter().flat_map(|well| well.grown(HALF_WALL).corners());
        let beyond = |line: Line| well.clone().map(|at| line.height(at)).fold(0.0, f64::min);
        let lines = walls.map(|line| Line { offset: line.offset + beyond(line), ..line });
        let rings = lines.into_iter().fold(vec![cell.ring.clone()], |rings, line| {
            rings
                .iter()
                .flat_map(|ring| std::mem::take(&mut polygon::split(ring, line)[1]))
                .collect()
        });
        rings.into_iter().map(move |ring| cell.reshaped(ring))
    };
    cells.into_iter().flat_map(pieces).collect()
}
