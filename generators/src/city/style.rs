//! The `[city]` table of a style. Each key is explained in `styles/city.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{DistrictKind, StreetKind};
use crate::{BuildingKind, StyleMaterial};

/// The `[city]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CityStyle {
    pub(super) land: LandStyle,
    pub(super) settlements: SettlementsStyle,
    pub(super) streets: StreetsStyle,
    pub(super) districts: ZonesStyle,
    pub(super) landmarks: LandmarksStyle,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LandmarksStyle {
    pub church: StyleMaterial,
    pub church_roof: StyleMaterial,
    pub spire: StyleMaterial,
    pub chimney: StyleMaterial,
    pub tank: StyleMaterial,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LandStyle {
    pub hill_height: f64,
    pub lakes: f64,
    pub woods: f64,
    pub fields: f64,
    pub tree_spacing: f64,
    pub meadow: StyleMaterial,
    pub woodland: StyleMaterial,
    pub shore: StyleMaterial,
    pub water: StyleMaterial,
    pub crops: Vec<StyleMaterial>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SettlementsStyle {
    pub city_radius: [f64; 2],
    pub town_radius: [f64; 2],
    pub village_radius: [f64; 2],
    pub towns: f64,
    pub centre: f64,
    pub industry: f64,
    pub parks: f64,
    pub tower_floors: [usize; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StreetsStyle {
    pub avenue: Widths,
    pub street: Widths,
    pub road: Widths,
    pub lane: Widths,
    pub kerb_height: f64,
    pub lamp_spacing: f64,
    pub parked_cars: f64,
    pub markings: StyleMaterial,
    pub asphalt: StyleMaterial,
    pub cobbles: StyleMaterial,
    pub kerb: StyleMaterial,
    pub pavement: StyleMaterial,
    pub square: StyleMaterial,
    pub path: StyleMaterial,
    pub lawn: StyleMaterial,
    pub bridge: StyleMaterial,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Widths {
    pub carriageway: f64,
    pub pavement: f64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZonesStyle {
    old_town: ZoneStyle,
    centre: ZoneStyle,
    perimeter: ZoneStyle,
    terraces: ZoneStyle,
    suburb: ZoneStyle,
    industry: ZoneStyle,
    village: ZoneStyle,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ZoneStyle {
    pub pattern: Pattern,
    pub street: StreetKind,
    pub block: [f64; 2],
    pub irregularity: f64,
    pub open: f64,
    pub plot_width: [f64; 2],
    pub plot_depth: f64,
    pub detached: Option<Detached>,
    pub floors: [usize; 2],
    pub buildings: BTreeMap<BuildingKind, f64>,
    pub on_main_streets: BTreeMap<BuildingKind, f64>,
    pub architectures: Vec<String>,
    pub yard: StyleMaterial,
    pub trees: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pattern {
    Grid,
    Split,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Detached {
    pub width: [f64; 2],
    pub depth: [f64; 2],
    pub setback: f64,
}

impl Widths {
    /// From the centre line to the back of the pavement.
    pub fn half(self) -> f64 {
        self.carriageway / 2.0 + self.pavement
    }
}

impl StreetsStyle {
    pub fn of(&self, kind: StreetKind) -> Widths {
        match kind {
            StreetKind::Avenue => self.avenue,
            StreetKind::Street => self.street,
            StreetKind::Road => self.road,
            StreetKind::Lane => self.lane,
        }
    }
}

impl ZonesStyle {
    fn named(&self) -> [(&'static str, &ZoneStyle); 7] {
        [
            ("old_town", &self.old_town),
            ("centre", &self.centre),
            ("perimeter", &self.perimeter),
            ("terraces", &self.terraces),
            ("suburb", &self.suburb),
            ("industry", &self.industry),
            ("village", &self.village),
        ]
    }

    pub fn of(&self, kind: DistrictKind) -> &ZoneStyle {
        match kind {
            DistrictKind::OldTown => &self.old_town,
            DistrictKind::Centre => &self.centre,
            DistrictKind::Perimeter => &self.perimeter,
            DistrictKind::Terraces => &self.terraces,
            DistrictKind::Suburb => &self.suburb,
            DistrictKind::Industry => &self.industry,
            // A park is one block with no plots, and takes nothing from here.
            DistrictKind::Village | DistrictKind::Park => &self.village,
        }
    }
}

type Checked = Result<(), (String, String)>;

/// Checks the keys of one table.
struct Table(String);

impl Table {
    fn require(&self, key: &str, holds: bool, allowed: impl FnOnce() -> String) -> Checked {
        if holds { Ok(()) } else { Err((format!("city.{}.{key}", self.0), allowed())) }
    }

    fn number(&self, key: &str, value: f64, least: f64, most: f64) -> Checked {
        self.require(key, (least..=most).contains(&value), || format!("{least} to {most}"))
    }

    fn span(&self, key: &str, [low, high]: [f64; 2], least: f64, most: f64) -> Checked {
        let holds = least <= low && low <= high && high <= most;
        self.require(key, holds, || format!("two numbers from {least} to {most}, the lesser first"))
    }

    fn weights(&self, key: &str, weights: &BTreeMap<BuildingKind, f64>) -> Checked {
        let holds =
            weights.values().all(|w| (0.0..=1e6).contains(w)) && weights.values().any(|&w| w > 0.0);
        self.require(key, holds, || "weights from 0 to 1000000, at least one above 0".into())
    }
}

impl CityStyle {
    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Checked {
        self.land.check()?;
        self.settlements.check()?;
        self.streets.check()?;
        self.districts.named().into_iter().try_for_each(|(name, zone)| zone.check(name))
    }

    /// Finds a district that names an architecture which is not among those known.
    pub(crate) fn check_architectures(&self, known: &[&str]) -> Checked {
        let is_known = |name: &String| known.contains(&name.as_str());
        let stray = self
            .districts
            .named()
            .into_iter()
            .find(|(_, zone)| !zone.architectures.iter().all(is_known));
        stray.map_or(Ok(()), |(name, _)| {
            Err((format!("city.districts.{name}.architectures"), known.join(", ")))
        })
    }
}

impl LandStyle {
    fn check(&self) -> Checked {
        let table = Table("land".into());
        table.number("hill_height", self.hill_height, 0.0, 200.0)?;
        table.number("lakes", self.lakes, 0.0, 0.7)?;
        table.number("woods", self.woods, 0.0, 1.0)?;
        table.number("fields", self.fields, 0.0, 1.0)?;
        table.number("tree_spacing", self.tree_spacing, 6.0, 100.0)?;
        table.require("crops", !self.crops.is_empty(), || "at least one material".into())
    }
}

impl SettlementsStyle {
    fn check(&self) -> Checked {
        let table = Table("settlements".into());
        table.span("city_radius", self.city_radius, 700.0, 1600.0)?;
        table.span("town_radius", self.town_radius, 350.0, 700.0)?;
        table.span("village_radius", self.village_radius, 190.0, 300.0)?;
        table.number("towns", self.towns, 0.0, 1.0)?;
        table.number("centre", self.centre, 0.0, 1.0)?;
        table.number("industry", self.industry, 0.0, 1.0)?;
        table.number("parks", self.parks, 0.0, 1.0)?;
        table.span("tower_floors", self.tower_floors.map(|n| n as f64), 1.0, 100.0)
    }
}

impl StreetsStyle {
    fn check(&self) -> Checked {
        let kinds = [
            ("avenue", self.avenue, 20.0, 8.0),
            ("street", self.street, 14.0, 5.0),
            ("road", self.road, 9.0, 4.0),
            ("lane", self.lane, 8.0, 4.0),
        ];
        for (name, widths, carriageway, pavement) in kinds {
            let table = Table(format!("streets.{name}"));
            table.number("carriageway", widths.carriageway, 3.0, carriageway)?;
            table.number("pavement", widths.pavement, 1.8, pavement)?;
        }
        let table = Table("streets".into());
        table.number("kerb_height", self.kerb_height, 0.02, 0.15)?;
        table.number("lamp_spacing", self.lamp_spacing, 10.0, 1000.0)?;
        table.number("parked_cars", self.parked_cars, 0.0, 1.0)
    }
}

impl ZoneStyle {
    fn check(&self, name: &str) -> Checked {
        let table = Table(format!("districts.{name}"));
        table.span("block", self.block, 40.0, 400.0)?;
        table.number("irregularity", self.irregularity, 0.0, 1.0)?;
        table.number("open", self.open, 0.0, 1.0)?;
        table.span("plot_width", self.plot_width, 5.0, 150.0)?;
        table.number("plot_depth", self.plot_depth, 8.0, 80.0)?;
        table.span("floors", self.floors.map(|n| n as f64), 1.0, 100.0)?;
        table.weights("buildings", &self.buildings)?;
        table.weights("on_main_streets", &self.on_main_streets)?;
        table.number("trees", self.trees, 0.0, 1.0)?;
        let Some(detached) = self.detached else { return Ok(()) };
        table.span("detached.width", detached.width, 5.0, 140.0)?;
        table.span("detached.depth", detached.depth, 5.0, 70.0)?;
        table.number("detached.setback", detached.setback, 1.0, 20.0)
    }
}
