//! Towns on slopes and by water.

use std::collections::BTreeMap;

use burgage_core::{
    Batch, CHUNK_SIZE, EditLog, Finish, Piece, QueryError, Realised, Rng, Shape, Snapshot,
};
use burgage_generators::{
    Building, City, DistrictKind, SettlementKind, StreetKind, Style, node_kind,
};
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use crate::common::{at, column, every, is_inside, map, open, sides};

/// The highest step that a way may have, in metres.
const STEP: f64 = 0.2;

/// Cities and towns, near the origin and far from it.
fn towns(seeds: std::ops::Range<u64>) -> impl Iterator<Item = (City, DVec2, SettlementKind)> {
    seeds.flat_map(|seed| {
        let city = City::new(seed);
        let centre = city.city_near(DVec2::splat(if seed % 2 == 0 { 0.0 } else { 1e9 }));
        let all = map(&city, centre, 6000.0).settlements();
        let town = all
            .iter()
            .find(|it| it.kind == SettlementKind::Town)
            .map(|it| (it.centre.xz(), it.kind));
        [(centre, SettlementKind::City)]
            .into_iter()
            .chain(town)
            .map(move |(at, kind)| (city.clone(), at, kind))
    })
}

fn buildings(city: &City, centre: DVec2, radius: f64) -> Vec<Building> {
    let all =
        city.blocks_near(centre, radius).into_iter().flat_map(|block| block.buildings().to_vec());
    all.filter(|it| it.footprint().outline()[0].distance(centre) < radius).collect()
}

fn relief(city: &City, centre: DVec2) -> f64 {
    let levels = Vec::from_iter(buildings(city, centre, 400.0).iter().map(Building::ground));
    levels.iter().fold(f64::MIN, |a, &b| a.max(b)) - levels.iter().fold(f64::MAX, |a, &b| a.min(b))
}

/// The highest step along a line on the ground, and where it is.
fn highest_step(city: &City, line: &[DVec3]) -> (f64, DVec2) {
    let heights = Vec::from_iter(every(line, 0.1).map(|at| (city.ground_height(at.xz()), at.xz())));
    let steps = heights.windows(2).map(|pair| ((pair[1].0 - pair[0].0).abs(), pair[0].1));
    steps.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

#[test]
fn a_third_of_towns_are_on_hills_and_a_third_of_cities_have_a_bridge() {
    let (mut reliefs, mut bridged, mut harbours) = (Vec::new(), 0, 0);
    for (city, centre, kind) in towns(0..30) {
        reliefs.push(relief(&city, centre));
        let map = map(&city, centre, 600.0);
        let has_bridge = map
            .streets()
            .iter()
            .any(|it| it.is_bridge && it.points[0].xz().distance(centre) < 600.0);
        bridged += usize::from(has_bridge && kind == SettlementKind::City);
        harbours += usize::from(
            !has_bridge && map.blocks().iter().any(|it| it.district() == DistrictKind::Water),
        );
    }
    let hilly = reliefs.iter().filter(|&&relief| relief >= 15.0).count();
    let flat = reliefs.iter().filter(|&&relief| relief < 0.1).count();
    println!(
        "of {}: {hilly} hilly, {flat} flat, {harbours} harbours; {bridged} of 30 cities bridged",
        reliefs.len()
    );
    assert!(hilly * 3 >= reliefs.len() && flat >= 5 && bridged >= 10 && harbours >= 3);
}

#[test]
fn relief_is_a_setting_of_the_style() {
    let with = |relief_setting: f64| {
        let style = format!("[city.settlements]\nrelief = {relief_setting:?}");
        let style =
            Style::read("hills.toml", &mut BTreeMap::from([("hills.toml", &style[..])])).unwrap();
        relief(&City::new(3).with_style(style.into()), DVec2::ZERO)
    };
    assert!(with(0.0) < 0.01 && with(0.5) > 5.0 && with(1.0) > 1.5 * with(0.5));
}

#[test]
fn streets_keep_to_their_grades_and_the_steepest_are_steps() {
    let mut flights = 0;
    for (city, centre, _) in towns(0..12) {
        for street in map(&city, centre, 1500.0).streets() {
            let limit = match street.kind {
                _ if street.is_steps => 0.33,
                StreetKind::Avenue => 0.08,
                StreetKind::Street => 0.11,
                _ => 0.16,
            };
            for pair in street.points.windows(2) {
                let (rise, run) =
                    ((pair[1].y - pair[0].y).abs(), pair[0].xz().distance(pair[1].xz()));
                assert!(rise <= limit * run + 0.003, "{city:?}: {street:?}");
            }
            flights += usize::from(street.is_steps);
        }
    }
    assert!(flights > 50, "{flights}");
}

#[test]
fn the_ground_of_a_town_has_no_gap_or_overlap_and_its_ways_no_high_step() {
    let mut rng = Rng::new(7);
    for (city, centre, _) in towns(0..8) {
        let middle = centre + DVec2::new(rng.range(-300.0, 300.0), rng.range(-300.0, 300.0));
        let opened = open(&city, |node| {
            node.kind() != "city" && node.bounds().touches(column(middle, 120.0))
        });
        for ground in opened.iter().filter_map(|(_, out)| out.ground()) {
            // Upward triangles in a square, with the square's area, cover it once.
            let mut covered = 0.0;
            for [a, b, c] in ground.triangles().iter().map(|it| ground.corners(it)) {
                let area = (c - a).xz().perp_dot((b - a).xz()) / 2.0;
                assert!(
                    area > -1e-6
                        && (a.max(b).max(c) - a.min(b).min(c)).xz().max_element() <= CHUNK_SIZE
                );
                covered += area;
            }
            assert!(
                (covered - 128.0 * 128.0).abs() < 0.01,
                "{city:?}: {covered} m² in {:?}",
                ground.bounds()
            );
        }
        let streets = map(&city, middle, 130.0)
            .streets()
            .into_iter()
            .filter(|it| it.points.len() <= 4)
            .map(|it| it.points);
        for line in streets.chain(city.pavements_near(middle, 130.0).into_iter().map(Vec::from)) {
            let (step, place) = highest_step(&city, &line);
            assert!(step <= STEP, "{city:?}: a step of {step} m at {place}");
            for point in every(&line, 3.0) {
                let ground = city.ground_height(point.xz());
                assert!((ground - point.y).abs() < 0.25, "{city:?}: {ground} under {point}");
            }
        }
    }
}

#[test]
fn buildings_meet_the_slope_and_their_doors_are_reached_from_the_pavement() {
    let mut tried = 0;
    for (city, centre, _) in towns(0..8).filter(|(city, centre, _)| relief(city, *centre) > 15.0) {
        let groups = [DVec2::new(230.0, 30.0), DVec2::new(-80.0, 480.0), DVec2::new(-1050.0, 0.0)];
        for building in groups.iter().flat_map(|&at| buildings(&city, centre + at, 70.0)).step_by(2)
        {
            let (outline, plan) = (building.footprint().outline(), building.plan().unwrap());
            let neighbours = buildings(&city, outline[0], 90.0);
            let is_open = |point: &DVec2| {
                !neighbours.iter().any(|it| is_inside(*point, it.footprint().outline()))
            };
            for (a, b) in sides(outline) {
                let (middle, inward) = (a.midpoint(b), (b - a).normalize().perp());
                let within = city.ground_height(middle + inward * 0.3);
                assert!(
                    within < building.ground() + 0.05,
                    "{city:?}: ground in a room at {middle}"
                );
                for under in [0.05, 0.5, 0.95].map(|share| a.lerp(b, share) + inward * 0.02) {
                    assert!(
                        city.ground_height(under) > building.bounds().min.y,
                        "{city:?}: afloat at {under}"
                    );
                }
            }
            for window in plan.windows().iter().filter(|window| window.floor() == 0) {
                let [a, b] = window
                    .ends()
                    .map(|end| plan.frame().to_world(DVec3::new(end.x, 0.0, end.y)).xz());
                let before =
                    [0.6, -0.6].map(|aside| a.midpoint(b) + (b - a).normalize().perp() * aside);
                for place in before.into_iter().filter(is_open) {
                    assert!(
                        city.ground_height(place) < building.ground() + 0.1 + window.sill(),
                        "{city:?}: a buried window at {place}"
                    );
                }
            }
            let door = plan.route(0)[0];
            assert!(
                (city.ground_height(door.xz()) - door.y).abs() < 0.1,
                "{city:?}: the door at {door}"
            );
            let (step, place) = highest_step(&city, &[vec![door], city.way_out(door)].concat());
            assert!(
                step <= STEP,
                "{city:?}: a step of {step} m at {place}, before the door at {door}"
            );
            tried += 1;
        }
    }
    assert!(tried > 150, "{tried}");
}

#[test]
fn streets_and_terraces_on_slopes_are_dug_exactly_and_leave_no_crack() {
    let mut rng = Rng::new(3);
    for (city, centre, _) in towns(0..6) {
        let (middle, _) = city.street_near(centre + DVec2::new(rng.range(-250.0, 250.0), 200.0));
        let (whole, mut log, mut batch) =
            (Snapshot::new(city.clone()), EditLog::new(), Batch::new());
        batch.cut(Shape::cylinder(9.0, -12.0, 30.0).at(middle));
        log.commit(whole.check(&batch).unwrap());
        let dug = whole.with_log(log);

        for _ in 0..60 {
            let point = middle.xz() + DVec2::new(rng.range(-16.0, 16.0), rng.range(-16.0, 16.0));
            let (height, from_middle) = (city.ground_height(point), point.distance(middle.xz()));
            let is_solid = dug.material_at(at(point, height - 0.01)).unwrap().is_some();
            let is_in_pit = from_middle < 9.0 && height > middle.y - 12.0;
            assert!(
                (from_middle - 9.0).abs() < 0.2 || is_solid != is_in_pit,
                "{city:?} at {point}"
            );
        }
        // Seen from above, the faces of a tile still cover its square once.
        let check = |part: Realised| {
            if let Some(tile) = part.node().filter(|node| node.kind() == node_kind::PAVEMENT) {
                let covered: f64 = part
                    .pieces()
                    .iter()
                    .map(|piece| area_from_above(piece, tile.bounds().min.y))
                    .sum();
                assert!(
                    (covered - 128.0 * 128.0).abs() < 0.05,
                    "{city:?}: {covered} m² at {middle}"
                );
            }
            Ok::<_, QueryError>(())
        };
        dug.realise(|bounds| bounds.contains(middle - DVec3::Y * 11.0), 1, check).unwrap();
    }
}

/// Without water, and without the underside of what was dug.
fn area_from_above(piece: &Piece, bottom: f64) -> f64 {
    let mesh = piece.mesh();
    let dry = mesh
        .indices()
        .chunks(3)
        .filter(|it| mesh.materials()[it[0] as usize].finish() != Finish::WATER);
    let corners =
        dry.map(|it| [0, 1, 2].map(|i| Vec3::from(mesh.positions()[it[i] as usize]).as_dvec3()));
    let above = corners.filter(|[a, ..]| piece.origin().y + a.y > bottom + 0.01);
    above.map(|[a, b, c]| (c - a).xz().perp_dot((b - a).xz()) / 2.0).sum()
}
