use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::error::{Fault, SaveFault};

/// The right to write to a save, which the system takes back however the process ends.
///
/// It is held on a file beside the save, since a lock on the save itself would disturb SQLite's.
#[derive(Debug)]
pub(super) struct WriterLock {
    path: PathBuf,
    _file: File,
}

impl WriterLock {
    pub fn take(save: &Path) -> Result<Self, Fault> {
        let mut path = fs::canonicalize(save).unwrap_or_else(|_| save.into()).into_os_string();
        path.push("-lock");
        let file = File::options().append(true).create(true).open(&path).map_err(|error| {
            match error.kind() {
                io::ErrorKind::NotFound => {
                    SaveFault::Other("its folder does not exist".into()).into()
                }
                io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                    SaveFault::ReadOnly.into()
                }
                _ => Fault::from(error),
            }
        })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(SaveFault::SecondWriter.into()),
            // Some network disks have no locks. Each write's check of the revision still holds.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.into(), _file: file }),
        }
    }
}

impl Drop for WriterLock {
    fn drop(&mut self) {
        // One that is left behind does no harm.
        _ = fs::remove_file(&self.path);
    }
}
