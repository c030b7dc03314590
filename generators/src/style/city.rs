//! The `[city]` table of a style. Each key is explained in `styles/city.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    kinds::{DistrictKind, StreetKind},
    rules::{
        check::{Checked, Table},
        material::StyleMaterial,
    },
};

/// The `[city]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CityStyle {
    pub(crate) land: LandStyle,
    pub(crate) settlements: SettlementsStyle,
    pub(crate) streets: StreetsStyle,
    pub(crate) districts: ZonesStyle,
    pub(crate) landmarks: LandmarksStyle,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandmarksStyle {
    pub church: StyleMaterial,
    pub church_roof: StyleMaterial,
    pub spire: StyleMaterial,
    pub chimney: StyleMaterial,
    pub tank: StyleMaterial,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LandStyle {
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
pub(crate) struct SettlementsStyle {
    pub city_radius: [f64; 2],
    pub town_radius: [f64; 2],
    pub village_radius: [f64; 2],
    pub towns: f64,
    pub relief: f64,
    pub waterside: f64,
    pub gridded: f64,
    pub centre: f64,
    pub industry: f64,
    pub parks: f64,
    pub tower_floors: [usize; 2],
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StreetsStyle {
    pub avenue: CrossSection,
    pub street: CrossSection,
    pub road: CrossSection,
    pub lane: CrossSection,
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

#[derive(Clone, Copy, Debug, serde::Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CrossSection {
    pub carriageway: f64,
    pub pavement: f64,
    pub grade: f64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ZonesStyle {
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
pub(crate) struct ZoneStyle {
    pub pattern: Pattern,
    pub street: StreetKind,
    pub block: [f64; 2],
    pub irregularity: f64,
    pub open: f64,
    pub plot_width: [f64; 2],
    pub plot_depth: f64,
    pub detached: Option<Detached>,
    pub floors: [usize; 2],
    pub buildings: BTreeMap<String, f64>,
    pub on_main_streets: BTreeMap<String, f64>,
    pub architectures: Vec<String>,
    pub yard: StyleMaterial,
    pub trees: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pattern {
    Grid,
    Split,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Detached {
    pub width: [f64; 2],
    pub depth: [f64; 2],
    pub setback: f64,
}

impl CrossSection {
    /// From the centre line to the back of the pavement.
    pub fn half(self) -> f64 {
        self.carriageway / 2.0 + self.pavement
    }
}

impl StreetsStyle {
    pub fn of(&self, kind: StreetKind) -> CrossSection {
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
            // A park or a river is one block with no plots, and takes nothing from here.
            DistrictKind::Village | DistrictKind::Park | DistrictKind::Water => &self.village,
        }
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

    /// That each district names only kinds of building that there are. A fault is a whole message.
    pub(crate) fn check_kinds<T>(&self, kinds: &BTreeMap<String, T>) -> Checked {
        self.districts.named().into_iter().try_for_each(|(name, zone)| {
            let table = Table(format!("city.districts.{name}"));
            zone.buildings.keys().try_for_each(|it| table.known("buildings", it, kinds))?;
            zone.on_main_streets.keys().try_for_each(|it| table.known("on_main_streets", it, kinds))
        })
    }

    /// Finds a district that names an architecture which is not among those known.
    pub(crate) fn check_architectures(&self, known: &[&str]) -> Checked {
        let is_known = |name: &String| known.contains(&name.as_str());
        self.districts.named().into_iter().try_for_each(|(name, zone)| {
            let holds = zone.architectures.iter().all(is_known);
            Table(format!("city.districts.{name}")).require(
                "architectures",
                holds,
                known.join(", "),
            )
        })
    }
}

impl LandStyle {
    fn check(&self) -> Checked {
        let table = Table("city.land".into());
        table.number("hill_height", self.hill_height, 0.0, 200.0)?;
        table.number("lakes", self.lakes, 0.0, 0.7)?;
        table.number("woods", self.woods, 0.0, 1.0)?;
        table.number("fields", self.fields, 0.0, 1.0)?;
        table.number("tree_spacing", self.tree_spacing, 6.0, 100.0)?;
        table.list("crops", &self.crops)
    }
}

impl SettlementsStyle {
    fn check(&self) -> Checked {
        let table = Table("city.settlements".into());
        table.span("city_radius", self.city_radius, 700.0, 1600.0)?;
        table.span("town_radius", self.town_radius, 350.0, 700.0)?;
        table.span("village_radius", self.village_radius, 190.0, 300.0)?;
        table.number("towns", self.towns, 0.0, 1.0)?;
        table.number("relief", self.relief, 0.0, 1.5)?;
        table.number("waterside", self.waterside, 0.0, 1.0)?;
        table.number("gridded", self.gridded, 0.0, 1.0)?;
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
            let table = Table(format!("city.streets.{name}"));
            table.number("carriageway", widths.carriageway, 3.0, carriageway)?;
            table.number("pavement", widths.pavement, 1.8, pavement)?;
            table.number("grade", widths.grade, 0.05, 0.25)?;
        }
        let table = Table("city.streets".into());
        table.number("kerb_height", self.kerb_height, 0.02, 0.15)?;
        table.number("lamp_spacing", self.lamp_spacing, 10.0, 1000.0)?;
        table.number("parked_cars", self.parked_cars, 0.0, 1.0)
    }
}

impl ZoneStyle {
    fn check(&self, name: &str) -> Checked {
        let table = Table(format!("city.districts.{name}"));
        table.span("block", self.block, 40.0, 400.0)?;
        table.number("irregularity", self.irregularity, 0.0, 1.0)?;
        table.number("open", self.open, 0.0, 1.0)?;
        table.span("plot_width", self.plot_width, 5.0, 150.0)?;
        table.number("plot_depth", self.plot_depth, 8.0, 80.0)?;
        table.span("floors", self.floors.map(|n| n as f64), 1.0, 100.0)?;
        for (key, weights) in
            [("buildings", &self.buildings), ("on_main_streets", &self.on_main_streets)]
        {
            let holds = weights.values().all(|w| (0.0..=1e6).contains(w))
                && weights.values().any(|&w| w > 0.0);
            table.require(key, holds, "weights from 0 to 1000000, at least one above 0")?;
        }
        table.number("trees", self.trees, 0.0, 1.0)?;
        let Some(detached) = self.detached else { return Ok(()) };
        table.span("detached.width", detached.width, 5.0, 140.0)?;
        table.span("detached.depth", detached.depth, 5.0, 70.0)?;
        table.number("detached.setback", detached.setback, 1.0, 20.0)
    }
}
