//! The folder of a bake, which several processes may write to at once.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{BakeError, square::Square, tileset::Tile};
use crate::{WholeFile, WriteError, scene::Settings};

/// Says what the folder was baked from.
const RECIPE: &str = "bake.json";

pub(super) struct Folder(PathBuf);

impl Folder {
    /// Opens it, unless it holds a tileset that was made from something else.
    pub fn open(path: &Path, recipe: &Value) -> Result<Self, BakeError> {
        let refused = |why: &str| {
            BakeError::Folder(format!("{} {why}; give another folder, or empty it", path.display()))
        };
        let is_used =
            ["tileset.json", "tiles", "index.html"].iter().any(|name| path.join(name).exists());
        match fs::read(path.join(RECIPE))
            .map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap_or_default())
        {
            Ok(old) => match recipe
                .as_object()
                .into_iter()
                .flatten()
                .find(|(key, value)| old[key] != **value)
            {
                Some((key, _)) => {
                    Err(refused(&format!("was baked with another {}", key.replace('_', " "))))
                }
                None => Ok(Self(path.into())),
            },
            Err(_) if is_used => {
                Err(refused("holds a tileset or a page that this bake would replace"))
            }
            Err(_) => {
                let folder = Self(path.into());
                folder.write(RECIPE, format!("{recipe:#}\n").as_bytes())?;
                Ok(folder)
            }
        }
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), WriteError> {
        let path = self.0.join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(|it| WriteError::new(&path, it))?;
        // Whoever finishes first sweeps up drafts, and by then has written the same.
        WholeFile::write(&path, bytes)
            .or_else(|error| fs::read(&path).ok().filter(|it| it == bytes).map(drop).ok_or(error))
    }

    pub fn write_pictures(&self, settings: &Settings) -> Result<(), WriteError> {
        settings.write_pictures(&self.0)
    }

    /// A square's tiles, if they are all there.
    pub fn record(&self, square: Square) -> Option<Tile> {
        let tile: Tile = serde_json::from_slice(
            &fs::read(self.0.join(format!("{}.record", square.path()))).ok()?,
        )
        .ok()?;
        let is_whole = |(name, bytes): &(String, u64)| {
            fs::metadata(self.0.join(name)).is_ok_and(|it| it.len() == *bytes)
        };
        tile.files().into_iter().all(is_whole).then_some(tile)
    }

    pub fn keep(&self, square: Square, tile: &Tile) -> Result<(), WriteError> {
        let name = format!("{}.record", square.path());
        self.write(
            &name,
            &serde_json::to_vec(tile).map_err(|it| WriteError::new(&name, it.into()))?,
        )
    }

    /// Removes the drafts that a killed process left.
    pub fn sweep(&self) -> Result<(), WriteError> {
        let sweep = || -> io::Result<()> {
            let tiles = fs::read_dir(self.0.join("tiles"))?.map(|entry| entry.map(|it| it.path()));
            for folder in tiles.chain([Ok(self.0.clone()), Ok(self.0.join("burgage-textures"))]) {
                for entry in fs::read_dir(folder?).into_iter().flatten().flatten() {
                    if entry
                        .file_name()
                        .to_str()
                        .is_some_and(|it| it.starts_with(".burgage-") && it.ends_with(".part"))
                    {
                        _ = fs::remove_file(entry.path());
                    }
                }
            }
            Ok(())
        };
        sweep().map_err(|source| WriteError::new(&self.0, source))
    }
}
