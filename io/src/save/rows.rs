use std::collections::BTreeMap;

use rusqlite::{Connection, params_from_iter, types::Value};

use crate::codec::{Codec, Encoder, Models};

/// All that a write adds. It is made before the file is locked, so that readers wait little.
#[derive(Default)]
pub(super) struct Rows {
    /// Under the statement that inserts them.
    rows: BTreeMap<&'static str, Vec<Vec<Value>>>,
    /// Those that its records refer to.
    pub models: Models,
}

impl Rows {
    pub fn record(&mut self, value: &impl Codec) -> Vec<u8> {
        Encoder::record(&mut self.models, |out| _ = out.put(value))
    }

    pub fn add<const N: usize>(&mut self, statement: &'static str, row: [Value; N]) {
        self.rows.entry(statement).or_default().push(row.into());
    }

    pub fn insert(mut self, write: &Connection) -> rusqlite::Result<()> {
        let mut known = write.prepare("SELECT 1 FROM models WHERE id = ?")?;
        for (id, model) in std::mem::take(&mut self.models) {
            if !known.exists([id as i64])? {
                write.execute(
                    "INSERT INTO models VALUES (?, ?)",
                    (id as i64, self.record(&model)),
                )?;
            }
        }
        for (statement, rows) in self.rows {
            let mut insert = write.prepare(statement)?;
            rows.into_iter().try_for_each(|row| insert.execute(params_from_iter(row)).map(drop))?;
        }
        Ok(())
    }
}
