//! Floors, hulls and compression, each held against the meshes that they come from.

use burgage_core::{Hull, Piece, Realised, Snapshot, glam::*};
use burgage_generators::{Building, BuildingKind, City, Footprint};
use burgage_io::{
    Export, ExportError, Format, Lod, MadeBuilding, Merge, Scanner, SceneNode, SceneWriter, Sight,
};
use serde_json::Value;

/// Turned, so that chunks cut it askew, and far out.
fn flats(lod: Lod) -> MadeBuilding {
    let corners =
        [(0.0, 0.0), (16.0, 12.0), (8.8, 21.6), (-7.2, 9.6)].map(|it| DVec2::from(it) + 1e9);
    let building =
        Building::new(Footprint::new(corners.into(), Vec::new()).unwrap(), BuildingKind::Flats, 5);
    MadeBuilding::new(&building.with_floors(3).with_basement(false), lod).unwrap()
}

fn glb(made: &MadeBuilding, merge: Merge, compressed: bool) -> (Value, Vec<u8>) {
    let (mut export, mut writer) = (
        Export::new(dvec3(1e9, 0.0, 1e9)).with_merge(merge),
        SceneWriter::new(Vec::new(), Format::Glb),
    );
    writer.set_compressed(compressed);
    export.replace_writer(Some(writer));
    export.add_building("flats", made).unwrap();
    let bytes = export.replace_writer(None).unwrap().into_inner().unwrap();
    let length = u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    (serde_json::from_slice(&bytes[20..20 + length]).unwrap(), bytes[28 + length..].into())
}

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap_or(0) as usize
}

/// The items of an accessor, as bytes, unpacked by meshoptimizer's own decoder.
fn items((json, binary): &(Value, Vec<u8>), accessor: &Value) -> Vec<Vec<u8>> {
    fn vertices<const N: usize>(packed: &[u8], count: usize, is_filtered: bool) -> Vec<u8>
    where
        [u32; N]: Default,
    {
        let mut words = meshopt::decode_vertex_buffer::<[u32; N]>(packed, count).unwrap();
        if is_filtered {
            meshopt::decode_filter_exp(&mut words);
        }
        words.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect()
    }
    let accessor = &json["accessors"][whole(accessor)];
    let (view, count) =
        (&json["bufferViews"][whole(&accessor["bufferView"])], whole(&accessor["count"]));
    let how = &view["extensions"]["EXT_meshopt_compression"];
    let stored = if how.is_null() { view } else { how };
    let (bytes, is_filtered) = (
        &binary[whole(&stored["byteOffset"])..][..whole(&stored["byteLength"])],
        !how["filter"].is_null(),
    );
    let (stride, all) = (whole(&how["byteStride"]), whole(&how["count"]));
    let bytes = match stride {
        0 => bytes.into(),
        2 => meshopt::decode_index_buffer::<u16>(bytes, all)
            .unwrap()
            .iter()
            .flat_map(|it| it.to_le_bytes())
            .collect(),
        12 => vertices::<3>(bytes, all, is_filtered),
        20 => vertices::<5>(bytes, all, is_filtered),
        _ => vertices::<8>(bytes, all, is_filtered),
    };
    let stride = if how.is_null() { bytes.len() / count } else { stride };
    bytes[whole(&accessor["byteOffset"])..].chunks(stride).take(count).map(Vec::from).collect()
}

/// The triangles of a node's own mesh, stretched as each of its instances is.
fn triangles(file: &(Value, Vec<u8>), node: &Value) -> Vec<[Vec3; 3]> {
    let vector = |bytes: &Vec<u8>| {
        Vec3::from_array(
            [0, 4, 8].map(|at| f32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())),
        )
    };
    let scales = match node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"].get("SCALE") {
        Some(accessor) => items(file, accessor).iter().map(vector).collect(),
        None => vec![serde_json::from_value(node["scale"].clone()).unwrap_or(Vec3::ONE)],
    };
    let mut all = Vec::new();
    for primitive in node
        .get("mesh")
        .iter()
        .flat_map(|it| file.0["meshes"][whole(it)]["primitives"].as_array().unwrap())
    {
        let points =
            Vec::from_iter(items(file, &primitive["attributes"]["POSITION"]).iter().map(vector));
        let corners = Vec::from_iter(
            items(file, &primitive["indices"])
                .iter()
                .map(|it| points[usize::from(u16::from_le_bytes([it[0], it[1]]))]),
        );
        for scale in &scales {
            all.extend(corners.as_chunks::<3>().0.iter().map(|it| it.map(|corner| corner * scale)));
        }
    }
    all
}

fn area(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> f64 {
    triangles.into_iter().map(|[a, b, c]| f64::from((b - a).cross(c - a).length()) / 2.0).sum()
}

fn solid_triangles(piece: &Piece) -> impl Iterator<Item = [Vec3; 3]> {
    let corners = piece.mesh().indices().as_chunks::<3>().0.iter();
    corners.map(|it| it.map(|corner| piece.mesh().positions()[corner as usize].into()))
}

#[test]
fn floors_share_the_solid_with_nothing_lost_and_each_keeps_to_its_height() {
    let made = flats(Lod::Full);
    let file = glb(&made, Merge::Nothing, false);
    let nodes = file.0["nodes"].as_array().unwrap().iter();
    let floors = Vec::from_iter(
        nodes.filter(|it| ["floor", "roof"].contains(&it["extras"]["kind"].as_str().unwrap())),
    );
    let shared = area(floors.iter().flat_map(|floor| triangles(&file, floor)));
    assert!(
        (shared - area(made.pieces().iter().flat_map(solid_triangles))).abs() < 0.01,
        "{shared}"
    );
    let heights = triangles(&file, floors[1]).into_iter().flatten().map(|corner| corner.y);
    let (least, most) = heights.fold((0.0f32, 0.0f32), |(a, b), y| (a.min(y), b.max(y)));
    assert!(
        floors.len() == 4 && (-0.5..-0.1).contains(&least) && (2.2..3.2).contains(&most),
        "{least} {most}"
    );
}

#[test]
fn merging_and_compressing_keep_all_that_is_drawn() {
    let made = flats(Lod::Full);
    let [plain, merged, packed] =
        [(Merge::Nothing, false), (Merge::Things, false), (Merge::Things, true)].map(
            |(merge, compressed)| {
                let file = glb(&made, merge, compressed);
                let nodes = file.0["nodes"].as_array().unwrap();
                let has_instances = file.0["extensionsRequired"].to_string().contains("instancing");
                assert_eq!(has_instances, compressed);
                (
                    area(nodes.iter().flat_map(|node| triangles(&file, node))),
                    nodes.len(),
                    file.1.len(),
                )
            },
        );
    assert!((merged.0 / plain.0 - 1.0).abs() < 1e-5 && (packed.0 / plain.0 - 1.0).abs() < 1e-3);
    assert!(4 * merged.1 < plain.1 && 2 * packed.2 < merged.2, "{plain:?} {merged:?} {packed:?}");
}

#[test]
fn hulls_have_the_volume_of_the_solid_and_are_mostly_boxes() {
    for lod in [Lod::Rooms, Lod::Full] {
        let made = flats(lod);
        let volume = made.pieces().iter().flat_map(|piece| {
            let shift = piece.origin() - dvec3(1e9, 0.0, 1e9);
            solid_triangles(piece).map(move |it| {
                DMat3::from_cols_array_2d(&it.map(|at| (at.as_dvec3() + shift).into()))
                    .determinant()
                    / 6.0
            })
        });
        let (volume, hulls) = (volume.sum::<f64>(), made.hulls().unwrap());
        let filled = hulls.iter().map(Hull::volume).sum::<f64>();
        assert!((filled / volume - 1.0).abs() < 2e-3, "{filled} of {volume}");
        let boxes = hulls.iter().filter_map(Hull::as_cuboid).count();
        assert!(2 * boxes > hulls.len(), "{boxes} of {}", hulls.len());
    }
}

#[test]
fn a_scanner_chunk_by_chunk_sees_what_a_sight_of_whole_structures_does() {
    let city = City::new(2);
    let eye = city.street_near(city.city_near(DVec2::ZERO)).0 + DVec3::Y * 1.5;
    let (world, mut pieces) = (Snapshot::new(city), Vec::new());
    let keep = |part: Realised| {
        pieces.extend_from_slice(part.pieces());
        Ok::<_, ExportError>(())
    };
    world.realise(|it| it.distance(eye) < 26.0, 2, keep).unwrap();
    let (sight, scanner, mut rng, mut hits) =
        (Sight::new(pieces, eye), Scanner::new(world), burgage_core::Rng::new(1), 0);
    for _ in 0..2000 {
        let way = DVec3::from([(); 3].map(|()| rng.range(-1.0, 1.0)));
        let [a, b] = [sight.distance(eye, way, 25.0), scanner.distance(eye, way, 25.0).unwrap()];
        assert!((a.unwrap_or(99.0) - b.unwrap_or(99.0)).abs() < 1e-4, "{way}: {a:?} and {b:?}");
        hits += usize::from(a.is_some());
    }
    assert!((1000..2000).contains(&hits), "{hits}");
}

#[test]
fn names_stay_text_in_every_format() {
    const NAME: &str = "9 \"><x/> \\ } @\n&";
    let made = flats(Lod::Shells);
    let [xml, _] = [Format::Mjcf, Format::Usdc].map(|format| {
        let mut writer = SceneWriter::new(Vec::new(), format);
        writer.set_copyright(NAME);
        for _ in 0..2 {
            let mut node = SceneNode::new(NAME, made.pieces()[0].origin()).with_extra(NAME, NAME);
            node.add_piece(&made.pieces()[0]);
            writer.add(node).unwrap();
        }
        writer.into_inner().unwrap()
    });
    let (mut reader, mut names) = (quick_xml::Reader::from_reader(&xml[..]), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Start(tag) => {
                names.extend(tag.try_get_attribute("name").unwrap().map(|it| it.value.len()))
            }
            quick_xml::events::Event::Eof => break,
            _ => {}
        }
    }
    assert!(names.len() == 2 && names[0] < names[1], "{names:?}");
}
