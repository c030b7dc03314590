use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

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
    out: BufWriter<File>,
    /// The draft and the file that it will replace. A pipe or a device has none.
    draft: Option<(tempfile::TempPath, PathBuf)>,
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
            self.out.flush()?;
            let Some((draft, target)) = self.draft.take() else { return Ok(()) };
            // A full disk may show only now, and a crash must not leave a name without its bytes.
            self.out.get_ref().sync_data()?;
            Ok(draft.persist(target)?)
        };
        place().map_err(|source| WriteError::new(&self.path, source))
    }

    /// A folder for scratch files on the same disk.
    pub(crate) fn folder(&self) -> PathBuf {
        self.draft.as_ref().map_or_else(std::env::temp_dir, |(_, target)| folder_of(target).into())
    }

    fn open(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_folder || existing.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::Error::other("it is a folder; give the name of a file"));
        }
        let (file, draft) = match &existing {
            // Renaming over /dev/null or a pipe would replace it.
            Some(special) if !special.is_file() => (File::create(path)?, None),
            _ => {
                // A link keeps pointing at its file.
                let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
                let (file, draft) = draft_beside(&target)?.into_parts();
                if let Some(old) = existing {
                    file.set_permissions(old.permissions())?;
                }
                (file, Some((draft, target)))
            }
        };
        Ok(Self { path: path.into(), out: BufWriter::with_capacity(1 << 16, file), draft })
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden file in the same folder, with the permissions of any new file.
pub(crate) fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
    }
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    tempfile::Builder::new().prefix(".burgage-").suffix(".part").make_in(folder, create)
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
