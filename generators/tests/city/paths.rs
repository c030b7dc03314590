use std::collections::BTreeSet;

use burgage_core::Rng;
use burgage_generators::{City, WalkError};
use glam::{DVec2, Vec3Swizzles};

use crate::common::{
    Outdoors, cities, column, distance_to_line, every, is_inside, length, map, sides,
};

#[test]
fn ground_height_is_where_a_ray_meets_the_solids() {
    let mut rng = Rng::new(4);
    for (city, centre) in cities() {
        for subject in [centre + 250.0, city.country_view(centre).target.xz()] {
            let outdoors = Outdoors::of(&city, |bounds| bounds.touches(column(subject, 130.0)));
            let differ = (0..150).filter(|_| {
                let point =
                    subject + DVec2::new(rng.range(-130.0, 130.0), rng.range(-130.0, 130.0));
                (outdoors.surface(point) - city.ground_height(point)).abs() > 0.02
            });
            // A ray may land on a parapet.
            assert!(differ.count() <= 1, "{city:?} near {subject}");
        }
    }
}

#[test]
fn a_street_path_lies_on_the_surface_of_streets_roads_and_bridges() {
    let mut bridged = 0;
    for (city, centre) in cities() {
        let path = city.street_path(centre + DVec2::new(2800.0, 0.0), 9000.0);
        assert!((length(&path) - 9000.0).abs() < 0.01);
        let (outdoors, land) = (Outdoors::along(&city, &path), map(&city, centre, 12_000.0));
        for point in every(&path, 25.0) {
            let surface = outdoors.surface(point.xz());
            assert!((surface - point.y).abs() < 0.04, "{city:?}: {surface} under {point}");
            assert!(outdoors.obstacle(point).is_none() && point.y > City::WATER_LEVEL + 4.0);
            bridged += usize::from(land.land(point.xz()).0 < City::WATER_LEVEL);
        }
        assert!(
            path.windows(2)
                .all(|pair| (pair[1].y - pair[0].y).abs() < 0.15 * pair[0].distance(pair[1]))
        );
    }
    assert!(bridged > 0);
}

#[test]
fn a_long_street_path_stays_in_town_and_seldom_goes_over_the_same_ground() {
    for (city, centre) in cities() {
        let path = city.street_path(centre, 100_000.0);
        assert_eq!(path[0], city.street_near(centre).0);
        assert!((length(&path) - 100_000.0).abs() < 0.1);
        assert!(
            city.street_path(centre, 8000.0)
                .iter()
                .all(|point| point.xz().distance(centre) < 1600.0)
        );
        let mut driven = BTreeSet::new();
        let again = path
            .windows(2)
            .filter(|pair| !driven.insert((pair[0] + pair[1]).to_array().map(f64::to_bits)));
        let retraced: f64 = again.map(length).sum();
        assert!(retraced < 12_000.0, "{city:?} retraces {retraced} m");
    }
}

#[test]
fn a_walk_between_towns_is_clear_and_has_ground_under_it() {
    let mut rng = Rng::new(5);
    for (city, centre) in cities() {
        let mut somewhere =
            |reach: f64| centre + DVec2::new(rng.range(-reach, reach), rng.range(-reach, reach));
        let [from, to] = [somewhere(700.0), somewhere(300.0) + DVec2::new(-2800.0, 2800.0)]
            .map(|point| city.building_near(point).unwrap().footprint().outline()[0]);
        let route = city.walking_route(from, to).unwrap();
        assert!(
            route[0].xz().distance(from) < 40.0 && route[route.len() - 1].xz().distance(to) < 40.0
        );
        assert!(length(&route) < 2.2 * from.distance(to), "{city:?}: {} m", length(&route));
        let outdoors = Outdoors::along(&city, &route);
        for point in every(&route, 20.0) {
            let surface = outdoors.surface(point.xz());
            assert!((surface - point.y).abs() < 0.15, "{city:?}: {surface} under {point}");
        }
        for point in every(&route, 1.0) {
            assert_eq!(
                outdoors.obstacle(point).map(|prop| prop.model().name()),
                None,
                "{city:?} at {point}"
            );
        }
    }
}

#[test]
fn a_walk_in_town_keeps_to_pavements_and_reaches_every_block() {
    let city = City::new(11);
    let blocks = city.blocks_near(DVec2::ZERO, 1600.0);
    for block in blocks.iter().step_by(5) {
        let outline = block.outline();
        let goal = outline.iter().sum::<DVec2>() / outline.len() as f64;
        let route = city.walking_route(DVec2::ZERO, goal).unwrap();
        assert!(is_inside(route[route.len() - 1].xz().lerp(goal, 0.01), &outline));
        for pair in route.windows(2).filter(|pair| length(pair) > 26.0) {
            let middle = pair[0].midpoint(pair[1]).xz();
            let loops = city.blocks_near(middle, 0.0).into_iter().map(|block| block.pavement());
            let on =
                |ring: Vec<DVec2>| sides(&ring).any(|(a, b)| distance_to_line(middle, a, b) < 1e-6);
            assert!(
                loops.map(|ring| ring.iter().map(|p| p.xz()).collect()).any(on),
                "off the pavement at {middle}"
            );
        }
    }
    assert_eq!(city.walking_route(DVec2::ZERO, DVec2::X * 1e6), Err(WalkError::TooFar(1e6)));
}

#[test]
fn nothing_stands_on_the_loop_round_a_block() {
    let city = City::new(12);
    let blocks = city.blocks_near(DVec2::ZERO, 1000.0);
    for block in blocks.iter().step_by(6) {
        let mut ring = block.pavement();
        ring.push(ring[0]);
        let outdoors = Outdoors::along(&city, &ring);
        for point in every(&ring, 0.5) {
            assert_eq!(
                outdoors.obstacle(point).map(|prop| prop.model().name()),
                None,
                "at {point}"
            );
        }
    }
}
