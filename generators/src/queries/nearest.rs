//! The nearest city, street and building.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use crate::{
    building::outside::brief::Building,
    land::relief::WATER_LEVEL,
    plan::{
        town::TownPlan,
        way::{Structure, Way},
    },
    polygon::{self, raised},
    tree::city::{City, within_world},
};

/// Where there are no streets, one stands this far from a building.
const ELBOW_ROOM: f64 = 8.0;

impl City {
    /// The height at which all rivers and lakes lie.
    pub const WATER_LEVEL: f64 = WATER_LEVEL;

    /// The centre of the nearest large city, which is never more than 14 km away.
    pub fn city_near(&self, point: DVec2) -> DVec2 {
        self.source.city_near(within_world(point))
    }

    /// A clear place on the ground in the middle of the nearest street of a city, town or village,
    /// and the unit `(x, z)` direction along it.
    pub fn street_near(&self, point: DVec2) -> (DVec3, DVec2) {
        let point = within_world(point);
        let town = self.town_near(point);
        let (place, heading) = match nearest_street(&town, point) {
            Some(way) => {
                let share = way.line().nearest_share(point - town.centre).clamp(0.1, 0.9);
                let onward = if share < 0.5 { 1.0 } else { -1.0 };
                (town.centre + way.line().at(share * way.length()), way.direction() * onward)
            }
            None => {
                let clear =
                    self.building_near(point).map_or(point.y, |it| it.bounds().max.z + ELBOW_ROOM);
                (point.with_y(point.y.max(clear)), DVec2::NEG_Y)
            }
        };
        (raised(place, self.ground_height(place)), heading)
    }

    /// The building whose walls are nearest, in the nearest settlement, unless that has none.
    /// Its node is the one of kind `building` that has its bounds.
    pub fn building_near(&self, point: DVec2) -> Option<Building> {
        let point = within_world(point);
        let town = self.town_near(point);
        let reaches = town.blocks.iter().map(|block| block.reach.distance(point - town.centre));
        let mut blocks = Vec::from_iter(reaches.zip(0..));
        blocks.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = (f64::MAX, None);
        for (least, block) in blocks {
            if least >= best.0 {
                break;
            }
            for building in &town.layout(block).buildings {
                let outline = building.footprint().outline();
                let inside = polygon::contains(outline, point);
                let distance = if inside { 0.0 } else { polygon::distance_to_edge(outline, point) };
                if distance < best.0 {
                    best = (distance, Some(building));
                }
            }
        }
        best.1.cloned()
    }

    pub(crate) fn town_near(&self, point: DVec2) -> Arc<TownPlan> {
        self.source.plan(self.source.nearest(point))
    }
}

/// The nearest way to a point of the world that can be driven.
pub(crate) fn nearest_street(town: &TownPlan, point: DVec2) -> Option<&Way> {
    let mut ways = town.network.nearest(point - town.centre).map(|way| &town.network.ways[way]);
    ways.find(|way| way.structure != Structure::Steps)
}
