//! A city whose plan comes from footprints.

use std::{fmt, sync::Arc};

use burgage_core::{Bounds, Child, GenerateError, Generator, Node, Output, StandIn, mix};
use glam::{DVec2, DVec3};

use crate::{
    building::outside::brief::Building,
    sources::footprints::{
        mapped::MappedBuilding,
        source::Footprints,
        surroundings::{Map, on_ground},
    },
    sources::map::feature::{Course, Feature},
    style::Style,
    tree::city::City,
};

/// Mapped buildings on endless level ground at y = 0, with streets where they leave room.
///
/// It is a [`Generator`], and also hands out its buildings one by one. Each depends on its own
/// seed and on the footprints near it, so adding one leaves the other buildings as they were.
pub struct Town {
    footprints: Footprints,
    city: City,
}

impl Town {
    /// A town in the standard style. The time that it takes is near linear in its size.
    /// Footprints that overlap are built through each other; those read from a file never do.
    pub fn new(buildings: Vec<MappedBuilding>, seed: u64) -> Self {
        Self::of(Footprints::new(Arc::new(Map::new(buildings)), seed, Style::standard()))
    }

    fn of(footprints: Footprints) -> Self {
        Self { city: City::of(Arc::new(footprints.clone())), footprints }
    }

    /// Uses a style other than the standard one.
    #[must_use]
    pub fn with_style(self, style: Arc<Style>) -> Self {
        Self::of(Footprints::new(self.footprints.buildings.map.clone(), self.seed(), style))
    }

    /// The same world as a [`City`], for its routes, people, tours, viewpoints and maps.
    pub fn city(&self) -> &City {
        &self.city
    }

    /// What it was made from.
    pub fn mapped(&self) -> &[MappedBuilding] {
        &self.footprints.buildings.map.buildings
    }

    /// What one of its buildings, such as the data of a node, was made from.
    pub fn source_of(&self, building: &Building) -> Option<&MappedBuilding> {
        let corner = Bounds::around(on_ground(*building.footprint().outline().first()?), 0.0);
        let nearby = self.footprints.buildings.map.touching(corner).into_iter();
        nearby
            .map(|index| &self.mapped()[index])
            .find(|mapped| mix(self.seed(), mapped.seed()) == building.seed())
    }

    /// The building of one of [`mapped`](Self::mapped), with its party walls, its street front and
    /// whatever the map left out.
    ///
    /// # Panics
    /// If there is no such index.
    pub fn building(&self, index: usize) -> &Building {
        self.footprints.buildings.get(index)
    }

    /// The middle of the building nearest to the middle of them all.
    pub fn centre(&self) -> DVec2 {
        self.footprints.centre()
    }

    /// The index of the building nearest to a point, unless there are none.
    pub fn nearest(&self, point: DVec2) -> Option<usize> {
        self.footprints.nearest_building(point)
    }

    /// Its buildings and the streets between them, to be drafted on a raster.
    #[doc(hidden)]
    pub fn features(&self) -> Vec<Feature> {
        let town = self.city.town_near(DVec2::ZERO);
        let streets = town.network.ways.iter().zip(0..).map(|(way, key)| Course {
            key,
            name: None,
            nodes: (0..2)
                .map(|end| (way.junctions[end] as u64, town.centre + way.ends[end]))
                .collect(),
            kind: way.kind,
            traffic: way.traffic,
            paving: way.paving,
            structure: way.structure,
            layer: 0,
            width: way.section.carriageway.max(1.0),
            grade: 0.25,
            lanes: 0,
            one_way: None,
            pavements: [None; 2],
            is_passage: false,
        });
        let buildings =
            self.mapped().iter().map(|one| Feature::Building(Box::new(one.clone().into())));
        streets.map(Feature::Way).chain(buildings).collect()
    }

    /// A clear spot in the nearest street, and the unit direction along it.
    pub fn street_near(&self, point: DVec2) -> (DVec3, DVec2) {
        self.city.street_near(point)
    }
}

impl fmt::Debug for Town {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Town({} buildings, {})", self.mapped().len(), self.seed())
    }
}

impl Generator for Town {
    fn root(&self) -> Child {
        self.city.root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        self.city.generate(node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        self.city.stand_in(node, out);
    }

    fn seed(&self) -> u64 {
        self.city.seed()
    }

    fn version(&self) -> u64 {
        self.city.version()
    }
}
