//! A save of format 2, which every later release must still read. Never write it anew.

use burgage::{EmptyWorld, glam::DVec3, io::SaveFile};

use crate::Folder;

/// What `edit pit.json --seed 3 --save hill.save` made: a pit in a street that has a kerb and a terrace.
const SAVE: &[u8] = include_bytes!("format-2/hill.save");

#[test]
fn the_save_holds_the_sloping_street_that_was_dug() {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("s"), SAVE).unwrap();
    let file = SaveFile::open_to_read(folder.path("s")).unwrap();
    assert!(!file.is_level());
    let world = file.load("city", 3, EmptyWorld).unwrap().snapshot();
    let height = |x, z| {
        world.cast_ray(DVec3::new(x, 100.0, z), DVec3::NEG_Y, 100.0).unwrap().unwrap().point.y
    };
    let heights = [(-250.0, 90.0), (-252.0, 80.0), (-242.5, 80.0), (-232.0, 90.0)]
        .map(|(x, z)| (height(x, z) * 1e3).round() / 1e3);
    assert_eq!(heights, [54.0, 57.561, 63.307, 60.001]);
}
