//! The command's flags for a world, as a builder.

use std::{num::NonZeroU16, path::PathBuf};

use burgage::glam::DVec2;
use clap::ValueEnum;

use super::{
    Failure, Options, Place,
    options::{Coordinates, DETAIL, WorldKind},
};

/// Why a [`Place`] could not be opened, in the command's words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PlaceError(String);

impl From<Failure> for PlaceError {
    fn from(failure: Failure) -> Self {
        Self(failure.into_message())
    }
}

/// Says which [`Place`] to open. Each method stands for the command's flag of that name.
#[derive(Clone)]
#[must_use]
pub struct PlaceBuilder {
    options: Options,
    world: Option<String>,
}

impl Place {
    /// The city of seed 0, until more is said.
    pub fn builder() -> PlaceBuilder {
        PlaceBuilder { options: Options { detail: DETAIL, ..Options::default() }, world: None }
    }

    /// The `(x, z)` of something on its map, by a name, a street and a number, or an id.
    pub fn locate(&self, name: &str) -> Result<DVec2, PlaceError> {
        Ok(self.find(name, "a place")?)
    }
}

impl PlaceBuilder {
    /// `city`, `galaxy` or `empty`.
    pub fn world(self, kind: impl Into<String>) -> Self {
        Self { world: Some(kind.into()), ..self }
    }

    /// The seed, in place of the save's or 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.options.seed = Some(seed);
        self
    }

    /// The file that keeps the edits.
    pub fn save(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.save = Some(path.into());
        self
    }

    /// A style file, or the name of a built-in style.
    pub fn style(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.style = Some(path.into());
        self
    }

    /// An OpenStreetMap file, which is imported into the user's cache once, or an index.
    pub fn map(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.map.map = Some(path.into());
        self
    }

    /// Real buildings' footprints, as GeoJSON.
    pub fn footprints(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.town.footprints = Some(path.into());
        self
    }

    /// One more raster under the map or the footprints.
    pub fn elevation(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.map.elevation.push(path.into());
        self
    }

    /// The longitude and latitude of the origin.
    pub fn anchor(mut self, anchor: DVec2) -> Self {
        self.options.town.anchor = Some(Coordinates(anchor.to_array()));
        self
    }

    /// How many threads work, in place of one for each core.
    pub fn threads(mut self, threads: NonZeroU16) -> Self {
        self.options.threads = Some(threads.get());
        self
    }

    /// Opens it for looking. A save must exist, and may be in use by a writer.
    pub fn open(self) -> Result<Place, PlaceError> {
        Ok(Place::open(&self.into_options()?)?)
    }

    /// Opens it as the only writer of its save, which the first [`Place::keep`] makes if need be.
    pub fn open_to_edit(self) -> Result<Place, PlaceError> {
        Ok(Place::open_to_edit(&self.into_options()?)?)
    }

    fn into_options(mut self) -> Result<Options, PlaceError> {
        if let Some(name) = self.world {
            let unknown =
                |_| PlaceError(format!("`{name}` is no kind of world; give city, galaxy or empty"));
            self.options.world = Some(WorldKind::from_str(&name, true).map_err(unknown)?);
        }
        if self.options.map.map.is_some() && self.options.town.footprints.is_some() {
            return Err(PlaceError("give a map or footprints, not both".into()));
        }
        Ok(self.options)
    }
}
