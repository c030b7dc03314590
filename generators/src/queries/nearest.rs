//! The nearest city, street and building.

use std::sync::Arc;

use glam::{DVec2, DVec3};

use crate::{
    building::outside::brief::Building,
    kinds::StreetKind,
    land::relief::WATER_LEVEL,
    plan::{
        town::TownPlan,
        way::{Structure, Way},
    },
    polygon::{self, Rect, raised},
    tree::city::{City, within_world},
};

/// Where there are no streets, one stands this far from a building.
const ELBOW_ROOM: f64 = 8.0;

impl City {
    /// The height at which all rivers and lakes lie.
    pub const WATER_LEVEL: f64 = WATER_LEVEL;

    /// The notice that must go with any picture or model of it, if it was made from a map.
    pub fn credit(&self) -> Option<&str> {
        self.source.credit()
    }

    /// Where something on its map is, by its id (`way/42`), its name or its address. Letter case
    /// does not matter. Of several, it is the one nearest to the origin.
    pub fn find(&self, name: &str) -> Option<DVec2> {
        self.source.find(name).map(|(place, _)| place)
    }

    /// The same, if that is a building or is in one.
    pub fn find_building(&self, name: &str) -> Option<Building> {
        self.building_near(self.source.find(name).filter(|found| found.1)?.0)
    }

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
        self.source.plan_round(Rect::square(point, 0.0))
    }
}

/// The nearest way to a point of the world that can be driven.
pub(crate) fn nearest_street(town: &TownPlan, point: DVec2) -> Option<&Way> {
    let ways =
        || town.network.nearest(point - town.centre).map(|way| (way, &town.network.ways[way]));
    let is_street = |&(index, way): &(usize, &Way)| {
        let is_open = way.structure == Structure::Ground && way.kind > StreetKind::Lane;
        way.is_driven() && (way.sweep.is_none() || is_open && !town.strays()[index])
    };
    ways().find(is_street).or_else(|| ways().find(|it| it.1.is_driven())).map(|it| it.1)
}
