//! The index: an SQLite file of drafted sheets, heights and names.

use std::{
    fmt,
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use burgage_generators::{
    City, Style,
    survey::{About, Heights, Sheet, SheetKey, Sheets},
};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use glam::DVec2;
use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Result};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    MapFileError, first_bytes,
    staging::{Scratch, damaged, from_bytes, to_bytes},
    terrain::{Lattice, TILE, widened},
};

/// "bgmi", which tells an index from any other SQLite file.
const APPLICATION: i32 = 0x6267_6d69;
/// Raise it with any change to what is stored, or to how it is drafted.
pub(super) const FORMAT: i32 = 3;
const MOST_BYTES: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub about: About,
    pub anchor: DVec2,
    pub lattice: Option<Lattice>,
    /// Of the bytes of the map and the rasters.
    pub hash: u64,
}

/// Of things with one name, the first sort is found.
#[derive(Clone, Copy)]
pub(super) enum Rank {
    Place,
    Way,
    Building,
    Tenant,
    Point,
}

fn folded(name: &str) -> String {
    let lower = name.to_lowercase().replace('ß', "ss").replace(',', " ");
    Vec::from_iter(lower.split_whitespace()).join(" ")
}

/// Its checksum shows any damage.
pub(super) fn packed(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&to_bytes(value)?).and_then(|()| packer.finish()).map_err(damaged)
}

fn unpacked<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let mut plain = Vec::new();
    ZlibDecoder::new(bytes).take(MOST_BYTES).read_to_end(&mut plain).map_err(damaged)?;
    from_bytes(&plain)
}

/// Samples a lattice at a step that is a multiple of its own.
fn heights(
    database: impl Fn([i64; 2]) -> Result<Option<Vec<u8>>>,
    lattice: Option<(&Lattice, f64)>,
    area: [DVec2; 2],
) -> Result<Heights> {
    let Some((Lattice { step, overview }, wide)) = lattice else { return Ok(Heights::level()) };
    let (mut tiles, mut fault) = (FxHashMap::default(), Ok(()));
    let heights = Heights::over(area, wide, |at| {
        let at = at.map(|index| index * (wide / step) as i64);
        let tile = tiles.entry(at.map(|it| it.div_euclid(TILE))).or_insert_with_key(|&key| {
            let tile = database(key)
                .and_then(|bytes| bytes.as_deref().map(unpacked::<Vec<f32>>).transpose());
            tile.unwrap_or_else(|error| (fault = Err(error), None).1)
        });
        let within = (at[1].rem_euclid(TILE) * TILE + at[0].rem_euclid(TILE)) as usize;
        let beyond = || overview.at(DVec2::from(at.map(|it| it as f64)) * step) as f32;
        tile.as_ref().and_then(|tile| tile.get(within).copied()).unwrap_or_else(beyond)
    });
    fault.map(|()| heights)
}

fn tile(database: &Connection, key: [i64; 2]) -> Result<Option<Vec<u8>>> {
    database
        .prepare_cached("SELECT bytes FROM tiles WHERE x = ? AND z = ?")?
        .query_row(key, |row| row.get(0))
        .optional()
}

/// An index under a hidden name, which it loses only once it is whole.
pub(super) struct IndexWriter(Scratch);

impl IndexWriter {
    pub fn beside(path: &Path) -> std::io::Result<Self> {
        let schema = "
            CREATE TABLE header (bytes BLOB);
            CREATE TABLE sheets (x INTEGER, z INTEGER, bytes BLOB);
            CREATE INDEX by_place ON sheets (z, x);
            CREATE TABLE tiles (x INTEGER, z INTEGER, bytes BLOB, PRIMARY KEY (x, z));
            CREATE TABLE names (name TEXT, rank INTEGER, x REAL, z REAL);";
        Scratch::beside(path, schema).map(Self)
    }

    /// Empty names are passed over.
    pub fn name(&self, names: &[&str], place: DVec2, rank: Rank) -> Result<()> {
        let mut statement =
            self.0.database.prepare_cached("INSERT INTO names VALUES (?, ?, ?, ?)")?;
        let mut names = names.iter().filter(|name| !name.is_empty());
        names.try_for_each(|name| {
            statement.execute((folded(name), rank as u8, place.x, place.y)).map(drop)
        })
    }

    pub fn sheet(&self, [x, z]: SheetKey, packed: &[u8]) -> Result<()> {
        self.0
            .database
            .prepare_cached("INSERT INTO sheets VALUES (?, ?, ?)")?
            .execute((x, z, packed))
            .map(drop)
    }

    pub fn tile(&self, [x, z]: [i64; 2], packed: &[u8]) -> Result<()> {
        self.0
            .database
            .prepare_cached("INSERT INTO tiles VALUES (?, ?, ?)")?
            .execute((x, z, packed))
            .map(drop)
    }

    /// At the lattice's own step, however large the area.
    pub fn heights(&self, lattice: Option<&Lattice>, area: [DVec2; 2]) -> Result<Heights> {
        heights(|key| tile(&self.0.database, key), lattice.map(|it| (it, it.step)), area)
    }

    pub fn finish(self, header: &Header, path: &Path) -> std::io::Result<()> {
        let Scratch { database, file } = self.0;
        let close = || {
            database.execute("INSERT INTO header VALUES (?)", [packed(header)?])?;
            database.execute_batch(&format!(
                "CREATE INDEX by_name ON names (name); PRAGMA user_version = {FORMAT};
                 PRAGMA application_id = {APPLICATION}; COMMIT"
            ))?;
            database.close().map_err(|(_, error)| error)
        };
        close().map_err(std::io::Error::other)?;
        std::fs::File::options().write(true).open(&file.0)?.sync_data()?;
        std::fs::rename(&file.0, path)
    }
}

/// A real place, as a [`MapImporter`](crate::MapImporter) wrote it. Opening one reads next to
/// nothing, and what is in view is read as it is needed. Clones are cheap.
#[derive(Clone)]
pub struct MapIndex(Arc<Store>);

struct Store {
    path: PathBuf,
    database: Mutex<Connection>,
    header: Header,
    fault: OnceLock<String>,
}

impl MapIndex {
    /// Whether a file is an index, or at least is no map.
    pub fn is_index(path: impl AsRef<Path>) -> bool {
        first_bytes(path.as_ref()).is_ok_and(|first| first == *b"SQLi")
    }

    /// Opens an index.
    pub fn open(path: impl AsRef<Path>) -> std::result::Result<Self, MapFileError> {
        let (path, again) = (path.as_ref(), "import the map again");
        let foreign = || MapFileError::content(path, "it is not an index from `burgage import`");
        if first_bytes(path)? != *b"SQLi" {
            return Err(foreign());
        }
        let broken = |error| {
            MapFileError::content(
                path,
                format!("the index is damaged or cut short ({error}); {again}"),
            )
        };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let database = Connection::open_with_flags(path, flags).map_err(broken)?;
        let number = |name| {
            database.pragma_query_value(None, name, |row| row.get::<_, i32>(0)).map_err(broken)
        };
        if number("application_id")? != APPLICATION {
            return Err(foreign());
        } else if number("user_version")? != FORMAT {
            return Err(MapFileError::content(
                path,
                format!("another version of burgage wrote the index; {again}"),
            ));
        }
        let header = database
            .query_row("SELECT bytes FROM header", [], |row| unpacked(row.get_ref(0)?.as_blob()?));
        let header = header.map_err(broken)?;
        Ok(Self(Arc::new(Store {
            path: path.into(),
            database: database.into(),
            header,
            fault: OnceLock::new(),
        })))
    }

    /// The place as a world, in the standard style. The seed decides what the map does not say.
    /// It is in the [style of its region](Style::of_place).
    pub fn city(&self, seed: u64) -> City {
        City::of_map(self.0.clone(), seed, Style::of_place(self.anchor()))
    }

    /// The longitude and latitude of the world's zero.
    pub fn anchor(&self) -> DVec2 {
        self.0.header.anchor
    }

    /// A hash of the map and the rasters that it was made from.
    pub fn hash(&self) -> u64 {
        self.0.header.hash
    }
}

impl fmt::Debug for MapIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MapIndex({})", self.0.path.display())
    }
}

impl Store {
    fn noting<T>(&self, result: Result<T>) -> Option<T> {
        let note = |error| {
            format!("{}: the index is damaged ({error}); import the map again", self.path.display())
        };
        result.map_err(|error| self.fault.set(note(error))).ok()
    }

    fn rows<T>(
        &self,
        query: &str,
        given: impl rusqlite::Params,
        read: impl Fn(&rusqlite::Row) -> Result<T>,
    ) -> Vec<T> {
        let database = self.database.lock();
        let rows =
            database.prepare_cached(query).and_then(|mut it| it.query_map(given, read)?.collect());
        self.noting(rows).unwrap_or_default()
    }
}

impl Sheets for Store {
    fn about(&self) -> &About {
        &self.header.about
    }

    fn keys(&self, first: SheetKey, last: SheetKey) -> Vec<SheetKey> {
        let query = "SELECT DISTINCT x, z FROM sheets WHERE x BETWEEN ? AND ? AND z BETWEEN ? AND ? ORDER BY z, x";
        self.rows(query, [first[0], last[0], first[1], last[1]], |row| {
            Ok([row.get(0)?, row.get(1)?])
        })
    }

    fn sheet(&self, key: SheetKey) -> Sheet {
        let query = "SELECT bytes FROM sheets WHERE x = ? AND z = ? ORDER BY rowid";
        let (drafts, mut sheet) =
            (self.rows(query, key, |row| row.get::<_, Vec<u8>>(0)), Sheet::default());
        drafts
            .iter()
            .filter_map(|bytes| self.noting(unpacked(bytes)))
            .for_each(|draft| sheet.join(draft));
        sheet
    }

    fn heights(&self, area: [DVec2; 2]) -> Heights {
        let lattice = self.header.lattice.as_ref().map(|it| (it, widened(it.step, area)));
        self.noting(heights(|key| tile(&self.database.lock(), key), lattice, area))
            .unwrap_or_else(Heights::level)
    }

    fn find(&self, name: &str) -> Option<(DVec2, bool)> {
        // In English, the number comes before the street.
        let name = folded(name);
        let turned = name.split_once(' ').map(|(number, street)| format!("{street} {number}"));
        let query = "SELECT x, z, rank FROM names WHERE name IN (?, ?) ORDER BY rank, x * x + z * z LIMIT 1";
        let indoors = [Rank::Building as u8, Rank::Tenant as u8];
        let read = |row: &rusqlite::Row| {
            Ok((DVec2::new(row.get(0)?, row.get(1)?), indoors.contains(&row.get(2)?)))
        };
        self.rows(query, (&name, turned), read).pop()
    }

    fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }
}
