//! SQLite has fuzzers of its own, so this damages one value of a whole save, within its packing.
#![no_main]

use std::io::{Read, Write};

use burgage::{EmptyWorld, io::SaveFile};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use rusqlite::{Connection, types::Value};

const SAVES: [&[u8]; 3] = [
    include_bytes!("../tests/files/format-1/world.save"),
    include_bytes!("../tests/files/format-2/hill.save"),
    include_bytes!("../tests/files/format-2/fallen.save"),
];
const TABLES: [&str; 6] = ["world", "transactions", "regions", "generators", "nodes", "models"];

fn patched(mut bytes: Vec<u8>, patches: &[u8]) -> Vec<u8> {
    for &[low, high, a, b] in patches.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len().max(1);
        bytes.iter_mut().skip(at).zip([a, b]).for_each(|(byte, new)| *byte = new);
    }
    bytes
}

fn damaged(value: Value, patches: &[u8]) -> Value {
    let Value::Blob(bytes) = value else {
        return i64::from_le_bytes(patched(vec![0; 8], patches).try_into().unwrap()).into();
    };
    let mut plain = Vec::new();
    if ZlibDecoder::new(&bytes[..]).read_to_end(&mut plain).is_err() {
        return patched(bytes, patches).into();
    }
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::none());
    packer.write_all(&patched(plain, patches)).unwrap();
    packer.finish().unwrap().into()
}

fn damage(file: &Connection, [table, row, column]: [usize; 3], patches: &[u8]) -> rusqlite::Result<usize> {
    let table = TABLES[table % TABLES.len()];
    let all = file.prepare(&format!("SELECT * FROM {table}"))?;
    let name = all.column_name(column % all.column_count())?;
    let query = format!("SELECT {name} FROM {table} LIMIT 1 OFFSET {row} % (SELECT count(*) FROM {table})");
    let value: Value = file.query_row(&query, [], |row| row.get(0))?;
    let update = format!("UPDATE {table} SET {name} = ? WHERE {name} = ?");
    file.execute(&update, [damaged(value.clone(), patches), value])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[save, table, row, column], patches)) = bytes.split_first_chunk() else { return };
    // More would hardly ever get past the first check.
    let patches = &patches[..patches.len().min(16)];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    std::fs::write(&path, SAVES[usize::from(save) % SAVES.len()]).unwrap();
    if damage(&Connection::open(&path).unwrap(), [table, row, column].map(usize::from), patches).is_ok()
        && let Ok(file) = SaveFile::open_to_read(&path)
        && let Some((kind, seed)) = file.world().map(|(kind, seed)| (kind.to_owned(), seed))
        && let Ok(save) = file.load(&kind, seed, EmptyWorld)
    {
        burgage_fuzz::look_at_edits(&save.snapshot());
    }
});
