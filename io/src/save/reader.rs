use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use burgage_core::{
    Bounds, EditLog, GenerateError, Transaction, TransactionId,
    internal::{Action, Region, RegionKey},
};
use parking_lot::{Mutex, ReentrantMutex};
use rusqlite::{Connection, OptionalExtension, Params};

use super::{
    database,
    error::{Fault, SaveFault},
    kept::Addresses,
};
use crate::codec::{Codec, Decoder, Models};

/// How long a worker waits for another program's lock before its part of the world fails.
const LOAD_PATIENCE: Duration = Duration::from_secs(60);

/// Fetches parts of a save when they are first needed, on any thread.
pub(super) struct Reader {
    path: PathBuf,
    pub connection: ReentrantMutex<Connection>,
    models: Mutex<Models>,
}

impl Reader {
    pub fn new(path: &Path, connection: Connection) -> Result<Arc<Self>, Fault> {
        connection.busy_timeout(LOAD_PATIENCE)?;
        Ok(Arc::new(Self {
            path: path.into(),
            connection: connection.into(),
            models: Mutex::default(),
        }))
    }

    /// Decodes the record that a query selects, after `unpack`.
    pub fn fetch<T: Codec>(
        &self,
        query: &str,
        key: impl Params,
        unpack: impl FnOnce(Vec<u8>) -> Result<Vec<u8>, Fault>,
    ) -> Result<T, GenerateError> {
        let bytes = self.connection.lock().query_row(query, key, |row| row.get(0));
        let record =
            bytes.map_err(Fault::from).and_then(unpack).and_then(|bytes| self.decode(&bytes));
        record.map_err(|Fault(fault)| fault.at(&self.path).into())
    }

    fn decode<T: Codec>(&self, bytes: &[u8]) -> Result<T, Fault> {
        let model = |id: u64| {
            if let Some(known) = self.models.lock().get(&id) {
                return Some(known.clone());
            }
            let query = "SELECT model FROM models WHERE id = ?";
            let bytes: Vec<u8> =
                self.connection.lock().query_row(query, [id as i64], |row| row.get(0)).ok()?;
            Some(self.models.lock().entry(id).or_insert(Decoder::plain(&bytes).ok()?).clone())
        };
        Ok(Decoder::record(bytes, &model)?)
    }
}

pub(super) fn bytes(connection: &Connection, key: &str) -> Result<Option<Vec<u8>>, Fault> {
    Ok(connection
        .query_row("SELECT value FROM bytes WHERE key = ?", [key], |row| row.get(0))
        .optional()?)
}

/// The versions of the generators that have written to the save, in the order of their slots.
pub(super) fn versions(connection: &Connection) -> Result<Vec<u64>, Fault> {
    let mut query = connection.prepare("SELECT version FROM generators ORDER BY slot")?;
    Ok(query.query_map([], |row| Ok(row.get::<_, i64>(0)? as u64))?.collect::<Result<_, _>>()?)
}

/// The log, with every region's edits left in the file.
pub(super) fn log(
    connection: &Connection,
    reader: &Arc<Reader>,
    addresses: Addresses,
) -> Result<EditLog, Fault> {
    let mut log = EditLog::new();
    let mut transactions =
        connection.prepare("SELECT id, label, actions FROM transactions ORDER BY id")?;
    let mut regions = connection.prepare(
        "SELECT x, y, z, summary FROM regions WHERE transaction_id = ? ORDER BY x, y, z",
    )?;
    let mut rows = transactions.query([])?;
    while let Some(row) = rows.next()? {
        let id: i64 = row.get(0)?;
        let stored = regions.query_and_then([id], |row| {
            let (bounds, adds) = Decoder::plain(&row.get::<_, Vec<u8>>(3)?)?;
            Ok(region(reader.clone(), id, [row.get(0)?, row.get(1)?, row.get(2)?], bounds, adds))
        })?;
        let actions: Vec<(u32, Action)> = reader.decode(&row.get::<_, Vec<u8>>(2)?)?;
        let actions =
            actions.iter().map(|(step, action)| (*step, addresses.loaded(action))).collect();
        let transaction =
            Transaction::from_parts(row.get(1)?, stored.collect::<Result<_, Fault>>()?, actions);
        log.replay(TransactionId(id as u64), transaction).map_err(SaveFault::damaged)?;
    }
    (database::header(connection)?.position..log.position()).for_each(|_| _ = log.undo());
    Ok(log)
}

fn region(
    reader: Arc<Reader>,
    transaction: i64,
    [x, y, z]: [i64; 3],
    bounds: Bounds,
    adds: bool,
) -> Region {
    const QUERY: &str =
        "SELECT edits FROM regions WHERE transaction_id = ? AND x = ? AND y = ? AND z = ?";
    Region::stored(RegionKey([x, y, z]), bounds, adds, move || {
        reader.fetch(QUERY, [transaction, x, y, z], Ok)
    })
}
