//! Plays the real demo under Xvfb. Each step waits for what the demo reports, never for a time.

#![cfg(target_os = "linux")]

mod desktop;

use std::{collections::BTreeSet, path::Path};

use burgage::glam::DVec3;
use desktop::{Demo, burgage};
use serde_json::{Value, json};

fn point(value: &Value) -> DVec3 {
    DVec3::from_array(serde_json::from_value(value.clone()).unwrap())
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_window_takes_keys_moves_survives_a_resize_and_closes() {
    let folder = tempfile::tempdir().unwrap();
    let mut demo = Demo::start(folder.path(), &["--seed", "1", "--detail", "2"]);
    let start = demo
        .until("a footing", |state| state["on_ground"] == true && number(&state["frame"]) > 3.0);
    let colours: BTreeSet<_> = demo.pixels().into_iter().collect();
    assert!(colours.len() > 1000, "a street has more than {} colours", colours.len());

    let feet = point(&start["feet"]);
    let moved = demo.after("keydown w", |state| point(&state["feet"]).distance(feet) > 1.0);
    demo.xdotool("keyup w");
    let (sine, cosine) = number(&start["yaw"]).to_radians().sin_cos();
    assert!((point(&moved["feet"]) - feet).dot(DVec3::new(-sine, 0.0, -cosine)) > 0.9, "{moved}");

    demo.after("keydown space", |state| point(&state["feet"]).y > feet.y + 0.3);
    demo.after("keyup space", |state| state["on_ground"] == true);
    let turned = demo.after("mousemove_relative 100 0", |state| state["yaw"] != moved["yaw"]);
    let rightwards = (number(&moved["yaw"]) - number(&turned["yaw"])).rem_euclid(360.0);
    assert!((5.0..15.0).contains(&rightwards), "turned by {rightwards}");
    demo.after("click 3", |state| number(&state["bodies"]) > number(&turned["bodies"]));
    demo.after("key f", |state| state["flying"] == true);
    demo.after("keydown space", |state| point(&state["feet"]).y > feet.y + 3.0);
    demo.xdotool("keyup space");

    for (width, height) in [(1, 1), (400, 3), (360, 240)] {
        let words = format!("windowsize WINDOW {width} {height}");
        let resized = demo.after(&words, |state| state["size"] == json!([width, height]));
        demo.until("more frames", |state| {
            number(&state["frame"]) > number(&resized["frame"]) + 2.0
        });
    }
    let pixels = demo.pixels();
    assert_eq!(pixels.len(), 360 * 240);
    assert!(
        pixels[360 * 200..].iter().collect::<BTreeSet<_>>().len() > 100,
        "the new rows are blank"
    );

    demo.open_map();
    let is_away = |state: &Value| point(&state["feet"]).distance(feet) > 100.0;
    demo.after("mousemove --window WINDOW 215 100 click 1", |state| {
        is_away(state) && state["on_ground"] == true
    });
    assert!(number(&demo.quit()["fps"]) > 0.0);
}

#[test]
fn a_click_cuts_a_way_through_a_wall_and_a_lost_device_loses_no_edit() {
    let folder = tempfile::tempdir().unwrap();
    let cuboid = |min: [i32; 3], max: [i32; 3]| json!({"op": "add", "material": "brick", "box": {"min": min, "max": max}});
    let batch =
        json!({"edits": [cuboid([-8, -1, -60], [8, 0, 8]), cuboid([-8, 0, -3], [8, 4, -2])]});
    std::fs::write(folder.path().join("wall.json"), batch.to_string()).unwrap();
    let save = ["--world", "empty", "--save", "yard.burgage"];
    assert!(
        burgage(folder.path())
            .args(["edit", "wall.json"])
            .args(save)
            .output()
            .unwrap()
            .status
            .success()
    );

    let mut demo = Demo::start(folder.path(), &save);
    demo.after("key f", |state| state["on_ground"] == true);
    let at_wall = demo.after("keydown w", |state| point(&state["feet"]).z < -1.6);
    let later = demo.until("a shove at the wall", |state| {
        number(&state["tick"]) > number(&at_wall["tick"]) + 40.0
    });
    assert!(point(&later["feet"]).z > -2.0, "it walked through the wall: {later}");
    let through = demo.after("click 1", |state| {
        assert!(point(&state["feet"]).y.abs() < 0.01, "the cut left a pit or a sill: {state}");
        point(&state["feet"]).z < -3.5
    });
    demo.xdotool("keyup w");
    assert_eq!(through["edits"], 2);

    demo.after("key z", |state| state["edits"] == 1);
    demo.after("key y", |state| state["edits"] == 2);
    demo.after("key 2 minus minus click 1", |state| state["edits"] == 3);
    let lost = demo.after("key F9", |state| state["devices_lost"] == 1);
    demo.until("frames on the new device", |state| {
        number(&state["frame"]) > number(&lost["frame"]) + 2.0
    });
    let left = demo.quit()["state"].take();

    let back = Demo::start(folder.path(), &save).quit()["state"].take();
    assert_eq!(back["edits"], 3);
    assert!(
        point(&back["feet"]).distance(point(&left["feet"])) < 0.5,
        "left at {left}, back at {back}"
    );
}

#[test]
fn with_no_display_it_says_so_and_writes_pictures_beside_what_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("burgage-street.png");
    std::fs::write(&mine, "mine").unwrap();
    let args = ["walk", "--json", "--size", "96x54", "--detail", "1", "--quality", "low"];
    let output = burgage(folder.path()).args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let pictures = report["pictures"].as_array().unwrap();
    assert_eq!(pictures.len(), 3);
    for picture in pictures {
        let bytes = std::fs::read(folder.path().join(picture.as_str().unwrap())).unwrap();
        assert!(
            bytes.starts_with(b"\x89PNG") && bytes.len() > 2000,
            "{picture} shows next to nothing"
        );
    }
    assert_eq!(std::fs::read(mine).unwrap(), b"mine");
}

/// What another subcommand prints with `--json`.
fn ask(folder: &Path, args: &[&str]) -> Value {
    let output = burgage(folder).args(args).arg("--json").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn it_starts_in_a_room_shows_a_route_and_follows_a_style_as_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let building = ask(folder.path(), &["locate", "--near", "100,100"]);
    let floor = ask(folder.path(), &["locate", building["children"][1].as_str().unwrap()]);
    let room = floor["children"][2].as_str().unwrap();
    let style = folder.path().join("mine.toml");
    std::fs::write(&style, "base = \"default\"\n").unwrap();

    let mut demo =
        Demo::start(folder.path(), &["--address", room, "--style", "mine.toml", "--detail", "1"]);
    let there =
        demo.until("the room", |state| state["address"] == room && state["on_ground"] == true);
    demo.open_map();
    let routed = demo
        .after("mousemove --window WINDOW 195 90 click 3", |state| state["route_metres"].is_f64());
    assert!((200.0..2000.0).contains(&number(&routed["route_metres"])), "{routed}");

    std::fs::write(&style, "base = \"default\"\n[cty]\n").unwrap();
    let broken = demo.until("the fault", |state| {
        state["style_fault"].as_str().is_some_and(|fault| fault.contains("cty"))
    });
    assert!(broken["style_fault"].as_str().unwrap().contains("mine.toml:2:"), "{broken}");
    std::fs::write(&style, "base = \"default\"\n[city.land]\nwater = \"water #ff0000\"\n").unwrap();
    let mended =
        demo.until("the reload", |state| state["style_fault"].is_null() && state["idle"] == true);
    assert!(number(&mended["generated"]) > number(&broken["generated"]), "nothing was made again");
    assert!(point(&mended["feet"]).distance(point(&there["feet"])) < 0.01, "{mended}");

    let (other, file) = (floor["children"][3].as_str().unwrap(), folder.path().join("address"));
    std::fs::write(&file, format!("{other}\n")).unwrap();
    let _owner = demo.copy(&file);
    let pasted = demo.after("key ctrl+v", |_| true);
    demo.until("the paste", |state| number(&state["frame"]) > number(&pasted["frame"]) + 2.0);
    demo.after("key Return", |state| state["address"] == other);
    demo.quit();
}

#[test]
fn letters_that_name_actions_follow_the_layout_and_the_keys_that_move_do_not() {
    // By X's codes: a German Z is where a US keyboard has Y, and a French one where it has W.
    for (layout, undo, redo) in [("de", "key 29", "key 52"), ("fr", "key ctrl+25", "key 29")] {
        let folder = tempfile::tempdir().unwrap();
        let floor = r#"[{"op": "add", "box": {"min": [-8, -1, -8], "max": [8, 0, 8]}}]"#;
        std::fs::write(folder.path().join("floor.json"), floor).unwrap();
        ask(folder.path(), &["edit", "floor.json", "--world", "empty", "--save", "s"]);
        let mut demo = Demo::with_keyboard(layout, folder.path(), &["--save", "s"]);
        let moved = demo.after("keydown 25", |state| point(&state["feet"]).z < -1.0);
        demo.xdotool("keyup 25");
        assert_eq!(moved["edits"], 1, "{layout}: going forwards undid an edit");
        demo.after(undo, |state| state["edits"] == 0);
        demo.after(redo, |state| state["edits"] == 1);
        demo.quit();
    }
}

#[test]
fn a_saved_script_steers_the_people_at_once_and_the_save_keeps_it_with_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("mine.toml", "[[scripts]]\nfile = 'people.rhai'\nkind = 'pedestrian'");
    write("people.rhai", "fn steer(person) {}");
    let mut demo =
        Demo::start(folder.path(), &["--style", "mine.toml", "--save", "s", "--detail", "1"]);
    demo.after("mousemove_relative 0 500", |state| number(&state["pitch"]) < -20.0);
    let before = demo.after("click 1", |state| state["edits"] == 1 && state["saved"] == true);
    assert!(number(&before["people"]) > 100.0 && before["standing"] == 0, "{before}");

    write("people.rhai", "fn steer(person) {\n person.stand(0) }");
    demo.until("the fault", |state| {
        state["style_fault"].as_str().is_some_and(|fault| fault.contains("people.rhai:2:"))
    });
    write("people.rhai", "fn steer(person) { person.stand(600) }");
    let after = demo
        .until("a standstill", |state| number(&state["standing"]) > 100.0 && state["idle"] == true);
    assert!(after["edits"] == 1 && after["style_fault"].is_null(), "{after}");
    demo.after("key z", |state| state["edits"] == 0);
    demo.after("key y", |state| state["edits"] == 1);
    demo.quit();

    std::fs::remove_file(folder.path().join("people.rhai")).unwrap();
    assert!(
        number(&ask(folder.path(), &["simulate", "--ticks", "90", "--save", "s"])["standing"])
            > 100.0
    );
    ask(folder.path(), &["undo", "--save", "s"]);
}

#[test]
fn one_flies_through_a_galaxy_and_picks_the_star_that_locate_finds() {
    let folder = tempfile::tempdir().unwrap();
    let locate =
        |what: &[&str]| ask(folder.path(), &[&["locate", "--world", "galaxy"], what].concat());
    let mut demo = Demo::start(folder.path(), &["--world", "galaxy", "--detail", "1"]);
    let picked = demo.after("click 1", |state| state["address"].is_string());
    let (eye, star) =
        (point(&picked["eye"]), point(&locate(&[picked["address"].as_str().unwrap()])["min"]));
    // The first view is towards the core.
    assert!((star - eye).angle_between(-eye) < 0.021, "{picked} is not in the sights");
    demo.after("keydown w", |state| point(&state["eye"]).length() < 0.9 * eye.length());
    demo.xdotool("keyup w");
    demo.open_map();

    let other = locate(&["--at", "1e8,0,1e8"]);
    demo.xdotool(&format!("type {}", other["address"].as_str().unwrap()));
    let there = demo.after("key Return", |state| state["address"] == other["address"]);
    assert!(point(&there["eye"]).distance(point(&other["min"])) < 0.1 * eye.length(), "{there}");
    demo.quit();
}
