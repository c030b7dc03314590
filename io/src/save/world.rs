use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use burgage_core::{EditLog, Generator, Snapshot};
use rusqlite::Connection;

use super::{
    SaveError, SaveFault, SaveFile, SaveKey,
    database::{self, Header},
    error::Fault,
    kept::{Addresses, with_kept_structures},
    lock::WriterLock,
    reader::{self, Reader},
};

/// A world that is kept in a file.
///
/// Build the world from its [`generator`](Self::generator) and [`log`](Self::log), and hand the
/// log back to [`write`](Self::write) after each change.
///
/// ```
/// # use burgage_core::{glam::DVec3, *};
/// # use burgage_io::SaveFile;
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("world.save");
/// let mut save = SaveFile::open(&path)?.load("empty", 0, EmptyWorld)?;
/// let mut batch = Batch::new();
/// batch.add(Shape::sphere(2.0), Material::BRICK);
/// let mut log = save.log().clone();
/// log.commit(save.snapshot().check(&batch)?);
/// save.write(&log)?;
///
/// let again = SaveFile::open_to_read(&path)?.load("empty", 0, EmptyWorld)?;
/// assert_eq!(again.snapshot().material_at(DVec3::ZERO)?, Some(Material::BRICK));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Save {
    pub(super) path: PathBuf,
    /// A new save has none.
    reader: Option<Arc<Reader>>,
    /// For writing. There is none until a new save is first written.
    pub(super) connection: Option<Connection>,
    pub(super) header: Header,
    pub(super) generator: Arc<dyn Generator>,
    pub(super) addresses: Addresses,
    /// What the file holds.
    pub(super) log: EditLog,
    /// Bytes to be put or removed by the next write.
    pub(super) staged: BTreeMap<String, Option<Vec<u8>>>,
    /// Last, so that it outlasts the connection.
    lock: Option<WriterLock>,
}

impl Save {
    pub(super) fn load(
        file: SaveFile,
        world: &str,
        seed: u64,
        fresh: Arc<dyn Generator>,
    ) -> Result<Self, Fault> {
        let mut save = Self {
            path: file.path,
            reader: None,
            connection: None,
            header: Header {
                name: world.into(),
                seed,
                position: 0,
                revision: 0,
                began_in_format_1: false,
            },
            generator: fresh,
            addresses: Addresses::default(),
            log: EditLog::new(),
            staged: BTreeMap::new(),
            lock: file.lock,
        };
        if let Some((connection, _)) = file.existing {
            save.connection =
                save.lock.as_ref().map(|_| database::connect(&save.path)).transpose()?;
            let reader = &*save.reader.insert(Reader::new(&save.path, connection)?);
            let connection = reader.connection.lock();
            let view = connection.unchecked_transaction()?;
            save.header = database::header(&view)?;
            if save.header.began_in_format_1 {
                save.generator = save.generator.as_in_format_1().unwrap_or(save.generator);
            }
            (save.generator, save.addresses) =
                with_kept_structures(save.generator.clone(), &view, reader)?;
            save.log = reader::log(&view, reader, save.addresses)?;
        }
        Ok(save)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The generator that it was loaded with. If the save was edited under another
    /// [`version`](Generator::version), the structures stored then stand in for fresh ones.
    pub fn generator(&self) -> Arc<dyn Generator> {
        self.generator.clone()
    }

    /// The log that the file holds. Each region's edits are read when they are first needed.
    pub fn log(&self) -> &EditLog {
        &self.log
    }

    /// The world that the file holds.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.generator()).with_log(self.log.clone())
    }

    /// The bytes of one's own under a key, written or not.
    pub fn get(&self, key: impl Into<SaveKey>) -> Result<Option<Vec<u8>>, SaveError> {
        let key = self.text_of(&key.into());
        let frozen = self
            .reader
            .as_ref()
            .filter(|_| self.lock.is_none())
            .map(|reader| reader.connection.lock());
        match (self.staged.get(&key), self.connection.as_ref().or(frozen.as_deref())) {
            (Some(staged), _) => Ok(staged.clone()),
            (None, Some(connection)) => {
                reader::bytes(connection, &key).map_err(|Fault(fault)| fault.at(&self.path))
            }
            (None, None) => Ok(None),
        }
    }

    /// Keeps bytes of one's own under a key, or with `None` removes them, in the next write.
    pub fn put(&mut self, key: impl Into<SaveKey>, bytes: impl Into<Option<Vec<u8>>>) {
        self.staged.insert(self.text_of(&key.into()), bytes.into());
    }

    /// Makes the file hold this log and all that was [`put`](Self::put), wholly or not at all.
    ///
    /// It writes only what is new. Once it has returned `Ok`, that survives a crash.
    pub fn write(&mut self, log: &EditLog) -> Result<(), SaveError> {
        let written = if self.lock.is_some() {
            self.write_changes(log)
        } else {
            Err(SaveFault::ReadOnly.into())
        };
        written.map_err(|Fault(fault)| fault.at(&self.path))?;
        self.log = log.clone();
        self.staged.clear();
        Ok(())
    }

    fn text_of(&self, key: &SaveKey) -> String {
        key.text(|address| self.addresses.as_generated(address).1)
    }
}

impl fmt::Debug for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Save").field("path", &self.path).finish_non_exhaustive()
    }
}
