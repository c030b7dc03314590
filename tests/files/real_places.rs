//! `import`, and the other subcommands on a map.

#[path = "../../io/tests/formats/places/sketch.rs"]
mod sketch;

use std::fs;

use serde_json::{Value, json};

use crate::Folder;

const VILLAGE: &str = "--map village.osm --elevation N48E011.hgt --anchor 11.5,48.5";
const CREDIT: &str = "© OpenStreetMap contributors";

fn folder() -> Folder {
    let cut = r#"[{"op": "cut", "box": {"min": [-24, 290, -9], "max": [-21, 303, -5]}}]"#;
    let folder = Folder::with(&[("village.osm", &sketch::village().xml()), ("cut.json", cut)]);
    fs::write(folder.path("N48E011.hgt"), sketch::hgt(sketch::hillside)).unwrap();
    folder
}

#[test]
fn an_index_gives_the_same_export_as_its_map_with_ids_names_and_credit() {
    let folder = folder();
    let report =
        folder.json("import village.osm --elevation N48E011.hgt --anchor 11.5,48.5 -o v.index");
    let counts =
        ["buildings", "ways", "skipped", "warnings", "anchor"].map(|key| report[key].clone());
    assert_eq!(counts, [json!(8), json!(3), json!([]), json!([]), json!([11.5, 48.5])]);

    let export = |from| folder.json(&format!("export {from} --at villa --radius 5 -o villa.glb"));
    let (of_index, of_map) = (export("--map v.index --threads 1"), export(VILLAGE));
    assert_eq!(of_index["fingerprint"], of_map["fingerprint"]);
    let villa = &of_map["buildings"][0];
    assert_eq!([&villa["id"], &villa["name"], &of_map["credit"]], ["way/10", "Villa", CREDIT]);
    assert_eq!(folder.gltf("villa.glb")["asset"]["copyright"], CREDIT);
    assert_eq!(folder.json("building --map v.index")["buildings"].as_array().unwrap().len(), 8);

    folder.fails(
        "export --map v.index --anchor 11,48 --radius 5",
        1,
        "import the map again with --anchor 11,48",
    );
    folder.fails("locate --map v.index Atlantis", 1, "nothing called `Atlantis`");
    folder.fails("export --at Villa --radius 5", 2, "needs --map");
    folder.fails("export --elevation N48E011.hgt --radius 5", 2, "go with --map or --footprints");
    folder.fails("import village.osm -o village.osm", 1, "one of the inputs");
    folder.fails("import cut.json -o cut.index", 1, "cut.json: it is not OpenStreetMap");
}

#[test]
fn names_serve_in_any_script_and_people_and_tours_use_the_streets() {
    let folder = folder();
    assert_eq!(folder.json(&format!("locate {VILLAGE} way/4"))["street_address"], "Hauptstraße 1");
    let route = folder.json(&format!("route {VILLAGE} 坂道 way/4"));
    let end = route["points"].as_array().unwrap().last().unwrap();
    let inside = folder.json(&format!(
        "locate {VILLAGE} --at {},{},{}",
        end[0],
        end[1].as_f64().unwrap() + 1.0,
        end[2]
    ));
    assert!(inside["kind"] == "room" && (60.0..200.0).contains(&route["metres"].as_f64().unwrap()));

    let tour = folder.json(&format!("tour {VILLAGE} --at Eck --speed max --distance 200"));
    assert_eq!((&tour["holes"], &tour["metres"]), (&json!(0), &json!(200.0)));
    let simulate =
        |threads| folder.json(&format!("simulate {VILLAGE} --ticks 120 --threads {threads}"));
    assert_eq!(simulate(1)["fingerprint"], simulate(4)["fingerprint"]);
}

#[test]
fn a_save_finds_its_map_and_says_when_that_is_missing_or_changed() {
    let folder = folder();
    let export = "export --save s --at way/4 --radius 2";
    let before =
        folder.json(&format!("export {VILLAGE} --at way/4 --radius 2"))["fingerprint"].clone();
    folder.json(&format!("edit cut.json {VILLAGE} --save s"));
    let (edited, bytes) =
        (folder.json(export)["fingerprint"].clone(), fs::read(folder.path("s")).unwrap());
    assert_ne!(edited, before);

    fs::rename(folder.path("village.osm"), folder.path("moved.osm")).unwrap();
    folder.fails(
        "edit cut.json --save s",
        1,
        "village.osm: the save was made with this, which is missing",
    );
    assert_eq!(folder.json(&format!("{export} --map moved.osm"))["fingerprint"], edited);

    let mut changed = sketch::village();
    changed.ways[3].1.clear();
    fs::write(folder.path("village.osm"), changed.xml()).unwrap();
    folder.fails("edit cut.json --save s", 1, "has changed since the save was made");
    assert_eq!(fs::read(folder.path("s")).unwrap(), bytes);
    let (output, said) =
        folder.run("export --save s --map village.osm --at -22,-12 --radius 1 --json");
    let kept: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(said.contains("has changed") && kept["buildings"][0]["floors"] == 2, "{said}");
}

#[test]
fn footprints_stand_on_a_raster() {
    let folder = folder();
    let square = |north: f64| {
        let ring = [[0.0, 0.0], [2e-4, 0.0], [2e-4, 1e-4], [0.0, 1e-4]]
            .map(|[x, y]| [11.5 + x, 48.5 + north + y]);
        json!({"type": "Polygon", "coordinates": [ring]})
    };
    fs::write(folder.path("f.geojson"), json!([square(0.0), square(5e-4)]).to_string()).unwrap();
    let report = folder.json("export --footprints f.geojson --elevation N48E011.hgt --anchor 11.5,48.5 --at 0,-30 --radius 60");
    let mut grounds = [0, 1].map(|index| report["buildings"][index]["ground"].as_f64().unwrap());
    grounds.sort_by(f64::total_cmp);
    assert!((grounds[0] - 302.0).abs() < 3.5 && (grounds[1] - 313.0).abs() < 3.5, "{grounds:?}");
}
