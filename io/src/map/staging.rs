//! A scratch database, which holds what an import would otherwise keep in memory.

use std::path::Path;

use burgage_generators::survey::{Feature, SheetKey};
use glam::DVec2;
use rusqlite::{Connection, OptionalExtension, Result};
use serde::{Serialize, de::DeserializeOwned};

use super::osm::{Element, Sort, UNITS};
use crate::{temporary::Temporary, whole_file::draft_beside};

/// A database that nobody else sees until it is whole, so it needs no journal.
pub(super) struct Scratch {
    pub database: Connection,
    pub file: Temporary,
}

impl Scratch {
    pub fn beside(path: &Path, schema: &str) -> std::io::Result<Self> {
        let (_, file) = draft_beside(path)?;
        let begin = || {
            let database = Connection::open(&file.0)?;
            database.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -16000; BEGIN")?;
            database.execute_batch(schema).map(|()| database)
        };
        Ok(Self { database: begin().map_err(std::io::Error::other)?, file })
    }
}

pub(super) fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_stdvec(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(damaged)
}

pub(super) fn damaged(error: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Blob, error.into())
}

pub(super) struct Staging(Scratch);

impl Staging {
    pub fn beside(path: &Path) -> std::io::Result<Self> {
        let schema = "
            CREATE TABLE positions (id INTEGER PRIMARY KEY, lon INTEGER, lat INTEGER);
            CREATE TABLE elements (sort INTEGER, id INTEGER, bytes BLOB, PRIMARY KEY (sort, id));
            CREATE TABLE features (x INTEGER, z INTEGER, bytes BLOB);
            CREATE INDEX by_sheet ON features (z, x);";
        Scratch::beside(path, schema).map(Self)
    }

    /// Overpass repeats elements without their tags, and those must not replace the others.
    pub fn put(&self, element: &Element) -> Result<()> {
        let (database, [lon, lat]) = (&self.0.database, element.position);
        if element.sort == Sort::Node {
            database
                .prepare_cached("REPLACE INTO positions VALUES (?, ?, ?)")?
                .execute((element.id, lon, lat))?;
        }
        let statement = match element.tags.is_empty() {
            true if element.sort != Sort::Way => return Ok(()),
            true => "INSERT OR IGNORE INTO elements VALUES (?, ?, ?)",
            false => "REPLACE INTO elements VALUES (?, ?, ?)",
        };
        database
            .prepare_cached(statement)?
            .execute((element.sort as u8, element.id, to_bytes(element)?))
            .map(drop)
    }

    pub fn degrees(&self, node: i64) -> Result<Option<DVec2>> {
        let mut statement =
            self.0.database.prepare_cached("SELECT lon, lat FROM positions WHERE id = ?")?;
        statement
            .query_row([node], |row| Ok(DVec2::new(row.get(0)?, row.get(1)?) / UNITS))
            .optional()
    }

    /// The positions of some thousands of nodes, spread evenly through them all.
    pub fn sample(&self) -> Result<Vec<DVec2>> {
        let count: i64 =
            self.0.database.query_row("SELECT count(*) FROM positions", [], |row| row.get(0))?;
        let mut statement =
            self.0.database.prepare("SELECT lon, lat FROM positions ORDER BY id")?;
        let all =
            statement.query_map([], |row| Ok(DVec2::new(row.get(0)?, row.get(1)?) / UNITS))?;
        all.step_by(count as usize / 4000 + 1).collect()
    }

    pub fn way(&self, id: i64) -> Result<Option<Element>> {
        let mut statement = self
            .0
            .database
            .prepare_cached("SELECT bytes FROM elements WHERE sort = 1 AND id = ?")?;
        statement.query_row([id], |row| from_bytes(row.get_ref(0)?.as_blob()?)).optional()
    }

    /// Visits each, in an order that the file's does not change, with the share that is done.
    pub fn each<E: From<rusqlite::Error>>(
        &self,
        mut visit: impl FnMut(Element, f64) -> Result<(), E>,
    ) -> Result<(), E> {
        let count: f64 =
            self.0.database.query_row("SELECT count(*) FROM elements", [], |row| row.get(0))?;
        let mut statement =
            self.0.database.prepare("SELECT bytes FROM elements ORDER BY sort, id")?;
        let all = statement.query_map([], |row| from_bytes(row.get_ref(0)?.as_blob()?))?;
        all.zip(0u32..).try_for_each(|(element, done)| visit(element?, f64::from(done) / count))
    }

    pub fn deal(&self, feature: Feature) -> Result<()> {
        let (mut statement, mut result) =
            (self.0.database.prepare_cached("INSERT INTO features VALUES (?, ?, ?)")?, Ok(0));
        feature.deal(&mut |[x, z], piece| {
            if result.is_ok() {
                result = to_bytes(piece).and_then(|bytes| statement.execute((x, z, bytes)));
            }
        });
        result.map(drop)
    }

    /// The squares of so many sheets a side that have features, row by row.
    pub fn squares(&self, side: i32) -> Result<Vec<[i32; 2]>> {
        let mut statement = self.0.database.prepare("SELECT DISTINCT z, x FROM features")?;
        let all = statement.query_map([], |row| {
            Ok([row.get(0)?, row.get(1)?].map(|it: i32| it.div_euclid(side)))
        })?;
        let all = all.collect::<Result<std::collections::BTreeSet<_>>>()?;
        Ok(all.into_iter().map(|[z, x]| [x, z]).collect())
    }

    pub fn features(&self, [first, last]: [SheetKey; 2]) -> Result<Vec<(SheetKey, Feature)>> {
        let query =
            "SELECT x, bytes FROM features WHERE z = ? AND x BETWEEN ? AND ? ORDER BY x, rowid";
        let (mut statement, mut features) = (self.0.database.prepare_cached(query)?, Vec::new());
        for z in first[1]..=last[1] {
            let read = |row: &rusqlite::Row| {
                Ok(([row.get(0)?, z], from_bytes(row.get_ref(1)?.as_blob()?)?))
            };
            for feature in statement.query_map([z, first[0], last[0]], read)? {
                features.push(feature?);
            }
        }
        Ok(features)
    }
}
