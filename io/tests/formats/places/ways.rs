//! Roads, paths, bridges and tunnels.

use burgage_core::{
    Finish,
    glam::{DVec2, DVec3},
};

use super::{
    hilly, level,
    sketch::{Sketch, hillside, village},
};

/// A road from west to east whose middle has some tags, and a street across it.
fn crossing(tags: &str) -> Sketch {
    let mut map = Sketch::default();
    map.way(&[[-200.0, 0.0], [-20.0, 0.0]], "highway=primary");
    map.way(&[[-20.0, 0.0], [20.0, 0.0]], &format!("highway=primary;{tags}"));
    map.way(&[[20.0, 0.0], [200.0, 0.0]], "highway=primary");
    map.way(&[[1.0, -200.0], [1.0, 200.0]], "highway=residential");
    map
}

#[test]
fn a_bridge_clears_what_it_crosses_and_its_ramps_are_smooth() {
    for tags in ["bridge=yes", "bridge=viaduct;layer=3", "layer=1"] {
        let place = level(&crossing(tags));
        let headroom = place.sight([1.0, 0.0, 0.5], DVec3::Y).unwrap();
        assert!((4.0..5.5).contains(&headroom), "{tags}: {headroom}");
        assert!(place.roughness([-150.0, 0.0], [150.0, 0.0]) < 0.1, "{tags}");
        assert_eq!(place.sight([1.0, 1.5, -60.0], DVec3::Z), None, "{tags}");
    }
}

#[test]
fn a_tunnel_runs_from_portal_to_portal_under_an_unbroken_street() {
    let place = level(&crossing("tunnel=yes;layer=-1"));
    let floor = place.height(-23.0, 0.0);
    assert!(floor < -3.0 && place.roughness([1.0, -50.0], [1.0, 50.0]) < 0.02);
    assert!(place.sight([-30.0, floor + 1.5, 0.0], DVec3::X).unwrap() > 55.0);
    assert!(place.sight([1.0, floor + 1.5, 0.0], DVec3::Y).unwrap() < 4.0);
    assert_eq!(place.finish_under([1.0, floor + 1.5, 0.0]), Finish::ASPHALT);
}

#[test]
fn a_street_climbs_through_junctions_and_over_the_borders_of_regions_with_no_step() {
    let mut map = village();
    map.way(&[[120.0, 4.0], [2300.0, 4.0]], "highway=residential");
    let place = hilly(&map, |x, z| hillside(400.0 * (x / 400.0).sin(), z));
    for [from, to] in [
        [[-119.0, 0.0], [40.0, 0.0]],
        [[-40.0, 0.0], [-42.0, -30.0]],
        [[1950.0, 4.0], [2150.0, 4.0]],
    ] {
        assert!(place.roughness(from, to) < 0.13, "{from:?}: {}", place.roughness(from, to));
    }
    // Steps are level treads and risers.
    let treads = Vec::from_iter((0..200).map(|n| place.height(40.0, -20.0 - f64::from(n) / 10.0)));
    let risers =
        Vec::from_iter(treads.windows(2).map(|it| it[1] - it[0]).filter(|it| it.abs() > 1e-3));
    assert!(
        (15..40).contains(&risers.len()) && risers.iter().all(|it| (0.05..0.16).contains(it)),
        "{risers:?}"
    );
}

#[test]
fn a_street_has_one_pavement_a_side_and_narrows_between_walls() {
    let mut map = Sketch::default();
    map.way(&[[-90.0, 0.0], [90.0, 0.0]], "highway=residential;width=6;sidewalk=both");
    map.way(&[[-90.0, 8.0], [0.0, 8.0]], "highway=footway;footway=sidewalk");
    map.rectangle([50.0, 2.0, 10.0, 10.0], "building=house");
    map.way(&[[-90.0, 40.0], [90.0, 40.0]], "highway=proposed");
    let place = level(&map);
    let across = |x| [-4.0, 0.0, 2.5, 4.0, 8.0].map(|z| place.finish_under([x, 0.1, z]).name());
    assert_eq!(across(-50.0), ["paving", "asphalt", "asphalt", "grass", "paving"]);
    assert_eq!(across(13.0), ["paving", "asphalt", "asphalt", "paving", "grass"]);
    assert!(place.height(55.0, 1.9) > place.height(55.0, 1.0) + 0.02);
    assert_eq!(place.finish_under([0.0, 1.0, 40.0]), Finish::GRASS);
}

#[test]
fn a_route_takes_the_steps_and_a_tour_does_not() {
    let place = hilly(&village(), hillside);
    let route = place.city.walking_route(DVec2::new(45.0, 2.0), DVec2::new(45.0, -62.0)).unwrap();
    assert!(route.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f64>() < 90.0);
    for point in route {
        assert!((point.y - place.height(point.x, point.z)).abs() < 0.3, "{point}");
    }
    let tour = place.city.street_path(DVec2::ZERO, 600.0);
    assert!(
        tour.len() > 30
            && tour.iter().all(|at| (at.x - 40.0).abs() > 5.0 || !(-55.0..-5.0).contains(&at.z))
    );
}
