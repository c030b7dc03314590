//! The models that a batch's props name.

use std::{collections::BTreeMap, path::Path};

use burgage_core::Model;
use burgage_generators::models;

use crate::{input::unknown, read_model};

pub(super) struct Models<'a> {
    /// Where files are, if any may be read.
    folder: Option<&'a Path>,
    /// By name, and by the bits of how far they are open.
    made: BTreeMap<(String, u64), Model>,
}

impl<'a> Models<'a> {
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self { folder, made: BTreeMap::new() }
    }

    /// A built-in model or a glTF file, with its joints open by a share.
    pub fn get(&mut self, name: &str, open: f64) -> Result<Model, String> {
        let key = (name.trim().to_owned(), open.to_bits());
        if let Some(model) = self.made.get(&key) {
            return Ok(model.clone());
        }
        let plain = key.0.to_lowercase().replace([' ', '_'], "-");
        let model = match self.folder {
            _ if open > 0.0 => self.get(name, 0.0)?.opened(|_| open),
            Some(folder) if plain.ends_with(".glb") || plain.ends_with(".gltf") => {
                read_model(folder.join(key.0.replace('\\', "/"))).map_err(|it| it.to_string())?
            }
            _ => models::named(&plain)
                .ok_or_else(|| unknown("model", name, models::names()))?
                .clone(),
        };
        Ok(self.made.entry(key).or_insert(model).clone())
    }
}
