#![no_main]

use burgage::{glam::DVec2, io::Elevation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("N48E011.hgt");
    std::fs::write(&path, bytes).unwrap();
    if let Ok(mut elevation) = Elevation::open(&[path]) {
        for degrees in [[11.5, 48.5], [11.501, 48.499], [-170.0, -80.0]].map(DVec2::from) {
            assert!(elevation.height(degrees).ok().is_none_or(f64::is_finite));
        }
    }
});
