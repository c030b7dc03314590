//! The forms in which footprint files arrive, and how each is read.

use std::io::Write;

use burgage_core::glam::DVec2;
use burgage_generators::{BuildingKind, MappedBuilding, RoofShape};
use burgage_io::{FootprintFile, FootprintReader, LengthUnit, decode_text};
use proptest::prelude::*;
use serde_json::{Value, json};

/// 20 m east by 10 m north from 8.71 E, 49.41 N. This and the projected rings are from PROJ.
const RING: [[f64; 2]; 4] =
    [[8.71, 49.41], [8.710275599, 49.41], [8.710275599, 49.410089913], [8.71, 49.410089914]];

fn polygon(ring: &[[f64; 2]]) -> Value {
    json!({"type": "Polygon", "coordinates": [([ring, &ring[..1]].concat())]})
}

fn feature(geometry: Value, properties: Value) -> Value {
    json!({"type": "Feature", "geometry": geometry, "properties": properties})
}

fn house(properties: Value) -> Value {
    feature(polygon(&RING), properties)
}

/// The ring, `place` plots to the east.
fn plot(place: u32) -> Value {
    polygon(&RING.map(|[x, y]| [x + f64::from(place) * 1e-3, y]))
}

fn collection(features: &[Value]) -> Value {
    json!({"type": "FeatureCollection", "features": features})
}

fn read(text: impl ToString) -> FootprintFile {
    FootprintReader::new().parse(&text.to_string()).unwrap()
}

fn stop(text: impl ToString) -> String {
    FootprintReader::new().parse(&text.to_string()).unwrap_err().to_string()
}

fn tagged(properties: Value) -> (MappedBuilding, Vec<String>) {
    let mut file = read(house(properties));
    (file.buildings.remove(0), file.warnings.iter().map(ToString::to_string).collect())
}

/// The reason for which a feature is skipped, while a good one beside it is built.
fn skipped(bad: impl ToString) -> String {
    let (good, bad) = (house(json!({"building": "yes"})), bad.to_string());
    let file = read(format!(r#"{{"type": "FeatureCollection", "features": [{good}, {bad}]}}"#));
    assert_eq!((file.buildings.len(), file.skipped.len()), (1, 1), "{bad}");
    file.skipped[0].to_string()
}

fn areas(file: &FootprintFile) -> Vec<f64> {
    file.buildings.iter().map(|one| (one.footprint().area() * 10.0).round() / 10.0).collect()
}

fn assert_is_the_ring(file: &FootprintFile) {
    let expected = [(0.0, 0.0), (20.0, 0.0), (20.0, -10.0), (0.0, -10.0)].map(DVec2::from);
    let outline = file.buildings[0].footprint().outline();
    assert_eq!(outline.len(), 4);
    assert!(outline.iter().zip(expected).all(|(a, b)| a.distance(b) < 0.003), "{outline:?}");
}

#[test]
fn degrees_become_true_metres_with_north_as_minus_z() {
    let anchored = |anchor| {
        FootprintReader::new().with_anchor(DVec2::from(anchor)).parse(&polygon(&RING).to_string())
    };
    assert_is_the_ring(&anchored(RING[0]).unwrap());
    let ten_km_east = anchored([8.847799143387054, 49.40991789264508]).unwrap();
    assert!((ten_km_east.buildings[0].footprint().outline()[0].length() - 1e4).abs() < 0.01);
    assert!(anchored([49.0, 120.0]).unwrap_err().to_string().contains("anchor"));
    assert!(read(polygon(&RING)).buildings[0].footprint().outline()[0].length() < 12.0);
}

#[test]
fn collections_features_and_bare_geometries_are_all_read() {
    let mut unknown_members = collection(&[house(Value::Null)]);
    unknown_members["generator"] = json!({"name": "x"});
    for form in [unknown_members, house(json!({})), polygon(&RING), json!([house(json!({}))])] {
        assert_eq!(areas(&read(form)), [200.0]);
    }
}

#[test]
fn each_polygon_of_a_feature_is_a_footprint_with_its_tags() {
    let rings = [1, 2].map(|place| plot(place)["coordinates"].take());
    let multi = json!({"type": "MultiPolygon", "coordinates": rings});
    let inner = json!({"type": "GeometryCollection", "geometries": [multi, {"type": "Point", "coordinates": RING[0]}]});
    let outer = json!({"type": "GeometryCollection", "geometries": [inner, polygon(&RING)]});
    let file = read(feature(outer, json!({"building:levels": "4"})));
    assert_eq!(areas(&file), [200.0; 3]);
    assert!(file.buildings.iter().all(|one| one.floors() == Some(4)));
    assert_ne!(file.buildings[0].seed(), file.buildings[1].seed());
}

#[test]
fn features_without_an_area_are_skipped_with_the_reason() {
    let [a, b, c, d] = RING;
    let building = |geometry| feature(geometry, json!({"building": "yes"}));
    for (geometry, reason) in [
        (Value::Null, "no geometry"),
        (json!({"type": "Polygon", "coordinates": []}), "empty"),
        (json!({"type": "MultiPolygon", "coordinates": [[[]]]}), "empty"),
        (json!({"type": "Polygon", "coordinates": RING}), "list belongs"),
        (json!({"type": "Point", "coordinates": a}), "Point"),
        (json!({"type": "LineString", "coordinates": [a, b, c, d, a]}), "LineString"),
        (polygon(&[a, b, b, a]), "3 distinct"),
        (polygon(&[a, b, [8.7101, 49.41]]), "m²"),
        (polygon(&[a, c, b, d]), "cross"),
        (polygon(&[a, b, [8.75, 49.45]]), "limit"),
        (
            polygon(&[[0.0, 0.0], [1e-4, 0.0], [0.0, 1e-4]].map(|[x, y]| [x + 100.0, y + 60.0])),
            "km from",
        ),
    ] {
        let said = skipped(building(geometry));
        assert!(said.starts_with("feature-1: ") && said.contains(reason), "{said}");
    }
    assert!(
        skipped(building(polygon(&RING)).to_string().replace("49.410089913", "NaN"))
            .contains("NaN")
    );
    assert!(stop(building(Value::Null)).contains("no footprint is left"));
    assert!(stop(collection(&[])).contains("no features"));
}

#[test]
fn elevations_windings_open_rings_and_repeats_make_no_difference() {
    let [a, b, c, d] = RING;
    let high = RING.map(|[x, y]| [x, y, 114.0]);
    for ring in
        [json!(high), json!([d, c, b, a, d]), json!([a, b, c, d]), json!([a, a, b, b, c, d, a, a])]
    {
        let file = read(json!({"type": "Polygon", "coordinates": [ring]}));
        assert_eq!((areas(&file), file.buildings[0].height()), (vec![200.0], None));
    }
    let mut hole = RING
        .map(|corner| DVec2::from(corner).lerp(DVec2::from(a).midpoint(c.into()), 0.5).to_array());
    for _ in 0..2 {
        assert_eq!(areas(&read(json!({"type": "Polygon", "coordinates": [RING, hole]}))), [150.0]);
        hole.reverse();
    }
}

#[test]
fn the_antimeridian_is_no_seam() {
    let strip = |west, east| [[west, -16.8], [east, -16.8], [east, -16.7999], [west, -16.7999]];
    let cut = json!({"type": "MultiPolygon", "coordinates": [[strip(179.9999, 180.0)], [strip(-180.0, -179.9999)]]});
    for form in [cut, polygon(&strip(179.9999, -179.9999)), polygon(&strip(179.9999, 180.0001))] {
        assert_eq!(areas(&read(form)), [235.9]);
    }
}

#[test]
fn polygons_that_are_not_buildings_are_skipped_only_beside_some_that_are() {
    for tags in [json!({"landuse": "grass"}), json!({"building": "no"})] {
        assert!(skipped(house(tags)).contains("not tagged as a building"));
    }
    assert_eq!(
        read(collection(&[house(json!({"landuse": "grass"})), feature(plot(1), Value::Null)]))
            .buildings
            .len(),
        2
    );
}

#[test]
fn a_part_joins_the_building_that_it_lies_in() {
    for tags in [json!({"building:part": "yes"}), json!({"building_id": "08b1"})] {
        let file = read(collection(&[house(json!({"building": "yes"})), house(tags)]));
        assert_eq!((file.buildings.len(), file.skipped.len()), (1, 0));
    }
}

#[test]
fn sequences_of_texts_are_read_and_a_cut_one_stops() {
    let (one, two) =
        (house(json!({})), collection(&[1, 2].map(|place| feature(plot(place), json!({})))));
    for lead in ["", "\x1e"] {
        let text = format!("{lead}{one}\n\n{lead}{two}\n{lead}{}\n", plot(3));
        assert_eq!(read(&text).buildings.len(), 4);
        assert_eq!(stop(&text[..text.len() - 20]), "the file is cut off at line 4");
    }
}

#[test]
fn microsofts_packed_lines_are_read() {
    let lines = [(0, -1.0), (1, 9.5)].map(|(place, height)| {
        feature(plot(place), json!({"height": height, "confidence": -1})).to_string()
    });
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(lines.join("\r\n").as_bytes()).unwrap();
    let file = read(decode_text(packer.finish().unwrap()).unwrap());
    assert_eq!(
        file.buildings.iter().map(MappedBuilding::height).collect::<Vec<_>>(),
        [None, Some(9.5)]
    );
    assert_eq!(file.warnings, []);
}

fn with_crs(name: &str, ring: &[[f64; 2]]) -> String {
    let (feature, crs) = (
        feature(polygon(ring), Value::Null),
        json!({"type": "name", "properties": {"name": name}}),
    );
    format!(r#"{{"type": "FeatureCollection", "features": [{feature}], "crs": {crs}}}"#)
}

#[test]
fn known_systems_give_the_same_metres() {
    let utm = [
        [478963.332, 5473075.59],
        [478983.323, 5473075.514],
        [478983.362, 5473085.51],
        [478963.37, 5473085.586],
    ];
    let etrs = [
        [710353.121, 5477079.322],
        [710373.109, 5477080.091],
        [710372.724, 5477090.085],
        [710352.736, 5477089.316],
    ];
    let south = [
        [333510.65, 6250800.241],
        [333530.646, 6250800.591],
        [333530.471, 6250810.589],
        [333510.475, 6250810.239],
    ];
    let web = [
        [969592.765, 6344718.336],
        [969623.444, 6344718.336],
        [969623.444, 6344733.719],
        [969592.765, 6344733.719],
    ];
    let feet = [
        [1011962.688, 207801.39],
        [1012028.304, 207801.465],
        [1012028.267, 207834.274],
        [1011962.65, 207834.199],
    ];
    for (name, ring, anchor) in [
        ("urn:ogc:def:crs:OGC:1.3:CRS84", RING, RING[0]),
        ("EPSG:4326", RING, RING[0]),
        ("urn:ogc:def:crs:EPSG::4258", RING, RING[0]),
        ("epsg:4269", RING, RING[0]),
        ("urn:ogc:def:crs:EPSG::32632", utm, RING[0]),
        ("EPSG:25832", etrs, [11.9, 49.41]),
        ("EPSG:32756", south, [151.2, -33.87]),
        ("EPSG:3857", web, RING[0]),
        ("EPSG:2263", feet, [-73.9, 40.737]),
    ] {
        assert_is_the_ring(
            &FootprintReader::new()
                .with_anchor(DVec2::from(anchor))
                .parse(&with_crs(name, &ring))
                .unwrap(),
        );
    }
    // One is not in the register, and the other is from the Earth's centre.
    for name in ["EPSG:1", "EPSG:4978", "my grid"] {
        let unknown = stop(with_crs(name, &utm));
        assert!(unknown.contains(name) && unknown.contains("ogr2ogr -t_srs EPSG:4326"));
    }
}

/// The ring at other places, from PROJ 9 by way of pyproj.
#[rustfmt::skip]
const NATIONAL: [(u16, [f64; 2], [[f64; 2]; 4]); 12] = [
    (27700, [-0.12, 51.5], [[530591.166, 179571.065], [530611.157, 179571.579], [530610.9, 179581.574], [530590.91, 179581.06]]),
    (28992, [4.9, 52.37], [[121819.365, 487013.762], [121839.363, 487013.627], [121839.43, 487023.626], [121819.432, 487023.761]]),
    (2056, [8.54, 47.37], [[2683186.286, 1247156.744], [2683206.284, 1247157.025], [2683206.144, 1247167.024], [2683186.145, 1247166.743]]),
    (2154, [2.35, 48.85], [[652301.565, 6861302.726], [652321.562, 6861302.561], [652321.644, 6861312.56], [652301.647, 6861312.724]]),
    (5514, [14.42, 50.08], [[-743011.723, -1043823.181], [-742991.912, -1043825.908], [-742990.549, -1043816.002], [-743010.36, -1043813.276]]),
    (31467, [9.18, 48.78], [[3513304.512, 5404737.597], [3513324.512, 5404737.645], [3513324.489, 5404747.645], [3513304.489, 5404747.597]]),
    (2193, [174.76, -36.85], [[1756911.945, 5920321.818], [1756931.94, 5920321.45], [1756932.124, 5920331.447], [1756912.129, 5920331.816]]),
    (3035, [10.0, 52.0], [[4321000.0, 3210000.0], [4321020.0, 3210000.0], [4321020.0, 3210010.0], [4321000.0, 3210010.0]]),
    (2046, [15.0, -26.0], [[0.0, 2876834.573], [-20.0, 2876834.573], [-20.0, 2876824.573], [0.0, 2876824.573]]),
    (26718, [-74.0, 40.7], [[584448.212, 4505724.06], [584468.205, 4505724.287], [584468.091, 4505734.284], [584448.098, 4505734.056]]),
    (4277, [-0.12, 51.5], [[-0.11839294, 51.499488609], [-0.118104891, 51.499488604], [-0.118104887, 51.499578496], [-0.118392936, 51.499578501]]),
    (2227, [-122.4, 37.77], [[6012526.733, 2108410.947], [6012592.332, 2108409.615], [6012592.998, 2108442.414], [6012527.399, 2108443.746]]),
];

#[test]
fn any_epsg_code_gives_the_same_metres() {
    for (code, anchor, ring) in NATIONAL {
        let reader = FootprintReader::new().with_anchor(DVec2::from(anchor));
        let file = reader.parse(&with_crs(&format!("EPSG:{code}"), &ring)).unwrap();
        let outline = file.buildings[0].footprint().outline();
        // An old datum has several published shifts, some metres apart. None at all is 100 m out.
        let slack = if matches!(code, 5514 | 31467 | 26718) { 12.0 } else { 0.1 };
        assert!(outline[0].length() < slack, "{code}: {outline:?}");
        assert!((outline[2] - outline[0]).distance(DVec2::new(20.0, -10.0)) < 0.003, "{code}");
    }
}

#[test]
fn a_stated_unit_outranks_a_national_grid_as_it_did_when_that_was_unknown() {
    let ring = NATIONAL[0].2;
    let reader = FootprintReader::new().with_unit(LengthUnit::Metres);
    let file = reader.parse(&with_crs("EPSG:27700", &ring)).unwrap();
    assert_eq!(file.buildings[0].footprint().outline()[0], DVec2::new(ring[0][0], -ring[0][1]));
}

#[test]
fn lengths_without_a_crs_stop_until_the_unit_is_stated() {
    for east in [0.0, 478_963.0] {
        let text = polygon(&[[east, 0.0], [east + 20.0, 0.0], [east + 20.0, 10.0], [east, 10.0]])
            .to_string();
        assert!(stop(&text).contains("--unit"), "{east}");
        let stated = |unit| FootprintReader::new().with_unit(unit).parse(&text).unwrap();
        assert_eq!(
            stated(LengthUnit::Metres).buildings[0].footprint().outline()[2],
            DVec2::new(east + 20.0, -10.0)
        );
        assert_eq!(
            (areas(&stated(LengthUnit::Feet)), stated(LengthUnit::Feet).anchor),
            (vec![18.6], None)
        );
    }
    assert!(
        stop(polygon(&[[47.6, -122.3], [47.6001, -122.3], [47.6, -122.3001]])).contains("swap")
    );
}

#[test]
fn tags_are_found_wherever_their_producer_put_them() {
    let flat = json!({"building:levels": "3", "height": "40'6\"", "roof:shape": "hipped"});
    let pairs =
        r#""name"=>"a \\ \"b\"","building:levels"=>"3","height"=>"40'6\"","roof:shape"=>"hipped""#;
    let overture = json!({"num_floors": 3, "height": 12.3444, "roof_shape": "hipped"});
    for tags in [
        json!({"tags": flat}),
        json!({"properties": flat}),
        json!({"other_tags": pairs}),
        overture,
        flat,
    ] {
        let (building, warnings) = tagged(tags);
        assert_eq!(
            (building.floors(), building.roof(), warnings),
            (Some(3), Some(RoofShape::Hipped), vec![])
        );
        assert!((building.height().unwrap() - 12.3444).abs() < 1e-9);
    }
    assert_eq!(tagged(json!({"class": "hotel"})).0.kind(), Some(BuildingKind::Hotel));
    for (tags, kind) in [
        (json!({"subtype": "education"}), BuildingKind::School),
        (json!({"subtype": "commercial", "class": "hotel"}), BuildingKind::Hotel),
        (json!({"subtype": "residential"}), BuildingKind::House),
        (json!({"building": "residential", "building:levels": 5}), BuildingKind::Flats),
    ] {
        assert_eq!(tagged(tags).0.kind(), Some(kind));
    }
    assert_eq!(tagged(json!({"building": "Apartments"})).0.kind(), Some(BuildingKind::Flats));
}

#[test]
fn tainted_underground_and_oversized_features_are_skipped() {
    assert!(skipped(house(json!({"building": "yes", "tainted": true}))).contains("tainted"));
    assert!(skipped(house(json!({"building": "yes", "@tainted": true}))).contains("tainted"));
    assert!(skipped(house(json!({"is_underground": true}))).contains("underground"));
    for tags in [
        json!({"building": "yes", "location": "Underground"}),
        json!({"building": "parking", "parking": "underground"}),
        json!({"building": "yes", "building:levels": 0, "building:levels:underground": 2}),
    ] {
        assert!(skipped(house(tags)).contains("underground"));
    }
    assert!(
        skipped(house(json!({"building": "yes", "building:levels": "1e30"})))
            .contains("limit is 100")
    );
    assert_eq!(
        read(house(json!({"tainted": false, "is_underground": false, "building_id": null})))
            .skipped,
        []
    );
}

#[test]
fn a_key_cut_short_is_ignored_and_mentioned_once() {
    let file =
        read(collection(&[0, 1, 2].map(|place| feature(plot(place), json!({"building_l": "3"})))));
    assert!(file.buildings.iter().all(|one| one.floors().is_none()));
    assert!(matches!(&file.warnings[..], [only] if only.text.contains("building_l")));
}

#[test]
fn absent_values_and_casts_to_numbers_are_no_fault() {
    let with_levels = |value: &str| {
        read(house(json!({"building:levels": "?"})).to_string().replace("\"?\"", value))
    };
    let absent = ["null", "NaN", "\"nan\"", "\"\""].map(|value| (value, None));
    for (value, floors) in
        absent.into_iter().chain(["3", "3.0", "\"3\"", "\"3.0\""].map(|value| (value, Some(3))))
    {
        let file = with_levels(value);
        assert_eq!((file.buildings[0].floors(), file.warnings), (floors, vec![]), "{value}");
    }
}

#[test]
fn ids_are_kept_and_seed_their_buildings() {
    let with_id = |id| json!({"type": "Feature", "id": id, "geometry": polygon(&RING)});
    let mut features = vec![
        with_id(json!("way/1")),
        with_id(json!(u64::MAX)),
        with_id(json!("way/1")),
        house(json!({})),
    ];
    features.extend(["id", "@id", "osm_id", "osm_way_id"].map(|key| house(json!({key: key}))));
    features.iter_mut().zip(1..).for_each(|(one, place)| one["geometry"] = plot(place));
    let before = read(collection(&features)).buildings;
    let ids: Vec<_> = before.iter().map(MappedBuilding::id).collect();
    let expected = [
        "way/1",
        "18446744073709551615",
        "way/1/feature-2",
        "feature-3",
        "id",
        "@id",
        "osm_id",
        "osm_way_id",
    ];
    assert_eq!(ids, expected);
    features.insert(0, with_id(json!("new")));
    let after = read(collection(&features)).buildings;
    assert!(before.iter().zip(&after[1..]).all(|(old, new)| old.seed() == new.seed()));
}

#[test]
fn heights_are_read_with_their_units() {
    let spelt = [
        ("22", 22.0),
        ("22 m", 22.0),
        ("12m", 12.0),
        ("12,5", 12.5),
        ("12,5 m", 12.5),
        ("72'", 21.946),
    ];
    let imperial = [("40'", 12.192), ("40'6\"", 12.344), ("40 ft", 12.192), ("40′ 6″", 12.344)];
    for (text, metres) in spelt.into_iter().chain(imperial) {
        let (building, warnings) = tagged(json!({"height": text}));
        assert!(
            (building.height().unwrap() - metres).abs() < 1e-3 && warnings.is_empty(),
            "{text}"
        );
    }
}

#[test]
fn unusable_tags_are_absent_and_reported_with_their_feature() {
    let values = ["0", "-5", "tall", "1,200", "2;3", "2-3", "12 cubits"];
    let cases = values.iter().flat_map(|value| [("height", *value), ("building:levels", *value)]);
    for (key, value) in cases.chain([("roof:shape", "wavy")]) {
        let (building, warnings) = tagged(json!({"id": "way/7", key: value}));
        assert_eq!((building.height(), building.floors(), building.roof()), (None, None, None));
        assert!(
            matches!(&warnings[..], [only] if only.starts_with(&format!("way/7: {key} `{value}`"))),
            "{warnings:?}"
        );
    }
    let (building, warnings) = tagged(json!({"building:levels": "2.5"}));
    assert_eq!((building.floors(), warnings.len()), (Some(3), 1));
}

#[test]
fn levels_leave_out_roofs_and_basements_and_include_empty_ones() {
    let tags = json!({"height": 20, "building:levels": 5, "roof:levels": 2, "building:min_level": 2, "building:levels:underground": 1});
    let (building, _) = tagged(tags);
    assert_eq!((building.floors(), building.height()), (Some(5), Some(20.0)));
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_damaged_feature_is_built_or_accounted_for(at: prop::sample::Index, damage in r#"[-0-9e\[\]{}",.]{0,3}|NaN|1e308|null"#) {
        let mut text = house(json!({"building": "yes", "height": "40'6\"", "other_tags": "\"a\"=>\"b\""})).to_string();
        let at = at.index(text.len());
        text.replace_range(at..=at, &damage);
        match FootprintReader::new().parse(&text) {
            Ok(file) => prop_assert!(file.buildings.iter().all(|one| one.footprint().area() > 0.0)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
