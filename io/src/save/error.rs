use std::{
    io,
    path::{Path, PathBuf},
};

use rusqlite::ErrorCode;

use super::database::FORMAT;
use crate::codec::Damage;

/// A save that cannot be opened, read or written. The file is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct SaveError {
    path: PathBuf,
    fault: SaveFault,
}

impl SaveError {
    /// What is wrong.
    pub fn fault(&self) -> &SaveFault {
        &self.fault
    }
}

/// What is wrong with a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveFault {
    /// There is no file.
    #[error("there is no such save")]
    Missing,
    /// The file is something else.
    #[error("it is not a burgage save")]
    Foreign,
    /// The file was cut short or changed.
    #[error("the save is damaged or truncated ({0}); restore it from a copy")]
    Damaged(String),
    /// The file has this format, which is newer than this release.
    #[error("the save has format {0}, and this burgage reads up to {FORMAT}; use a newer burgage")]
    Newer(i64),
    /// The save was made with another seed.
    #[error(
        "the save was made with seed {saved}, not {given}; leave the seed out, or use another save"
    )]
    OtherSeed {
        /// The save's.
        saved: u64,
        /// The one that was asked for.
        given: u64,
    },
    /// The save was made in another kind of world.
    #[error("the save is of the world `{saved}`, not `{given}`; use another save")]
    OtherWorld {
        /// The save's.
        saved: String,
        /// The one that was asked for.
        given: String,
    },
    /// Another burgage has it open for writing, or wrote to it meanwhile.
    #[error("another writer has the save in use; close that one first")]
    SecondWriter,
    /// Another program holds SQLite's lock on it.
    #[error("the save is locked by another program; try again when that is done")]
    Locked,
    /// There is no room for more.
    #[error("the disk is full; nothing was saved")]
    DiskFull,
    /// It was opened only to be read, or may not be written.
    #[error("the save is read-only")]
    ReadOnly,
    /// Anything else that the system said.
    #[error("{0}")]
    Other(String),
}

impl SaveFault {
    pub(super) fn at(self, path: &Path) -> SaveError {
        SaveError { path: path.into(), fault: self }
    }

    pub(super) fn damaged(how: impl ToString) -> Self {
        Self::Damaged(how.to_string())
    }
}

/// A [`SaveFault`] that `?` can make from the errors of dependencies, which stay out of the API.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) struct Fault(#[from] pub SaveFault);

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => SaveFault::Foreign,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => SaveFault::Locked,
            Some(ErrorCode::DiskFull) => SaveFault::DiskFull,
            Some(ErrorCode::ReadOnly) => SaveFault::ReadOnly,
            Some(ErrorCode::SystemIoFailure) => {
                SaveFault::Other(format!("{error}; is the disk full? Nothing was saved"))
            }
            // The statements are fixed, so a missing table or a value of another type is damage.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
                SaveFault::damaged(error)
            }
            Some(_) => SaveFault::Other(error.to_string()),
        })
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self(match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => SaveFault::DiskFull,
            _ => SaveFault::Other(error.to_string()),
        })
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self(SaveFault::damaged(damage))
    }
}
