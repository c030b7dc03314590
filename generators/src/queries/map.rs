//! The plan of an area, as data.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use burgage_core::Material;
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    building::outside::brief::Building,
    ground::locality::Locality,
    kinds::{DistrictKind, SettlementKind, StreetKind},
    plan::{
        town::TownPlan,
        way::{Structure, Traffic},
    },
    polygon::Rect,
    tree::city::{City, within_world},
};

/// The settlements, streets, blocks and land of a rectangle. It holds whatever reaches into the
/// rectangle, whole, and lists each thing in the same order every time.
pub struct CityMap {
    area: Rect,
    city: City,
    land: OnceLock<Locality>,
}

/// Why a [`CityMap`] cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// A side is not from 0 to [`CityMap::LARGEST`].
    #[error("a map's sides must be 0 to {max} m, and these are {} by {} m", .0.x, .0.y, max = CityMap::LARGEST)]
    Size(DVec2),
}

/// A city, town or village on a map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapSettlement {
    /// How large it is.
    pub kind: SettlementKind,
    /// Its middle, at the height of its streets.
    pub centre: DVec3,
    /// Its edge.
    pub outline: Vec<DVec2>,
}

/// A street from one junction to the next, or a road from one settlement to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapStreet {
    /// How broad and busy it is.
    pub kind: StreetKind,
    /// The metres from kerb to kerb.
    pub width: f64,
    /// Its centre line, on its surface. Streets that meet share an end exactly.
    pub points: Vec<DVec3>,
    /// Whether it is a flight of steps, for people on foot.
    pub is_steps: bool,
    /// Whether it is a town's bridge from end to end.
    pub is_bridge: bool,
    /// Whether it is a path, for people on foot or on bicycles.
    pub is_path: bool,
    /// Whether it runs underground.
    pub is_tunnel: bool,
    /// Its name on the map that it came from.
    pub name: Option<Arc<str>>,
}

/// A block of a town. Its plots are laid out when they are first asked for. Clones are cheap.
#[derive(Clone)]
pub struct CityBlock {
    town: Arc<TownPlan>,
    index: usize,
}

impl City {
    /// The map of the rectangle between a least and a greatest `(x, z)`.
    pub fn map(&self, min: DVec2, max: DVec2) -> Result<CityMap, MapError> {
        let size = max - min;
        if !size.to_array().iter().all(|side| (0.0..=CityMap::LARGEST).contains(side)) {
            return Err(MapError::Size(size));
        }
        let area = Rect::new(within_world(min), within_world(max));
        Ok(CityMap { area, city: self.clone(), land: OnceLock::new() })
    }

    /// The blocks that come within `radius` of a point along both axes, for a radius of up to half
    /// of [`CityMap::LARGEST`].
    pub fn blocks_near(&self, point: DVec2, radius: f64) -> Vec<CityBlock> {
        let radius = if radius > 0.0 { radius.min(CityMap::LARGEST / 2.0) } else { 0.0 };
        self.blocks_in(Rect::square(within_world(point), radius))
    }

    fn blocks_in(&self, area: Rect) -> Vec<CityBlock> {
        let of_town = |town: Arc<TownPlan>| {
            let near = town.blocks_in(area.moved(-town.centre));
            near.into_iter().map(move |index| CityBlock { town: town.clone(), index })
        };
        self.source.plans(area).into_iter().flat_map(of_town).collect()
    }
}

impl CityMap {
    /// The longest side that a map may have, in metres.
    pub const LARGEST: f64 = 32_000.0;
    /// A wider map of a real place shows its relief, but not its woods and water.
    const WIDEST_WITH_COVER: f64 = 6000.0;

    /// Its cities, towns and villages.
    pub fn settlements(&self) -> Vec<MapSettlement> {
        let settlements =
            self.city.source.settlements(self.area).into_iter().map(|it| MapSettlement {
                kind: it.kind,
                centre: it.centre,
                outline: it.outline.iter().map(|&corner| it.centre.xz() + corner).collect(),
            });
        settlements.collect()
    }

    /// The streets of its settlements, and then the roads between them.
    pub fn streets(&self) -> Vec<MapStreet> {
        let (source, mut streets) = (&self.city.source, Vec::new());
        for town in source.plans(self.area) {
            let ways = town.network.near(self.area.moved(-town.centre)).into_iter();
            let ways = ways.map(|index| &town.network.ways[index]);
            streets.extend(ways.filter(|way| way.traffic != Traffic::Rail).map(|way| MapStreet {
                kind: way.kind,
                width: way.section.carriageway,
                points: way.points_from(0).iter().map(|&point| town.origin() + point).collect(),
                is_steps: way.structure == Structure::Steps,
                is_bridge: way.structure == Structure::Bridge,
                is_path: way.traffic == Traffic::Foot,
                is_tunnel: way.structure == Structure::Tunnel,
                name: way.name().cloned(),
            }));
        }
        streets.extend(source.roads(self.area).iter().map(|road| MapStreet {
            kind: StreetKind::Road,
            width: source.style().city.streets.road.carriageway,
            points: road.points(0.0),
            is_steps: false,
            is_bridge: false,
            is_path: false,
            is_tunnel: false,
            name: None,
        }));
        streets
    }

    /// Its blocks.
    pub fn blocks(&self) -> Vec<CityBlock> {
        self.city.blocks_in(self.area)
    }

    /// The height of the land at a point of the map, and what covers it: the style's water over
    /// rivers and lakes, and otherwise its woodland, crops, meadow or shore. Streets and blocks lie
    /// on top of this. A point off the map counts as the nearest on it.
    pub fn land(&self, point: DVec2) -> (f64, Material) {
        let land = self.land.get_or_init(|| Locality::natural(&*self.city.source, self.area));
        let point = within_world(point).clamp(self.area.min, self.area.max);
        let (height, material) = land.ground(point);
        let is_flooded = height < land.land.water_table(point);
        let is_close = self.area.size().max_element() <= Self::WIDEST_WITH_COVER;
        let mapped = is_close.then(|| self.city.source.cover(point)).flatten();
        (height, if is_flooded { land.rules().land.water.0 } else { mapped.unwrap_or(material) })
    }
}

impl CityBlock {
    /// A number that is the same whenever this block is asked for, and differs between blocks.
    pub fn seed(&self) -> u64 {
        self.town.blocks[self.index].seed
    }

    /// The kind of its district.
    pub fn district(&self) -> DistrictKind {
        self.town.blocks[self.index].kind
    }

    /// The line of its kerb. It is convex, and empty if no streets go round the block.
    pub fn outline(&self) -> Vec<DVec2> {
        self.town.layout(self.index).kerb.iter().map(|&corner| self.town.centre + corner).collect()
    }

    /// The closed loop on which people walk round it, clear of lamps, trees and benches. At the
    /// edge of a town, one side of it runs along the block's border with the fields.
    pub fn pavement(&self) -> Vec<DVec3> {
        let (town, ring) = (&self.town, &self.town.layout(self.index).pavement);
        let slope = town.slope(town.blocks[self.index].reach);
        ring.iter().map(|&corner| town.origin() + slope.point(corner)).collect()
    }

    /// Its buildings, which are not planned until they are asked to be.
    pub fn buildings(&self) -> &[Building] {
        &self.town.layout(self.index).buildings
    }

    /// What covers the ground behind its pavement, unless that is all paved.
    pub fn ground(&self) -> Option<Material> {
        self.town.layout(self.index).ground
    }
}

impl fmt::Debug for CityBlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CityBlock({} of the town at {})", self.index, self.town.centre)
    }
}

impl fmt::Debug for CityMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CityMap({} to {})", self.area.min, self.area.max)
    }
}
