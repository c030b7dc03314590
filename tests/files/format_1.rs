//! Files of format 1, which every later release must still read. Never write them anew.

use burgage::{
    EmptyWorld, Finish, Material, PropId, Step,
    glam::DVec3,
    io::{SaveFile, parse_batch},
};

use crate::Folder;

const BATCH: &str = include_str!("format-1/batch.json");

/// That batch in the city of seed 7 under a style, and then a ball that was undone.
const SAVE: &[u8] = include_bytes!("format-1/world.save");

#[test]
fn the_save_holds_the_batch_and_the_ground_that_it_dug() {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("s"), SAVE).unwrap();
    // No generator could differ more from the one that it was made with.
    let save =
        SaveFile::open_to_read(folder.path("s")).unwrap().load("city", 7, EmptyWorld).unwrap();
    let stored = save.log().entries()[0].1.edits().unwrap();
    let stored: Vec<_> = stored.into_iter().map(|(_, edit)| Step::Edit(edit.clone())).collect();
    assert_eq!(stored, parse_batch(BATCH).unwrap().steps()[..5]);

    let world = save.snapshot();
    let material = |x, y, z| world.material_at(DVec3::new(x, y, z)).unwrap();
    assert_eq!(material(3005.0, 100.1, 2501.0), Some(Material::new(Finish::WOOD, 0xa07040)));
    assert!(material(3020.0, -10.0, 2510.0).is_none() && material(3024.0, -10.0, 2510.0).is_some());
    let stool = world.prop(&PropId::Placed(1)).unwrap();
    assert_eq!(
        (stool.model().name(), stool.position()),
        ("stool", DVec3::new(3005.0, 100.2, 2501.0))
    );
    assert_eq!(folder.json("redo --save s")["label"], "ball");
}
