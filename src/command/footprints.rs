use std::path::{Path, PathBuf};

use burgage::{
    glam::DVec2,
    io::{FootprintFile, FootprintFileError, FootprintReader, LengthUnit, Remark, SaveFile},
};
use clap::ValueEnum;
use serde_json::{Value, json};

use crate::command::{
    Failure,
    files::{fault_in, read_input},
    options::Coordinates,
};

/// The name under which a save keeps its town.
pub const SETTING: &str = "burgage.footprints";

/// The most remarks of one sort that are printed. A country's worth would bury all else.
const MOST_PRINTED: usize = 50;

/// The flags that bring in a real town.
#[derive(Clone, Default, clap::Args)]
pub struct FootprintArgs {
    /// Real building footprints, in place of the generated town [default: the save's]
    #[arg(long, global = true, value_name = "F.geojson")]
    pub footprints: Option<PathBuf>,
    /// The footprints' coordinates are lengths east and north, in this unit
    #[arg(long, global = true, value_enum, ignore_case = true, alias = "units")]
    unit: Option<Unit>,
    /// The longitude and latitude of the origin [default: amid the map or the footprints]
    #[arg(
        long,
        global = true,
        value_name = "LON,LAT",
        allow_hyphen_values = true,
        conflicts_with = "unit"
    )]
    pub anchor: Option<Coordinates<2>>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Unit {
    #[value(aliases = ["m", "metre", "meter", "meters"])]
    Metres,
    #[value(aliases = ["ft", "foot"])]
    Feet,
}

/// Footprints, with all that is needed to read them again.
pub struct Footprints {
    pub file: FootprintFile,
    source: Source,
}

struct Source {
    text: String,
    unit: Option<Unit>,
    anchor: Option<DVec2>,
}

impl FootprintArgs {
    pub fn anchor(&self) -> Result<Option<DVec2>, Failure> {
        self.anchor.map(|anchor| anchor.ground("--anchor")).transpose()
    }

    /// Reads `--footprints` and warns of what was passed over, or else reads the save's town.
    ///
    /// A new file in an old save keeps the save's anchor, so that the edits stay where they were.
    pub fn read(&self, save: Option<&SaveFile>) -> Result<Option<Footprints>, Failure> {
        let saved = save.map(|save| save.setting(SETTING)).transpose()?.flatten();
        let saved = saved.map(|bytes| {
            Source::from_bytes(&bytes)
                .ok_or_else(|| Failure::new("the save's footprints are damaged"))
        });
        let saved = saved.transpose()?;
        let Some(path) = &self.footprints else {
            if self.unit.is_some() || self.anchor.is_some() && saved.is_some() {
                return Err(Failure::usage("--unit and --anchor go with --footprints"));
            }
            return saved.map(|source| source.parse(None)).transpose();
        };
        let anchor = self.anchor()?;
        let (saved_unit, saved_anchor) =
            saved.map_or((None, None), |source| (source.unit, source.anchor));
        if let Some((given, DVec2 { x, y })) = anchor.zip(saved_anchor)
            && given != DVec2::new(x, y)
        {
            return Err(Failure::new(format!(
                "the save's anchor is {x},{y}; leave --anchor out, or use another save"
            )));
        }
        let source = Source {
            text: read_input(path)?,
            unit: self.unit.or(saved_unit),
            anchor: anchor.or(saved_anchor),
        };
        let footprints = source.parse(Some(path))?;
        print_remarks(&footprints.file.warnings, &footprints.file.skipped, "building");
        Ok(Some(footprints))
    }
}

impl Footprints {
    /// What a save keeps under [`SETTING`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let unit = self.source.unit.map(|unit| format!("{unit:?}"));
        let header =
            json!({"unit": unit, "anchor": self.file.anchor.map(|anchor| anchor.to_array())});
        format!("{header}\n{}", self.source.text).into_bytes()
    }
}

impl Source {
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (header, text) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let header: Value = serde_json::from_str(header).ok()?;
        let [x, y] = [0, 1].map(|axis| header["anchor"][axis].as_f64());
        let unit = header["unit"].as_str().and_then(|name| Unit::from_str(name, true).ok());
        Some(Self { text: text.into(), unit, anchor: x.zip(y).map(DVec2::from) })
    }

    /// With no path it is the save's.
    fn parse(self, path: Option<&Path>) -> Result<Footprints, Failure> {
        let unit = self.unit.map(|unit| match unit {
            Unit::Metres => LengthUnit::Metres,
            Unit::Feet => LengthUnit::Feet,
        });
        let file = match FootprintReader::new()
            .with_unit(unit)
            .with_anchor(self.anchor)
            .parse(&self.text)
        {
            // An earlier release built some of what is skipped now, and its saves must open.
            Err(FootprintFileError::AllSkipped(_)) if path.is_none() => FootprintFile::default(),
            file => file.map_err(|error| {
                fault_in(path.unwrap_or("the save's footprints".as_ref()), error)
            })?,
        };
        Ok(Footprints { file, source: self })
    }
}

/// The JSON of `lister`, a subcommand, has those that are not printed.
pub fn print_remarks(warnings: &[Remark], skipped: &[Remark], lister: &str) {
    for (lead, remarks) in [("warning:", warnings), ("warning: skipped", skipped)] {
        remarks.iter().take(MOST_PRINTED).for_each(|remark| eprintln!("{lead} {remark}"));
        if let more @ 1.. = remarks.len().saturating_sub(MOST_PRINTED) {
            eprintln!("{lead} {more} more; `burgage {lister} --json` lists them all");
        }
    }
}
