//! `tour`, `locate`, `route` and `style`.

use std::fs;

use serde_json::Value;

use crate::Folder;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The last room of the top floor of the building nearest to a point.
fn top_room(folder: &Folder, near: &str) -> Value {
    let last_child = |node: &Value| {
        let address = text(node["children"].as_array().unwrap().last().unwrap());
        folder.json(&format!("locate {address}"))
    };
    let building = folder.json(&format!("locate --near {near}"));
    let floor = last_child(&building);
    let room = last_child(&floor);
    assert_eq!(
        [&building, &floor, &room].map(|node| text(&node["kind"])),
        ["building", "floor", "room"]
    );
    room
}

#[test]
fn a_route_joins_two_rooms_that_locate_finds_again() {
    let folder = Folder::with(&[]);
    let rooms =
        ["-1000006000,1000006000", "-1000006400,1000006300"].map(|near| top_room(&folder, near));
    let route = folder.json(&format!(
        "route {} {}",
        text(&rooms[0]["address"]),
        text(&rooms[1]["address"])
    ));
    let points = route["points"].as_array().unwrap();
    assert!(route["metres"].as_f64().unwrap() > 10.0);
    for (room, end) in rooms.iter().zip([&points[0], &points[points.len() - 1]]) {
        let [x, y, z] = [0, 1, 2].map(|axis| end[axis].as_f64().unwrap());
        assert_eq!(
            folder.json(&format!("locate --at {x},{},{z}", y + 1.0))["address"],
            room["address"]
        );
    }
}

#[test]
fn a_star_is_located_by_place_and_again_by_id() {
    let folder = Folder::with(&[]);
    let star = folder.json("locate --world galaxy --at 0,0,2.6e8");
    assert_eq!(folder.json(&format!("locate --world galaxy {}", text(&star["address"]))), star);
    assert_eq!(
        folder.json(&format!("locate --world galaxy {}", text(&star["node"])))["kind"],
        "stars"
    );
}

#[test]
fn a_tour_across_a_town_has_no_holes() {
    let folder = Folder::with(&[]);
    let report = folder.json("tour --speed max --distance 1200 --detail 3");
    assert_eq!((&report["holes"], &report["metres"]), (&0.into(), &1200.0.into()));
    assert!(report["buildings"].as_u64().unwrap() > 200, "{report}");
    let report = folder.json("tour --speed 20 --distance 20 --detail 3 --observers 2");
    assert_eq!((&report["holes"], &report["metres"]), (&0.into(), &20.0.into()));
    for count in ["frames", "buildings", "rooms", "first_view_ms", "ready_ms"] {
        assert!(report[count].as_f64().unwrap() > 0.0, "{count}");
    }
}

#[test]
fn bad_places_are_refused() {
    let folder = Folder::with(&[]);
    folder.fails("tour --at NaN,0", 1, "--at: x is NaN");
    folder.fails("tour --at 0,1e11", 1, "outside the world");
    folder.fails("tour --detail inf", 1, "detail is inf");
    folder.fails("tour --speed -3", 2, "");
    folder.fails("locate", 2, "required");
    folder.fails("locate @zz", 1, "no child");
    folder.fails("route @a hull!", 1, "not an address");
    folder.fails("locate --world galaxy star-0", 1, "no star-0");
    folder.fails("style gothic", 1, "there are default");
}

#[test]
fn a_style_reads_the_same_in_any_encoding_and_a_save_carries_it() {
    let style = "# Höher\n[buildings.kinds.flats]\nstorey = 3.6\n";
    let folder = Folder::with(&[
        ("plain.toml", style),
        ("windows.toml", &format!("\u{feff}{}", style.replace('\n', "\r\n"))),
        (
            "nothing.json",
            r#"{"edits": [{"op": "cut", "sphere": {"radius": 1}, "at": [0, 900, 0]}]}"#,
        ),
    ]);
    let wide: Vec<_> =
        format!("\u{feff}{style}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path("wide.toml"), wide).unwrap();
    fs::write(folder.path("printed.toml"), folder.run("style default").0.stdout).unwrap();
    let built = |style: &str| {
        folder.json(&format!("building --size 12x10 --floors 3 --kind flats --style {style}"))["fingerprint"].clone()
    };
    assert_eq!(
        [built("windows.toml"), built("wide.toml")],
        [built("plain.toml"), built("plain.toml")]
    );
    assert_eq!(built("printed.toml"), built("default"));
    assert_ne!(built("plain.toml"), built("default"));

    fs::write(folder.path("tall.toml"), "[city.districts.old_town]\nfloors = [7, 7]").unwrap();
    let styled = folder.json("locate --near 60,60 --style tall.toml");
    folder.json("edit nothing.json --style tall.toml --save s.burgage");
    fs::remove_file(folder.path("tall.toml")).unwrap();
    assert_eq!(folder.json("locate --near 60,60 --save s.burgage"), styled);
    assert_ne!(folder.json("locate --near 60,60"), styled);
}

#[test]
fn a_users_model_stands_in_for_a_built_in_one() {
    let folder = Folder::with(&[
        (
            "block.json",
            r#"{"edits": [{"op": "add", "material": "wood", "box": {"min": [0, 0, 0], "max": [1, 1, 1]}}]}"#,
        ),
        ("own.toml", "[models]\nchair = 'block.glb'"),
        ("bad.toml", "[models]\nchair = 'block.json'"),
    ]);
    folder.json("edit block.json --world empty -o block.glb");
    let triangles = |style: &str| {
        folder.json(&format!("export --at 60,60 --radius 12 --style {style}"))["triangles"].as_u64()
    };
    assert!(triangles("own.toml") < triangles("default"));
    folder.fails("locate @ --style bad.toml", 1, "bad.toml:2:1: block.json: it is not valid glTF");
}

#[test]
fn tiles_together_hold_what_one_file_does_and_a_file_past_the_limit_is_refused_beforehand() {
    let folder = Folder::with(&[]);
    let whole = folder.json("export --at 0,0 --radius 45");
    let tiled = folder.json("export --at 0,0 --radius 45 --tile 50 -o t.glb");
    assert_eq!(tiled["fingerprint"], whole["fingerprint"]);
    let files = tiled["files"].as_array().unwrap();
    assert!(files.len() == 9 && folder.files() == 9 && files[0] == "t_-1_-1.glb", "{files:?}");
    let buildings = files.iter().map(|file| {
        let nodes = folder.gltf(file.as_str().unwrap())["nodes"].take();
        nodes.as_array().unwrap().iter().filter(|node| node["extras"]["kind"] == "building").count()
    });
    assert_eq!(buildings.sum::<usize>(), whole["buildings"].as_array().unwrap().len());
    folder.fails("export --at 0,0 --radius 3000 -o all.glb", 1, "--tile 500");
    folder.fails("export --at 0,0 --radius 30 --tile 1 -o all.glb", 1, "50 to 500");
}

#[test]
fn no_report_has_a_negative_zero() {
    let folder = Folder::with(&[("t.geojson", include_str!("format-1-release/town.geojson"))]);
    let building = folder.json("locate --near 100,100");
    let floor = folder.json(&format!("locate {}", building["children"][0].as_str().unwrap()));
    let room = floor["children"][0].as_str().unwrap();
    let stay = folder.json(&format!("route {room} {room}"));
    assert_eq!(stay["metres"].as_f64().map(f64::to_bits), Some(0));
    let town = "--footprints t.geojson --unit metres";
    for line in [
        format!("route {room} {room}"),
        format!("locate --at 1,1,-1 {town}"),
        format!("building {town}"),
        format!("export --at -0.1,-0.1 --radius 1 {town}"),
        "building --size 12x10 --floors 2".into(),
    ] {
        for json in ["", " --json"] {
            let (output, said) = folder.run(&format!("{line}{json}"));
            assert!(output.status.success(), "{line}: {said}");
            let text = String::from_utf8(output.stdout).unwrap();
            let mut numbers =
                text.split([' ', ',', ':', '[', ']', '}']).flat_map(str::parse::<f64>);
            assert!(
                numbers.all(|number| number != 0.0 || number.is_sign_positive()),
                "{line}: {text}"
            );
        }
    }
}

#[test]
fn a_report_lists_the_furniture_that_a_script_put_in_its_rooms() {
    let folder = Folder::with(&[
        ("s.toml", "[[scripts]]\nfile = 'a.rhai'\nkind = 'room'"),
        (
            "a.rhai",
            r#"fn generate(node) { node.prop("barrel", [node.width / 2, 0, node.depth / 2], 0) }"#,
        ),
    ]);
    for line in ["building --size 12x10 --floors 2", "export --seed 7 --at 2956,-23 --radius 1"] {
        let report = folder.json(&format!("{line} --style s.toml"));
        let [rooms, furniture] =
            ["rooms", "furniture"].map(|key| report["buildings"][0][key].as_array().unwrap());
        assert!(rooms.len() > 3 && furniture.len() == rooms.len(), "{line}");
        for (room, thing) in furniture.iter().enumerate() {
            assert!(thing["kind"] == "barrel" && thing["room"] == room, "{line}: {thing}");
            assert_eq!(thing["at"][1], rooms[room]["level"]);
        }
    }
}

#[test]
fn each_level_of_detail_adds_to_the_one_before() {
    let folder = Folder::with(&[]);
    let levels = ["ground", "shells", "rooms", "full"].map(|lod| {
        let report =
            folder.json(&format!("export --seed 7 --at 60,60 --radius 30 --lod {lod} -o a.glb"));
        let names = folder.gltf("a.glb")["meshes"].to_string();
        (
            report["triangles"].as_u64().unwrap(),
            report["buildings"].as_array().unwrap().len(),
            names.contains("bed"),
        )
    });
    assert!(levels.windows(2).all(|pair| pair[0].0 < pair[1].0), "{levels:?}");
    assert_eq!(
        levels.map(|level| (level.1 > 0, level.2)),
        [(false, false), (true, false), (true, false), (true, true)]
    );
    let one =
        |lod: &str| folder.json(&format!("building --size 12x9 --lod {lod}"))["triangles"].as_u64();
    assert!(one("shells") < one("rooms") && one("rooms") < one("full"));
    folder.fails("building --size 12x9 --lod ground", 2, "leaves out buildings");
}
