//! The files that must not outlive the process, for a signal's handler to remove.

use std::{collections::BTreeSet, path::PathBuf};

use parking_lot::{Mutex, MutexGuard};

static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A file that is removed when this is dropped, unless it has been renamed.
#[derive(Debug)]
pub(crate) struct Temporary(pub PathBuf);

impl Temporary {
    /// Takes charge of the file that `make` makes. No signal comes between the two.
    pub fn new<T, E>(make: impl FnOnce() -> Result<(T, PathBuf), E>) -> Result<(T, Self), E> {
        let mut paths = PATHS.lock();
        let (file, path) = make()?;
        paths.insert(path.clone());
        Ok((file, Self(path)))
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut paths = PATHS.lock();
        paths.remove(&self.0);
        _ = std::fs::remove_file(&self.0);
    }
}

/// Removes every draft and lock file, and lets no more be made. The process must then end.
pub fn remove_temporary_files() {
    MutexGuard::leak(PATHS.lock()).iter().for_each(|path| _ = std::fs::remove_file(path));
}
