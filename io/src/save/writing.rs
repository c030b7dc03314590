use std::ptr;

use burgage_core::{EditLog, Transaction, TransactionId};
use rusqlite::{Connection, TransactionBehavior};
use tempfile::TempPath;

use super::{Save, SaveFault, database, error::Fault, kept::add_touched_structures, rows::Rows};
use crate::{codec::Encoder, whole_file::draft_beside};

impl Save {
    pub(super) fn write_changes(&mut self, log: &EditLog) -> Result<(), Fault> {
        let pairs = self.log.entries().iter().zip(log.entries());
        let shared =
            pairs.take_while(|(old, new)| old.0 == new.0 && is_same(&old.1, &new.1)).count();
        let (added, mut rows) = (&log.entries()[shared..], Rows::default());
        added.iter().try_for_each(|(id, new)| self.add_transaction(*id, new, &mut rows))?;
        let extent = added.iter().flat_map(|(_, transaction)| transaction.extent()).collect();
        add_touched_structures(self, extent, &mut rows)?;

        let apply = |write: &Connection| self.apply(rows, shared, log.position(), write);
        if let Some(connection) = &self.connection {
            let write =
                rusqlite::Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            apply(&write)?;
            write.commit()?;
        } else {
            self.connection = Some(self.create(apply)?);
        }
        self.header.revision += 1;
        Ok(())
    }

    /// A new save appears whole, with its first changes in it.
    fn create(
        &self,
        apply: impl FnOnce(&Connection) -> Result<(), Fault>,
    ) -> Result<Connection, Fault> {
        let (_, draft) = draft_beside(&self.path)?;
        let mut connection = database::connect(&draft.0)?;
        // A draft that fails is deleted, and would leave a journal on the disk behind.
        connection.pragma_update(None, "journal_mode", "MEMORY")?;
        let write = connection.transaction()?;
        database::lay_out(&write, &self.header)?;
        apply(&write)?;
        write.commit()?;
        drop(connection);
        TempPath::try_from_path(&draft.0)?.persist_noclobber(&self.path).map_err(|refused| {
            match refused.error.kind() {
                std::io::ErrorKind::AlreadyExists => SaveFault::SecondWriter.into(),
                _ => Fault::from(refused.error),
            }
        })?;
        database::connect(&self.path)
    }

    fn add_transaction(
        &self,
        id: TransactionId,
        new: &Transaction,
        rows: &mut Rows,
    ) -> Result<(), Fault> {
        let too_high =
            |_| SaveFault::Other(format!("transaction {id} has an id that is too high to store"));
        let id = i64::try_from(id.0).map_err(too_high)?;
        let actions =
            new.actions().iter().map(|(step, action)| (*step, self.addresses.stored(action)));
        let row = [
            id.into(),
            new.label().to_owned().into(),
            rows.record(&Vec::from_iter(actions)).into(),
        ];
        rows.add("INSERT INTO transactions VALUES (?, ?, ?)", row);
        for region in new.regions() {
            let edits = region.edits().map_err(SaveFault::damaged)?;
            let edits = Encoder::record(&mut rows.models, |out| {
                _ = out.list(edits, |out, (step, edit)| _ = out.put(&step).put(edit))
            });
            let ([x, y, z], summary) =
                (region.key().0, rows.record(&(region.bounds(), region.adds())));
            let row = [id.into(), x.into(), y.into(), z.into(), summary.into(), edits.into()];
            rows.add("INSERT INTO regions VALUES (?, ?, ?, ?, ?, ?)", row);
        }
        Ok(())
    }

    /// The file's first `shared` transactions are still in the log, and its others are dropped.
    fn apply(
        &self,
        rows: Rows,
        shared: usize,
        position: usize,
        write: &Connection,
    ) -> Result<(), Fault> {
        let advance = "UPDATE world SET position = ?, revision = revision + 1 WHERE revision = ?";
        if write.execute(advance, [position as i64, self.header.revision])? == 0 {
            return Err(SaveFault::SecondWriter.into());
        }
        database::migrate(write)?;
        write.execute(
            "INSERT OR IGNORE INTO generators VALUES (?, ?)",
            (self.addresses.slot, self.generator.version() as i64),
        )?;
        if let Some(&(TransactionId(first), _)) = self.log.entries().get(shared) {
            write.execute("DELETE FROM transactions WHERE id >= ?", [first as i64])?;
            write.execute("DELETE FROM regions WHERE transaction_id >= ?", [first as i64])?;
        }
        rows.insert(write)?;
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
