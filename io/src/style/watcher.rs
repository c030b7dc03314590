use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use burgage_generators::StyleError;

use super::files::{Recorder, StyleFiles};

/// When a file was written and how long it is, if it is there.
type Stamp = Option<(SystemTime, u64)>;

/// Reads a style again whenever one of its files is saved.
#[derive(Debug)]
pub struct StyleWatcher {
    path: PathBuf,
    watched: Vec<(PathBuf, Stamp)>,
}

impl StyleWatcher {
    /// Watches a style and every file that it names, from how they are now.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let mut watcher = Self { path: path.into(), watched: Vec::new() };
        drop(watcher.read());
        watcher
    }

    /// The style, or what is wrong with it, if a file has changed since the last call. Otherwise
    /// this costs one look at each file's date, so it can be called a few times a second.
    pub fn poll(&mut self) -> Option<Result<StyleFiles, StyleError>> {
        self.watched.iter().any(|(path, seen)| stamp(path) != *seen).then(|| self.read())
    }

    fn read(&mut self) -> Result<StyleFiles, StyleError> {
        // Stamped before they are read, so that a save in between is not missed.
        let before: Vec<_> = self.watched.drain(..).map(|(path, _)| (stamp(&path), path)).collect();
        let mut recorder = Recorder::default();
        let outcome = StyleFiles::read_through(&self.path, &mut recorder);
        for path in recorder.asked {
            let seen = before
                .iter()
                .find(|(_, known)| *known == path)
                .map_or_else(|| stamp(&path), |(seen, _)| *seen);
            self.watched.push((path, seen));
        }
        outcome
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
