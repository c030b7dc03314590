use std::sync::{Arc, OnceLock};

use burgage_core::{Bounds, Fingerprint, Rng, mix};

use super::{
    MappedBuilding,
    inference::infer,
    quadtree,
    surroundings::{Map, on_ground},
};
use crate::{Building, Style};

/// Mapped buildings on endless level ground at y = 0.
///
/// It is a [`Generator`](burgage_core::Generator), and also hands out its buildings one by one.
/// Each depends on its own seed and on the footprints near it, so adding one leaves the rest of the
/// town as it was.
#[derive(Debug)]
pub struct Town {
    pub(super) map: Map,
    /// Each building's place along the quadtree's curve, and its index, in ascending order.
    pub(super) curve: Vec<(u64, usize)>,
    pub(super) seed: u64,
    pub(super) fingerprint: Fingerprint,
    pub(super) style: Arc<Style>,
    buildings: Vec<OnceLock<Building>>,
}

impl Town {
    /// A town in the standard style. The time that it takes is near linear in its size.
    pub fn new(buildings: Vec<MappedBuilding>, seed: u64) -> Self {
        let map = Map::new(buildings);
        let places = map.boxes.iter().map(|bounds| quadtree::place_on_curve(bounds.centre()));
        let mut curve: Vec<_> = places.zip(0..).collect();
        curve.sort_unstable_by_key(|&(place, index)| (place, map.buildings[index].seed(), index));
        Self {
            fingerprint: map.buildings.iter().map(MappedBuilding::fingerprint).sum(),
            buildings: vec![OnceLock::new(); curve.len()],
            map,
            curve,
            seed,
            style: Style::standard(),
        }
    }

    /// Uses a style other than the standard one.
    #[must_use]
    pub fn with_style(self, style: Arc<Style>) -> Self {
        Self { style, buildings: vec![OnceLock::new(); self.buildings.len()], ..self }
    }

    /// What it was made from.
    pub fn mapped(&self) -> &[MappedBuilding] {
        &self.map.buildings
    }

    /// What one of its buildings, such as the data of a node, was made from.
    pub fn source_of(&self, building: &Building) -> Option<&MappedBuilding> {
        let corner = Bounds::around(on_ground(*building.footprint().outline().first()?), 0.0);
        let mut nearby =
            self.map.touching(corner).into_iter().map(|index| &self.map.buildings[index]);
        nearby.find(|mapped| mix(self.seed, mapped.seed()) == building.seed())
    }

    /// The building of one of [`mapped`](Self::mapped), with its party walls, its street front and
    /// whatever the map left out.
    ///
    /// # Panics
    /// If there is no such index.
    pub fn building(&self, index: usize) -> &Building {
        self.buildings[index].get_or_init(|| {
            let mapped = &self.map.buildings[index];
            let surroundings = self.map.surroundings(index);
            let seed = mix(self.seed, mapped.seed());
            let (kind, floors, roof) = infer(mapped, &surroundings, Rng::new(seed).fork(1));
            let footprint = mapped.footprint().clone().with_street_edges(surroundings.street_edges);
            let footprint = footprint.with_neighbours(surroundings.outlines);
            let building = Building::new(footprint, kind, seed).with_style(self.style.clone());
            let building = floors.into_iter().fold(building, Building::with_floors);
            let building = mapped.height().into_iter().fold(building, Building::with_height);
            roof.into_iter().fold(building, Building::with_roof)
        })
    }
}
