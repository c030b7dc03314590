//! The flags that bring in a real place, and what a save keeps of it.

use std::path::{Path, PathBuf};

use burgage::{
    glam::DVec2,
    io::{FootprintFile, ImportProgress, MapImporter, MapIndex, SaveFile},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::command::{Failure, Options, files::fault_in, footprints::print_remarks};

/// The name under which a save keeps the names of its map's files.
pub const SETTING: &str = "burgage.map";

#[derive(Clone, Default, clap::Args)]
pub struct MapArgs {
    /// A real place: OpenStreetMap PBF or XML, or an index from `import` [default: the save's]
    #[arg(long, global = true, value_name = "FILE", conflicts_with_all = ["footprints", "unit"])]
    pub map: Option<PathBuf>,
    /// An SRTM tile or a GeoTIFF under --map or --footprints. It may be repeated
    #[arg(long, global = true, value_name = "FILE")]
    pub elevation: Vec<PathBuf>,
}

/// A map, or footprints on a raster.
pub struct Map {
    pub index: MapIndex,
    files: MapArgs,
}

/// What a save knows of its map.
struct Saved {
    files: MapArgs,
    anchor: DVec2,
    hash: String,
}

impl Saved {
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let json: Value = serde_json::from_slice(bytes).ok()?;
        let path = |value: &Value| value.as_str().map(PathBuf::from);
        let elevation = json["elevation"].as_array()?.iter().filter_map(path).collect();
        Some(Self {
            files: MapArgs { map: path(&json["map"]), elevation },
            anchor: DVec2::new(json["anchor"][0].as_f64()?, json["anchor"][1].as_f64()?),
            hash: json["hash"].as_str()?.into(),
        })
    }
}

impl Map {
    /// Opens what the flags name, or else the save. A save keeps its anchor, so that its edits
    /// stay where they were, and takes other files only when they are given.
    pub fn open(
        options: &Options,
        save: Option<&SaveFile>,
        footprints: Option<&FootprintFile>,
    ) -> Result<Option<Self>, Failure> {
        let saved = save.map(|save| save.setting(SETTING)).transpose()?.flatten();
        let saved = saved.map(|it| {
            Saved::from_bytes(&it).ok_or(Failure::new("the save's record of its map is damaged"))
        });
        let (saved, given, mut anchor) = (saved.transpose()?, &options.map, options.town.anchor()?);
        let mut files = given.clone();
        if let Some(saved) = &saved {
            let DVec2 { x, y } = saved.anchor;
            if anchor.replace(saved.anchor).is_some_and(|given| given != saved.anchor) {
                return Err(Failure::new(format!(
                    "the save's anchor is {x},{y}; leave --anchor out, or use another save"
                )));
            }
            files.map = files.map.or(saved.files.map.clone());
            if files.elevation.is_empty() && !files.map.as_ref().is_some_and(MapIndex::is_index) {
                files.elevation.clone_from(&saved.files.elevation);
            }
            let is_given = |path| given.paths().any(|given| given == path);
            if let Some(lost) = files.paths().find(|&path| !is_given(path) && !path.exists()) {
                return Err(fault_in(
                    lost,
                    "the save was made with this, which is missing; say where it is now with --map or --elevation",
                ));
            }
        }
        let index = match (&files.map, footprints) {
            (Some(path), _) if MapIndex::is_index(path) => open_index(path, &files, anchor)?,
            (Some(path), _) => cached(MapImporter::new(path).with_anchor(anchor), &files, options)?,
            (None, Some(_)) if files.elevation.is_empty() => return Ok(None),
            (None, Some(file)) => {
                cached(MapImporter::of_footprints(file.clone()), &files, options)?
            }
            (None, None) if anchor.is_none() && files.elevation.is_empty() => return Ok(None),
            (None, None) => {
                return Err(Failure::usage(
                    "--anchor and --elevation go with --map or --footprints",
                ));
            }
        };
        if saved.is_some_and(|saved| saved.hash != format!("{:016x}", index.hash())) {
            let names =
                Vec::from_iter(files.paths().map(|path| path.display().to_string())).join(" or ");
            let changed = format!("{names} has changed since the save was made");
            if given.paths().next().is_none() {
                return Err(Failure::new(format!(
                    "{changed}; put it back, or give it with --map or --elevation to take it as it is"
                )));
            }
            eprintln!(
                "warning: {changed}; the edits stay where they were, and edited buildings are kept"
            );
        }
        Ok(Some(Self { index, files }))
    }

    /// What a save keeps under [`SETTING`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |path: &PathBuf| {
            std::path::absolute(path).unwrap_or(path.clone()).display().to_string()
        };
        let json = json!({
            "map": self.files.map.as_ref().map(whole),
            "elevation": Vec::from_iter(self.files.elevation.iter().map(whole)),
            "anchor": self.index.anchor().to_array(),
            "hash": format!("{:016x}", self.index.hash()),
        });
        json.to_string().into_bytes()
    }
}

impl MapArgs {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.map.iter().chain(&self.elevation).map(PathBuf::as_path)
    }
}

fn open_index(path: &Path, files: &MapArgs, anchor: Option<DVec2>) -> Result<MapIndex, Failure> {
    let index = MapIndex::open(path)?;
    if !files.elevation.is_empty() {
        return Err(fault_in(
            path,
            "an index has its heights already; give --elevation to `burgage import`",
        ));
    }
    match anchor.filter(|&anchor| anchor != index.anchor()) {
        None => Ok(index),
        Some(DVec2 { x, y }) => {
            let own = index.anchor();
            Err(fault_in(
                path,
                format!(
                    "its anchor is {},{}; import the map again with --anchor {x},{y}",
                    own.x, own.y
                ),
            ))
        }
    }
}

fn cached(source: MapImporter, files: &MapArgs, options: &Options) -> Result<MapIndex, Failure> {
    let folder = dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("burgage");
    let importer = importer(source, &files.elevation, options);
    let (index, report) = with_progress(|progress| importer.open_in(folder, progress))?;
    report.iter().for_each(|report| print_remarks(&report.warnings, &report.skipped, "import"));
    Ok(index)
}

pub fn importer(source: MapImporter, rasters: &[PathBuf], options: &Options) -> MapImporter {
    rasters.iter().fold(source, MapImporter::with_elevation).with_threads(options.threads())
}

/// Shows an import's progress on standard error, if that is a terminal.
pub fn with_progress<T>(import: impl FnOnce(&mut dyn FnMut(ImportProgress)) -> T) -> T {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{msg:8} {wide_bar} {percent}%");
    let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is well formed"));
    let result = import(&mut |progress| {
        let step = (progress.share * STEPS as f64) as u64;
        if step != bar.position() {
            bar.set_message(progress.stage);
            bar.set_position(step);
        }
    });
    bar.finish_and_clear();
    result
}
