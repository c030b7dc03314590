//! The forms that maps arrive in, good and bad.

use std::{fs, io::Write};

use burgage_core::{Generator, Snapshot, glam::DVec2};
use burgage_io::{MapImporter, MapIndex};

use super::{
    fault, import, level,
    sketch::{Sketch, Tags, village},
};

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number > 0x7f {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    [bytes, vec![number as u8]].concat()
}

fn signed(number: i64) -> Vec<u8> {
    varint((number << 1 ^ number >> 63) as u64)
}

/// A field of a protocol buffer that has a length.
fn field(number: u64, bytes: &[u8]) -> Vec<u8> {
    [varint(number << 3 | 2), varint(bytes.len() as u64), bytes.into()].concat()
}

fn pbf(map: &Sketch, feature: &str) -> Vec<u8> {
    let mut strings = field(1, b"");
    let mut count = 0;
    let mut tagged = |tags: &Tags| {
        strings.extend(
            tags.iter()
                .flat_map(|(k, v)| [field(1, k.as_bytes()), field(1, v.as_bytes())].concat()),
        );
        let ids = |first| {
            Vec::from_iter((0..tags.len() as u64).flat_map(|i| varint(count + first + 2 * i)))
        };
        let fields = [field(2, &ids(1)), field(3, &ids(2))].concat();
        count += 2 * tags.len() as u64;
        fields
    };
    let deltas = |ids: &[i64]| {
        Vec::from_iter(ids.iter().zip([&0].into_iter().chain(ids)).flat_map(|(a, b)| signed(a - b)))
    };
    let mut groups = [const { Vec::new() }; 2];
    for (([lon, lat], tags), id) in map.nodes.iter().zip(1..) {
        let node =
            [vec![8], signed(id), tagged(tags), vec![0x40], signed(*lat), vec![0x48], signed(*lon)];
        groups[0].extend(field(1, &node.concat()));
    }
    for ((nodes, tags), id) in map.ways.iter().zip(1..) {
        groups[1].extend(field(
            3,
            &[vec![8], varint(id), tagged(tags), field(8, &deltas(nodes))].concat(),
        ));
    }
    let blob = |sort: &str, block: Vec<u8>| {
        let blob = field(1, &block);
        let header = [field(1, sort.as_bytes()), vec![0x18], varint(blob.len() as u64)].concat();
        [(header.len() as u32).to_be_bytes().into(), header, blob].concat()
    };
    let data = [field(1, &strings), field(2, &groups[0]), field(2, &groups[1])].concat();
    [blob("OSMHeader", field(4, feature.as_bytes())), blob("OSMData", data)].concat()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(bytes).and_then(|()| packer.finish()).unwrap()
}

#[test]
fn every_form_of_a_map_gives_the_same_place() {
    let (map, xml) = (village(), village().xml());
    let [nodes, ways, _] = map.elements();
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), Default::default());
    bzip2.write_all(xml.as_bytes()).unwrap();
    let deleted = r#"<way id="99" action="delete"><nd ref="1"/><nd ref="7"/><tag k="highway" v="primary"/></way>"#;
    let forms = [
        pbf(&map, "OsmSchema-V0.6"),
        gzip(xml.as_bytes()),
        bzip2.finish().unwrap(),
        format!("\u{feff}{}", xml.replace('\n', "\r\n")).into(),
        format!("\u{feff}{xml}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        // Overpass's order, with a way repeated bare.
        format!(r#"<osm>{ways}{deleted}{nodes}<way id="1"><nd ref="1"/><nd ref="2"/></way></osm>"#)
            .into(),
    ];
    let clean = level(&map);
    assert_eq!((clean.report.buildings, clean.report.ways, clean.report.skipped.len()), (8, 3, 0));
    for (number, form) in forms.iter().enumerate() {
        assert_eq!(
            import(form, &[]).unwrap().city.version(),
            clean.city.version(),
            "form {number}"
        );
    }
    let negative =
        import(xml.replace(" id=\"", " id=\"-").replace("ref=\"", "ref=\"-").as_bytes(), &[])
            .unwrap();
    assert_eq!(negative.city.find("way/-4"), clean.city.find("way/4"));
}

#[test]
fn a_file_that_is_no_whole_map_is_named_for_what_it_is() {
    let (xml, pbf_bytes) = (village().xml(), pbf(&village(), "OsmSchema-V0.6"));
    let revised = r#"<osm><node id="1" version="1" lon="1" lat="1"/><node id="1" version="2" lon="1" lat="2"/></osm>"#;
    let cases: [(&[u8], &str); 12] = [
        (b"", "empty"),
        (&xml.as_bytes()[..xml.len() / 2], "cut short"),
        (&xml.as_bytes()[..xml.len() - 7], "cut short"),
        (&pbf_bytes[..pbf_bytes.len() - 9], "cut short"),
        (&gzip(xml.as_bytes())[..300], "cut short"),
        (&pbf(&village(), "HistoricalInformation"), "history file"),
        (revised.as_bytes(), "history file"),
        (b"<osmChange><create/></osmChange>", "change file"),
        (b"<osm><remark>runtime error: timeout</remark></osm>", "Overpass stopped early"),
        (b"<html><body>429</body></html>", "not OpenStreetMap"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not OpenStreetMap"),
        (b"{\"type\": \"FeatureCollection\"}", "--footprints"),
    ];
    for (bytes, words) in cases {
        let said = fault(bytes, &[]);
        assert!(said.contains(words) && said.contains("map: "), "{words}: {said}");
    }
}

#[test]
fn one_bad_feature_is_skipped_with_its_reason() {
    let mut map = village();
    let crossed = map
        .way(&[[0.0, 50.0], [10.0, 60.0], [10.0, 50.0], [0.0, 60.0], [0.0, 50.0]], "building=yes");
    let cut = map.rectangle([30.0, 50.0, 9.0, 9.0], "building=yes");
    let road = map.way(
        &[[-90.0, 90.0], [-50.0, 90.0], [0.0, 90.0], [50.0, 90.0], [90.0, 90.0]],
        "highway=primary",
    );
    [cut, road].into_iter().for_each(|way| map.ways[way as usize - 1].0[2] = 9999);
    let place = level(&map);
    let skipped = Vec::from_iter(place.report.skipped.iter().map(ToString::to_string));
    assert_eq!(
        skipped,
        [
            format!("way/{crossed}: edges 0 and 2 cross"),
            format!("way/{cut}: the extract's edge cuts it, or its outline is open"),
        ]
    );
    assert_eq!(place.report.buildings, 8);
    let finishes = [-70.0, 0.0, 70.0].map(|x| place.finish_under([x, 5.0, 90.0]).name());
    assert_eq!(finishes, ["asphalt", "grass", "asphalt"]);
}

#[test]
fn a_damaged_index_says_so() {
    let place = level(&village());
    let (bytes, copy) = (fs::read(&place.index).unwrap(), place.index.with_extension("copy"));
    fs::write(&copy, &bytes[..bytes.len() / 2]).unwrap();
    assert!(MapIndex::open(&copy).unwrap_err().to_string().contains("damaged or cut short"));

    fs::write(&copy, bytes).unwrap();
    let database = rusqlite::Connection::open(&copy).unwrap();
    database.execute("UPDATE sheets SET bytes = substr(bytes, 1, 40)", []).unwrap();
    let world = Snapshot::new(MapIndex::open(&copy).unwrap().city(0));
    let said = world.nodes_at([5.0, 1.0, 5.0].into()).unwrap_err().to_string();
    assert!(said.contains("the index is damaged"), "{said}");
}

#[test]
fn a_cached_index_serves_until_its_map_changes_on_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut map) = (folder.path().join("map.osm"), village());
    fs::write(&path, map.xml()).unwrap();
    let open = |cache: &str, threads| {
        let importer = MapImporter::new(&path).with_threads(threads);
        let (index, report) = importer.open_in(folder.path().join(cache), |_| {}).unwrap();
        assert!(index.anchor().distance(DVec2::new(11.5, 48.5)) < 1e-3);
        (index.city(0).version(), report.is_some())
    };
    let (version, _) = open("cache", 1);
    assert_eq!([open("cache", 1), open("other", 8)], [(version, false), (version, true)]);
    map.rectangle([60.0, 20.0, 9.0, 9.0], "building=yes");
    fs::write(&path, map.xml()).unwrap();
    assert!(matches!(open("cache", 1), (other, true) if other != version));
}
