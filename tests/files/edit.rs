use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::Folder;

const BLOCK: &str =
    r#"{"edits": [{"op": "add", "box": {"min": [1, 1, 1], "max": [9, 9, 9]}, "at": [1e9, 0, 0]}]}"#;
const ALL_AWAY: &str = r#"{"edits": [{"op": "cut", "box": {"min": [-1, -1, -1], "max": [17, 17, 17]}, "at": [1e9, 0, 0]}]}"#;
const EXPORT: &str = "export --at 1e9,0 --radius 20 --save s -o out.glb";

#[test]
fn edits_are_saved_undone_and_redone() {
    let folder = Folder::with(&[("block.json", BLOCK), ("away.json", ALL_AWAY)]);
    let report = folder.json("edit block.json --world empty --seed 3 --save s -o block.glb");
    assert_eq!(
        ["edits", "chunks", "evaluations", "triangles"].map(|key| &report[key]),
        [1, 1, 1, 12]
    );
    assert_eq!(report["origin"], json!([1e9, 0.0, 0.0]));
    assert_eq!(folder.gltf("block.glb")["accessors"][0]["max"], json!([9.0, 9.0, 9.0]));
    let whole = folder.json(EXPORT);

    assert_eq!(folder.json("edit away.json --save s")["triangles"], 0);
    assert_eq!(folder.json(EXPORT)["triangles"], 0);
    assert!(folder.gltf("out.glb").get("meshes").is_none());
    assert_eq!(folder.json("undo --save s")["label"], "away.json");
    assert_eq!(folder.json(EXPORT)["fingerprint"], whole["fingerprint"]);
    folder.json("redo --save s");
    assert_eq!(folder.json(EXPORT)["triangles"], 0);

    let saved = std::fs::read(folder.path("s")).unwrap();
    folder.fails("redo --save s", 1, "nothing to redo");
    folder.fails("edit block.json --save s --seed 4", 1, "seed 3, not 4");
    folder.fails("edit block.json --save s --world city", 1, "`empty`, not `city`");
    folder.fails("edit block.json --save s -o s", 2, "would replace");
    folder.fails("edit block.json --save s -o nowhere/x.glb", 1, "no folder");
    assert!(std::fs::read(folder.path("s")).unwrap() == saved);
}

#[test]
fn only_chunks_that_may_hold_solid_are_evaluated() {
    let flush = BLOCK.replace("[1, 1, 1]", "[0, 0, 0]").replace("[9, 9, 9]", "[48, 48, 48]");
    let report = Folder::with(&[("flush.json", &flush)]).json("edit flush.json --world empty");
    // It lies against 98 more, and the middle one gives no piece.
    assert_eq!(["chunks", "evaluations", "triangles"].map(|key| &report[key]), [27, 27, 108]);
}

#[test]
fn a_vast_edit_is_written_as_it_is_made() {
    let slab = BLOCK.replace("[9, 9, 9]", "[4799, 9, 4799]");
    let folder = Folder::with(&[("slab.json", &slab)]);
    let report = folder.json("edit slab.json --world empty -o slab.glb");
    let triangles = 4 * 300 * 300 + 8 * 300;
    assert_eq!((&report["chunks"], &report["triangles"]), (&90_000.into(), &triangles.into()));
    assert_eq!(report["origin"], json!([1e9 + 2400.0, 0.0, 2400.0]));
    let gltf = folder.gltf("slab.glb");
    assert!(gltf["scenes"][0]["nodes"].as_array().unwrap().len() > 1);
    let accessors = gltf["accessors"].as_array().unwrap().iter();
    let indices = accessors.filter(|accessor| accessor["type"] == "SCALAR");
    assert_eq!(indices.map(|each| each["count"].as_u64().unwrap()).sum::<u64>(), 3 * triangles);
}

#[test]
fn bad_input_leaves_nothing_behind() {
    let folder = Folder::with(&[
        ("inverted.json", &BLOCK.replace("[9, 9, 9]", "[9, 0, 9]")),
        ("vast.json", &BLOCK.replace("[9, 9, 9]", "[1e6, 9, 1e6]")),
    ]);
    folder.fails(
        "edit inverted.json --world empty --save s -o x.glb",
        1,
        "inverted.json: edit 0: box min.y",
    );
    folder.fails("edit vast.json --world empty --save s -o x.glb", 1, "edit 0");
    folder.fails("edit missing.json", 1, "cannot read missing.json");
    folder.fails("undo", 2, "--save");
    folder.fails("undo --save s", 1, "no such save");
    folder.fails("undo --save vast.json", 1, "not a burgage save");
    folder.fails("export --at 0,0 --radius nan -o x.glb", 1, "--radius");
    folder.fails("export --at 1e11,0 --radius 9 -o x.glb", 1, "outside the world");
}

#[test]
fn a_killed_command_loses_nothing_that_was_reported_and_leaves_no_half() {
    let edit = |x: u32| json!({"op": "add", "box": {"min": [x * 64 + 1, 1, 1], "max": [x * 64 + 2, 2, 2]}});
    let folder =
        Folder::with(&[("row.json", &json!((0..100).map(edit).collect::<Vec<_>>()).to_string())]);
    let line = "edit row.json --world empty --save s";
    folder.json(line);
    let mut applied = 1;
    for delay in 0..12 {
        let mut child = folder.command(line).stdout(Stdio::piped()).spawn().unwrap();
        // The journal is there just while a write is under way.
        while !folder.path("s-journal").exists() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(50));
        }
        let moment = Instant::now() + Duration::from_micros(20 << delay);
        std::thread::sleep(moment.saturating_duration_since(Instant::now()));
        child.kill().unwrap();
        let reported = !child.wait_with_output().unwrap().stdout.is_empty();
        let now = folder.json("undo --save s")["applied"].as_u64().unwrap() + 1;
        assert!(now == applied + 1 || (now == applied && !reported), "{applied} then {now}");
        applied = now;
        folder.json("redo --save s");
    }
    assert_eq!(folder.json("export --save s --at 3200,0 --radius 4000")["triangles"], 1200);
}

#[test]
fn a_building_of_the_city_is_removed_by_its_address() {
    let folder = Folder::with(&[]);
    let building =
        burgage::City::new(0).building_near(burgage::glam::DVec2::new(500.0, 0.0)).unwrap();
    let middle = building.bounds().centre();
    let export = format!("export --at {},{} --radius 0.1", middle.x, middle.z);
    let before = folder.json(&format!("{export} --threads 1"));
    let id = &before["buildings"][0]["id"];
    std::fs::write(folder.path("b.json"), json!([{"op": "remove", "building": id}]).to_string())
        .unwrap();
    folder.json("edit b.json --save s");
    let after = folder.json(&format!("{export} --save s"));
    assert!(after["buildings"].as_array().unwrap().iter().all(|other| other["id"] != *id));
    folder.json("undo --save s");
    assert_eq!(
        folder.json(&format!("{export} --save s --threads 3"))["fingerprint"],
        before["fingerprint"]
    );
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_command_and_leaves_nothing_of_ours() {
    use std::os::unix::process::ExitStatusExt;

    let ball = |x: u32| json!({"op": "add", "sphere": {"radius": 30}, "at": [x * 64, 0, 0]});
    let folder =
        Folder::with(&[("balls.json", &json!(Vec::from_iter((0..5000).map(ball))).to_string())]);
    for signal in [2, 15] {
        let mut child =
            folder.command("edit balls.json --world empty --save s -o x.glb").spawn().unwrap();
        while !folder.path("s-lock").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(1));
        }
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!((child.wait().unwrap().signal(), folder.files()), (Some(signal), 1));
    }
}

#[test]
fn a_collapse_is_reported_saved_and_undone_and_a_route_follows_the_save() {
    let add = |min: &str, max: &str| {
        format!(r#"{{"op": "add", "box": {{"min": [{min}], "max": [{max}]}}}}"#)
    };
    let bridge =
        [add("0,0,0", "4,3,4"), add("4,2.5,1", "10,3,3"), add("10,0,0", "14,3,4")].join(",");
    let cuts =
        [4, 9].map(|x| add(&format!("{x},0,0"), &format!("{},4,4", x + 1)).replace("add", "cut"));
    let folder = Folder::with(&[
        ("a.json", &format!("[{bridge}]")),
        ("b.json", &format!("[{}]", cuts.join(","))),
    ]);
    assert_eq!(
        folder.json("edit a.json --world empty --save s --collapse")["loose"],
        serde_json::json!([])
    );
    let metres = || folder.json("route 1,3,2 13,3,2 --save s")["metres"].as_f64().unwrap().round();
    assert_eq!(metres(), 12.0);
    let report = folder.json("edit b.json --save s --collapse");
    assert_eq!(report["loose"][0]["volume"].as_f64().map(f64::round), Some(4.0));
    folder.fails("route 1,3,2 13,3,2 --save s", 1, "no way");
    folder.fails("route 1,3 -13,3,2 --save s", 2, "FROM");
    let save = burgage::io::SaveFile::open_to_read(folder.path("s")).unwrap();
    let world = save.load("empty", 0, burgage::EmptyWorld).unwrap().snapshot();
    assert_eq!(Vec::from_iter(world.debris().map(|it| it.debris().unwrap().hulls().len())), [1]);
    drop(world);
    folder.json("undo --save s");
    assert_eq!(metres(), 12.0);
}
