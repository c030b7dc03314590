//! What all floors share: stairs, lifts, corridors, and the bands between them.

use super::{
    Job,
    carve::carve,
    cell::{Compartment, Purpose, longest},
    cores, corridors, link,
    wings::wings,
};
use crate::{
    building::outside::shell::HALF_WALL,
    kinds::BuildingKind,
    polygon::{self, Axes, Rect},
};

/// The offices of a warehouse: along its front, and deep.
const ANNEX: [f64; 2] = [12.0, 7.0];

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
                all.extend([Self::BesideCorridors(8), Self::BesideCorridors(1)]);
            }
            all.extend([0, 1, 3, 6, 10, 16, 24].map(Self::Across));
        }
        all.extend([Self::WithoutStairs, Self::Bare]);
        all
    }
}

pub(super) fn skeleton(job: &Job, approach: Approach) -> Option<Vec<Compartment>> {
    let has_corridors = job.wants_corridors() && approach != Approach::Bare;
    let is_whole = !has_corridors && job.interior.holes.is_empty();
    let mut cells = bands(job, !is_whole);
    if job.shell.brief.kind == BuildingKind::Warehouse
        && matches!(approach, Approach::Across(0) | Approach::WithoutStairs)
    {
        set_hall_aside(job, &mut cells);
    }
    let is_hall = matches!(job.shell.brief.kind, BuildingKind::Church | BuildingKind::Garage);
    if is_hall && job.shell.floors() == 1 {
        cells.iter_mut().for_each(|cell| cell.role = Purpose::Main);
    }
    if let Approach::Across(passed_over) = approach {
        cores::stair_across(job, &mut cells, passed_over)?;
    }
    if has_corridors {
        corridors::lay(job, &mut cells);
    }
    if let Approach::BesideCorridors(most) = approach {
        cores::stairs_beside_corridors(job, &mut cells, most)?;
    }
    if job.wants_lift() {
        cores::lifts(job, &mut cells);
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

/// Keeps all of a warehouse whole but one corner, and that too if it is small and needs no stair.
fn set_hall_aside(job: &Job, cells: &mut Vec<Compartment>) {
    let annex = longest(job.surroundings[0].street.iter().copied()).and_then(|front| {
        let (axes, start) = (Axes::along(front), Axes::along(front).measure(front.from));
        let point = front.at(front.length().min(ANNEX[0]) / 2.0) + front.inward();
        let lines = [
            axes.at_u(start.x + ANNEX[0]),
            axes.at_v(start.y + ANNEX[1]),
            axes.at_u(start.x - 2.0),
        ];
        let band = cells.iter().position(|cell| polygon::contains(&cell.ring, point))?;
        let annex = carve(&cells[band].ring, point, lines)?.with_slivers(2.5).into_notch();
        (polygon::area(&annex.kept) < 0.4 * job.interior.area()).then_some((band, annex))
    });
    let office = annex.map(|(band, annex)| {
        annex.replace(cells, band, Purpose::Band);
        band
    });
    if office.is_some() || job.shell.floors() == 1 {
        let halls = cells.iter_mut().enumerate().filter(|(i, _)| Some(*i) != office);
        halls.for_each(|(_, cell)| cell.role = Purpose::Main);
    }
}
