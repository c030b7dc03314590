use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::Path,
};

use super::error::{Fault, SaveFault};
use crate::temporary::Temporary;

/// The right to write to a save, which the system takes back however the process ends.
///
/// It is held on a file beside the save, since a lock on the save itself would disturb SQLite's.
#[derive(Debug)]
pub(super) struct WriterLock {
    /// First, so that the name is gone before the lock is.
    _name: Temporary,
    _file: File,
}

impl WriterLock {
    pub fn take(save: &Path) -> Result<Self, Fault> {
        let mut path = fs::canonicalize(save).unwrap_or_else(|_| save.into()).into_os_string();
        path.push("-lock");
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(|error| match error.kind() {
            ErrorKind::NotFound => Fault(SaveFault::Other("its folder does not exist".into())),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                Fault(SaveFault::ReadOnly)
            }
            _ => error.into(),
        })?;
        let (_file, _name) = Temporary::new(|| match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Fault(SaveFault::SecondWriter)),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                Err(error.into())
            }
            // Some network disks have no locks. Each write's check of the revision still holds.
            _ => Ok((file, path.into())),
        })?;
        Ok(Self { _name, _file })
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use super::*;

    #[test]
    fn the_file_is_open_for_writing_and_not_just_for_appending() {
        let folder = tempfile::tempdir().unwrap();
        let mut lock = WriterLock::take(&folder.path().join("save")).unwrap();
        for _ in 0..2 {
            lock._file.rewind().unwrap();
            lock._file.write_all(b"x").unwrap();
        }
        assert_eq!(lock._file.metadata().unwrap().len(), 1);
    }
}
