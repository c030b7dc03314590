//! Takes pieces out of cells, and puts offcuts back together.

use glam::DVec2;

use super::cell::{Compartment, Purpose, cheapest, width};
use crate::{
    building::outside::walls::gaps,
    polygon::{self, Axes, Line, Ring, Segment},
};

/// A piece of a ring, and what was cut off it.
pub(super) struct Carved {
    pub(super) kept: Ring,
    pub(super) offcuts: Vec<Ring>,
}

/// The piece of a ring round a point that some lines leave, cutting in their order. A line cuts
/// only where it bounds that piece.
pub(super) fn carve(
    ring: &[DVec2],
    point: DVec2,
    lines: impl IntoIterator<Item = Line>,
) -> Option<Carved> {
    let mut carved = Carved { kept: ring.to_vec(), offcuts: Vec::new() };
    for line in lines {
        let [below, above] = polygon::split(&carved.kept, line);
        let (mut near, mut far) =
            if line.height(point) > 0.0 { (above, below) } else { (below, above) };
        carved.kept =
            near.swap_remove(near.iter().position(|piece| polygon::contains(piece, point))?);
        if !near.is_empty() {
            far = joined(far.into_iter().chain(near).collect()).into();
        }
        carved.offcuts.extend(far);
    }
    Some(carved)
}

impl Carved {
    /// Takes back the offcuts that are narrower than this.
    pub(super) fn with_slivers(mut self, narrowest: f64) -> Self {
        self.offcuts.retain(|offcut| {
            let whole = (width(offcut) < narrowest).then(|| polygon::merge(&self.kept, offcut));
            whole.flatten().map(|whole| self.kept = whole).is_none()
        });
        self
    }

    /// Joins the offcuts, so that the piece is a notch in what is left.
    pub(super) fn into_notch(self) -> Self {
        let (slivers, solid): (Vec<_>, _) =
            self.offcuts.into_iter().partition(|ring| width(ring) < 0.9);
        Self { kept: self.kept, offcuts: [joined(solid), slivers].concat() }
    }

    /// Replaces the cell that it was carved from, whose role the offcuts keep.
    pub(super) fn replace(self, cells: &mut Vec<Compartment>, index: usize, role: Purpose) {
        let whole = std::mem::replace(&mut cells[index], Compartment::new(self.kept, role));
        cells.extend(self.offcuts.into_iter().map(|ring| whole.reshaped(ring)));
    }
}

/// The same rings, with those that adjoin merged.
pub(super) fn joined(mut rings: Vec<Ring>) -> Vec<Ring> {
    let mut done = Vec::new();
    while let Some(ring) = rings.pop() {
        match rings.iter_mut().find_map(|other| Some((polygon::merge(other, &ring)?, other))) {
            Some((union, other)) => *other = union,
            None => done.push(ring),
        }
    }
    done
}

/// Merges each spare cell into the willing neighbour with which it shares most wall.
pub(super) fn absorb(
    cells: &mut Vec<Compartment>,
    is_spare: impl Fn(&Compartment) -> bool,
    takes: impl Fn(&Compartment, &Compartment) -> bool,
) {
    for i in (0..cells.len()).rev() {
        if !is_spare(&cells[i]) {
            continue;
        }
        let union = |(j, host): (usize, &Compartment)| {
            let shared: f64 = host.shared_with(&cells[i]).map(Segment::length).sum();
            let ring = (j != i && shared > 0.9 && takes(host, &cells[i]))
                .then(|| polygon::merge(&host.ring, &cells[i].ring))??;
            Some((-shared, (j, ring)))
        };
        if let Some((j, ring)) = cheapest(cells.iter().enumerate().filter_map(union)) {
            cells[j] = cells[j].reshaped(ring);
            cells.swap_remove(i);
        }
    }
}

/// The ranges of `v` over which all of a range of `u` lies within a ring.
pub(super) fn spans(ring: &[DVec2], axes: Axes, [u0, u1]: [f64; 2]) -> Vec<(f64, f64)> {
    let (bounds, low, high) = (axes.bounds(ring), u0 + 1e-5, u1 - 1e-5);
    let blocked = |edge: Segment| {
        let (a, b) = (axes.measure(edge.from), axes.measure(edge.to));
        if a.x.max(b.x) < low || a.x.min(b.x) > high {
            return None;
        }
        let within = |p: DVec2, q: DVec2| match p.x.clamp(low, high) {
            u if u == p.x => p.y,
            u => p.y + (q.y - p.y) * (u - p.x) / (q.x - p.x),
        };
        let (p, q) = (within(a, b) - bounds.min.y, within(b, a) - bounds.min.y);
        Some((p.min(q), p.max(q)))
    };
    let open = gaps(bounds.size().y, polygon::edges(ring).filter_map(blocked).collect(), 0.5);
    let open = open.into_iter().map(|(start, end)| (bounds.min.y + start, bounds.min.y + end));
    open.filter(|(v0, v1)| polygon::contains(ring, axes.point((u0 + u1) / 2.0, (v0 + v1) / 2.0)))
        .collect()
}

/// Cuts a ring wherever it is too narrow to walk through.
pub(super) fn without_necks(ring: Ring) -> Vec<Ring> {
    const NECK: f64 = 0.92;
    let neck_at = |vertex: usize| {
        let [before, at, after] = polygon::corner(&ring, vertex);
        polygon::edges(&ring).enumerate().find_map(|(i, edge)| {
            let across = edge.nearest(at) - at;
            let is_inward =
                (at - before).perp_dot(across) > 1e-6 || (after - at).perp_dot(across) > 1e-6;
            if across.length() >= NECK || !is_inward || edge.inward().dot(across) >= 0.0 {
                return None;
            }
            let sides = polygon::split_at_chord(&ring, vertex, i, at + across);
            let is_real = |side: &Ring| side.len() >= 3 && polygon::signed_area(side) > 0.3;
            let chord = Segment::new(at, at + across);
            (sides.iter().all(is_real) && !polygon::edges(&ring).any(|e| e.crosses(chord)))
                .then_some(sides)
        })
    };
    match (0..ring.len()).filter(|&i| polygon::is_reflex(&ring, i)).find_map(neck_at) {
        Some(sides) => sides.into_iter().flat_map(without_necks).collect(),
        None => vec![ring],
    }
}
