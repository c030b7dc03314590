//! Water and land cover.

use burgage_core::Finish;

use super::{
    hilly, level,
    sketch::{Sketch, village},
};

#[test]
fn a_lake_comes_in_pieces_with_wrong_roles_and_keeps_its_island() {
    let mut map = village();
    let ways = [
        map.rectangle([-20.0, 180.0, 40.0, 40.0], ""),
        map.way(&[[-100.0, 100.0], [100.0, 100.0], [100.0, 300.0]], ""),
        map.way(&[[-100.0, 100.0], [-100.0, 300.0]], ""),
        map.way(&[[100.0, 300.0], [-100.0, 300.0]], ""),
    ];
    map.multipolygon(&ways, "natural=water");
    map.rectangle([200.0, -900.0, 1500.0, 1500.0], "landuse=forest");
    map.rectangle([600.0, -20.0, 40.0, 40.0], "amenity=parking");
    let place = level(&map);
    assert_eq!(
        [50.0, 150.0, 200.0, 250.0].map(|z| place.is_wet(0.0, z)),
        [false, true, false, true]
    );
    assert!(place.height(0.0, 150.0) < -2.0 && place.height(0.0, 50.0) == 0.0);
    assert_eq!(place.finish_under([620.0, 0.05, 0.0]), Finish::ASPHALT);
}

#[test]
fn the_sea_is_on_the_right_of_a_coast_that_the_extract_has_cut() {
    for is_south in [true, false] {
        let (mut map, side) = (village(), if is_south { 1.0 } else { -1.0 });
        map.way(&[[0.0, 150.0 * side], [300.0 * side, 160.0 * side]], "natural=coastline");
        map.way(&[[-300.0 * side, 140.0 * side], [0.0, 150.0 * side]], "natural=coastline");
        let place = level(&map);
        let wet = [-2000.0, 100.0, 200.0, 2000.0].map(|z| place.is_wet(10.0, z * side));
        assert_eq!(wet, [false, false, true, true]);
        assert!(place.height(10.0, 400.0 * side) < 0.0);
    }
}

#[test]
fn a_river_never_runs_uphill_and_a_culvert_is_not_drawn() {
    let mut map = Sketch::default();
    let line = |range: std::ops::RangeInclusive<i32>| {
        Vec::from_iter(range.map(|n| [f64::from(n) * 50.0, 0.0]))
    };
    map.way(&line(-12..=0), "waterway=river");
    map.way(&line(0..=1), "waterway=river;tunnel=culvert");
    map.way(&line(1..=12), "waterway=river");
    map.way(&[[25.0, -90.0], [25.0, 90.0]], "highway=residential");
    let place =
        hilly(&map, |x, _| (300.0 - x / 100.0 + 5.0 * (x / 80.0).sin()).clamp(0.0, 600.0) as i16);
    let xs = (-58..58).map(|n| f64::from(n) * 10.0 + 3.0).filter(|x| !(0.0..50.0).contains(x));
    let beds = Vec::from_iter(
        xs.inspect(|&x| assert!(place.is_wet(x, 0.0))).map(|x| place.height(x, 0.0)),
    );
    assert!(
        beds.windows(2).all(|pair| pair[1] < pair[0] + 0.005)
            && beds[0] > beds[beds.len() - 1] + 5.0,
        "{beds:?}"
    );
    assert!(!place.is_wet(10.0, 0.0));
}
