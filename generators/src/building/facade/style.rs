use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{BuildingKind, RoofShape, models::Glazing, style::StyleMaterial};

/// The `[facades]` table of a style. Its fields are explained in `styles/facades.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FacadeStyle {
    pub(super) decks: Vec<StyleMaterial>,
    pub(super) architectures: BTreeMap<String, Architecture>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Architecture {
    pub kinds: BTreeMap<BuildingKind, f64>,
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
    pub bay: f64,
    pub window: Proportions,
    pub glazings: Vec<Glazing>,
    pub surrounds: Vec<Surround>,
    pub balconies: Vec<Balcony>,
    pub porches: Vec<Porch>,
    pub ornaments: BTreeMap<Ornament, f64>,
}

/// A window's width as a share of its bay, and its sill and head as shares of its storey.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Proportions {
    pub width: f64,
    pub sill: f64,
    pub head: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Surround {
    None,
    Sill,
    Lintel,
    Architrave,
    Hood,
    Pediment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Balcony {
    None,
    Iron,
    Glass,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Porch {
    Canopy,
    Portico,
    #[serde(rename = "porch")]
    OnPosts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ornament {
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
}

impl FacadeStyle {
    /// The names of its architectures, in alphabetical order.
    pub(crate) fn architectures(&self) -> impl Iterator<Item = &str> {
        self.architectures.keys().map(String::as_str)
    }

    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Result<(), (String, String)> {
        let lists = [("decks", self.decks.len()), ("architectures", self.architectures.len())];
        if let Some((key, _)) = lists.into_iter().find(|(_, length)| *length == 0) {
            return Err((format!("facades.{key}"), "at least one entry".into()));
        }
        self.architectures.iter().try_for_each(|(name, architecture)| match architecture.fault() {
            Some((key, allowed)) => Err((format!("facades.architectures.{name}.{key}"), allowed)),
            None => Ok(()),
        })
    }
}

impl Architecture {
    fn fault(&self) -> Option<(&'static str, String)> {
        let lists = [
            ("walls", self.walls.len()),
            ("bases", self.bases.len()),
            ("base_heights", self.base_heights.len()),
            ("trims", self.trims.len()),
            ("frames", self.frames.len()),
            ("paints", self.paints.len()),
            ("roofs", self.roofs.len()),
            ("coverings", self.coverings.len()),
            ("glazings", self.glazings.len()),
            ("surrounds", self.surrounds.len()),
            ("balconies", self.balconies.len()),
            ("porches", self.porches.len()),
        ];
        if let Some((key, _)) = lists.into_iter().find(|(_, length)| *length == 0) {
            return Some((key, "at least one entry".into()));
        }
        let mut numbers = vec![
            ("floors", self.floors[1] as f64, self.floors[0] as f64, 100.0),
            ("pitch", self.pitch[0], 5.0, 75.0),
            ("pitch", self.pitch[1], self.pitch[0], 75.0),
            ("bay", self.bay, 2.0, 6.0),
            ("window.width", self.window.width, 0.2, 0.95),
            ("window.sill", self.window.sill, 0.05, 0.5),
            ("window.head", self.window.head, 0.7, 0.95),
        ];
        numbers.extend(self.kinds.values().map(|&weight| ("kinds", weight, 0.0, 1e3)));
        numbers.extend(self.base_heights.iter().map(|&metres| ("base_heights", metres, 0.0, 9.0)));
        numbers.extend(self.ornaments.values().map(|&chance| ("ornaments", chance, 0.0, 1.0)));
        let (key, _, least, most) = numbers
            .into_iter()
            .find(|&(_, value, least, most)| !(least..=most).contains(&value))?;
        Some((key, format!("{least} to {most}")))
    }
}
