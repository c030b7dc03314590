//! Styles: the colours, sizes, rules, models and scripts that users can change.

mod built_in;
mod error;
mod layers;
mod material;
mod replacements;

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use burgage_core::{Fingerprint, Model, Node, mix};
use serde::Deserialize;

use crate::{BuildingStyle, CityStyle, FacadeStyle, FurnishingStyle, Script, ScriptUse};
pub use error::StyleError;
use layers::Layers;
pub(crate) use material::StyleMaterial;
use replacements::Replacements;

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
    /// Every setting but the scripts, by which to tell what a change governs.
    #[serde(skip)]
    pub(crate) settings: toml::Table,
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
        static PARSED: LazyLock<Arc<Style>> = LazyLock::new(|| {
            Arc::new(
                Style::read("default", &mut BTreeMap::new())
                    .unwrap_or_else(|error| panic!("{error}")),
            )
        });
        PARSED.clone()
    }

    /// The names of the built-in styles.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        built_in::STYLES.iter().map(|(name, _)| *name)
    }

    /// The names of the built-in scripts.
    pub fn built_in_script_names() -> impl Iterator<Item = &'static str> {
        built_in::SCRIPTS.iter().map(|(name, _)| *name)
    }

    /// The text of a built-in style, or of a script that one of them names.
    pub fn built_in_text(name: &str) -> Option<&'static str> {
        built_in::text(name)
    }

    /// Reads a built-in style, or one from `source`, with its bases, models and scripts.
    pub fn read(name: &str, source: &mut dyn StyleSource) -> Result<Self, StyleError> {
        let layers = Layers::read(name, source)?;
        let mut settings = layers.merged();
        let mut style: Self =
            settings.clone().try_into().map_err(|error| layers.misread(&error))?;
        style.check().map_err(|(key, allowed)| {
            layers.fault(&key, format!("{key} is out of range; allowed: {allowed}"))
        })?;

        let mut models = BTreeMap::new();
        for (name, file) in &style.model_files {
            let key = format!("models.{name}");
            let file = layers.resolve(&key, file);
            let model =
                source.model(&file).map_err(|why| layers.fault(&key, format!("{file}: {why}")))?;
            models.insert(name.clone(), model);
        }
        style.models = Arc::new(Replacements::new(models));
        let mut texts = Vec::new();
        for (index, used) in style.script_uses.iter().enumerate() {
            let key = format!("scripts[{index}].file");
            let file = layers.resolve(&key, &used.file);
            let text = source
                .text(&file)
                .or_else(|why| built_in::text(&used.file).map(String::from).ok_or(why));
            let missing = |why| format!("{file}: {why}{}", built_in::hint(&used.file));
            texts.push((text.map_err(|why| layers.fault(&key, missing(why)))?, file));
        }
        for (index, (used, (text, file))) in style.script_uses.iter().zip(&texts).enumerate() {
            used.check_kind(texts.iter().map(|(text, _)| text.as_str()))
                .map_err(|fault| layers.fault(&format!("scripts[{index}].kind"), fault))?;
            let scripts = if used.steers() { &mut style.steering } else { &mut style.scripts };
            scripts.push(Arc::new(Script::compile(used.clone(), file, text)?));
        }
        settings.remove("scripts");
        Ok(Self { settings, ..style })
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

    /// The version of a generator that uses this style: a changed style makes a different world.
    pub(crate) fn version(&self) -> u64 {
        let models = self.models.ids();
        let scripts = self.scripts.iter().map(|script| script.fingerprint());
        let own = Fingerprint::of_bytes(self.settings.to_string().as_bytes());
        mix(crate::VERSION, models.chain(scripts).fold(own, Fingerprint::then).to_bits())
    }

    fn check(&self) -> Result<(), (String, String)> {
        self.city.check()?;
        self.buildings.check()?;
        self.facades.check()?;
        self.furnishing.check()?;
        self.city.check_architectures(&self.facades.architectures().collect::<Vec<_>>())?;
        match self.script_uses.iter().position(|used| !(0.0..=1.0).contains(&used.share)) {
            Some(index) => Err((format!("scripts[{index}].share"), "0 to 1".into())),
            None => Ok(()),
        }
    }
}
