use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags};

use super::error::{Fault, SaveFault};

/// The format that this release writes, and the newest that it reads.
pub(super) const FORMAT: i64 = 2;
/// The key in `bytes` that marks a save that began in format 1.
const BEGAN_IN_1: &str = "began in format 1";

/// `Burg`, in the header's field for telling applications' files apart.
const APPLICATION_ID: i64 = 0x4275_7267;

/// How long a write waits for another program's lock.
pub(super) const WRITE_PATIENCE: Duration = Duration::from_secs(2);

/// Unsigned numbers of 64 bits are stored as the signed ones with the same bits.
const SCHEMA: &str = "
CREATE TABLE world (
    name TEXT NOT NULL,
    seed INTEGER NOT NULL,
    position INTEGER NOT NULL, -- how many transactions are not undone
    revision INTEGER NOT NULL  -- counts writes, so that each writer notices any other
);
CREATE TABLE transactions (id INTEGER PRIMARY KEY, label TEXT NOT NULL, actions BLOB NOT NULL);
CREATE TABLE regions (
    transaction_id INTEGER NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, z INTEGER NOT NULL,
    summary BLOB NOT NULL,
    edits BLOB NOT NULL,
    UNIQUE (transaction_id, x, y, z)
);
CREATE TABLE generators (slot INTEGER PRIMARY KEY, version INTEGER NOT NULL UNIQUE);
CREATE TABLE nodes (
    slot INTEGER NOT NULL,
    address TEXT NOT NULL,
    summary BLOB NOT NULL,
    stand_in BLOB NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (slot, address)
);
CREATE TABLE models (id INTEGER PRIMARY KEY, model BLOB NOT NULL);
CREATE TABLE bytes (key TEXT PRIMARY KEY, value BLOB NOT NULL);
";

/// Shadows what writers change with a private copy. A lock would keep them out for as long as one
/// reads. Nodes and models, the bulk of most saves, are only ever added to.
const FREEZE: &str = "
CREATE TEMP TABLE world AS SELECT *, (SELECT max(rowid) FROM main.nodes) AS last_node FROM main.world;
CREATE TEMP TABLE transactions AS SELECT * FROM main.transactions;
CREATE TEMP TABLE regions AS SELECT * FROM main.regions;
CREATE TEMP TABLE generators AS SELECT * FROM main.generators;
CREATE TEMP TABLE bytes AS SELECT * FROM main.bytes;
CREATE TEMP VIEW nodes AS SELECT rowid, * FROM main.nodes WHERE rowid <= (SELECT last_node FROM world);
CREATE INDEX temp.regions_by_place ON regions (transaction_id, x, y, z);
CREATE INDEX temp.bytes_by_key ON bytes (key);
";

/// The one row of `world`.
#[derive(Clone, Debug)]
pub(super) struct Header {
    pub name: String,
    pub seed: u64,
    pub position: usize,
    pub revision: i64,
    pub began_in_format_1: bool,
}

/// Connects to a file that exists.
///
/// It keeps SQLite's rollback journal, and not its write-ahead log, so that the one file is the
/// whole save whenever no write is under way. Even a reader asks for write access, which it needs
/// to roll back the write of a process that was killed.
pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    // An absolute path is never taken for `:memory:` or a URI.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(WRITE_PATIENCE)?;
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF")?;
    Ok(connection)
}

/// Connects to a save and reads its header, if there is a file. A `frozen` connection sees the
/// save as it is now, whatever is written later.
pub(super) fn open(path: &Path, frozen: bool) -> Result<Option<(Connection, Header)>, Fault> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
        Ok(about) if !about.is_file() => return Err(SaveFault::Foreign.into()),
        Ok(about) if about.len() == 0 => {
            let advice = "the file is empty, and so not a save or a truncated one; delete it to begin a new save";
            return Err(SaveFault::Other(advice.into()).into());
        }
        Ok(_) => {}
    }
    let connection = connect(path)?;
    let view = connection.unchecked_transaction()?;
    let pragma = |name| view.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, 1..=FORMAT) => {}
        (APPLICATION_ID, newer) if newer > FORMAT => return Err(SaveFault::Newer(newer).into()),
        _ => return Err(SaveFault::Foreign.into()),
    }
    // SQLite reads what is missing of the last page as zeros.
    if fs::metadata(path)?.len() < (pragma("page_count")? * pragma("page_size")?) as u64 {
        return Err(SaveFault::damaged("its end is missing").into());
    }
    if frozen {
        view.execute_batch(FREEZE)?;
    }
    let header = header(&view)?;
    view.commit()?;
    Ok(Some((connection, header)))
}

pub(super) fn header(connection: &Connection) -> Result<Header, Fault> {
    let began_in_format_1 = began_in_format_1(connection)?;
    Ok(connection.query_row("SELECT name, seed, position, revision FROM world", [], |row| {
        let (seed, position) = (row.get::<_, i64>(1)? as u64, row.get::<_, u32>(2)? as usize);
        Ok(Header { name: row.get(0)?, seed, position, revision: row.get(3)?, began_in_format_1 })
    })?)
}

/// Makes the tables in an empty database.
pub(super) fn lay_out(connection: &Connection, header: &Header) -> Result<(), Fault> {
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", FORMAT)?;
    connection.execute_batch(SCHEMA)?;
    connection.execute(
        "INSERT INTO world VALUES (?, ?, 0, ?)",
        (&header.name, header.seed as i64, header.revision),
    )?;
    Ok(())
}

/// Whether a save is of format 1, or was until it was migrated.
fn began_in_format_1(connection: &Connection) -> Result<bool, Fault> {
    let query = "SELECT user_version = 1 OR EXISTS (SELECT 1 FROM bytes WHERE key = ?) FROM pragma_user_version";
    Ok(connection.query_row(query, [BEGAN_IN_1], |row| row.get(0))?)
}

/// Brings a save up to this format, as a part of a write. Format 2 only adds a kind of record.
pub(super) fn migrate(write: &Connection) -> Result<(), Fault> {
    if write.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? == 1 {
        write.execute("INSERT INTO bytes VALUES (?, x'')", [BEGAN_IN_1])?;
        write.pragma_update(None, "user_version", FORMAT)?;
    }
    Ok(())
}
