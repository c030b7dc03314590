//! Elevation, against the planes that the rasters were made from.

use std::io::{Cursor, Write};

use tiff::{
    encoder::{Compression, TiffEncoder, colortype::Gray32Float},
    tags::Tag,
};

use super::{
    Place, fault, hilly, import,
    sketch::{ANCHOR, SCALE, hgt, hillside, village},
};

const SIDE: u32 = 40;
/// Points of open ground.
const FIELDS: [[f64; 2]; 4] = [[-200.0, 150.0], [180.0, -170.0], [230.0, 90.0], [-150.0, -140.0]];

fn plane(x: f64, z: f64) -> f64 {
    300.0 + 0.1 * x - 0.2 * z
}

/// Pixels of 20 m from a corner, in degrees or in Web Mercator, as areas or as points.
fn geotiff(
    code: u16,
    are_points: bool,
    [west, north]: [f64; 2],
    height: impl Fn(f64, f64) -> f64,
) -> Vec<u8> {
    let own = |x: f64, z: f64| {
        let [lon, lat] = [ANCHOR[0] + x / SCALE[0], ANCHOR[1] + z / SCALE[1]];
        let mercator =
            [lon.to_radians(), lat.to_radians().tan().asinh()].map(|it| it * 6_378_137.0);
        if code == 3857 { mercator } else { [lon, lat] }
    };
    let (first, last) = (own(west, north), own(west + 800.0, north + 800.0));
    let middle = |index: u32| 20.0 * (f64::from(index) + if are_points { 0.0 } else { 0.5 });
    let samples =
        (0..SIDE * SIDE).map(|i| height(west + middle(i % SIDE), north + middle(i / SIDE)) as f32);
    let mut bytes = Cursor::new(Vec::new());
    let mut tiff = TiffEncoder::new_big(&mut bytes).unwrap().with_compression(Compression::Lzw);
    let mut image = tiff.new_image::<Gray32Float>(SIDE, SIDE).unwrap();
    image.rows_per_strip(7).unwrap();
    let keys = [
        1,
        1,
        0,
        2,
        1025,
        0,
        1,
        1 + u16::from(are_points),
        if code == 4326 { 2048 } else { 3072 },
        0,
        1,
        code,
    ];
    let scale = [last[0] - first[0], first[1] - last[1], 0.0].map(|it| it / f64::from(SIDE));
    image.encoder().write_tag(Tag::GeoKeyDirectoryTag, &keys[..]).unwrap();
    image.encoder().write_tag(Tag::ModelPixelScaleTag, &scale[..]).unwrap();
    image
        .encoder()
        .write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, first[0], first[1], 0.0][..])
        .unwrap();
    image.encoder().write_tag(Tag::GdalNodata, "-99").unwrap();
    image.write_data(&Vec::from_iter(samples)).unwrap();
    bytes.into_inner()
}

fn on(rasters: &[(&str, Vec<u8>)]) -> Place {
    import(village().xml().as_bytes(), rasters).unwrap()
}

fn error(place: &Place) -> f64 {
    FIELDS.map(|[x, z]| (place.height(x, z) - plane(x, z)).abs()).into_iter().fold(0.0, f64::max)
}

#[test]
fn each_form_of_raster_gives_its_heights_in_their_places() {
    // Half a pixel is a metre or two, and SRTM's whole metres are half of one.
    for (code, are_points) in [(4326, false), (4326, true), (3857, false)] {
        let error = error(&on(&[("dem.tif", geotiff(code, are_points, [-400.0; 2], plane))]));
        assert!(error < 0.05, "EPSG {code}, points {are_points}: {error}");
    }
    let tile = hgt(hillside);
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(&tile).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("srtm/n48e011.hgt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(&tile).unwrap();
    let forms = [
        ("N48E011.hgt.gz", gzip.finish().unwrap()),
        ("download.zip", zip.finish().unwrap().into_inner()),
    ];
    for form in forms.into_iter().chain([("N48E011.SRTMGL3.hgt", tile)]) {
        let name = form.0;
        assert!(error(&on(&[form])) < 0.6, "{name}");
    }
}

#[test]
fn a_void_is_filled_from_round_about() {
    let is_void = |x: f64, z: f64| (x + 200.0).hypot(z - 150.0) < 70.0;
    for void in [-99.0, f64::NAN, -32768.0] {
        let holed =
            geotiff(
                4326,
                false,
                [-400.0; 2],
                |x, z| if is_void(x, z) { void } else { plane(x, z) },
            );
        assert!(error(&on(&[("dem.tif", holed)])) < 3.0, "{void}");
    }
}

#[test]
fn rasters_join_with_no_step_and_the_land_goes_on_beyond_them() {
    let west = ("west.tif", geotiff(4326, false, [-800.0, -400.0], plane));
    let east = ("east.tif", geotiff(4326, false, [0.0, -400.0], |x, z| plane(x, z) + 4.0));
    let both = on(&[west.clone(), east]);
    assert!(
        both.report.warnings.is_empty() && both.roughness([-100.0, 200.0], [100.0, 200.0]) < 0.25
    );

    let half = on(&[west]);
    assert!(half.report.warnings[0].text.contains("does not cover"));
    assert!((half.height(9000.0, 200.0) - half.height(60.0, 200.0)).abs() < 3.0);
    assert!(hilly(&village(), hillside).roughness([900.0, 0.0], [2200.0, 0.0]) < 0.2);
}

#[test]
fn a_raster_that_cannot_serve_stops_the_import() {
    let (tile, tiff) = (hgt(hillside), geotiff(4326, false, [-400.0; 2], plane));
    let cases = [
        ("N10E010.hgt", tile.clone(), "covers none of the map"),
        ("heights.hgt", tile.clone(), "south-west corner"),
        ("N48E011.hgt", tile[..9999].into(), "whole SRTM tile"),
        ("cut.tif", tiff[..tiff.len() / 2].into(), "cut short"),
        ("local.tif", geotiff(32767, false, [-400.0; 2], plane), "where on the earth"),
    ];
    for (name, bytes, words) in cases {
        let said = fault(village().xml().as_bytes(), &[(name, bytes)]);
        assert!(said.contains(name) && said.contains(words), "{said}");
    }
}
