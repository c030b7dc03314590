use std::{
    collections::BTreeMap,
    mem::take,
    path::{Path, PathBuf},
    sync::Arc,
};

use burgage_core::Model;
use burgage_generators::{Style, StyleError, StyleSource};

use crate::{
    decode_text,
    model::{parse_model, read_limited},
};

const FORMAT: u8 = 1;

/// A style, with the bytes of every file that it was read from.
#[derive(Clone, Debug)]
pub struct StyleFiles {
    style: Arc<Style>,
    entry: String,
    files: BTreeMap<String, Vec<u8>>,
    warnings: Vec<String>,
}

/// Reads files from a folder or from memory, and remembers what it was asked for.
#[derive(Default)]
pub(super) struct Recorder {
    folder: Option<PathBuf>,
    files: BTreeMap<String, Vec<u8>>,
    warnings: Vec<String>,
    pub asked: Vec<PathBuf>,
}

impl StyleFiles {
    /// Reads a built-in style by its name, or a TOML file with its bases, scripts and models.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, StyleError> {
        Self::read_through(path.as_ref(), &mut Recorder::default())
    }

    pub(super) fn read_through(path: &Path, recorder: &mut Recorder) -> Result<Self, StyleError> {
        recorder.folder = Some(path.parent().unwrap_or(Path::new("")).into());
        Self::from_recorder(path.file_name().unwrap_or_default().to_string_lossy().into(), recorder)
    }

    fn from_recorder(entry: String, recorder: &mut Recorder) -> Result<Self, StyleError> {
        let style = Arc::new(Style::read(&entry, recorder)?);
        Ok(Self {
            style,
            entry,
            files: take(&mut recorder.files),
            warnings: take(&mut recorder.warnings),
        })
    }

    /// The style.
    pub fn style(&self) -> &Arc<Style> {
        &self.style
    }

    /// What its files have that is not used, such as a texture that is not PNG or JPEG.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// All the files as one, for a save: a format byte, then the style's name and each file's name
    /// and bytes, each after its length in four little-endian bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let files = self.files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
        let mut packed = vec![FORMAT];
        for part in std::iter::once(self.entry.as_bytes()).chain(files) {
            packed.extend((part.len() as u32).to_le_bytes());
            packed.extend(part);
        }
        packed
    }

    /// The inverse of [`to_bytes`](Self::to_bytes). It reads no file.
    pub fn from_bytes(packed: &[u8]) -> Result<Self, StyleError> {
        let mut rest = packed.strip_prefix(&[FORMAT]).unwrap_or_default();
        let mut parts = std::iter::from_fn(|| {
            let (length, after) = rest.split_first_chunk()?;
            let part;
            (part, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(part)
        });
        let name = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let entry = parts.next().map_or_else(|| "the saved style".into(), name);
        let files =
            std::iter::from_fn(|| Some((name(parts.next()?), parts.next()?.to_vec()))).collect();
        Self::from_recorder(entry, &mut Recorder { files, ..Recorder::default() })
    }
}

impl Recorder {
    fn bytes(&mut self, name: &str) -> Result<Vec<u8>, String> {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)) else {
            return self
                .files
                .get(name)
                .cloned()
                .ok_or_else(|| "it is missing from the save".into());
        };
        self.asked.push(path.clone());
        let bytes = read_limited(&path)?;
        self.files.insert(name.into(), bytes.clone());
        Ok(bytes)
    }
}

impl StyleSource for Recorder {
    fn text(&mut self, name: &str) -> Result<String, String> {
        decode_text(self.bytes(name)?).map_err(|error| error.to_string())
    }

    fn model(&mut self, name: &str) -> Result<Model, String> {
        let (bytes, folder) = (self.bytes(name)?, &name[..name.rfind('/').map_or(0, |at| at + 1)]);
        let beside = &mut |other: &str| self.bytes(&format!("{folder}{other}"));
        let (model, lost) = parse_model(name, &bytes, beside)?;
        self.warnings.extend(lost.iter().map(|why| format!("{name}: {why}")));
        Ok(model)
    }
}
