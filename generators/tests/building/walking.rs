//! Every room can be walked to, by the evidence of the colliders.

use std::collections::BTreeSet;

use burgage_core::Motion;
use burgage_generators::{Building, BuildingKind, Built, Footprint, Plan, StairKind, WindowKind};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    footprints::{contains, every_kind, random, typical},
    survey::{RADIUS, Survey},
};

fn at(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

fn unreached_rooms(plan: &Plan, survey: &Survey) -> Vec<String> {
    let reached = survey.reached();
    let missed = plan.basement().into_iter().chain(plan.floors()).flat_map(|floor| {
        let here: Vec<_> =
            reached.iter().filter(|p| (p.y - floor.level()).abs() < 0.05).map(|p| p.xz()).collect();
        let rooms = plan.rooms()[floor.rooms()].iter();
        rooms.filter(move |room| !here.iter().any(|&point| contains(room.outline(), point)))
    });
    let shut_off = plan.outdoors().iter().filter(|space| {
        let is_on = |p: &DVec3| (p.y - space.level()).abs() < 0.2;
        !reached.iter().any(|p| is_on(p) && contains(space.outline(), p.xz()))
    });
    let missed = missed.map(|room| format!("{room:?} is not reached"));
    missed.chain(shut_off.map(|space| format!("{space:?} is not reached"))).collect()
}

fn faulty_doors(plan: &Plan, built: &Built, survey: &Survey) -> Vec<String> {
    let mut faults = Vec::new();
    for door in plan.doors() {
        let (level, middle) =
            (plan.rooms()[door.rooms().1].level(), door.hinge().midpoint(door.latch()));
        let along = (door.latch() - door.hinge()).normalize();
        // The nearest column may lie 7 cm further out.
        let is_open = [-0.325, 0.0, 0.325]
            .iter()
            .all(|&u| survey.headroom(at(middle + along * u, level)) >= 2.0);
        if !is_open || door.width() < 0.8 - 1e-9 {
            faults.push(format!("{door:?} is not clear"));
        }
        let [hinge, latch] =
            [door.hinge(), door.latch()].map(|end| plan.frame().to_world(at(end, level)));
        let mut leaves =
            built.props().iter().filter(|prop| matches!(prop.motion(), Motion::Hinged(_)));
        let fits = leaves.any(|leaf| {
            let corner = leaf.model().bounds().max.with_z(0.0) * leaf.scale();
            let top = latch + DVec3::Y * door.height();
            leaf.position().distance(hinge) < 0.01
                && leaf.frame().to_world(corner).distance(top) < 0.01
        });
        if fits != door.swing().is_some() {
            faults.push(format!("{door:?} has no leaf that fits"));
        }
    }
    faults
}

/// Points along a line, at most 5 cm apart.
fn samples(line: &[DVec3]) -> impl Iterator<Item = DVec3> + '_ {
    line.windows(2).flat_map(|pair| {
        let count = (pair[0].distance(pair[1]) / 0.05).ceil();
        (0..count as usize).map(move |i| pair[0].lerp(pair[1], i as f64 / count))
    })
}

fn faulty_stairs(plan: &Plan, survey: &Survey) -> Vec<String> {
    let is_sound = |line: &[DVec3]| {
        let mut y = line[0].y;
        let climbs = samples(line).all(|point| {
            let step = survey.floor_at(point.with_y(y), 0.1901);
            step.inspect(|&top| y = top).is_some() && survey.headroom(point.with_y(y)) >= 2.0
        });
        climbs && (y - line[line.len() - 1].y).abs() < 0.001
    };
    let faulty = plan.stairs().iter().filter(|stair| !is_sound(&stair.walking_line()));
    faulty
        .map(|stair| format!("the {:?} from floor {} is steep or low", stair.kind(), stair.floor()))
        .collect()
}

fn faulty_routes(plan: &Plan, survey: &Survey) -> Vec<String> {
    let (frame, count) = (plan.frame(), plan.rooms().len());
    let fault = |room: usize| {
        let route =
            if room % 3 == 1 { plan.route_between(count / 2, room) } else { plan.route(room) };
        let line: Vec<_> = route.iter().map(|&point| frame.to_local(point)).collect();
        if route.last().and_then(|&end| plan.room_at(end)).map(|end| end.index()) != Some(room) {
            return Some(format!("the route to room {room} ends elsewhere"));
        }
        let blocked = samples(&line).find(|&point| !survey.can_stand(point, RADIUS - 0.04))?;
        Some(format!("the route to room {room} is blocked at {blocked:.2}"))
    };
    (0..count).rev().step_by(1 + count / 12).filter_map(fault).collect()
}

/// The first fault of each sort.
pub fn faults(building: &Building) -> Vec<String> {
    let plan = building.plan().unwrap();
    assert!(!plan.rooms().is_empty(), "seed {}: {:?}", building.seed(), plan.notes());
    let built = plan.build().unwrap();
    let survey = Survey::of(&plan, &built);
    let sorts = [
        unreached_rooms(&plan, &survey),
        faulty_doors(&plan, &built, &survey),
        faulty_stairs(&plan, &survey),
        faulty_routes(&plan, &survey),
    ];
    let named = |fault: &String| format!("{} {}: {fault}", building.type_name(), building.seed());
    sorts.iter().filter_map(|faults| faults.first()).map(named).collect()
}

#[test]
fn a_capsule_reaches_every_room_of_200_random_buildings() {
    let faults: Vec<_> = (0..200).flat_map(|seed| faults(&random(seed))).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_capsule_reaches_every_room_of_every_kind() {
    let faults: Vec<_> = every_kind(1).flat_map(|building| faults(&building)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_capsule_reaches_basements_attics_and_every_sort_of_outdoor_space() {
    let mut found = BTreeSet::new();
    let houses = (0..12).map(|seed| typical(BuildingKind::House, seed));
    let others = [typical(BuildingKind::Flats, 2), typical(BuildingKind::Tower, 1).with_floors(16)];
    for building in houses.chain(others).chain([5, 12, 19].map(random)) {
        let building = building.with_basement(true);
        assert_eq!(faults(&building), [""; 0]);
        let plan = building.plan().unwrap();
        found.extend(plan.outdoors().iter().map(|space| space.kind().name()));
        found.extend(plan.basement().filter(|it| it.level() < -2.0).map(|_| "basement"));
        let dormers = plan.windows().iter().filter(|window| window.kind() == WindowKind::Dormer);
        found.extend(dormers.filter_map(|window| window.room()).map(|_| "attic"));
    }
    assert_eq!(found, ["attic", "balcony", "basement", "courtyard", "terrace"].into());
}

#[test]
fn every_shape_of_stair_can_be_climbed_in_low_storeys_and_tall() {
    let mut shapes = BTreeSet::new();
    for (seed, height) in (0..24).zip([8.6, 11.0, 15.0].into_iter().cycle()) {
        let house = typical(BuildingKind::House, seed).with_floors(3).with_height(height);
        assert_eq!(faults(&house), [""; 0]);
        shapes.insert(house.plan().unwrap().stairs()[0].kind().name());
    }
    let all = [StairKind::DogLeg, StairKind::Spiral, StairKind::Straight];
    assert_eq!(shapes, all.map(StairKind::name).into());
}

#[test]
fn a_building_far_out_is_as_walkable() {
    let outline =
        [(0.0, 0.0), (13.0, 2.0), (12.0, 12.0), (-1.0, 10.0)].map(|p| DVec2::from(p) + 1e10);
    let footprint = Footprint::new(outline.into(), Vec::new()).unwrap();
    let building =
        Building::new(footprint, BuildingKind::Flats, 3).with_floors(3).with_ground(-812.3);
    assert_eq!(faults(&building), [""; 0]);
}

#[test]
fn the_survey_misses_the_rooms_of_a_plan_that_was_not_built() {
    let [low, high] =
        [1, 2].map(|floors| typical(BuildingKind::House, 1).with_floors(floors).plan().unwrap());
    let missed = unreached_rooms(&high, &Survey::of(&low, &low.build().unwrap()));
    assert!(missed.len() >= high.floors()[1].rooms().len(), "{missed:?}");
}

#[test]
fn a_lift_has_a_clear_shaft_and_stops_at_every_floor() {
    for kind in [BuildingKind::Flats, BuildingKind::Tower] {
        let plan = typical(kind, 2).plan().unwrap();
        let (built, lift) = (plan.build().unwrap(), &plan.lifts()[0]);
        let (survey, centre) =
            (Survey::of(&plan, &built), lift.outline().iter().sum::<DVec2>() / 4.0);
        let (car, stops) = built
            .props()
            .iter()
            .find_map(|prop| {
                if let Motion::Lift(stops) = prop.motion() { Some((prop, stops)) } else { None }
            })
            .unwrap();
        let (car, [a, b]) = (plan.frame().to_local(car.position()), lift.doorway());
        assert!(car.xz().distance(centre) < 0.01);
        assert_eq!(stops.len(), plan.floors().len());
        for (floor, &stop) in plan.floors().iter().zip(stops.iter()) {
            assert!((car.y + f64::from(stop) - floor.level()).abs() < 0.001);
            assert!(survey.can_stand(at(a.midpoint(b), floor.level()), RADIUS));
        }
        assert!(survey.headroom(car) > f64::from(stops[stops.len() - 1]) + 2.3);
    }
}
