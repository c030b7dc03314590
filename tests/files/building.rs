use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Folder;

/// Houses of 8 by 9 m, 100 m apart, in metres, with these heights.
fn houses(heights: &[Value]) -> String {
    let feature = |(place, height): (usize, &Value)| {
        let ring = [[0, 0], [8, 0], [8, 9], [0, 9]].map(|[x, y]| [x + 100 * place, y]);
        let geometry = json!({"type": "Polygon", "coordinates": [ring]});
        json!({"type": "Feature", "id": format!("way/{place}"), "properties": {"height": height}, "geometry": geometry})
    };
    json!({"type": "FeatureCollection", "features": heights.iter().enumerate().map(feature).collect::<Vec<_>>()}).to_string()
}

#[test]
fn a_rectangle_gives_a_model_a_report_and_plans_that_agree() {
    let folder = Folder::with(&[]);
    let report =
        folder.json("building --size 18x12 --floors 2 --kind Flats -o b.glb --plans plans");
    let building = &report["buildings"][0];
    assert_eq!(building["outline"], json!([[0.0, 0.0], [18.0, 0.0], [18.0, 12.0], [0.0, 12.0]]));
    assert_eq!((&building["kind"], &building["floors"]), (&json!("flats"), &json!(2)));
    let rooms = building["rooms"].as_array().unwrap();
    let storeys = BTreeSet::from_iter(rooms.iter().map(|room| room["storey"].as_i64()));
    assert_eq!(std::fs::read_dir(folder.path("plans")).unwrap().count(), storeys.len());

    let gltf = folder.gltf("b.glb");
    let whole = gltf["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|node| node["name"] == building["node"])
        .unwrap();
    let under = |node: &Value| {
        let numbers = node["children"].as_array().cloned().unwrap_or_default();
        Vec::from_iter(numbers.iter().map(|it| &gltf["nodes"][it.as_u64().unwrap() as usize]))
    };
    let floors = under(whole);
    assert_eq!(floors.len(), storeys.len() + 1);
    let place = |node: &Value, axis: usize| {
        [node, floors[0], whole]
            .iter()
            .map(|it| it["translation"][axis].as_f64().unwrap())
            .sum::<f64>()
    };
    let children = Vec::from_iter(floors.iter().flat_map(|floor| under(floor)));
    let leaves =
        building["doors"].as_array().unwrap().iter().filter(|door| !door["opens_by"].is_null());
    for door in leaves {
        let on_hinge = |node: &Value| {
            [0, 1]
                .iter()
                .all(|&i| (place(node, 2 * i) - door["hinge"][i].as_f64().unwrap()).abs() < 0.3)
        };
        let is_leaf = |node: &&Value| {
            node["name"].as_str().unwrap().starts_with("door-")
                && node["extras"]["room"] == door["rooms"][1]
                && node["extras"]["id"] == door["id"]
        };
        assert!(children.iter().copied().filter(is_leaf).any(on_hinge), "{door}");
    }
    let beds =
        children.iter().filter(|node| node["name"] == "double-bed" || node["name"] == "king-bed");
    let rooms: Vec<_> = beds
        .map(|bed| &building["rooms"][bed["extras"]["room"].as_u64().unwrap() as usize]["kind"])
        .collect();
    assert!(
        !rooms.is_empty() && rooms.iter().all(|kind| *kind == "bedroom" || *kind == "studio"),
        "{rooms:?}"
    );
}

#[test]
fn heights_with_units_are_honoured_and_bad_ones_are_named() {
    let heights = [
        json!(22),
        json!("22"),
        json!("22 m"),
        json!("72'"),
        json!("0"),
        json!("-5"),
        json!("tall"),
    ];
    let folder = Folder::with(&[
        ("h.geojson", &houses(&heights)),
        ("none.geojson", &houses(&[const { Value::Null }; 7])),
    ]);
    let (output, said) =
        folder.run("building --footprints h.geojson --unit metres --json --threads 1");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let height =
        |report: &Value, index: usize| report["buildings"][index]["height"].as_f64().unwrap();
    for (index, metres) in [22.0, 22.0, 22.0, 21.95].into_iter().enumerate() {
        assert!(
            (height(&report, index) - metres).abs() < 0.01,
            "{index}: {}",
            height(&report, index)
        );
    }
    let untagged = folder.json("building --footprints none.geojson --unit metres");
    for index in 4..7 {
        assert_eq!(height(&report, index), height(&untagged, index));
        assert!(said.contains(&format!("warning: way/{index}: height")), "{said}");
    }
    assert_eq!(
        folder.json("building --footprints h.geojson --unit metres --threads 3")["fingerprint"],
        report["fingerprint"]
    );
}

#[test]
fn a_save_carries_its_town() {
    let hole = r#"[{"op": "cut", "sphere": {"radius": 1}, "at": [0, 2, -4]}]"#;
    let folder = Folder::with(&[("t.geojson", &houses(&[json!(6)])), ("hole.json", hole)]);
    let whole = folder.json("export --footprints t.geojson --unit metres --at 4,-4 --radius 1");
    assert_eq!(whole["buildings"][0]["id"], "way/0");
    folder.json("edit hole.json --footprints t.geojson --unit metres --save s");
    std::fs::remove_file(folder.path("t.geojson")).unwrap();
    assert_ne!(
        folder.json("export --save s --at 4,-4 --radius 1")["fingerprint"],
        whole["fingerprint"]
    );
    folder.json("undo --save s");
    assert_eq!(
        folder.json("export --save s --at 4,-4 --radius 1")["fingerprint"],
        whole["fingerprint"]
    );
}

#[test]
fn bad_usage_and_bad_input_are_told_apart() {
    let folder = Folder::with(&[("t.geojson", &houses(&[json!(6)]))]);
    folder.fails("building", 2, "--size");
    folder.fails("building --size 24 -o b.glb", 2, "24x14");
    folder.fails("building --size 9x9 --kind flat", 2, "flats");
    folder.fails("building --size -9x9 -o b.glb", 1, "more than 0");
    folder.fails("building --size 9x9 --floors 101 -o b.glb", 1, "1 to 100");
    folder.fails("building --footprints t.geojson -o b.glb", 1, "--unit");
    folder.fails("building --footprints t.geojson --unit metres -o t.geojson", 2, "would replace");
}

#[test]
fn no_plan_or_tile_of_an_earlier_run_is_left_and_other_files_are() {
    let note = "mine ".repeat(50);
    let folder = Folder::with(&[("building-0-floor-9.svg", &note), ("t_7_7.glb", &note)]);
    folder.json("building --size 18x12 --floors 4 --plans .");
    for copy in ["building-3-floor-0.svg", "building-0-floor-3 (kept).svg"] {
        std::fs::copy(folder.path("building-0-floor-0.svg"), folder.path(copy)).unwrap();
    }
    assert!(folder.path("building-0-basement.svg").exists());
    folder.json("building --size 6x8 --floors 2 --plans .");
    for line in ["60 --tile 50 -o t.glb", "9 -o t_1_1_old.glb", "9 --tile 50 -o t.glb"] {
        folder.json(&format!("export --world empty --at 0,0 --radius {line}"));
    }
    let files = std::fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    let plans = ["0", "1", "3 (kept)", "9"].map(|floor| format!("building-0-floor-{floor}.svg"));
    let tiles = ["t_0_0.glb", "t_1_1_old.glb", "t_7_7.glb"].map(String::from);
    assert_eq!(
        BTreeSet::from_iter(files),
        plans.into_iter().chain(tiles).map(Into::into).collect()
    );
}

#[test]
fn the_name_of_another_format_is_refused() {
    let folder = Folder::with(&[("none.json", "[]")]);
    for line in
        ["building --size 9x9 -o x.obj", "export --radius 9 -o x.usd", "edit none.json -o x.gltf"]
    {
        folder.fails(line, 2, "only .glb");
    }
    folder.fails("shot -o x.obj", 2, "only .png");
}

#[test]
fn a_save_opens_although_all_its_footprints_are_skipped_now() {
    let folder = Folder::with(&[]);
    let garage = houses(&[json!(6)]).replace(r#""height":6"#, r#""location":"underground""#);
    let file = burgage::io::SaveFile::open(folder.path("s")).unwrap();
    let mut save = file.load("footprints", 0, burgage::EmptyWorld).unwrap();
    save.put("burgage.footprints", format!("{}\n{garage}", json!({"unit": "Metres"})).into_bytes());
    save.write(&burgage::EditLog::new()).unwrap();
    assert_eq!(folder.json("export --save s --at 4,-4 --radius 1")["buildings"], json!([]));
}

#[test]
fn the_name_says_the_format_and_maps_replace_those_of_a_taller_building() {
    let folder = Folder::with(&[]);
    let starts = [("xml", "<mujoco"), ("usda", "#usda"), ("USDC", "PXR-USDC"), ("usdz", "PK")];
    for (floors, (ending, start)) in [4, 3, 2, 1].into_iter().zip(starts) {
        let size = format!("--size 12x9 --basement false --floors {floors} --lod rooms");
        folder.json(&format!("building {size} -o a.{ending} --maps maps"));
        let bytes = std::fs::read(folder.path(&format!("a.{ending}"))).unwrap();
        assert!(bytes.starts_with(start.as_bytes()), "{ending}");
        assert_eq!(std::fs::read_dir(folder.path("maps")).unwrap().count(), 2 * floors);
    }
    folder.fails("building --size 9x9 -o b.xml --compress", 2, "only with .glb");
    folder.fails("building --size 9x9 -o b.xml --only-floor 7", 1, "no floor 7");
    folder.fails("export --radius 9 -o b.usda --tile 50", 2, "only with .glb");
}
