//! From a map and its rasters to an index.

use std::{
    fs::{self, File},
    hash::Hasher,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use burgage_core::internal::in_parallel;
use burgage_generators::{
    Town,
    survey::{About, Drafter, Feature, REGION, SHEET_SIDE},
};
use glam::DVec2;
use twox_hash::XxHash64;

use super::{
    MapFileError, MapIndex,
    features::Surveyor,
    index::{FORMAT, Header, IndexWriter, Rank, packed},
    osm::{self, Stop},
    staging::Staging,
    terrain::{Lattice, Relief, tiles_round},
    unpacking,
};
use crate::{
    FootprintFile, Remark, WholeFile, WriteError,
    geo::projection::{Projection, REACH, anchor_amid},
    raster::Elevation,
};

const CREDIT: &str = "© OpenStreetMap contributors";

/// Reads a real place into a [`MapIndex`]. Its memory does not grow with the map.
///
/// ```no_run
/// # use burgage_io::{MapImporter, MapIndex};
/// MapImporter::new("lauf.osm.pbf").with_elevation("N49E011.hgt.zip").import("lauf.index", |_| {})?;
/// let city = MapIndex::open("lauf.index")?.city(0);
/// let square = city.find("Marktplatz");
/// # Ok::<(), burgage_io::MapFileError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct MapImporter {
    map: Survey,
    rasters: Vec<PathBuf>,
    anchor: Option<DVec2>,
    threads: usize,
}

#[derive(Clone, Debug)]
enum Survey {
    File(PathBuf),
    Footprints(FootprintFile),
}

/// How far an import has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ImportProgress {
    /// What it is doing, in a word or two.
    pub stage: &'static str,
    /// Of the whole, from 0 to 1.
    pub share: f64,
}

/// What an import found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ImportReport {
    /// How many buildings stand.
    pub buildings: usize,
    /// How many roads, paths and tracks there are.
    pub ways: usize,
    /// The features that were left out, and why, up to [`MOST_REMARKS`](Self::MOST_REMARKS).
    pub skipped: Vec<Remark>,
    /// What was passed over or changed, up to as many.
    pub warnings: Vec<Remark>,
    /// How many more of those two there were.
    pub unlisted: usize,
    /// The longitude and latitude of the world's zero.
    pub anchor: DVec2,
}

impl ImportReport {
    /// The most remarks of each sort that are kept.
    pub const MOST_REMARKS: usize = 10_000;

    pub(super) fn skip(&mut self, id: String, why: &str) {
        self.note(id, Err(why.into()));
    }

    pub(super) fn warn(&mut self, id: String, text: String) {
        self.note(id, Ok(text));
    }

    fn note(&mut self, id: String, remark: Result<String, String>) {
        let (list, text) = match remark {
            Ok(text) => (&mut self.warnings, text),
            Err(text) => (&mut self.skipped, text),
        };
        match list.len() < Self::MOST_REMARKS {
            true => list.push(Remark { id, text }),
            false => self.unlisted += 1,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Input(#[from] MapFileError),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Disk(#[from] io::Error),
}

/// Tells how far a stage has come, as a share of its own.
type Progress<'a> = &'a mut dyn FnMut(usize, f64);

/// Each with the share of the whole at which it begins.
const STAGES: [(&str, f64); 5] =
    [("reading", 0.0), ("sorting", 0.15), ("heights", 0.35), ("planning", 0.4), ("", 1.0)];

impl MapImporter {
    /// Of OpenStreetMap PBF, or XML that may be packed with gzip or bzip2.
    pub fn new(map: impl Into<PathBuf>) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self { map: Survey::File(map.into()), rasters: Vec::new(), anchor: None, threads }
    }

    /// Of footprints, with streets where they leave room. They keep their own anchor.
    pub fn of_footprints(file: FootprintFile) -> Self {
        Self { map: Survey::Footprints(file), ..Self::new("") }
    }

    /// Adds an SRTM tile or a GeoTIFF. With none, the ground is level at zero.
    pub fn with_elevation(mut self, raster: impl Into<PathBuf>) -> Self {
        self.rasters.push(raster.into());
        self
    }

    /// Puts the world's zero at this longitude and latitude, and not amid the map.
    pub fn with_anchor(self, degrees: impl Into<Option<DVec2>>) -> Self {
        Self { anchor: degrees.into(), ..self }
    }

    /// Sets the threads that it may use. The index is the same on any number.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Opens the index that an earlier call left in a folder, if its files have not changed since.
    /// Otherwise it imports, and gives the report too.
    pub fn open_in(
        &self,
        folder: impl AsRef<Path>,
        progress: impl FnMut(ImportProgress),
    ) -> Result<(MapIndex, Option<ImportReport>), MapFileError> {
        let mut key = XxHash64::with_seed(FORMAT as u64);
        for path in self.files() {
            let about = fs::metadata(path).map_err(MapFileError::unreadable(path))?;
            key.write(
                format!("{:?}", (fs::canonicalize(path).ok(), about.len(), about.modified().ok()))
                    .as_bytes(),
            );
        }
        key.write(
            format!("{:?}", (self.anchor, self.footprints().map(|it| (it.anchor, &it.buildings))))
                .as_bytes(),
        );
        let path = folder.as_ref().join(format!("{:016x}.index", key.finish()));
        if let Ok(index) = MapIndex::open(&path) {
            return Ok((index, None));
        }
        fs::create_dir_all(&folder).map_err(|error| WriteError::new(folder.as_ref(), error))?;
        let report = self.import(&path, progress)?;
        Ok((MapIndex::open(path)?, Some(report)))
    }

    /// Writes the index. It appears whole or not at all.
    pub fn import(
        &self,
        index: impl AsRef<Path>,
        mut progress: impl FnMut(ImportProgress),
    ) -> Result<ImportReport, MapFileError> {
        if let Some(DVec2 { x, y }) =
            self.anchor.filter(|at| !(at.x.abs() <= 180.0 && at.y.abs() <= 90.0))
        {
            return Err(MapFileError::Anchor(x, y));
        }
        let index = index.as_ref();
        let target = WholeFile::create(index)?.into_target();
        let refusal = |why: &str| WriteError::new(index, io::Error::other(why));
        let target = target.ok_or_else(|| refusal("an index must be a file"))?;
        if self.files().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(refusal("it is one of the inputs").into());
        }
        let mut tell = |stage: usize, share: f64| {
            let [(stage, from), (_, to)] = [STAGES[stage], STAGES[stage + 1]];
            progress(ImportProgress { stage, share: from + (to - from) * share });
        };
        self.write(&target, &mut tell).map_err(|failure| match failure {
            Failure::Input(error) => error,
            other => WriteError::new(index, io::Error::other(other)).into(),
        })
    }

    fn footprints(&self) -> Option<&FootprintFile> {
        if let Survey::Footprints(file) = &self.map { Some(file) } else { None }
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let map = if let Survey::File(path) = &self.map { Some(path) } else { None };
        map.into_iter().chain(&self.rasters)
    }

    /// The map is at fault, or else the first raster.
    fn fault(&self, text: impl ToString) -> MapFileError {
        MapFileError::content(self.files().next().map_or("the footprints".as_ref(), |it| it), text)
    }

    fn write(&self, target: &Path, progress: Progress) -> Result<ImportReport, Failure> {
        let elevation = Elevation::open(&self.rasters)?;
        let (staging, index) = (Staging::beside(target)?, IndexWriter::beside(target)?);
        let (anchor, places, given) = self.read(&staging, progress)?;
        let mut relief = Relief { projection: Projection::round(anchor), elevation };
        let mut report = ImportReport { anchor, ..ImportReport::default() };
        self.check_cover(&relief, &places, &mut report)?;

        let mut surveyor = Surveyor::new(&staging, &index, &mut relief, &mut report);
        given.into_iter().try_for_each(|feature| surveyor.add(feature))?;
        staging.each(|element, share| (progress(1, share), surveyor.survey(&element)).1)?;
        let extent =
            surveyor.extent.ok_or_else(|| self.fault("it has no ways and no buildings"))?;
        let coast = surveyor.finish()?;

        let (lattice, mut fingerprint) = (relief.lattice(extent)?, XxHash64::with_seed(0));
        let mut span = lattice.as_ref().map_or([0.0; 2], |it| it.overview.span());
        if let Some(Lattice { step, .. }) = lattice {
            let tiles = tiles_round(&staging.squares(1)?, step);
            for (done, &key) in tiles.iter().enumerate() {
                progress(2, done as f64 / tiles.len() as f64);
                let tile = relief.tile(key, step)?;
                span = tile
                    .iter()
                    .fold(span, |[low, high], &y| [low.min(y.into()), high.max(y.into())]);
                let bytes = packed(&tile)?;
                fingerprint.write(&bytes);
                index.tile(key, &bytes)?;
            }
        }
        let centre = self.draft(
            &staging,
            &index,
            lattice.as_ref(),
            &mut report,
            &mut fingerprint,
            progress,
        )?;
        let about = About {
            fingerprint: fingerprint.finish(),
            credit: self.footprints().is_none().then(|| CREDIT.into()),
            extent,
            // One who gives an anchor on the map means to start there.
            centre: self
                .anchor
                .map(|_| DVec2::ZERO)
                .filter(|&it| it.clamp(extent[0], extent[1]) == it)
                .or(centre)
                .unwrap_or(extent[0].midpoint(extent[1])),
            span,
            coast,
        };
        index.finish(&Header { about, anchor, lattice, hash: self.hash()? }, target)?;
        Ok(report)
    }

    /// Stages a file. It gives the anchor, places that are spread over the map, and any features
    /// that need no staging.
    fn read(
        &self,
        staging: &Staging,
        progress: Progress,
    ) -> Result<(DVec2, Vec<DVec2>, Vec<Feature>), Failure> {
        let path = match &self.map {
            Survey::File(path) => path,
            Survey::Footprints(FootprintFile { buildings, anchor, .. }) => {
                let anchor = anchor.ok_or_else(|| {
                    self.fault("the footprints are plain lengths, with no place on a raster")
                })?;
                let projection = Projection::round(anchor);
                let places =
                    buildings.iter().map(|it| projection.degrees(it.footprint().outline()[0]));
                return Ok((anchor, places.collect(), Town::new(buildings.clone(), 0).features()));
            }
        };
        if MapIndex::is_index(path) {
            return Err(self
                .fault("it is a database, such as an index or a save, and no map")
                .into());
        }
        let (unreadable, read) = (MapFileError::unreadable(path), AtomicU64::new(0));
        let file = File::open(path).map_err(&unreadable)?;
        let length = file.metadata().map_err(&unreadable)?.len().max(1) as f64;
        let bytes = unpacking(Counted(file, &read)).map_err(&unreadable)?;
        let mut stage = |element| {
            (progress(0, (read.load(Relaxed) as f64 / length).min(1.0)), staging.put(&element)).1
        };
        osm::read(bytes, &mut stage).map_err(|stop| match stop {
            Stop::Fault(text) => Failure::from(self.fault(text)),
            Stop::Sink(error) => error.into(),
        })?;
        let places = staging.sample()?;
        if places.is_empty() {
            return Err(self
                .fault(
                    "it has no nodes; in Overpass, ask for those of the ways too, with `(._;>;);`",
                )
                .into());
        }
        Ok((self.anchor.unwrap_or_else(|| anchor_amid(&places)), places, Vec::new()))
    }

    fn check_cover(
        &self,
        relief: &Relief,
        places: &[DVec2],
        report: &mut ImportReport,
    ) -> Result<(), MapFileError> {
        let near = Vec::from_iter(places.iter().filter(|&&place| relief.metres(place).is_some()));
        let share = |count: usize, of: usize| 100.0 * (of - count) as f64 / of as f64;
        let (kilometres, DVec2 { x, y }) = (REACH / 1e3, anchor_amid(places));
        if near.is_empty() {
            return Err(self.fault(format!("it lies round {x},{y}, over {kilometres} km from the anchor, whose longitude comes first")));
        } else if near.len() < places.len() {
            let lost = share(near.len(), places.len());
            report.warn(
                "the map".into(),
                format!(
                    "{lost:.1}% of it is over {kilometres} km from the anchor, and is left out"
                ),
            );
        }
        let Some(first) = self.rasters.first() else { return Ok(()) };
        let covered = near.iter().filter(|&&&place| relief.elevation.covers(place)).count();
        if covered == 0 {
            return Err(MapFileError::content(
                first,
                format!("the elevation covers none of the map, which lies round {x},{y}"),
            ));
        } else if covered < near.len() {
            let bare = share(covered, near.len());
            report.warn("the elevation".into(), format!("it does not cover {bare:.1}% of the map, where the heights at its edge carry on"));
        }
        Ok(())
    }

    /// Drafts each region, and gives the middle of the sheet's worth of ground with the most shops
    /// and buildings.
    fn draft(
        &self,
        staging: &Staging,
        index: &IndexWriter,
        lattice: Option<&Lattice>,
        report: &mut ImportReport,
        fingerprint: &mut XxHash64,
        progress: Progress,
    ) -> Result<Option<DVec2>, Failure> {
        let (regions, mut drafter) =
            (staging.squares(REGION)?, Drafter::new(lattice.is_some(), self.threads));
        let mut busiest: Option<(usize, DVec2)> = None;
        for (done, &region) in regions.iter().enumerate() {
            progress(3, done as f64 / regions.len() as f64);
            let view @ [first, last] = Drafter::view_of(region);
            let area = [first, last.map(|it| it + 1)]
                .map(|key| DVec2::from(key.map(f64::from)) * SHEET_SIDE);
            let draft =
                drafter.draft(region, staging.features(view)?, &index.heights(lattice, area)?);
            let sheets = Vec::from_iter(&draft.sheets);
            for ((key, _), bytes) in
                sheets.iter().zip(in_parallel(&sheets, self.threads, |it| packed(it.1)))
            {
                let bytes = bytes?;
                fingerprint.write(&bytes);
                index.sheet(**key, &bytes)?;
            }
            for (own, place) in &draft.buildings {
                index.name(&[&own.id, &own.name, &own.address], *place, Rank::Building)?;
            }
            report.buildings += draft.buildings.len();
            busiest = busiest.into_iter().chain(draft.busiest()).max_by_key(|it| it.0);
            draft.remarks.into_iter().for_each(|(id, remark)| report.note(id, remark));
        }
        Ok(busiest.map(|it| it.1))
    }

    fn hash(&self) -> Result<u64, MapFileError> {
        let (mut hash, mut buffer) = (XxHash64::with_seed(0), vec![0; 1 << 16]);
        for path in self.files() {
            let mut file = File::open(path).map_err(MapFileError::unreadable(path))?;
            while let read @ 1.. = file.read(&mut buffer).map_err(MapFileError::unreadable(path))? {
                hash.write(&buffer[..read]);
            }
        }
        Ok(hash.finish())
    }
}

/// Counts the bytes that are read.
struct Counted<'a>(File, &'a AtomicU64);

impl Read for Counted<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(into).inspect(|&count| _ = self.1.fetch_add(count as u64, Relaxed))
    }
}
