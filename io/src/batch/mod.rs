//! Edit batches as JSON.

mod action;
mod field;
mod palette;
mod prop;
mod shape;

use std::path::Path;

use burgage_core::{Batch, BatchError, MAX_BATCH_STEPS};
use serde_json::value::RawValue;

use crate::input::{Json, Members, TextError, quote_non_finite, read_text, syntax_fault};
use field::{Field, check_keys};
use palette::Palette;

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
    parse_batch(&read_text(path)?)
}

/// Reads a batch from its JSON. Whether its shapes are sound is checked when it is committed.
pub fn parse_batch(text: &str) -> Result<Batch, BatchFileError> {
    let text = quote_non_finite(text.trim_start_matches('\u{feff}'));
    let Outline { label, palette, edits } = Outline::read(&text).map_err(BatchFileError::File)?;
    if edits.len() > MAX_BATCH_STEPS {
        return Err(BatchFileError::File(BatchError::TooLong(edits.len()).to_string()));
    }
    let mut batch = Batch::new().with_label(label);
    for (index, raw) in edits.into_iter().enumerate() {
        let added =
            Json::of(raw).and_then(|edit| action::add_to(&mut batch, &Field::top(&edit), &palette));
        added.map_err(|fault| BatchFileError::Edit { index, fault })?;
    }
    Ok(batch)
}

/// A batch file with its edits still unparsed.
struct Outline<'a> {
    label: String,
    palette: Palette,
    edits: Vec<&'a RawValue>,
}

impl<'a> Outline<'a> {
    fn read(text: &'a str) -> Result<Self, String> {
        let syntax = |error| syntax_fault(text, &error);
        if text.trim_start().starts_with('[') {
            let edits = serde_json::from_str(text).map_err(syntax)?;
            return Ok(Self { label: String::new(), palette: Palette::default(), edits });
        }
        let file: Members<'_, &RawValue> = serde_json::from_str(text).map_err(syntax)?;
        let member = |key| {
            file.get(key).filter(|raw| raw.get() != "null").map(|raw| Json::of(raw)).transpose()
        };
        // A newer format may have keys that this one lacks, so its version is judged first.
        let version = member("version")?.map(|given| Field::named("version", &given).number());
        if let Some(version) = version.transpose()?.filter(|&given| given != VERSION) {
            return Err(format!("version: this burgage reads format {VERSION}, not {version}"));
        }
        if file.get("op").is_some() {
            return Err("this is one edit; put it in a list, as {\"edits\": [ … ]}".into());
        }
        check_keys(&file, &[&["edits", "version", "label", "materials", "note", "$schema"]])?;
        let palette =
            member("materials")?.map(|table| Palette::read(&Field::named("materials", &table)));
        let label =
            member("label")?.map(|label| Field::named("label", &label).text().map(String::from));
        let edits = file.get("edits").ok_or("`edits` is missing")?;
        Ok(Self {
            label: label.transpose()?.unwrap_or_default(),
            palette: palette.transpose()?.unwrap_or_default(),
            edits: serde_json::from_str(edits.get()).map_err(|_| "edits: expected a list")?,
        })
    }
}
