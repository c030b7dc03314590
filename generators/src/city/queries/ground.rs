//! Heights, and the nearest city, street and building.

use std::sync::Arc;

use glam::{DVec2, DVec3, I64Vec2};

use super::within_world;
use crate::{
    Building,
    city::{
        City,
        atlas::LAST_CELL,
        blocks::is_on_pavement,
        land::{Patch, WATER_LEVEL},
        plane::{Rect, lift},
        towns::{CITY_PERIOD, SITE_SPACING, Segment, Town, city_of},
    },
    polygon,
};

impl City {
    /// The height at which all rivers and lakes lie.
    pub const WATER_LEVEL: f64 = WATER_LEVEL;

    /// The height of what one stands on out of doors: land, road, bridge, street or pavement.
    /// Under water it is the bed.
    pub fn ground_height(&self, point: DVec2) -> f64 {
        let point = within_world(point);
        let patch = Patch::new(&self.atlas, Rect::around(point, 8.0));
        if patch.spot(point).from_town <= 0.0 {
            let town = self.town_near(point);
            return town.site.level + rise(&town, point - town.site.centre);
        }
        patch.road_height(point).unwrap_or_else(|| patch.terrain_height(point))
    }

    /// The centre of the nearest large city, which is never more than 14 km away.
    pub fn city_near(&self, point: DVec2) -> DVec2 {
        let (point, last) = (within_world(point), I64Vec2::splat(LAST_CELL / CITY_PERIOD - 1));
        let square = (point / (SITE_SPACING * CITY_PERIOD as f64)).round().as_i64vec2();
        let around = (0..9).map(|i| (square + I64Vec2::new(i % 3, i / 3) - 1).clamp(-last, last));
        let centres =
            around.map(|square| city_of(self.atlas.seed, square).as_dvec2() * SITE_SPACING);
        centres.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or_default()
    }

    /// A clear place on the ground in the middle of the nearest street of a city, town or village,
    /// and the unit `(x, z)` direction along it.
    pub fn street_near(&self, point: DVec2) -> (DVec3, DVec2) {
        let point = within_world(point);
        let town = self.town_near(point);
        let (segment, along) = nearest_street(&town, point, |_| true);
        let along = along.clamp(segment.length() * 0.1, segment.length() * 0.9);
        let onward = if along < segment.length() / 2.0 { 1.0 } else { -1.0 };
        (town.origin() + lift(segment.point(along, 0.0), 0.0), segment.direction() * onward)
    }

    /// The building whose walls are nearest, in the nearest settlement, unless that has none.
    /// Its node is the one of kind `building` that has its bounds.
    pub fn building_near(&self, point: DVec2) -> Option<Building> {
        let point = within_world(point);
        let town = self.town_near(point);
        let reach = |block: usize| town.extent(&town.blocks[block].cell.corners).distance(point);
        let mut blocks: Vec<(f64, usize)> = (0..town.blocks.len()).map(|i| (reach(i), i)).collect();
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

    pub(super) fn town_near(&self, point: DVec2) -> Arc<Town> {
        self.atlas.town(self.atlas.nearest_site(point).cell)
    }
}

/// How far above the carriageways the ground is, at a point relative to the town's centre.
pub(super) fn rise(town: &Town, local: DVec2) -> f64 {
    let raised = town.block_at(local).is_some_and(|block| is_on_pavement(town, block, local));
    if raised { town.rules().streets.kerb_height } else { 0.0 }
}

/// The nearest segment that is `wanted`, or else any, and the distance along it.
pub(super) fn nearest_street(
    town: &Town,
    point: DVec2,
    wanted: impl Fn(&Segment) -> bool,
) -> (&Segment, f64) {
    let (network, local) = (town.network(), point - town.site.centre);
    let found = network.nearest(local, wanted).or_else(|| network.nearest(local, |_| true));
    let (index, place) = found.expect("every town has its spokes");
    (&network.segments[index], place.distance(network.segments[index].ends[0]))
}
