use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    kinds::RoofShape,
    models::Glazing,
    rules::{
        check::{Checked, Table},
        material::StyleMaterial,
    },
};

/// The `[facades]` table of a style. Its fields are explained in `styles/facades.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FacadeStyle {
    pub(crate) decks: Vec<StyleMaterial>,
    #[serde(default)]
    pub(crate) chosen_from: Vec<String>,
    pub(crate) architectures: BTreeMap<String, Architecture>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Architecture {
    #[serde(rename = "like")]
    _like: Option<String>,
    #[serde(default)]
    pub kinds: BTreeMap<String, f64>,
    pub floors: [usize; 2],
    pub walls: Vec<StyleMaterial>,
    pub bases: Vec<StyleMaterial>,
    pub base_heights: Vec<f64>,
    pub trims: Vec<StyleMaterial>,
    pub frames: Vec<StyleMaterial>,
    pub paints: Vec<StyleMaterial>,
    pub roofs: Vec<RoofShape>,
    pub coverings: Vec<StyleMaterial>,
    pub pitch: [f64; 2],
    #[serde(default = "usual_eaves")]
    pub eaves: f64,
    pub bay: f64,
    pub window: Proportions,
    pub glazings: Vec<Glazing>,
    pub surrounds: Vec<Surround>,
    pub balconies: Vec<Balcony>,
    pub porches: Vec<Porch>,
    pub ornaments: BTreeMap<Ornament, f64>,
}

fn usual_eaves() -> f64 {
    0.4
}

/// A window's width as a share of its bay, and its sill and head as shares of its storey.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Proportions {
    pub width: f64,
    pub sill: f64,
    pub head: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Surround {
    None,
    Sill,
    Lintel,
    Architrave,
    Hood,
    Pediment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Balcony {
    None,
    Iron,
    Glass,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Porch {
    Canopy,
    Portico,
    #[serde(rename = "porch")]
    OnPosts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ornament {
    Cornice,
    StringCourses,
    Quoins,
    Pilasters,
    TimberFrame,
    Shutters,
    FlowerBoxes,
    Drainpipes,
    Awnings,
    Dormers,
    Chimneys,
    WaterTanks,
    GableToStreet,
    SteppedGables,
    PentRoofs,
}

impl FacadeStyle {
    /// The names of its architectures, in alphabetical order.
    pub(crate) fn architectures(&self) -> impl Iterator<Item = &str> {
        self.architectures.keys().map(String::as_str)
    }

    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Checked {
        let table = Table("facades".into());
        table.list("decks", &self.decks)?;
        table.list("architectures", &Vec::from_iter(self.architectures()))?;
        let mut all = self.architectures.iter();
        all.try_for_each(|(name, one)| one.check(&Table(format!("facades.architectures.{name}"))))
    }
}

impl Architecture {
    fn check(&self, table: &Table) -> Checked {
        table.list("walls", &self.walls)?;
        table.list("bases", &self.bases)?;
        table.list("base_heights", &self.base_heights)?;
        table.list("trims", &self.trims)?;
        table.list("frames", &self.frames)?;
        table.list("paints", &self.paints)?;
        table.list("roofs", &self.roofs)?;
        table.list("coverings", &self.coverings)?;
        table.list("glazings", &self.glazings)?;
        table.list("surrounds", &self.surrounds)?;
        table.list("balconies", &self.balconies)?;
        table.list("porches", &self.porches)?;
        table.number("floors", self.floors[1] as f64, self.floors[0] as f64, 100.0)?;
        table.span("pitch", self.pitch, 5.0, 75.0)?;
        table.number("eaves", self.eaves, 0.0, 1.2)?;
        table.number("bay", self.bay, 2.0, 6.0)?;
        table.number("window.width", self.window.width, 0.2, 0.95)?;
        table.number("window.sill", self.window.sill, 0.05, 0.5)?;
        table.number("window.head", self.window.head, 0.7, 0.95)?;
        self.kinds.values().try_for_each(|&weight| table.number("kinds", weight, 0.0, 1e3))?;
        self.base_heights.iter().try_for_each(|&m| table.number("base_heights", m, 0.0, 9.0))?;
        self.ornaments.values().try_for_each(|&chance| table.number("ornaments", chance, 0.0, 1.0))
    }
}
