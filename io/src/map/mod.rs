//! Real places: OpenStreetMap and elevation, read once into an index on disk.

mod features;
mod import;
mod index;
mod osm;
mod rings;
mod staging;
mod tagging;
mod terrain;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

pub use import::{ImportProgress, ImportReport, MapImporter};
pub use index::MapIndex;

use crate::WriteError;

/// Why a map, a raster or an index cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MapFileError {
    /// A file cannot be opened or read.
    #[error("cannot read {}: {source}", path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// A file is damaged, is of another sort, or does not go with the others.
    #[error("{}: {fault}", path.display())]
    #[non_exhaustive]
    Content {
        /// The file.
        path: PathBuf,
        /// What is wrong, and what to do.
        fault: String,
    },
    /// The anchor is no place.
    #[error("the anchor {0},{1} is not a longitude and then a latitude")]
    Anchor(f64, f64),
    /// The index cannot be written.
    #[error(transparent)]
    Write(#[from] WriteError),
}

impl MapFileError {
    pub(crate) fn content(path: &Path, fault: impl ToString) -> Self {
        Self::Content { path: path.into(), fault: fault.to_string() }
    }

    fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self::Unreadable { path: path.into(), source }
    }
}

/// Zeros where the file is shorter.
pub(crate) fn first_bytes(path: &Path) -> Result<[u8; 4], MapFileError> {
    let mut first = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read(&mut first));
    read.map(|_| first).map_err(MapFileError::unreadable(path))
}

/// Its bytes, unpacked if they are gzip or bzip2.
pub(crate) fn unpacking<'a>(
    from: impl Read + Send + 'a,
) -> io::Result<Box<dyn BufRead + Send + 'a>> {
    let mut from = BufReader::with_capacity(1 << 16, from);
    Ok(match from.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(BufReader::new(flate2::bufread::MultiGzDecoder::new(from))),
        [b'B', b'Z', b'h', ..] => {
            Box::new(BufReader::new(bzip2::bufread::MultiBzDecoder::new(from)))
        }
        _ => Box::new(from),
    })
}
