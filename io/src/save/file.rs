use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use burgage_core::Generator;
use rusqlite::Connection;

use super::{
    Save, SaveError, SaveFault, SaveKey,
    database::{self, Header},
    error::Fault,
    lock::WriterLock,
    reader,
};

/// A save whose settings can be read, so that its generator can be made and passed to
/// [`load`](Self::load).
#[derive(Debug)]
pub struct SaveFile {
    pub(super) path: PathBuf,
    pub(super) existing: Option<(Connection, Header)>,
    pub(super) lock: Option<WriterLock>,
}

// The connection's cache of statements is all that would say otherwise, and saves do not use it.
impl std::panic::UnwindSafe for SaveFile {}

impl SaveFile {
    /// Opens a save as its only writer. If there is no file, the first write makes one.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        let path = path.as_ref();
        let open = || {
            let lock = Some(WriterLock::take(path)?);
            Ok(Self { path: path.into(), existing: database::open(path, false)?, lock })
        };
        open().map_err(|Fault(fault)| fault.at(path))
    }

    /// Opens a save that exists, without the right to write. Its writer may go on meanwhile:
    /// all that is read through this is of the save as it is now.
    pub fn open_to_read(path: impl AsRef<Path>) -> Result<Self, SaveError> {
        let path = path.as_ref();
        let existing = database::open(path, true).map_err(|Fault(fault)| fault.at(path))?;
        let existing = Some(existing.ok_or_else(|| SaveFault::Missing.at(path))?);
        Ok(Self { path: path.into(), existing, lock: None })
    }

    /// The name of its kind of world and its seed, unless it is new.
    pub fn world(&self) -> Option<(&str, u64)> {
        self.existing.as_ref().map(|(_, header)| (&header.name[..], header.seed))
    }

    /// Whether it began in format 1, when every town was level. Its world stays so, and a
    /// [`City`](burgage_generators::City) that is to answer questions about that world must be
    /// [`levelled`](burgage_generators::City::levelled).
    pub fn is_level(&self) -> bool {
        self.existing.as_ref().is_some_and(|(_, header)| header.began_in_format_1)
    }

    /// The bytes under a [`SaveKey::Named`], such as the style that the generator needs.
    pub fn setting(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        let Some((connection, _)) = &self.existing else { return Ok(None) };
        reader::bytes(connection, &SaveKey::from(name).text(Clone::clone))
            .map_err(|Fault(fault)| fault.at(&self.path))
    }

    /// Reads the log, but none of its edits yet. `world` names the kind of world; it and the seed
    /// must be those that the save was made with.
    pub fn load(
        self,
        world: &str,
        seed: u64,
        generator: impl Generator,
    ) -> Result<Save, SaveError> {
        let path = self.path.clone();
        match self.world() {
            Some((saved, _)) if saved != world => Err(SaveFault::OtherWorld {
                saved: crate::input::excerpt(saved),
                given: world.into(),
            }
            .at(&path)),
            Some((_, saved)) if saved != seed => {
                Err(SaveFault::OtherSeed { saved, given: seed }.at(&path))
            }
            _ => Save::load(self, world, seed, Arc::new(generator))
                .map_err(|Fault(fault)| fault.at(&path)),
        }
    }
}
