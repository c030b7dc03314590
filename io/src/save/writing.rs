use std::ptr;

use burgage_core::{EditLog, Transaction, TransactionId};
use rusqlite::{Connection, TransactionBehavior};

use super::{
    Save, SaveFault, database,
    error::Fault,
    kept::{NodeRow, touched_structures},
};
use crate::{
    codec::{Encoder, Models},
    whole_file::draft_beside,
};

/// All that a write adds. It is made before the file is locked, so that readers wait little.
struct Changes<'a> {
    /// The transactions from this id on are no longer in the log.
    dropped_from: Option<TransactionId>,
    transactions: Vec<TransactionRows<'a>>,
    nodes: Vec<NodeRow>,
    models: Models,
    position: usize,
}

struct TransactionRows<'a> {
    id: i64,
    label: &'a str,
    actions: Vec<u8>,
    /// Each region's key, summary and edits.
    regions: Vec<([i64; 3], Vec<u8>, Vec<u8>)>,
}

impl Save {
    pub(super) fn write_changes(&mut self, log: &EditLog) -> Result<(), Fault> {
        let changes = self.changes_to(log)?;
        if let Some(connection) = &self.connection {
            let write =
                rusqlite::Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            self.apply(&changes, &write)?;
            write.commit()?;
        } else {
            self.connection = Some(self.create(&changes)?);
        }
        self.header.revision += 1;
        Ok(())
    }

    /// A new save appears whole, with its first changes in it.
    fn create(&self, changes: &Changes<'_>) -> Result<Connection, Fault> {
        let draft = draft_beside(&self.path)?.into_temp_path();
        let mut connection = database::connect(&draft)?;
        // A draft that fails is deleted, and would leave a journal on the disk behind.
        connection.pragma_update(None, "journal_mode", "MEMORY")?;
        let write = connection.transaction()?;
        database::lay_out(&write, &self.header)?;
        self.apply(changes, &write)?;
        write.commit()?;
        drop(connection);
        draft.persist_noclobber(&self.path).map_err(|refused| match refused.error.kind() {
            std::io::ErrorKind::AlreadyExists => SaveFault::SecondWriter.into(),
            _ => Fault::from(refused.error),
        })?;
        database::connect(&self.path)
    }

    fn changes_to<'a>(&self, log: &'a EditLog) -> Result<Changes<'a>, Fault> {
        let pairs = self.log.entries().iter().zip(log.entries());
        let shared =
            pairs.take_while(|(old, new)| old.0 == new.0 && is_same(&old.1, &new.1)).count();
        let added = &log.entries()[shared..];
        let mut models = Models::new();
        let transactions = added
            .iter()
            .map(|(id, new)| self.rows_of(*id, new, &mut models))
            .collect::<Result<_, _>>()?;
        let extent = added.iter().flat_map(|(_, transaction)| transaction.extent()).collect();
        let nodes = touched_structures(
            &*self.generator,
            self.addresses,
            self.connection.as_ref(),
            extent,
            &mut models,
        )?;
        let dropped_from = self.log.entries().get(shared).map(|(id, _)| *id);
        Ok(Changes { dropped_from, transactions, nodes, models, position: log.position() })
    }

    fn rows_of<'a>(
        &self,
        id: TransactionId,
        transaction: &'a Transaction,
        models: &mut Models,
    ) -> Result<TransactionRows<'a>, Fault> {
        let too_high =
            |_| SaveFault::Other(format!("transaction {id} has an id that is too high to store"));
        let actions = transaction
            .actions()
            .iter()
            .map(|(step, action)| (*step, self.addresses.stored(action)));
        let actions = Encoder::record(models, |out| _ = out.put(&actions.collect::<Vec<_>>()));
        let mut regions = Vec::new();
        for region in transaction.regions() {
            let edits = region.edits().map_err(SaveFault::damaged)?;
            let edits = Encoder::record(models, |out| {
                _ = out.list(edits, |out, (step, edit)| _ = out.put(&step).put(edit))
            });
            let summary =
                Encoder::record(models, |out| _ = out.put(&region.bounds()).put(&region.adds()));
            regions.push((region.key().0, summary, edits));
        }
        Ok(TransactionRows {
            id: id.0.try_into().map_err(too_high)?,
            label: transaction.label(),
            actions,
            regions,
        })
    }

    fn apply(&self, changes: &Changes<'_>, write: &Connection) -> Result<(), Fault> {
        let advance = "UPDATE world SET position = ?, revision = revision + 1 WHERE revision = ?";
        if write.execute(advance, [changes.position as i64, self.header.revision])? == 0 {
            return Err(SaveFault::SecondWriter.into());
        }
        let slot = self.addresses.slot;
        write.execute(
            "INSERT OR IGNORE INTO generators VALUES (?, ?)",
            (slot, self.generator.version() as i64),
        )?;
        if let Some(TransactionId(first)) = changes.dropped_from {
            write.execute("DELETE FROM transactions WHERE id >= ?", [first as i64])?;
            write.execute("DELETE FROM regions WHERE transaction_id >= ?", [first as i64])?;
        }
        insert_transactions(&changes.transactions, write)?;
        let mut insert = write.prepare("INSERT OR IGNORE INTO nodes VALUES (?, ?, ?, ?, ?)")?;
        for node in &changes.nodes {
            insert.execute((slot, &node.address, &node.summary, &node.stand_in, &node.content))?;
        }
        insert_models(&changes.models, write)?;
        for (key, bytes) in &self.staged {
            match bytes {
                Some(bytes) => {
                    write.execute("INSERT OR REPLACE INTO bytes VALUES (?, ?)", (key, bytes))?
                }
                None => write.execute("DELETE FROM bytes WHERE key = ?", [key])?,
            };
        }
        Ok(())
    }
}

/// Clones share their parts. The id alone will not do, as a replay can give an undone one anew.
fn is_same(a: &Transaction, b: &Transaction) -> bool {
    ptr::eq(a.regions(), b.regions()) && ptr::eq(a.actions(), b.actions()) && a.label() == b.label()
}

fn insert_transactions(
    transactions: &[TransactionRows<'_>],
    write: &Connection,
) -> Result<(), Fault> {
    let mut insert = write.prepare("INSERT INTO transactions VALUES (?, ?, ?)")?;
    let mut insert_region = write.prepare("INSERT INTO regions VALUES (?, ?, ?, ?, ?, ?)")?;
    for rows in transactions {
        insert.execute((rows.id, rows.label, &rows.actions))?;
        for ([x, y, z], summary, edits) in &rows.regions {
            insert_region.execute((rows.id, x, y, z, summary, edits))?;
        }
    }
    Ok(())
}

fn insert_models(models: &Models, write: &Connection) -> Result<(), Fault> {
    let mut known = write.prepare("SELECT 1 FROM models WHERE id = ?")?;
    for (&id, model) in models {
        if !known.exists([id as i64])? {
            let bytes = Encoder::record(&mut Models::new(), |out| _ = out.put(model));
            write.execute("INSERT INTO models VALUES (?, ?)", (id as i64, bytes))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use burgage_core::{Batch, Edit, EmptyWorld, Material, Shape};

    use crate::{SaveFault, SaveFile};

    #[test]
    fn a_full_disk_changes_nothing_and_the_write_can_be_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        let mut save = SaveFile::open(&path).unwrap().load("empty", 0, EmptyWorld).unwrap();
        let mut log = save.log().clone();
        save.write(&log).unwrap();
        let before = std::fs::read(&path).unwrap();
        let batch: Batch = (1..300)
            .map(|i| Edit::add(Shape::cylinder(1.0, 0.0, f64::from(i) / 30.0), Material::WOOD))
            .collect();
        log.commit(save.snapshot().check(&batch).unwrap());
        // SQLite then fails just as when the disk has no more pages to give.
        let limit = |save: &crate::Save, pages: i64| {
            save.connection.as_ref().unwrap().pragma_update(None, "max_page_count", pages)
        };
        limit(&save, 1).unwrap();
        assert_eq!(save.write(&log).unwrap_err().fault(), &SaveFault::DiskFull);
        assert_eq!(std::fs::read(&path).unwrap(), before);
        limit(&save, 1 << 20).unwrap();
        save.write(&log).unwrap();
        assert_eq!(
            SaveFile::open_to_read(&path)
                .unwrap()
                .load("empty", 0, EmptyWorld)
                .unwrap()
                .log()
                .position(),
            1
        );
    }
}
