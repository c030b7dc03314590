use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use crate::temporary::Temporary;

/// A file that could not be written. Whatever was at its path is still there.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {source}", path.display())]
pub struct WriteError {
    path: PathBuf,
    source: io::Error,
}

impl WriteError {
    /// A failure to write the file at `path`.
    pub fn new(path: impl Into<PathBuf>, source: io::Error) -> Self {
        Self { path: path.into(), source }
    }
}

/// An output file that appears whole or not at all.
///
/// It is written under a hidden name beside its path, and takes that path on
/// [`finish`](Self::finish). Create it before long work, so that a bad path is reported first.
#[derive(Debug)]
pub struct WholeFile {
    path: PathBuf,
    /// The file that its draft will replace. A pipe or a device has none.
    target: Option<PathBuf>,
    /// A draft is made at the first write, so that a crash in the work before it leaves none.
    out: Option<(BufWriter<File>, Option<Temporary>)>,
}

impl WholeFile {
    /// Begins a file. Its folder must exist.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let path = path.as_ref();
        Self::open(path).map_err(|source| WriteError::new(path, source))
    }

    /// Writes a file in one go.
    pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), WriteError> {
        let mut file = Self::create(path)?;
        file.write_all(bytes).map_err(|source| WriteError::new(&file.path, source))?;
        file.finish()
    }

    /// Where it will appear.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Puts the file in place. If it is dropped instead, nothing changes.
    pub fn finish(mut self) -> Result<(), WriteError> {
        let mut place = || {
            self.flush()?;
            let (Some((out, Some(draft))), Some(target)) = (&self.out, &self.target) else {
                return Ok(());
            };
            // A full disk may show only now, and a crash must not leave a name without its bytes.
            out.get_ref().sync_data()?;
            fs::rename(&draft.0, target)
        };
        place().map_err(|source| WriteError::new(&self.path, source))
    }

    /// The file that it would have replaced, for a writer that makes its own draft.
    pub(crate) fn into_target(self) -> Option<PathBuf> {
        self.target
    }

    /// A folder for scratch files on the same disk.
    pub(crate) fn folder(&self) -> PathBuf {
        self.target.as_ref().map_or_else(std::env::temp_dir, |target| folder_of(target).into())
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_folder || existing.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::Error::other("it is a folder; give the name of a file"));
        }
        // Renaming over /dev/null or a pipe would replace it.
        if existing.is_some_and(|special| !special.is_file()) {
            let out = Some((BufWriter::new(File::create(path)?), None));
            return Ok(Self { path: path.into(), target: None, out });
        }
        // A link keeps pointing at its file.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        drop(draft_beside(&target)?);
        Ok(Self { path: path.into(), target: Some(target), out: None })
    }

    fn out(&mut self) -> io::Result<&mut BufWriter<File>> {
        if let (None, Some(target)) = (&self.out, &self.target) {
            let (file, draft) = draft_beside(target)?;
            if let Ok(old) = fs::metadata(target) {
                file.set_permissions(old.permissions())?;
            }
            self.out = Some((BufWriter::with_capacity(1 << 16, file), Some(draft)));
        }
        Ok(&mut self.out.as_mut().expect("what has no target is open").0)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out()?.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file in the same folder, with the permissions of any new file.
pub(crate) fn draft_beside(path: &Path) -> io::Result<(File, Temporary)> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
    }
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    Temporary::new(|| {
        Ok(tempfile::Builder::new()
            .prefix(".burgage-")
            .suffix(".part")
            .make_in(folder, create)?
            .keep()?)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_file_leaves_the_old_one_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.glb");
        WholeFile::write(&path, b"old").unwrap();
        let mut file = WholeFile::create(&path).unwrap();
        file.write_all(&[1; 100_000]).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        drop(file);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        WholeFile::write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[test]
    fn bad_paths_are_refused_before_any_work() {
        let folder = tempfile::tempdir().unwrap();
        let error = |path: PathBuf| WholeFile::create(path).unwrap_err().to_string();
        assert!(error(folder.path().into()).contains("is a folder"));
        assert!(error(folder.path().join("missing/out.glb")).contains("there is no folder"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_keeps_pointing_at_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        WholeFile::write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
