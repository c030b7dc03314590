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
            let room = plan.rooms().len() - 1;
            assert_eq!(plan.rooms()[room].floor(), plan.floors().len() - 1);
            let line = plan.route(room);
            game.teleport(city.walking_route(line[0].xz(), line[0].xz()).unwrap()[0]);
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
        assert!((feet.y - city.ground_height(feet.xz())).abs() < 0.2, "{feet}");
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
