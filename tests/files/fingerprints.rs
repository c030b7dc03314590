//! The worlds that seeds give, pinned against the generators' `VERSION`.

use std::collections::BTreeMap;

use burgage::{BuildingKind, Change, City, Fingerprint, Galaxy, Generator, Observer, Style, World};

use crate::Folder;

/// A line with the version, and then one for each world.
const PINNED: &str = include_str!("fingerprints.txt");

/// Names, and command lines that report a fingerprint of meshes and props.
const EXPORTS: [(&str, &str); 6] = [
    ("city", "export --seed 7 --at 60,60 --radius 25"),
    ("village", "export --seed 7 --at 2956,-23 --radius 25"),
    ("medieval", "export --seed 7 --at 60,60 --radius 25 --style medieval"),
    ("town", "export --footprints town.geojson --unit metres --at 0,0 --radius 40"),
    (
        "scripts",
        "export --footprints town.geojson --unit metres --at 0,0 --radius 40 --style s.toml",
    ),
    ("batch", "export --save s --at 3010,2505 --radius 20"),
];

fn galaxy(threads: usize) -> Fingerprint {
    let galaxy = Galaxy::new(7);
    let observer = Observer::at(galaxy.viewpoint(false).0).with_view_distance(galaxy.width());
    let mut world = World::builder(galaxy).threads(threads).build().unwrap();
    world.add_observer(observer.with_detail(1.0).with_physics(false)).unwrap();
    let mut shown = BTreeMap::new();
    for change in world.settle().unwrap() {
        match change {
            Change::Show(piece) => _ = shown.insert(piece.id(), piece.fingerprint()),
            Change::Hide(id) => _ = shown.remove(&id),
            _ => {}
        }
    }
    assert!(shown.len() > 100, "only {} pieces of the galaxy show", shown.len());
    shown.into_values().sum()
}

/// The text that `fingerprints.txt` should hold.
fn worlds(threads: usize) -> String {
    let folder = Folder::with(&[
        ("batch.json", include_str!("format-1/batch.json")),
        ("town.geojson", include_str!("format-1-release/town.geojson")),
        ("s.toml", include_str!("format-1-release/scripted.toml")),
        ("lodge.rhai", include_str!("format-1-release/lodge.rhai")),
        ("cellar.rhai", include_str!("format-1-release/cellar.rhai")),
    ]);
    folder.json(&format!("edit batch.json --seed 7 --save s --threads {threads}"));
    let run = |name: &str, line: &str| {
        let report = folder.json(&format!("{line} --threads {threads}"));
        assert!(report["triangles"].as_u64() > Some(1000), "`{line}` makes next to nothing");
        format!("{name} {}\n", report["fingerprint"].as_str().unwrap())
    };
    // The galaxy has no style, so its version is `VERSION` itself.
    let mut text = format!("VERSION {}\n", Galaxy::new(0).version());
    text.extend(EXPORTS.map(|(name, line)| run(name, line)));
    for kind in BuildingKind::ALL.iter().map(|kind| kind.name()) {
        text += &run(kind, &format!("building --seed 7 --kind {kind} --size 24x14 --floors 4"));
    }
    text += &format!("galaxy {}\n", galaxy(threads));
    for name in Style::built_in_names() {
        let style = Style::read(name, &mut BTreeMap::new()).unwrap();
        let version = City::new(0).with_style(style.into()).version();
        text += &format!("version-of-{name} {version:016x}\n");
    }
    text
}

#[test]
fn a_seed_gives_the_pinned_world_on_any_threads_until_the_version_is_raised() {
    let now = worlds(1);
    assert_eq!(now, worlds(8), "the world depends on the number of threads");
    assert!(
        PINNED.lines().next() == now.lines().next(),
        "VERSION has changed. Put this in tests/files/fingerprints.txt:\n\n{now}"
    );
    let changed: Vec<_> =
        now.lines().filter(|line| PINNED.lines().all(|pin| pin != *line)).collect();
    assert!(
        PINNED.lines().eq(now.lines()),
        "the same seed gives another world: {changed:#?}\nIf that is meant, raise VERSION in \
         generators/src/style/mod.rs, so that saves keep what was edited, and run this test again. \
         Never change the pins of a version that has been released."
    );
}
