use burgage_core::{Bounds, Rng};
use burgage_generators::Scatter;
use glam::{DVec2, DVec3};

use crate::common::column;

fn sorted(points: impl Iterator<Item = (DVec2, Rng)>) -> Vec<([u64; 2], u64)> {
    let mut all: Vec<_> =
        points.map(|(point, mut rng)| (point.to_array().map(f64::to_bits), rng.bits())).collect();
    all.sort_unstable();
    all
}

#[test]
fn any_division_of_an_area_in_any_order_gives_each_point_once() {
    let mut rng = Rng::new(3);
    for centre in [DVec2::ZERO, DVec2::new(-1e10, 1e10)] {
        let (scatter, whole) = (Scatter::new(1, "rocks", 3.7), column(centre, 60.0));
        let expected = sorted(scatter.within(whole));
        let mut parts = vec![whole];
        // Each border runs exactly through a point.
        for (point, _) in scatter.within(whole).step_by(40) {
            let axis = 2 * rng.below(2);
            let Some(index) = parts.iter().position(|part| part.touches(column(point, 0.0))) else {
                continue;
            };
            let mut halves = [parts.swap_remove(index); 2];
            (halves[0].max[axis], halves[1].min[axis]) = (point[axis / 2], point[axis / 2]);
            parts.extend(halves);
        }
        assert!(parts.len() > 20 && expected.len() > 900);
        assert_eq!(sorted(parts.into_iter().flat_map(|part| scatter.within(part))), expected);
    }
}

#[test]
fn salts_differ_and_jitter_bounds_the_gaps() {
    let area = column(DVec2::ZERO, 20.0);
    let points = |salt| -> Vec<_> {
        Scatter::new(1, salt, 4.0).with_jitter(0.5).within(area).map(|(point, _)| point).collect()
    };
    let (trees, rocks) = (points("trees"), points("rocks"));
    assert_eq!(trees.len(), 100);
    assert!(trees.iter().all(|tree| !rocks.contains(tree)));
    assert!(trees.iter().all(|a| trees.iter().all(|b| a == b || a.distance(*b) >= 2.0)));
}

#[test]
fn bounds_that_are_no_place_hold_nothing() {
    let scatter = Scatter::new(1, "trees", 4.0);
    for bounds in [
        Bounds::EMPTY,
        Bounds::new(DVec3::NAN, DVec3::ONE),
        Bounds::around(DVec3::splat(1e30), 1e20),
    ] {
        assert_eq!(scatter.within(bounds).count(), 0);
    }
}
