//! Buildings that are one large room: naves, sheds, auditoria and parking decks.

use super::{
    Job,
    carve::{Carved, carve},
    cell::{Compartment, Purpose, cheapest, longest},
    skeleton::limit,
};
use crate::{
    building::plan::stair::{StairSize, Well},
    kinds::StairKind,
    polygon::{self, Axes, Rect},
};

/// An annex takes no more than this share of its building.
const LARGEST_ANNEX: f64 = 0.42;
/// The annex of a hall that has none of its own, but has floors above it.
const FOR_A_STAIR: [f64; 2] = [4.5, 7.0];
const RAMP_WIDTH: f64 = 3.0;
/// The floor that a car needs at each end of a ramp, and a walker beside it.
pub(super) const TURNING: f64 = 3.2;
const BESIDE_RAMP: f64 = 0.3;

/// Keeps all of a building whole but its annex or the foot of its tower, which stays to be divided.
/// One of several floors that has neither is left as it is, so that a stair can be found for it.
pub(super) fn set_aside(job: &Job, cells: &mut Vec<Compartment>) {
    let tower = limit(job, job.shell.tiers.len() - 1).filter(|_| job.rules.tower.is_some());
    let rest = match tower {
        Some(tower) => under(tower, cells),
        None => (job.rules.annex.or((job.shell.floors() > 1).then_some(FOR_A_STAIR)))
            .and_then(|size| annex(job, size, cells)),
    };
    let rest = rest.map(|(band, carved)| {
        carved.replace(cells, band, Purpose::Band);
        band
    });
    if rest.is_some() || job.shell.floors() == 1 {
        let halls = cells.iter_mut().enumerate().filter(|(i, _)| Some(*i) != rest);
        halls.for_each(|(_, cell)| cell.role = Purpose::Main);
    }
}

fn under(tower: Rect, cells: &[Compartment]) -> Option<(usize, Carved)> {
    let band = cells.iter().position(|cell| polygon::contains(&cell.ring, tower.centre()))?;
    let Rect { axes, min, max } = tower;
    let lines = [axes.at_u(max.x), axes.at_u(min.x), axes.at_v(min.y), axes.at_v(max.y)];
    Some((band, carve(&cells[band].ring, tower.centre(), lines)?.into_notch()))
}

/// A corner of the front, or a strip along all of it.
fn annex(job: &Job, [width, depth]: [f64; 2], cells: &[Compartment]) -> Option<(usize, Carved)> {
    let front = longest(job.surroundings[0].street.iter().copied())?;
    let (axes, start) = (Axes::along(front), Axes::along(front).measure(front.from));
    let point = front.at(front.length().min(width) / 2.0) + front.inward();
    let band = cells.iter().position(|cell| polygon::contains(&cell.ring, point))?;
    [1.0, 0.75].into_iter().find_map(|share| {
        let lines = [
            axes.at_u(start.x + width * share),
            axes.at_v(start.y + depth * share),
            axes.at_u(start.x - 2.0),
        ];
        let annex = carve(&cells[band].ring, point, lines)?.with_slivers(2.5).into_notch();
        (polygon::area(&annex.kept) < LARGEST_ANNEX * job.interior.area()).then_some((band, annex))
    })
}

/// Puts a ramp along a wall of the largest hall, if one is long enough.
pub(super) fn add_ramp(job: &Job, cells: &mut [Compartment]) -> Option<()> {
    let halls = cells.iter_mut().filter(|cell| matches!(cell.role, Purpose::Main));
    let hall = cheapest(halls.map(|cell| (-cell.area(), cell)))?;
    let size = StairSize::new(StairKind::Ramp, RAMP_WIDTH, super::cores::tallest_storey(job));
    let wells = polygon::edges(&hall.ring).filter_map(|wall| {
        let axes = Axes { u: wall.inward() };
        let corner = axes.measure(wall.middle()) + glam::dvec2(BESIDE_RAMP, -size.hole.y / 2.0);
        let (well, margin) = (Well { size, axes, corner }, glam::dvec2(0.0, TURNING));
        let needed = Rect {
            min: well.hole().min - margin,
            max: well.hole().max + margin + glam::DVec2::X * TURNING,
            axes,
        };
        let is_front = job.surroundings[0].street.iter().any(|it| it.overlap(wall).is_some());
        polygon::encloses(&hall.ring, &needed.corners()).then_some((f64::from(is_front), well))
    });
    hall.role = Purpose::Stairs(cheapest(wells)?);
    Some(())
}
