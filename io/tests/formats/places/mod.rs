//! Real places: OpenStreetMap and elevation.

mod buildings;
mod files;
mod land;
mod rasters;
mod sketch;
mod ways;

use std::{fs, path::PathBuf};

use burgage_core::{
    Finish, Snapshot,
    glam::{DVec2, DVec3},
};
use burgage_generators::City;
use burgage_io::{ImportReport, MapFileError, MapImporter, MapIndex};
use sketch::Sketch;

struct Place {
    city: City,
    world: Snapshot,
    report: ImportReport,
    index: PathBuf,
    _folder: tempfile::TempDir,
}

/// A map's bytes, and rasters with their names.
fn import(map: &[u8], rasters: &[(&str, Vec<u8>)]) -> Result<Place, MapFileError> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name)
    };
    let importer = MapImporter::new(write("map", map)).with_anchor(DVec2::from(sketch::ANCHOR));
    let importer =
        rasters.iter().fold(importer, |all, (name, bytes)| all.with_elevation(write(name, bytes)));
    let index = folder.path().join("index");
    let report = importer.import(&index, |_| {});
    let files = fs::read_dir(folder.path()).unwrap().count();
    assert_eq!(files, 1 + rasters.len() + usize::from(report.is_ok()), "a draft is left");
    let (report, city) = (report?, MapIndex::open(&index)?.city(0));
    Ok(Place { world: Snapshot::new(city.clone()), city, report, index, _folder: folder })
}

fn level(map: &Sketch) -> Place {
    import(map.xml().as_bytes(), &[]).unwrap()
}

fn hilly(map: &Sketch, height: impl Fn(f64, f64) -> i16) -> Place {
    import(map.xml().as_bytes(), &[("N48E011.hgt", sketch::hgt(height))]).unwrap()
}

fn fault(map: &[u8], rasters: &[(&str, Vec<u8>)]) -> String {
    import(map, rasters).err().expect("it should fail").to_string()
}

impl Place {
    fn height(&self, x: f64, z: f64) -> f64 {
        self.city.ground_height(DVec2::new(x, z))
    }

    /// How far a ray goes, up to 200 m.
    fn sight(&self, from: [f64; 3], way: DVec3) -> Option<f64> {
        self.world.cast_ray(from.into(), way, 200.0).unwrap().map(|hit| hit.distance)
    }

    /// The finish of the first solid under a point.
    fn finish_under(&self, from: [f64; 3]) -> Finish {
        self.world.cast_ray(from.into(), DVec3::NEG_Y, 999.0).unwrap().unwrap().material.finish()
    }

    fn is_wet(&self, x: f64, z: f64) -> bool {
        let point = DVec2::new(x, z);
        self.city.map(point, point).unwrap().land(point).1.finish() == Finish::WATER
    }

    /// The greatest rise or fall in half a metre along a line.
    fn roughness(&self, from: [f64; 2], to: [f64; 2]) -> f64 {
        let (from, to) = (DVec2::from(from), DVec2::from(to));
        let steps = (from.distance(to) * 2.0).ceil();
        let heights = (0..=steps as u32)
            .map(|n| self.city.ground_height(from.lerp(to, f64::from(n) / steps)));
        Vec::from_iter(heights).windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max)
    }
}
