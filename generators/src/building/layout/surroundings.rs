use glam::DVec2;

use super::cell::contacts;
use crate::{
    building::outside::{attic::Attic, tiers::Tier},
    polygon::{Axes, Segment},
};

/// What lies along the border of some space.
#[derive(Clone, Debug, Default)]
pub(super) struct Surroundings {
    /// Corridors and landings, or whatever else the space is entered from.
    pub(super) access: Vec<Segment>,
    /// Outer walls that can have windows.
    pub(super) lit: Vec<Segment>,
    pub(super) street: Vec<Segment>,
    /// The borders between bays, where a partition misses the windows.
    pub(super) piers: Vec<DVec2>,
}

impl Surroundings {
    /// A tier's outer walls, for cells that end this far within their faces.
    pub(super) fn of(tier: &Tier, inset: f64) -> Self {
        let mut all = Self::default();
        for wall in tier.walls.iter().filter(|wall| !wall.is_party && wall.face.length() > 1.0) {
            let line = wall.face.moved(wall.face.inward() * inset);
            all.lit.push(line);
            all.street.extend(wall.faces_street.then_some(line));
            all.piers.extend((0..=wall.bays).map(|bay| line.at(bay as f64 * wall.bay_width())));
        }
        all
    }

    /// Moves the walls under the eaves in to an attic's own, which dormers light.
    pub(super) fn move_into(&mut self, attic: &Attic) {
        for wall in self.lit.iter_mut().chain(&mut self.street) {
            if let Some(line) = attic.walls().iter().find(|it| it.normal.dot(wall.inward()) > 0.9) {
                let [from, to] =
                    [wall.from, wall.to].map(|end| end - line.normal * line.height(end));
                *wall = Segment::new(from, to);
            }
        }
    }

    /// Only what bears on a ring, which is entered from `access`.
    pub(super) fn round(&self, ring: &[DVec2], access: &[Segment]) -> Self {
        let reach = Axes::XZ.bounds(ring).grown(1.5);
        let is_near = |pier: &DVec2| reach.min.cmple(*pier).all() && pier.cmple(reach.max).all();
        Self {
            access: contacts(ring, access).collect(),
            lit: contacts(ring, &self.lit).collect(),
            street: contacts(ring, &self.street).collect(),
            piers: self.piers.iter().copied().filter(is_near).collect(),
        }
    }
}
