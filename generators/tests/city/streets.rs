use std::collections::{BTreeMap, BTreeSet};

use burgage_generators::{Building, City, DistrictKind, MapStreet, SettlementKind};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::common::{Outdoors, cities, column, distance_to_line, every, is_inside, map, sides};

/// The streets at each place where one ends.
fn junctions(streets: &[MapStreet]) -> BTreeMap<[u64; 3], Vec<usize>> {
    let mut junctions = BTreeMap::<_, Vec<_>>::new();
    for (index, street) in streets.iter().enumerate() {
        ends(street).into_iter().for_each(|end| junctions.entry(end).or_default().push(index));
    }
    junctions
}

fn ends(street: &MapStreet) -> [[u64; 3]; 2] {
    [street.points[0], street.points[street.points.len() - 1]]
        .map(|end| end.to_array().map(f64::to_bits))
}

#[test]
fn every_street_is_reached_from_every_other_across_all_borders() {
    let more = (10..22).map(|seed| (City::new(seed), DVec2::ZERO));
    for (city, centre) in cities().chain(more) {
        // The nine settlements round a city, whole, which lie in several regions.
        let map = map(&city, centre, 4100.0);
        assert_eq!(map.settlements().len(), 9, "{city:?}");
        let (streets, mut pending) = (map.streets(), vec![0]);
        let (junctions, mut reached) = (junctions(&streets), BTreeSet::from([0]));
        while let Some(street) = pending.pop() {
            let met = ends(&streets[street]).into_iter().flat_map(|end| junctions[&end].clone());
            pending.extend(met.filter(|&next| reached.insert(next)));
        }
        let lost: Vec<_> = (0..streets.len())
            .filter(|i| !reached.contains(i))
            .map(|i| streets[i].points[0])
            .collect();
        assert!(streets.len() > 700 && lost.is_empty(), "{city:?} cannot reach {lost:?}");
    }
}

#[test]
fn the_streets_of_a_web_run_every_way() {
    let streets = map(&City::new(1).levelled(), DVec2::ZERO, 1200.0).streets();
    let mut bearings = [0; 9];
    for street in &streets {
        let degrees = (street.points[1] - street.points[0]).xz().to_angle().to_degrees();
        bearings[(degrees.rem_euclid(90.0) / 10.0) as usize % 9] += 1;
    }
    assert!(bearings.iter().all(|&count| count > streets.len() / 30), "{bearings:?}");
}

#[test]
fn buildings_face_a_street_and_keep_off_streets_water_and_each_other() {
    for (city, centre) in cities() {
        let map = map(&city, centre + DVec2::new(1200.0, 0.0), 2100.0);
        let lines = |street: &MapStreet| -> Vec<_> {
            street
                .points
                .windows(2)
                .map(|pair| (pair[0].xz(), pair[1].xz(), street.width / 2.0))
                .collect()
        };
        let all: Vec<_> =
            self::map(&city, centre, 4100.0).streets().iter().flat_map(lines).collect();
        let mut count = 0;
        for block in map.blocks().iter().filter(|block| !block.buildings().is_empty()) {
            let outline = block.outline();
            let reach =
                outline.iter().map(|corner| corner.distance(outline[0])).fold(0.0, f64::max) + 30.0;
            let near: Vec<_> = all
                .iter()
                .filter(|(a, b, _)| distance_to_line(outline[0], *a, *b) < reach)
                .collect();
            let from_kerb = |point| {
                near.iter()
                    .map(|&&(a, b, half)| distance_to_line(point, a, b) - half)
                    .fold(f64::MAX, f64::min)
            };
            for building in block.buildings() {
                let corners = building.footprint().outline();
                let nearest =
                    corners.iter().map(|&corner| from_kerb(corner)).fold(f64::MAX, f64::min);
                assert!(
                    (1.0..45.0).contains(&nearest),
                    "{city:?}: {nearest} m from a kerb at {}",
                    corners[0]
                );
                assert!(
                    corners
                        .iter()
                        .all(|&corner| is_inside(corner, &outline) || from_kerb(corner) > 1.0)
                );
                let (land, _) = map.land(corners[0]);
                assert!(land > City::WATER_LEVEL + 2.0);
                assert_apart(building, block.buildings());
                count += 1;
            }
        }
        assert!(count > 3000, "{city:?} has {count} buildings");
    }
}

fn assert_apart(building: &Building, neighbours: &[Building]) {
    let near = |other: &&Building| {
        other.seed() != building.seed() && other.bounds().touches(building.bounds())
    };
    for (a, b) in sides(building.footprint().outline()) {
        let just_inside = a.midpoint(b) + (b - a).normalize().perp() * 0.01;
        assert!(is_inside(just_inside, building.footprint().outline()));
        let overlap = neighbours
            .iter()
            .filter(near)
            .any(|other| is_inside(just_inside, other.footprint().outline()));
        assert!(!overlap, "two buildings share {just_inside}");
    }
}

#[test]
fn a_city_has_every_kind_of_district_and_falls_off_towards_its_edge() {
    for (city, centre) in cities() {
        let map = map(&city, centre, 1600.0);
        assert!(
            map.settlements()
                .iter()
                .any(|it| it.kind == SettlementKind::City && it.centre.xz() == centre)
        );
        let blocks = map.blocks();
        let kinds: BTreeSet<_> = blocks.iter().map(|block| block.district()).collect();
        use DistrictKind::{Centre, Industry, OldTown, Perimeter, Suburb, Terraces};
        assert!(
            kinds.is_superset(&[OldTown, Centre, Perimeter, Terraces, Suburb, Industry].into()),
            "{kinds:?}"
        );
        let heights = |from: f64, to: f64| -> Vec<f64> {
            let within =
                |it: &&Building| (from..to).contains(&it.bounds().centre().xz().distance(centre));
            blocks
                .iter()
                .flat_map(|block| block.buildings())
                .filter(within)
                .map(Building::height)
                .collect()
        };
        let mean = |heights: Vec<f64>| heights.iter().sum::<f64>() / heights.len() as f64;
        let [inner, middle, outer] =
            [(330.0, 550.0), (650.0, 850.0), (1100.0, 1600.0)].map(|(a, b)| mean(heights(a, b)));
        assert!(inner > middle && middle > outer, "{inner} {middle} {outer}");
        assert!(heights(0.0, 700.0).into_iter().any(|height| height > 120.0));
    }
}

#[test]
fn every_entrance_is_reached_from_the_pavement() {
    let city = City::new(9);
    let mut doors = BTreeMap::new();
    for block in map(&city, DVec2::ZERO, 3200.0).blocks() {
        let tried = doors.entry(block.district()).or_insert(0);
        if *tried > 25 || block.buildings().is_empty() || block.seed() % 3 != 0 {
            continue;
        }
        let outdoors = Outdoors::of(&city, |bounds| {
            bounds.touches(column(block.buildings()[0].bounds().centre().xz(), 0.0))
        });
        for building in block.buildings().iter().step_by(2) {
            let plan = building.plan().unwrap();
            let door: DVec3 = plan.route(0)[0];
            for point in every(&[vec![door], city.way_out(door)].concat(), 0.25) {
                assert_eq!(
                    outdoors.obstacle(point).map(|prop| prop.model().name()),
                    None,
                    "at {point}"
                );
                assert!(
                    !block
                        .buildings()
                        .iter()
                        .any(|it| is_inside(point.xz(), it.footprint().outline())),
                    "at {point}"
                );
            }
            *tried += 1;
        }
    }
    assert!(doors.values().filter(|&&tried| tried > 5).count() >= 6, "{doors:?}");
}
