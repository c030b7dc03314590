//! A textured model, from its glTF file into batches, saves, rooms and exports.

use std::{collections::BTreeSet, fs, path::Path};

use burgage_core::{Batch, EditLog, EmptyWorld, Frame, Model, Prop, Snapshot, Step, glam::DVec3};
use burgage_generators::{Building, BuildingKind, Footprint};
use burgage_io::{
    GlbNode, GlbWriter, StyleFiles, decode_log, encode_log, parse_batch, read_batch, read_model,
};
use serde_json::json;
use tempfile::TempDir;

const PIXELS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];

/// An upright square, as separate files whose names need escaping.
fn folder_with_flag() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let corners = [0f32, 0., 0., 1., 0., 0., 0., 1., 0.2, 1., 1., 0.2];
    let floats = corners.into_iter().chain([0., 1., 1., 1., 0., 0., 1., 0.]);
    let document = json!({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "my%20flag.png"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0.2]},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 80}], "buffers": [{"byteLength": 80, "uri": "flag.bin"}],
    });
    let at = |name| folder.path().join(name);
    fs::write(at("flag.gltf"), document.to_string()).unwrap();
    fs::write(at("flag.bin"), Vec::from_iter(floats.flat_map(f32::to_le_bytes))).unwrap();
    image::save_buffer(at("my flag.png"), PIXELS.as_flattened(), 2, 2, image::ColorType::Rgb8)
        .unwrap();
    folder
}

fn assert_is_flag(model: &Model) {
    let [skin] = model.skins() else { panic!("{model:?} has not one skin") };
    assert_eq!((skin.pixels(), skin.triangles()), (&PIXELS[..], 0..2));
    let uvs = BTreeSet::from_iter(model.mesh().uvs().iter().map(|uv| uv.map(|it| it as u8)));
    assert_eq!(uvs.len(), 4);
}

fn placed(batch: &Batch) -> Vec<Model> {
    let model = |step: &Step| match step {
        Step::PlaceProp(prop) => prop.model().clone(),
        other => panic!("{other:?}"),
    };
    batch.steps().iter().map(model).collect()
}

fn write(folder: &TempDir, name: &str, text: &str) -> impl AsRef<Path> + use<> {
    fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name)
}

#[test]
fn a_texture_survives_an_export_and_a_missing_one_is_named() {
    let folder = folder_with_flag();
    let [flag, export] = ["flag.gltf", "out.glb"].map(|name| folder.path().join(name));
    let model = read_model(&flag).unwrap();
    assert_is_flag(&model);
    let (mut writer, prop) = (GlbWriter::create(&export).unwrap(), Prop::new(&model, Frame::WORLD));
    let mut node = GlbNode::new("flag", DVec3::ZERO);
    node.add_prop(&prop, Default::default());
    writer.add(node).unwrap();
    writer.finish().unwrap();
    assert_is_flag(&read_model(export).unwrap());

    fs::remove_file(folder.path().join("my flag.png")).unwrap();
    let error = read_model(flag).unwrap_err().to_string();
    assert!(error.contains("flag.gltf: texture 0") && error.contains("flag.png"), "{error}");
}

#[test]
fn a_batch_places_it_and_a_save_keeps_textures_joints_and_masses() {
    let folder = folder_with_flag();
    let text = r#"{"edits": [{"op": "place", "prop": 1, "model": "flag.gltf"},
        {"op": "place", "prop": 2, "model": "fridge"},
        {"op": "place", "prop": 3, "model": "fridge", "open": 1}]}"#;
    let batch = read_batch(write(&folder, "b.json", text)).unwrap();
    let [flag, shut, open] = &placed(&batch)[..] else { panic!("not three props") };
    assert_is_flag(flag);
    assert!(open.bounds().max.z > shut.bounds().max.z + 0.3);
    // Text that came from no file may not name files.
    assert!(parse_batch(text).unwrap_err().to_string().contains("flag.gltf"));

    let mut log = EditLog::new();
    log.commit(Snapshot::new(EmptyWorld).check(&batch).unwrap());
    let (world, mut kept) = (Snapshot::new(EmptyWorld), Vec::new());
    let world = world.with_log(decode_log(&encode_log(&log).unwrap()).unwrap());
    let sink = |part: burgage_core::Realised| {
        let props = part.pieces().iter().flat_map(|piece| piece.props());
        kept.extend(props.map(|prop| prop.model().id()));
        Ok::<_, burgage_core::QueryError>(())
    };
    world.realise(|_| true, 1, sink).unwrap();
    assert_eq!(BTreeSet::from_iter(kept), [flag, shut, open].map(Model::id).into());
}

#[test]
fn a_furnishing_rule_names_it() {
    let folder = folder_with_flag();
    let text = "models.flag = 'flag.gltf'\nfurnishing.rooms.bedroom.rules = [{ put = ['flag'] }]";
    let files = StyleFiles::read(write(&folder, "s.toml", text)).unwrap();
    let house = Building::new(Footprint::rectangle(11.0, 9.0).unwrap(), BuildingKind::House, 1);
    let plan = house.with_style(files.style().clone()).plan().unwrap();
    let mut pieces = plan.rooms().iter().flat_map(|room| room.furniture());
    assert_is_flag(pieces.find(|piece| piece.name() == "flag").unwrap().model());
}
