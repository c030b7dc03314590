//! Edit batches as JSON.

mod models;
mod palette;
mod shape;
mod step;

use std::path::Path;

use burgage_core::{Batch, BatchError, MAX_BATCH_STEPS};
use serde_json::value::RawValue;

use crate::input::{
    TextError,
    json::{quote_non_finite, syntax_fault},
    object::Object,
    read_text,
};
use {models::Models, palette::Palette};

/// The newest format of batch files.
const VERSION: f64 = 1.0;

/// Why a file is not an edit batch.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchFileError {
    /// It is not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// It is not JSON, or what surrounds the edits is wrong.
    #[error("{0}")]
    File(String),
    /// One edit is wrong.
    #[error("edit {index}: {fault}")]
    Edit {
        /// Its place in `edits`, from 0.
        index: usize,
        /// The field, and what is wrong with it.
        fault: String,
    },
}

/// Reads a batch file, in any encoding that [`decode_text`](crate::decode_text) knows.
pub fn read_batch(path: impl AsRef<Path>) -> Result<Batch, BatchFileError> {
    let path = path.as_ref();
    parse_batch_in(&read_text(path)?, path.parent())
}

/// Reads a batch from its JSON. Whether its shapes are sound is checked when it is committed.
/// It reads no file, so its props must be of built-in models.
pub fn parse_batch(text: &str) -> Result<Batch, BatchFileError> {
    parse_batch_in(text, None)
}

/// As [`parse_batch`], but props may name glTF files too, by their paths from a folder.
pub fn parse_batch_in(text: &str, folder: Option<&Path>) -> Result<Batch, BatchFileError> {
    let mut models = Models::new(folder);
    let text = quote_non_finite(text.trim_start_matches('\u{feff}'));
    let (label, palette, edits) = outline(&text).map_err(BatchFileError::File)?;
    if edits.len() > MAX_BATCH_STEPS {
        return Err(BatchFileError::File(BatchError::TooLong(edits.len()).to_string()));
    }
    let mut batch = Batch::new().with_label(label.trim());
    for (index, edit) in edits.into_iter().enumerate() {
        let added = step::add_to(&mut batch, edit, &palette, &mut models);
        added.map_err(|fault| BatchFileError::Edit { index, fault })?;
    }
    Ok(batch)
}

/// A file's label and materials, and its edits still unparsed.
fn outline(text: &str) -> Result<(String, Palette, Vec<&RawValue>), String> {
    let syntax = |error| syntax_fault(text, &error);
    if text.trim_start().starts_with('[') {
        return Ok((
            String::new(),
            Palette::default(),
            serde_json::from_str(text).map_err(syntax)?,
        ));
    }
    let file: Object<'_> = serde_json::from_str(text).map_err(syntax)?;
    // A newer format may have keys that this one lacks, so its version is judged first.
    if let Some(version) = file.get::<f64>("version")?.filter(|&given| given != VERSION) {
        return Err(format!("version: this burgage reads format {VERSION}, not {version}"));
    }
    if file.raw("op").is_some() {
        return Err("this is one edit; put it in a list, as {\"edits\": [ … ]}".into());
    }
    file.only(&[&["edits", "version", "label", "materials", "note", "$schema"]])?;
    let edits = file.raw("edits").ok_or("`edits` is missing")?;
    Ok((
        file.get("label")?.unwrap_or_default(),
        file.raw("materials").map(Palette::read).transpose()?.unwrap_or_default(),
        serde_json::from_str(edits.get()).map_err(|_| "edits: expected a list")?,
    ))
}
