use burgage::{
    City, CityWays, Node, Plan, Rng, Room, Snapshot,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Controls, Simulation},
};

use crate::{buildings::walk_into, game::Game};

/// The plan of a random building with rooms within some metres of a point.
fn plan_near(city: &City, centre: DVec2, metres: f64, rng: &mut Rng) -> Plan {
    let mut tries = (0..100).filter_map(|_| {
        let place = centre + DVec2::new(rng.range(-metres, metres), rng.range(-metres, metres));
        city.building_near(place)?.plan().ok()
    });
    tries.find(|plan| plan.floors().len() > 1).expect("a city has buildings with stairs")
}

#[test]
fn the_walker_gets_from_the_street_to_the_top_floor_of_twenty_buildings_near_and_far() {
    let mut faults = Vec::new();

    for place in [DVec2::ZERO, DVec2::splat(1e9)] {
        let (city, mut rng) = (City::new(0), Rng::new(1));
        let centre = city.city_near(place);
        let mut game = Game::new(city.clone(), city.street_near(centre).0);
        for _ in 0..20 {
            let plan = plan_near(&city, centre, 700.0, &mut rng);
            let room = plan.floors().last().unwrap().rooms().end - 1;
            let inside = plan.route(room);
            let line = Vec::from_iter(city.way_out(inside[0]).into_iter().rev().chain(inside));
            game.teleport(line[0]);
            faults.extend(walk_into(&mut game, &plan, line, room).err());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_few_hundred_people_walk_the_streets_on_the_ground_and_use_the_doors() {
    let city = City::new(0);
    let (start, _) = city.street_near(city.city_near(DVec2::splat(1e9)) + 200.0);
    let mut game = Game::new(city.clone(), start);
    game.simulation = Simulation::new().with_people(CityWays::new(city.clone()));
    game.player = game.simulation.add_walker(start).unwrap();
    game.hold(Controls::default(), 1200);

    let (indoors, outdoors): (Vec<_>, Vec<_>) =
        game.simulation.people().partition(|person| person.is_indoors());
    assert!(
        (200..900).contains(&outdoors.len()) && indoors.len() > 10,
        "{} out, {} in",
        outdoors.len(),
        indoors.len()
    );
    for feet in indoors.iter().map(|person| person.position().position()) {
        assert!(
            city.building_near(feet.xz()).unwrap().plan().unwrap().room_at(feet).is_some(),
            "{feet}"
        );
    }
    for feet in outdoors.iter().map(|person| person.position().position()) {
        let is_in_a_hall =
            || city.building_near(feet.xz()).unwrap().plan().unwrap().room_at(feet).is_some();
        assert!((feet.y - city.ground_height(feet.xz())).abs() < 0.2 || is_in_a_hall(), "{feet}");
    }
}

#[test]
fn the_walker_follows_twenty_routes_from_room_to_room() {
    let (city, mut rng) = (City::new(3), Rng::new(2));
    let centre = city.city_near(DVec2::splat(-1e9));
    let mut game = Game::new(city.clone(), city.street_near(centre).0);
    let world = Snapshot::new(city.clone());
    let address_of = |plan: &Plan, room: usize| {
        let nodes = world.nodes_at(plan.standing_point(room).unwrap() + DVec3::Y).unwrap();
        let is_it = |node: &&Node| {
            node.data::<Room>().is_some_and(|it| it.index() == room && it.frame() == plan.frame())
        };
        nodes.iter().find(is_it).expect("every room is a node").address().clone()
    };
    let mut faults = Vec::new();
    for _ in 0..20 {
        let from = plan_near(&city, centre, 900.0, &mut rng);
        let to = plan_near(&city, from.frame().origin().xz(), 80.0, &mut rng);
        let [start, end] = [&from, &to].map(|plan| rng.below(plan.rooms().len()));
        let route = city.route(&address_of(&from, start), &address_of(&to, end)).unwrap();
        let line = route.points().to_vec();
        game.teleport(line[0]);
        faults.extend(walk_into(&mut game, &to, line, end).err());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_walker_follows_routes_over_hills_steps_and_bridges() {
    let (mut climbed, mut flights, mut bridges) = (0.0_f64, 0, 0);
    for (seed, place) in [(0, 0.0), (1, 0.0), (2, 1e9), (3, 0.0), (5, -1e9)] {
        let city = City::new(seed);
        let centre = city.city_near(DVec2::splat(place));
        let streets = city.map(centre - 500.0, centre + 500.0).unwrap().streets();
        let steps = streets.iter().filter(|street| street.is_steps).step_by(7).take(2);
        for street in steps.chain(streets.iter().find(|street| street.is_bridge)) {
            let [from, to] = [0, street.points.len() - 1].map(|end| street.points[end].xz());
            let there = city.walking_route(from, to).unwrap();
            let mut game = Game::new(city.clone(), there[0]);
            for line in [there.clone(), there.into_iter().rev().collect()] {
                let (start, goal) = (line[0], line[line.len() - 1]);
                game.follow(line)
                    .unwrap_or_else(|at| panic!("{city:?}: stuck at {} before {at}", game.feet()));
                assert!(
                    game.feet().distance(goal) < 0.6,
                    "{city:?}: {} is not {goal}",
                    game.feet()
                );
                climbed = climbed.max(goal.y - start.y);
            }
            flights += usize::from(street.is_steps);
            bridges += usize::from(street.is_bridge);
        }
    }
    assert!(
        climbed > 6.0 && flights >= 4 && bridges >= 1,
        "{climbed} m, {flights} flights, {bridges} bridges"
    );
}

#[cfg(feature = "io")]
#[test]
fn a_building_that_a_released_save_keeps_is_entered_from_the_street() {
    use burgage::{Step, io};

    let (folder, released) = (
        tempfile::tempdir().unwrap(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/files/format-1-release"),
    );
    std::fs::copy(format!("{released}/city.save"), folder.path().join("s")).unwrap();
    let file = io::SaveFile::open_to_read(folder.path().join("s")).unwrap();
    assert!(file.is_level());
    let (save, city) = (file.load("city", 7, City::new(7)).unwrap(), City::new(7).levelled());
    let Step::Edit(hole) =
        io::read_batch(format!("{released}/city.json")).unwrap().steps()[0].clone()
    else {
        panic!()
    };

    let (world, hole) = (save.snapshot(), hole.shape().bounds().centre());
    let is_kept =
        |node: &Node| node.kind() == "building" && node.data::<io::StoredPlan>().is_some();
    let kept = world.nodes_at(hole).unwrap().into_iter().find(is_kept).unwrap();
    let top_floor = world.children(&kept).unwrap().pop().unwrap();
    let room = world.children(&top_floor).unwrap().pop().unwrap();
    let far = world.nodes_at(city.street_near(hole.xz() + 90.0).0 + DVec3::Y).unwrap();
    let start = far.iter().find(|node| node.kind() == "block").unwrap();

    let route = city.route_in(&world, start.address(), room.address()).unwrap();
    let mut game = Game::new(save.generator(), route.points()[0]);
    game.follow(route.points().to_vec())
        .unwrap_or_else(|at| panic!("stuck at {} before {at}", game.feet()));
    assert!(room.bounds().contains(game.feet() + DVec3::Y), "{} is not in {room:?}", game.feet());
}
