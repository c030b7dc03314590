//! A process of its own, since no file can be written after this.

use std::{fs, io::Write};

use burgage_io::{WholeFile, remove_temporary_files};

#[test]
fn a_draft_is_made_late_and_removed_for_a_signal() {
    let folder = tempfile::tempdir().unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    // Its drop would wait for the process to end.
    let mut file =
        std::mem::ManuallyDrop::new(WholeFile::create(folder.path().join("x.glb")).unwrap());
    assert_eq!(files(), 0);
    file.write_all(b"half").unwrap();
    assert_eq!(files(), 1);
    remove_temporary_files();
    assert_eq!(files(), 0);
}
