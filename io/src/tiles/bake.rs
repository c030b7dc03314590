use std::{
    ops::AddAssign,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use burgage_core::{EditLog, Fingerprint, Generator, LoadError, QueryError, WORLD_LIMIT};
use glam::DVec2;
use parking_lot::Mutex;
use serde_json::json;

use super::{
    content::Baker,
    folder::Folder,
    square::{Area, LEAST, Square},
    survey::Survey,
};
use crate::{
    Lod, WriteError, encode_log,
    geo::projection::{Projection, REACH},
};

/// Shards take turns at squares of this side, since neighbours share the plans of their streets.
const DEALT: i64 = 512;
const SAMPLES: u32 = 16;

/// Why a bake stopped. What it has written is kept, and the next goes on from there.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BakeError {
    /// The radius is out of range, or the area passes the edge of the world or of the map.
    #[error(
        "the radius is {0}; give more than 0, and an area within {1} m of the world's zero and at most 800 km across"
    )]
    Area(f64, f64),
    /// The folder holds something else.
    #[error("{0}")]
    Folder(String),
    /// The area holds nothing.
    #[error("there is nothing there to bake")]
    Empty,
    /// A file could not be written.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// A part of the world could not be made.
    #[error(transparent)]
    Query(#[from] QueryError),
    /// The edits could not be read.
    #[error(transparent)]
    Load(#[from] LoadError),
}

/// How much of a bake is done.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Baked {
    /// The squares that were baked or found.
    pub squares: u64,
    /// The tiles that were written.
    pub tiles: u64,
    /// The tiles that were there already.
    pub skipped: u64,
    /// The size of the tiles that were written.
    pub bytes: u64,
}

impl AddAssign for Baked {
    fn add_assign(&mut self, more: Self) {
        self.squares += more.squares;
        self.tiles += more.tiles;
        self.skipped += more.skipped;
        self.bytes += more.bytes;
    }
}

/// Writes a part of a world as 3D Tiles 1.1, with a page that shows them.
pub struct Bake {
    generator: Arc<dyn Generator>,
    log: EditLog,
    area: Area,
    lod: Lod,
    anchor: Option<DVec2>,
    credit: Option<String>,
    shard: [u64; 2],
    threads: usize,
}

impl Bake {
    /// Each square of 128 m that comes within `radius` of an `(x, z)`, in full, on one thread.
    pub fn new(generator: Arc<dyn Generator>, log: EditLog, centre: DVec2, radius: f64) -> Self {
        Self {
            generator,
            log,
            area: Area { centre, radius },
            lod: Lod::Full,
            anchor: None,
            credit: None,
            shard: [0, 1],
            threads: 1,
        }
    }

    /// Sets how much of each building the finest tiles have.
    #[must_use]
    pub fn with_lod(self, lod: Lod) -> Self {
        Self { lod, ..self }
    }

    /// Places it on the earth, with the world's zero at a longitude and latitude.
    #[must_use]
    pub fn with_anchor(self, anchor: Option<DVec2>) -> Self {
        Self { anchor, ..self }
    }

    /// Sets the notice that goes in every tile.
    #[must_use]
    pub fn with_credit(self, credit: Option<&str>) -> Self {
        Self { credit: credit.map(String::from), ..self }
    }

    /// Bakes only one of some shares, counted from 0. Together they write what one bake would.
    #[must_use]
    pub fn with_shard(self, number: u64, count: u64) -> Self {
        Self { shard: [number, count.max(1)], ..self }
    }

    /// Sets how many threads bake.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Bakes what the folder lacks, and writes `tileset.json` if no share is then missing.
    ///
    /// `estimated` first gets the bytes and the time of the whole, from a few squares, unless this is
    /// a shard. `progress` gets what is done, and how many squares there are.
    pub fn run(
        &self,
        folder: impl AsRef<Path>,
        estimated: impl FnOnce(u64, Duration),
        progress: impl Fn(Baked, u64) + Sync,
    ) -> Result<Baked, BakeError> {
        let baker = self.open(folder.as_ref())?;
        let (done, total) = (Mutex::new(Baked::default()), self.share().count() as u64);
        let count = |more| {
            *done.lock() += more;
            progress(*done.lock(), total);
        };
        let samples = if self.shard[1] == 1 { self.samples() } else { Vec::new() };
        let began = Instant::now();
        self.bake_all(&baker, samples.iter().copied(), &count)?;
        if !samples.is_empty() {
            let tiles = samples.iter().filter_map(|&square| baker.folder.record(square));
            let bytes =
                tiles.map(|it| it.files().iter().map(|file| file.1).sum::<u64>()).sum::<u64>();
            let times =
                self.share().filter(|it| it.side == LEAST).count() as f64 / samples.len() as f64;
            estimated((bytes as f64 * times) as u64, began.elapsed().mul_f64(times));
        }
        self.bake_all(&baker, self.share().filter(|square| !samples.contains(square)), &count)?;
        // Whichever shard ends last finds all the others' records.
        if self.area.squares().all(|square| baker.folder.record(square).is_some()) {
            baker.write_tileset()?;
            baker.folder.sweep()?;
        }
        Ok(done.into_inner())
    }

    fn open(&self, path: &Path) -> Result<Baker, BakeError> {
        let (&Self { area, lod, anchor, .. }, Area { centre, radius }) = (self, self.area);
        let reach = if anchor.is_some() { REACH } else { WORLD_LIMIT };
        if !(radius > 0.0
            && radius <= REACH
            && centre.is_finite()
            && centre.abs().max_element() + radius <= reach)
        {
            return Err(BakeError::Area(radius, reach));
        }
        let edits = self
            .log
            .in_effect()
            .is_empty()
            .then(Vec::new)
            .map_or_else(|| encode_log(&self.log), Ok)?;
        let recipe = json!({
            "release": env!("CARGO_PKG_VERSION"), "seed": self.generator.seed().to_string(),
            "world_or_style": format!("{:016x}", self.generator.version()),
            "set_of_edits": Fingerprint::of_bytes(&edits).to_string(), "anchor": anchor,
            "centre": centre, "radius": radius, "lod": Lod::NAMED.iter().find(|it| it.1 == lod).map(|it| it.0),
        });
        let survey = Survey::new(self.generator.clone(), self.log.clone(), lod, area);
        let (globe, credit) = (anchor.map(Projection::round), self.credit.clone());
        Ok(Baker { survey, area, folder: Folder::open(path, &recipe)?, globe, credit })
    }

    fn share(&self) -> impl Iterator<Item = Square> + Send {
        let ([number, count], mut turn, mut last) = (self.shard, 0, None);
        self.area.squares().filter(move |square| {
            let lot = Some(Square::round(square.middle(), square.side.max(DEALT)));
            turn += u64::from(std::mem::replace(&mut last, lot) != lot);
            turn % count == number
        })
    }

    /// Least squares that are spread evenly over the area.
    fn samples(&self) -> Vec<Square> {
        let mut samples = Vec::new();
        for number in (0..SAMPLES).map(f64::from) {
            let reach = self.area.radius * ((number + 0.5) / f64::from(SAMPLES)).sqrt();
            let square = Square::round(
                self.area.centre + DVec2::from_angle(number * 2.399_963) * reach,
                LEAST,
            );
            samples.extend((!samples.contains(&square)).then_some(square));
        }
        samples
    }

    fn bake_all(
        &self,
        baker: &Baker,
        squares: impl Iterator<Item = Square> + Send,
        count: &(impl Fn(Baked) + Sync),
    ) -> Result<(), BakeError> {
        let (squares, failure) = (Mutex::new(squares), Mutex::new(None));
        let bake = |square| {
            if let Some(tile) = baker.folder.record(square) {
                return Ok(Baked {
                    squares: 1,
                    skipped: tile.files().len() as u64,
                    ..Baked::default()
                });
            }
            let tile = baker.bake(square)?;
            baker.folder.keep(square, &tile)?;
            let files = tile.files();
            Ok::<_, BakeError>(Baked {
                squares: 1,
                tiles: files.len() as u64,
                skipped: 0,
                bytes: files.iter().map(|it| it.1).sum(),
            })
        };
        let next = || squares.lock().next().filter(|_| failure.lock().is_none());
        let work = || {
            while let Some(square) = next() {
                bake(square).map_or_else(|error| *failure.lock() = Some(error), count);
            }
        };
        std::thread::scope(|scope| (0..self.threads).for_each(|_| drop(scope.spawn(work))));
        failure.into_inner().map_or(Ok(()), Err)
    }
}
