use std::sync::Arc;

use glam::DVec2;

use crate::{
    building::{
        outside::{shell::HALF_WALL, walls::gaps},
        plan::stair::Well,
    },
    polygon::{self, Axes, Rect, Ring, Segment},
    rules::rooms::RoomRules,
};

/// The length of shared wall that a door needs, with the partitions at its ends.
pub(super) const DOOR_WALL: f64 = 1.1;

/// A part of a floor, out to the centre lines of its partitions.
#[derive(Clone, Debug)]
pub(super) struct Compartment {
    pub(super) ring: Ring,
    pub(super) bounds: Rect,
    pub(super) role: Purpose,
    /// The flat, hotel room or shop that it is part of.
    pub(super) unit: Option<usize>,
    /// The kind of room that it was cut for.
    pub(super) wanted: Option<Arc<RoomRules>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Purpose {
    /// Space that is yet to be divided.
    Band,
    Corridor,
    Stairs(Well),
    /// The rectangle is the shaft's inner faces.
    Lift(Rect),
    /// The passage within a home.
    Hall,
    /// The room that a unit exists for, and is entered by: a shop, a hotel bedroom.
    Main,
    Room,
}

impl Compartment {
    pub(super) fn new(ring: Ring, role: Purpose) -> Self {
        Self { bounds: Axes::XZ.bounds(&ring).grown(0.01), ring, role, unit: None, wanted: None }
    }

    pub(super) fn band(ring: Ring) -> Self {
        Self::new(ring, Purpose::Band)
    }

    /// The same cell with another border.
    pub(super) fn reshaped(&self, ring: Ring) -> Self {
        Self { unit: self.unit, wanted: self.wanted.clone(), ..Self::new(ring, self.role) }
    }

    pub(super) fn is_band(&self) -> bool {
        matches!(self.role, Purpose::Band)
    }

    /// Whether it is part of the way that everyone shares.
    pub(super) fn is_circulation(&self) -> bool {
        matches!(self.role, Purpose::Corridor | Purpose::Stairs(_))
    }

    pub(super) fn well(&self) -> Option<Rect> {
        if let Purpose::Stairs(well) = self.role { Some(well.hole()) } else { None }
    }

    pub(super) fn area(&self) -> f64 {
        polygon::area(&self.ring)
    }

    /// The stretches of its border that have floor beside them.
    pub(super) fn frontage(&self) -> Vec<Segment> {
        let Some(well) = self.well() else { return polygon::edges(&self.ring).collect() };
        let well = well.grown(HALF_WALL + 0.01).corners();
        let open = |edge: Segment| {
            let open = gaps(edge.length(), polygon::stretches_inside(&well, edge), 0.5);
            open.into_iter().map(move |(start, end)| edge.part(start, end))
        };
        polygon::edges(&self.ring).flat_map(open).collect()
    }

    /// The stretches of its border that another cell lies along.
    pub(super) fn shared_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Segment> + 'a {
        let own: &[DVec2] = if self.bounds.touches(other.bounds) { &self.ring } else { &[] };
        polygon::edges(own)
            .flat_map(|edge| polygon::edges(&other.ring).filter_map(move |far| edge.overlap(far)))
    }
}

/// The frontage of all corridors and landings.
pub(super) fn access(cells: &[Compartment]) -> Vec<Segment> {
    cells.iter().filter(|cell| cell.is_circulation()).flat_map(Compartment::frontage).collect()
}

/// The stretches of a ring's border that some segments lie along.
pub(super) fn contacts<'a>(
    ring: &'a [DVec2],
    segments: &'a [Segment],
) -> impl Iterator<Item = Segment> + 'a {
    let reach = Axes::XZ.bounds(ring).grown(0.01);
    let near = segments.iter().filter(move |other| other.bounds().touches(reach));
    near.flat_map(|&other| polygon::edges(ring).filter_map(move |edge| edge.overlap(other)))
}

pub(super) fn contact_length(ring: &[DVec2], segments: &[Segment]) -> f64 {
    contacts(ring, segments).map(Segment::length).sum()
}

/// Whether a door would fit where a ring meets any of some segments.
pub(super) fn opens_on(ring: &[DVec2], segments: &[Segment]) -> bool {
    contacts(ring, segments).any(|contact| contact.length() >= DOOR_WALL)
}

pub(super) fn longest(segments: impl IntoIterator<Item = Segment>) -> Option<Segment> {
    cheapest(segments.into_iter().map(|segment| (-segment.length(), segment)))
}

/// The first of the choices that cost least.
pub(super) fn cheapest<T>(choices: impl IntoIterator<Item = (f64, T)>) -> Option<T> {
    choices.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

/// The width and length of the rectangle that has a ring's area and perimeter.
pub(super) fn proportions(ring: &[DVec2]) -> (f64, f64) {
    let (area, mean) = (polygon::area(ring), polygon::perimeter(ring) / 4.0);
    let length = (mean + (mean * mean - area).max(0.0).sqrt()).max(area.sqrt());
    (area / length, length)
}

pub(super) fn width(ring: &[DVec2]) -> f64 {
    proportions(ring).0
}
