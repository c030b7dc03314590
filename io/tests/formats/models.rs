//! Users' models, in the forms that Blender and others export.

use burgage_core::{Model, Prop, glam::Vec3};
use burgage_generators::{Building, BuildingKind, Footprint};
use burgage_io::StyleFiles;
use serde_json::{Value, json};

/// A style in which every double bed is an upright square that faces +Z, as a strip unless `change`d.
fn style_with(
    corners: [[f32; 3]; 4],
    change: impl FnOnce(&mut Value),
) -> Result<StyleFiles, String> {
    let mut document = json!({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "materials": [{}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{"byteLength": 48}],
    });
    change(&mut document);
    let floats =
        Vec::from_iter(corners.as_flattened().iter().flat_map(|float| float.to_le_bytes()));
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let json = document.to_string().into_bytes().into();
    let file = gltf::Glb { header, json, bin: Some(floats.into()) };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.glb"), file.to_vec().unwrap()).unwrap();
    std::fs::write(folder.path().join("s.toml"), "[models]\ndouble-bed = 'm.glb'").unwrap();
    StyleFiles::read(folder.path().join("s.toml")).map_err(|error| error.to_string())
}

const STRIP: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];
const FAN: [[f32; 3]; 4] = [STRIP[0], STRIP[1], STRIP[3], STRIP[2]];

/// Which way along Z each triangle of the bed faces, by its winding and by its normal alike.
fn facings(files: &StyleFiles) -> Vec<f32> {
    let house = Building::new(Footprint::rectangle(11.0, 9.0).unwrap(), BuildingKind::House, 1);
    let built = house.with_style(files.style().clone()).plan().unwrap().build().unwrap();
    let mut models = built.props().iter().map(Prop::model);
    let bed = models.find(|model| model.name() == "double-bed").map(Model::mesh).unwrap();
    let facing = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|corner| Vec3::from(bed.positions()[corner as usize]));
        let facing = (b - a).cross(c - a).z.signum();
        assert_eq!(bed.normals()[corners[0] as usize][2], facing);
        facing
    };
    bed.indices().as_chunks().0.iter().map(facing).collect()
}

#[test]
fn strips_fans_and_double_sides_become_triangles() {
    let fan = style_with(FAN, |file| file["meshes"][0]["primitives"][0]["mode"] = 6.into());
    assert_eq!(facings(&fan.unwrap()), [1.0, 1.0]);
    assert_eq!(facings(&style_with(STRIP, |_| ()).unwrap()), [1.0, 1.0]);
    let both = style_with(STRIP, |file| file["materials"][0]["doubleSided"] = true.into()).unwrap();
    assert_eq!((facings(&both), both.warnings().len()), (vec![1.0, -1.0, 1.0, -1.0], 0));
}

#[test]
fn extensions_are_refused_only_if_they_change_the_shape_and_lost_textures_are_warned_of() {
    let textured = style_with(STRIP, |file| {
        file["extensionsRequired"] =
            json!(["KHR_texture_transform", "KHR_lights_punctual", "EXT_texture_webp"]);
        file["materials"][0]["pbrMetallicRoughness"] = json!({"baseColorTexture": {"index": 0}});
        file["images"] = json!([{"uri": "wood.webp"}]);
        file["textures"] = json!([{"extensions": {"EXT_texture_webp": {"source": 0}}}]);
    });
    assert!(
        matches!(textured.unwrap().warnings(), [only] if only.starts_with("m.glb: texture 0 is left out"))
    );
    let packed = style_with(STRIP, |file| {
        file["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])
    });
    assert!(packed.unwrap_err().contains("it needs KHR_draco_mesh_compression"));
}
