//! What pedestrians ask of a city.

use glam::{DVec2, DVec3};

use super::map::CityBlock;
use crate::{
    polygon::{self, Rect},
    script::steering::{Pedestrian, Steered, steer},
    style::error::StyleError,
    tree::city::{City, within_world},
};

/// A pedestrian is beside a building whose wall is within this many metres.
const BESIDE: f64 = 4.0;

impl City {
    /// Runs the first of the style's scripts that is drawn for a pedestrian, if any is.
    #[doc(hidden)]
    pub fn steer(&self, pedestrian: Pedestrian) -> Result<Option<Steered>, StyleError> {
        let place = pedestrian.place;
        steer(self.source.style(), pedestrian, || self.beside(place))
    }

    /// The stretches of pavement of the streets that come within `radius` of a point.
    #[doc(hidden)]
    pub fn pavements_near(&self, point: DVec2, radius: f64) -> Vec<[DVec3; 2]> {
        let (area, mut pavements) = (Rect::square(within_world(point), radius), Vec::new());
        for town in self.source.plans(area) {
            let (footways, ways) = (town.footways(), town.network.near(area.moved(-town.centre)));
            let sides = ways.iter().flat_map(|&way| &footways.pavements[way]);
            pavements
                .extend(sides.map(|ends| ends.map(|end| town.origin() + footways.places[end])));
        }
        pavements
    }

    fn beside(&self, place: DVec2) -> Option<(&'static str, DVec2)> {
        let blocks = self.blocks_near(place, BESIDE);
        let walls = blocks.iter().flat_map(CityBlock::buildings).flat_map(|building| {
            let edges = polygon::edges(building.footprint().outline());
            edges.map(move |wall| (building.kind().name(), wall.nearest(place) - place))
        });
        let near = walls.filter(|(_, way)| way.length_squared() < BESIDE * BESIDE);
        near.min_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()))
    }
}
