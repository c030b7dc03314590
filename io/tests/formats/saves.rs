//! Saves and serialised logs.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use burgage_core::{
    Address, Batch, Edit, EditLog, EmptyWorld, Fingerprint, Material, Piece, PropId, QueryError,
    Shape, Snapshot, glam::DVec3, internal::Region,
};
use burgage_io::{
    BackgroundSave, Save, SaveFault, SaveFile, SaveStatus, decode_log, encode_log,
    encode_transaction, parse_batch, replay_transaction,
};
use tempfile::TempDir;

pub fn scratch() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("world.save");
    (folder, path)
}

fn try_open(path: &Path) -> Result<Save, SaveFault> {
    SaveFile::open(path)
        .and_then(|file| file.load("empty", 7, EmptyWorld))
        .map_err(|error| error.fault().clone())
}

fn open(path: &Path) -> Save {
    try_open(path).unwrap()
}

fn ball(x: f64) -> Batch {
    Batch::from_iter([Edit::add(Shape::sphere(1.0).at(DVec3::new(x, 8.0, 8.0)), Material::BRICK)])
}

fn with(mut log: EditLog, batches: impl IntoIterator<Item = Batch>) -> EditLog {
    for batch in batches {
        log.commit(Snapshot::new(EmptyWorld).with_log(log.clone()).check(&batch).unwrap());
    }
    log
}

fn fingerprint(log: &EditLog) -> Fingerprint {
    let mut all = Vec::new();
    let sink = |part: burgage_core::Realised| {
        all.extend(part.pieces().iter().map(Piece::fingerprint));
        Ok::<_, QueryError>(())
    };
    Snapshot::new(EmptyWorld).with_log(log.clone()).realise(|_| true, 1, sink).unwrap();
    assert!(!all.is_empty());
    all.into_iter().sum()
}

/// Every kind of step, a reverted transaction and an undone one.
fn varied_log() -> EditLog {
    let mut log = with(
        EditLog::new(),
        [parse_batch(crate::batch::EVERYTHING).unwrap(), ball(-1e9), ball(40.0)],
    );
    log.revert(log.entries()[2].0).unwrap();
    let mut log = with(log, [ball(60.0).with_label("'); DROP TABLE world; --")]);
    log.undo();
    log
}

fn assert_same(mut read: EditLog, mut original: EditLog) {
    assert_eq!(
        (read.position(), read.entries().len()),
        (original.position(), original.entries().len())
    );
    for ((id, a), (original_id, b)) in read.entries().iter().zip(original.entries()) {
        assert_eq!(
            (id, a.label(), a.actions(), a.edits()),
            (original_id, b.label(), b.actions(), b.edits())
        );
    }
    assert_eq!(fingerprint(&read), fingerprint(&original));
    assert_eq!(read.redo(), original.redo());
    assert_eq!(fingerprint(&read), fingerprint(&original));
}

#[test]
fn a_log_comes_back_from_a_save_and_from_bytes() {
    let ((folder, path), log) = (scratch(), varied_log());
    open(&path).write(&log).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_same(open(&path).log().clone(), log.clone());
    assert_same(decode_log(&encode_log(&log).unwrap()).unwrap(), log);
}

#[test]
fn replayed_transactions_keep_two_worlds_in_step_and_damaged_ones_change_nothing() {
    let (mut log, mut other) = (varied_log(), EditLog::new());
    log.redo();
    for (id, transaction) in log.entries() {
        let (bytes, before) = (encode_transaction(*id, transaction).unwrap(), other.position());
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 1;
        for damaged in [&flipped[..], &bytes[..bytes.len() - 1], b"{}"] {
            assert!(replay_transaction(&mut other, damaged).is_err());
        }
        assert_eq!(other.position(), before);
        replay_transaction(&mut other, &bytes).unwrap();
        assert!(replay_transaction(&mut other, &bytes).is_err());
    }
    assert_same(other, log);
}

#[test]
fn a_commit_after_an_undo_replaces_what_was_undone() {
    let (_folder, path) = scratch();
    open(&path).write(&varied_log()).unwrap();
    let mut save = open(&path);
    let log = with(save.log().clone(), [ball(80.0)]);
    save.write(&log).unwrap();
    drop(save);
    assert_same(open(&path).log().clone(), with(varied_log(), [ball(80.0)]));
}

#[test]
fn a_large_cube_across_the_origin_comes_back_whole() {
    let (_folder, path) = scratch();
    let cube = Shape::cuboid(DVec3::splat(-50.0), DVec3::splat(50.0));
    let log = with(EditLog::new(), [Batch::from_iter([Edit::add(cube, Material::STONE)])]);
    let writer = BackgroundSave::new(open(&path)).unwrap();
    writer.write(&log);
    drop(writer);
    let save = open(&path);
    assert_eq!(fingerprint(save.log()), fingerprint(&log));
    for corner in burgage_core::Bounds::around(DVec3::ZERO, 49.9).corners() {
        assert_eq!(save.snapshot().material_at(corner).unwrap(), Some(Material::STONE));
    }
}

#[test]
fn only_the_regions_that_are_asked_for_are_read() {
    let (_folder, path) = scratch();
    let mut batch = ball(8.0);
    batch.stamp(&ball(1e6 + 8.0), Default::default(), 0);
    open(&path).write(&with(EditLog::new(), [batch])).unwrap();
    let save = open(&path);
    let loaded =
        || save.log().entries()[0].1.regions().iter().map(Region::is_loaded).collect::<Vec<_>>();
    assert_eq!(loaded(), [false, false]);
    assert_eq!(save.snapshot().material_at(DVec3::splat(8.0)).unwrap(), Some(Material::BRICK));
    assert_eq!(loaded(), [true, false]);
}

#[test]
fn bytes_of_ones_own_are_kept_by_address_prop_and_name() {
    let (_folder, path) = scratch();
    let (room, mut save) = (Address::root().child(3), open(&path));
    save.put(room.clone(), vec![1]);
    save.put(PropId::Generated(room.clone(), 0), vec![2]);
    save.put("score", vec![3]);
    save.put(PropId::Placed(0), vec![4]);
    save.write(&EditLog::new()).unwrap();
    save.put(PropId::Placed(0), None);
    save.write(&EditLog::new()).unwrap();
    drop(save);
    assert_eq!(SaveFile::open_to_read(&path).unwrap().setting("score").unwrap(), Some(vec![3]));
    let save = open(&path);
    let found =
        [save.get(room.clone()), save.get(PropId::Generated(room, 0)), save.get(PropId::Placed(0))];
    assert_eq!(found.map(Result::unwrap), [Some(vec![1]), Some(vec![2]), None]);
}

#[test]
fn files_that_are_not_this_save_are_refused_and_left_alone() {
    let (folder, path) = scratch();
    open(&path).write(&varied_log()).unwrap();
    let good = fs::read(&path).unwrap();
    let changed = |statement: &str| {
        fs::write(&path, &good).unwrap();
        rusqlite::Connection::open(&path).unwrap().execute_batch(statement).unwrap();
        fs::read(&path).unwrap()
    };
    for (bytes, said) in [
        (good[..good.len() / 2].to_vec(), "truncated"),
        (good[..good.len() - 1].to_vec(), "truncated"),
        (good[..60].to_vec(), "save"),
        (Vec::new(), "empty"),
        (b"{\"edits\": []}".repeat(99), "not a burgage save"),
        (changed("PRAGMA application_id = 0"), "not a burgage save"),
        (changed("PRAGMA user_version = 3"), "format 3"),
        (changed("UPDATE world SET seed = 8"), "seed 8, not 7"),
        (changed("UPDATE world SET name = 'city'"), "`city`, not `empty`"),
        (changed("UPDATE transactions SET actions = zeroblob(40)"), "damaged"),
        (changed("DROP TABLE regions"), "damaged"),
    ] {
        fs::write(&path, &bytes).unwrap();
        let error = try_open(&path).unwrap_err().to_string();
        assert!(error.contains(said), "{said}: {error}");
        assert!(
            fs::read(&path).unwrap() == bytes && fs::read_dir(folder.path()).unwrap().count() == 1
        );
    }
    changed("UPDATE regions SET edits = zeroblob(40)");
    assert!(
        open(&path)
            .snapshot()
            .material_at(DVec3::splat(0.1))
            .unwrap_err()
            .to_string()
            .contains("damaged")
    );
}

#[test]
fn a_second_writer_is_refused_and_a_reader_is_not() {
    let (folder, path) = scratch();
    let mut first = open(&path);
    first.write(&varied_log()).unwrap();
    assert_eq!(try_open(&path).unwrap_err(), SaveFault::SecondWriter);
    let mut reader = SaveFile::open_to_read(&path).unwrap().load("empty", 7, EmptyWorld).unwrap();
    assert_eq!(reader.write(&EditLog::new()).unwrap_err().fault(), &SaveFault::ReadOnly);

    // Without the lock, as on some network disks, the slower of two writers still loses nothing of the other's.
    fs::remove_file(folder.path().join("world.save-lock")).unwrap();
    open(&path).write(&with(EditLog::new(), [ball(0.0)])).unwrap();
    assert_eq!(first.write(&EditLog::new()).unwrap_err().fault(), &SaveFault::SecondWriter);
}

#[test]
fn a_reader_sees_one_state_whatever_is_written_meanwhile() {
    let (_folder, path) = scratch();
    let (mut writer, first) = (open(&path), with(EditLog::new(), [ball(0.0)]));
    writer.put("score", vec![1]);
    writer.write(&first).unwrap();
    let opened = SaveFile::open_to_read(&path).unwrap();
    let loaded = SaveFile::open_to_read(&path).unwrap().load("empty", 7, EmptyWorld).unwrap();

    let mut undone = first.clone();
    undone.undo();
    writer.put("score", vec![2]);
    writer.write(&with(undone, [ball(500.0)])).unwrap();

    assert_eq!(opened.setting("score").unwrap(), Some(vec![1]));
    for reader in [loaded, opened.load("empty", 7, EmptyWorld).unwrap()] {
        assert_eq!(fingerprint(reader.log()), fingerprint(&first));
        assert_eq!(reader.get("score").unwrap(), Some(vec![1]));
    }
}

#[test]
fn a_held_lock_delays_the_save_and_not_the_caller() {
    let (_folder, path) = scratch();
    open(&path).write(&EditLog::new()).unwrap();
    let writer = BackgroundSave::new(open(&path)).unwrap();
    let holder = rusqlite::Connection::open(&path).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut log = EditLog::new();
    for frame in 0..20 {
        log = with(log, [ball(f64::from(frame))]);
        writer.write(&log);
        assert_ne!(writer.status(), SaveStatus::Saved);
    }
    let wait_while = |waits: fn(&SaveStatus) -> bool| {
        while waits(&writer.status()) {
            std::thread::sleep(Duration::from_millis(20));
        }
        writer.status()
    };
    let status = wait_while(|status| *status == SaveStatus::Pending);
    assert!(
        matches!(&status, SaveStatus::Failed(error) if *error.fault() == SaveFault::Locked),
        "{status:?}"
    );
    drop(holder);
    wait_while(|status| *status != SaveStatus::Saved);
    assert_same(
        SaveFile::open_to_read(&path).unwrap().load("empty", 7, EmptyWorld).unwrap().log().clone(),
        log,
    );
    writer.finish().unwrap();
}

#[test]
fn a_chunk_dug_in_many_transactions_comes_back_the_same() {
    let (_folder, path) = scratch();
    let slab = Edit::add(Shape::cuboid(DVec3::ONE, DVec3::splat(15.0)), Material::ROCK);
    let (world, mut rng) = (Snapshot::new(EmptyWorld), burgage_core::Rng::new(1));
    let mut log = with(EditLog::new(), [Batch::from_iter([slab])]);
    for _ in 0..5000 {
        let corner = DVec3::from([(); 3].map(|()| rng.below(28) as f64 * 0.5 + 1.0));
        log.commit(
            world
                .check(&Batch::from_iter([Edit::cut(Shape::cuboid(corner, corner + 0.5))]))
                .unwrap(),
        );
    }
    open(&path).write(&log).unwrap();
    assert_eq!(fingerprint(open(&path).log()), fingerprint(&log));
}
