//! Styles: the colours, sizes, rules, models and scripts that users can change.

pub(crate) mod buildings;
pub(crate) mod built_in;
pub(crate) mod city;
pub(crate) mod error;
pub(crate) mod facades;
pub(crate) mod layers;
mod likeness;
mod places;
pub(crate) mod replacements;
pub(crate) mod script;

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use burgage_core::{Fingerprint, Model, Node, mix};
use glam::DVec2;
use serde::Deserialize;
use toml::Value;

use crate::{
    furniture::FurnishingStyle,
    kinds::{BuildingKind, node_kind},
    rules::check::{Checked, Table},
};
use {
    buildings::BuildingStyle,
    city::CityStyle,
    error::StyleError,
    facades::FacadeStyle,
    layers::Layers,
    replacements::Replacements,
    script::{Script, ScriptUse},
};

/// The [`Generator::version`](burgage_core::Generator::version) of the built-in generators. Raise it
/// with any change that makes the same seed give a different world.
pub(crate) const VERSION: u64 = 6;

/// The colours, sizes, rules, models and scripts by which towns and buildings are made.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub(crate) city: CityStyle,
    pub(crate) buildings: BuildingStyle,
    pub(crate) facades: FacadeStyle,
    pub(crate) furnishing: FurnishingStyle,
    #[serde(default, rename = "models")]
    pub(crate) model_files: BTreeMap<String, String>,
    #[serde(default, rename = "scripts")]
    pub(crate) script_uses: Vec<ScriptUse>,
    #[serde(skip)]
    pub(crate) models: Arc<Replacements>,
    #[serde(skip)]
    pub(crate) scripts: Vec<Arc<Script>>,
    /// The scripts of pedestrians, which have no part in what is generated.
    #[serde(skip)]
    pub(crate) steering: Vec<Arc<Script>>,
    /// A hash of every setting but the scripts.
    #[serde(skip)]
    pub(crate) settings: Fingerprint,
}

/// Where the files that a style names come from. A name is a path with `/` between its parts,
/// relative to the folder of the first style.
pub trait StyleSource {
    /// The text of a style or a script, or why there is none.
    fn text(&mut self, name: &str) -> Result<String, String>;

    /// The model in a file, or why there is none.
    fn model(&mut self, name: &str) -> Result<Model, String>;
}

/// Files held in memory, by name. It has no models.
impl StyleSource for BTreeMap<&str, &str> {
    fn text(&mut self, name: &str) -> Result<String, String> {
        self.get(name).map(|text| (*text).into()).ok_or_else(|| "there is no such file".into())
    }

    fn model(&mut self, _: &str) -> Result<Model, String> {
        Err("there is no such file".into())
    }
}

impl Style {
    /// The style that is used unless another is given.
    pub fn standard() -> Arc<Self> {
        static PARSED: LazyLock<Arc<Style>> = LazyLock::new(|| Style::built_in("default"));
        PARSED.clone()
    }

    /// The built-in style of the region round a longitude and a latitude, or else the standard one.
    pub fn of_place(degrees: DVec2) -> Arc<Self> {
        places::region_at(degrees).map_or_else(Self::standard, Self::built_in)
    }

    /// One that has no scripts.
    fn built_in(name: &str) -> Arc<Self> {
        let source = &mut BTreeMap::new();
        let style = Layers::read(name, source).and_then(|it| Self::without_scripts(&it, source));
        Arc::new(style.unwrap_or_else(|error| panic!("{error}")))
    }

    /// The names of the built-in styles.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        built_in::STYLES.iter().map(|(name, _)| *name)
    }

    /// The names of the built-in scripts.
    pub fn built_in_script_names() -> impl Iterator<Item = &'static str> {
        built_in::SCRIPTS.iter().map(|(name, _)| *name)
    }

    /// The names of its kinds of building, in alphabetical order.
    pub fn building_types(&self) -> impl Iterator<Item = &str> {
        self.buildings.kinds.keys().map(String::as_str)
    }

    /// The family of one of its kinds of building.
    pub fn family_of(&self, building_type: &str) -> Option<BuildingKind> {
        self.buildings.named(building_type).map(|rules| rules.family())
    }

    /// The names of its kinds of room, in alphabetical order.
    pub fn room_types(&self) -> impl Iterator<Item = &str> {
        self.buildings.rooms.keys().map(String::as_str)
    }

    /// The text of a built-in style, or of a script that one of them names.
    pub fn built_in_text(name: &str) -> Option<&'static str> {
        built_in::text(name)
    }

    /// Its tables and models.
    pub(crate) fn without_scripts(
        layers: &Layers,
        source: &mut dyn StyleSource,
    ) -> Result<Self, StyleError> {
        let mut settings = layers.merged();
        let unknown = |(key, message): (String, String)| layers.fault(&key, message);
        let out_of_range = |(key, allowed): (String, String)| {
            layers.fault(&key, format!("{key} is out of range; allowed: {allowed}"))
        };
        let mut completed = settings.clone();
        likeness::complete(&mut completed).map_err(unknown)?;
        let mut style: Self = completed.try_into().map_err(|error| layers.misread(&error))?;
        style.link().map_err(unknown)?;
        style.check().map_err(out_of_range)?;

        let mut models = BTreeMap::new();
        for (name, file) in &style.model_files {
            let key = format!("models.{name}");
            let file = layers.resolve(&key, file);
            let model =
                source.model(&file).map_err(|why| layers.fault(&key, format!("{file}: {why}")))?;
            models.insert(name.clone(), model);
        }
        style.furnishing.link(&models).map_err(out_of_range)?;
        style.models = Arc::new(Replacements::new(models));
        settings.remove("scripts");
        Ok(Self { settings: fingerprint(&settings.into()), ..style })
    }

    /// Says which nodes this style makes differently from an earlier one, for
    /// [`World::set_generator`](burgage_core::World::set_generator). If only scripts differ, these
    /// are the nodes that they may make; otherwise it is the whole world.
    pub fn changes_since(&self, earlier: &Self) -> impl Fn(&Node) -> bool + Send + use<> {
        let everything = self.settings != earlier.settings || self.models != earlier.models;
        let count = self.scripts.len().max(earlier.scripts.len());
        let pairs =
            (0..count).map(|index| [self, earlier].map(|style| style.scripts.get(index).cloned()));
        let changed: Vec<_> = pairs.filter(|[new, old]| new != old).flatten().flatten().collect();
        move |node| everything || changed.iter().any(|script| script.is_drawn_for(node))
    }

    /// Whether any of its scripts makes nodes. [`Plan::build`](crate::Plan::build) knows no scripts,
    /// so a [`Building`](crate::Building) in such a style is to be grown as a generator.
    pub fn has_scripted_nodes(&self) -> bool {
        !self.scripts.is_empty()
    }

    pub(crate) fn scripts_interiors(&self) -> bool {
        self.script_uses.iter().any(|used| {
            [node_kind::FLOOR, node_kind::ROOM, node_kind::CONTENTS].contains(&used.kind.as_str())
        })
    }

    /// Whether a script makes a part of a town. It is told of one level, so towns must have one.
    pub(crate) fn scripts_towns(&self) -> bool {
        let parts = [node_kind::CITY, node_kind::DISTRICT, node_kind::BLOCK, node_kind::PAVEMENT];
        self.script_uses.iter().any(|used| parts.contains(&used.kind.as_str()))
    }

    /// The version of a generator that uses this style: a changed style makes a different world.
    pub(crate) fn version(&self) -> u64 {
        let models = self.models.ids();
        let scripts = self.scripts.iter().map(|script| script.fingerprint());
        mix(VERSION, models.chain(scripts).fold(self.settings, Fingerprint::then).to_bits())
    }

    /// Finds the rows that its tables name. A fault is a dotted key and a message.
    fn link(&mut self) -> Checked {
        self.buildings.link()?;
        let (BuildingStyle { kinds, rooms, .. }, facades) = (&self.buildings, &self.facades);
        for name in self.furnishing.rooms.keys() {
            let fault = |(key, message)| (format!("{key}.{name}"), message);
            Table("furnishing".into()).known("rooms", name, rooms).map_err(fault)?;
        }
        for name in &facades.chosen_from {
            Table("facades".into()).known("chosen_from", name, &facades.architectures)?;
        }
        for (name, architecture) in &facades.architectures {
            let table = Table(format!("facades.architectures.{name}"));
            architecture.kinds.keys().try_for_each(|kind| table.known("kinds", kind, kinds))?;
        }
        for (name, kind) in kinds {
            let (table, known) = (Table(format!("buildings.kinds.{name}")), &facades.architectures);
            kind.architectures.iter().try_for_each(|it| table.known("architectures", it, known))?;
        }
        self.city.check_kinds(kinds)
    }

    fn check(&self) -> Checked {
        self.city.check()?;
        self.buildings.check()?;
        self.facades.check()?;
        self.city.check_architectures(&self.facades.architectures().collect::<Vec<_>>())?;
        let mut uses = self.script_uses.iter().enumerate();
        uses.try_for_each(|(i, used)| {
            Table(format!("scripts[{i}]")).number("share", used.share, 0.0, 1.0)
        })
    }
}

/// A hash of what a setting means, whatever the order of its keys and however it is written.
fn fingerprint(value: &Value) -> Fingerprint {
    let text = |text: &str| Fingerprint::of_bytes(text.as_bytes());
    match value {
        Value::Table(table) => {
            table.iter().map(|(key, value)| text(key).then(fingerprint(value))).sum()
        }
        Value::Array(list) => list.iter().map(fingerprint).fold(text("["), Fingerprint::then),
        Value::String(string) => text(string),
        Value::Float(number) => Fingerprint::of_words([number.to_bits()]),
        Value::Integer(whole) => fingerprint(&Value::Float(*whole as f64)),
        other => text(&other.to_string()),
    }
}
