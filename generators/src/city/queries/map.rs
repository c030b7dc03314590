//! The plan of an area, as data.

use std::{fmt, sync::Arc};

use burgage_core::Material;
use glam::{DVec2, DVec3};

use super::within_world;
use crate::{
    Building,
    city::{
        City, DistrictKind, SettlementKind, StreetKind,
        land::{Patch, WATER_LEVEL},
        plane::{Rect, lift},
        towns::Town,
    },
};

/// The settlements, streets, blocks and land of a rectangle. It holds whatever reaches into the
/// rectangle, whole, and lists each thing in the same order every time.
pub struct CityMap {
    area: Rect,
    city: City,
    /// The land in squares, so that a point is tested only against the roads near it.
    patches: std::sync::OnceLock<Vec<Patch>>,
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
}

/// A block of a town. Its plots are laid out when they are first asked for. Clones are cheap.
#[derive(Clone)]
pub struct CityBlock {
    town: Arc<Town>,
    index: usize,
}

const PATCHES: u32 = 16;

impl City {
    /// The map of the rectangle between a least and a greatest `(x, z)`.
    pub fn map(&self, min: DVec2, max: DVec2) -> Result<CityMap, MapError> {
        let size = max - min;
        if !size.to_array().iter().all(|side| (0.0..=CityMap::LARGEST).contains(side)) {
            return Err(MapError::Size(size));
        }
        let area = Rect { min: within_world(min), max: within_world(max) };
        Ok(CityMap { area, city: self.clone(), patches: std::sync::OnceLock::new() })
    }

    /// The blocks that come within `radius` of a point along both axes, for a radius of up to half
    /// of [`CityMap::LARGEST`].
    pub fn blocks_near(&self, point: DVec2, radius: f64) -> Vec<CityBlock> {
        let radius = if radius > 0.0 { radius.min(CityMap::LARGEST / 2.0) } else { 0.0 };
        self.blocks_in(Rect::around(within_world(point), radius))
    }

    fn towns_in(&self, area: Rect) -> impl Iterator<Item = Arc<Town>> {
        let sites = self.atlas.sites_near(area).into_iter();
        sites.filter(move |site| site.extent().touches(area)).map(|site| self.atlas.town(site.cell))
    }

    fn blocks_in(&self, area: Rect) -> Vec<CityBlock> {
        let mut blocks = Vec::new();
        for town in self.towns_in(area) {
            let districts = town
                .districts
                .iter()
                .filter(|district| town.extent(&district.outline).touches(area));
            let indices = districts.flat_map(|district| district.blocks.clone());
            let near = indices.filter(|&i| town.extent(&town.blocks[i].cell.corners).touches(area));
            blocks.extend(near.map(|index| CityBlock { town: town.clone(), index }));
        }
        blocks
    }
}

impl CityMap {
    /// The longest side that a map may have, in metres.
    pub const LARGEST: f64 = 32_000.0;

    /// Its cities, towns and villages.
    pub fn settlements(&self) -> Vec<MapSettlement> {
        let sites = self
            .city
            .atlas
            .sites_near(self.area)
            .into_iter()
            .filter(|site| site.extent().touches(self.area));
        let settlements = sites.map(|site| MapSettlement {
            kind: site.kind,
            centre: lift(site.centre, site.level),
            outline: site.outline().iter().map(|&corner| site.centre + corner).collect(),
        });
        settlements.collect()
    }

    /// The streets of its settlements, and then the roads between them.
    pub fn streets(&self) -> Vec<MapStreet> {
        let atlas = &self.city.atlas;
        let street = |kind, points| MapStreet {
            kind,
            width: atlas.rules().streets.of(kind).carriageway,
            points,
        };
        let mut streets = Vec::new();
        for town in self.city.towns_in(self.area) {
            let near =
                town.network().segments.iter().filter(|s| town.extent(&s.ends).touches(self.area));
            streets.extend(
                near.map(|s| {
                    street(s.kind, s.ends.map(|end| town.origin() + lift(end, 0.0)).into())
                }),
            );
        }
        streets.extend(
            atlas
                .roads_near(self.area)
                .map(|road| street(StreetKind::Road, road.points_from_gate(0, 0.0))),
        );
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
        let patches = self.patches.get_or_init(|| {
            let whole = Patch::new(&self.city.atlas, self.area);
            self.area.divided(PATCHES).map(|part| whole.narrowed(part)).collect()
        });
        let point = within_world(point).clamp(self.area.min, self.area.max);
        let place = (point - self.area.min) / (self.area.max - self.area.min) * f64::from(PATCHES);
        let cell = place.as_uvec2().min(glam::UVec2::splat(PATCHES - 1));
        let (height, material) = patches[(cell.y * PATCHES + cell.x) as usize].ground(point);
        (height, if height < WATER_LEVEL { self.city.atlas.rules().land.water.0 } else { material })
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

    /// The line of its kerb. It is convex, and empty if the block is too small to have one.
    pub fn outline(&self) -> Vec<DVec2> {
        self.town
            .layout(self.index)
            .kerb
            .iter()
            .map(|&corner| self.town.site.centre + corner)
            .collect()
    }

    /// The closed loop on which people walk round it, clear of lamps, trees and benches. At the
    /// edge of a town, one side of it runs along the block's border with the fields.
    pub fn pavement(&self) -> Vec<DVec3> {
        let kerb = self.town.rules().streets.kerb_height;
        let line = self.town.blocks[self.index].cell.walking_line(&self.town.rules().streets);
        line.into_iter().flatten().map(|corner| self.town.origin() + lift(corner, kerb)).collect()
    }

    /// Its buildings, which are not planned until they are asked to be.
    pub fn buildings(&self) -> &[Building] {
        &self.town.layout(self.index).buildings
    }

    /// What covers the ground behind its pavement, unless that is all paved.
    pub fn ground(&self) -> Option<Material> {
        self.town.layout(self.index).surfaces.first().map(|surface| surface.material)
    }
}

impl fmt::Debug for CityBlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CityBlock({} of the site at {})", self.index, self.town.site.centre)
    }
}

impl fmt::Debug for CityMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CityMap({} to {})", self.area.min, self.area.max)
    }
}
