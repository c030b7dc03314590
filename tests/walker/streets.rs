//! People and cars in a city that is being edited.

use std::time::Duration;

use burgage::{
    Batch, City, CityWays, Edit, Shape, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Controls, Simulation},
};

use crate::game::Game;

fn lively(city: &City, feet: DVec3, threads: usize) -> Game {
    let (mut game, ways) = (Game::new(city.clone(), feet), CityWays::new(city.clone()));
    game.world = World::builder(city.clone())
        .threads(threads)
        .physics_mesher(Simulation::mesher)
        .build()
        .unwrap();
    game.simulation.set_people(ways.clone());
    game.simulation.set_traffic(ways);
    game
}

/// The middle of a street, and the pavement beside it.
fn street(city: &City) -> (DVec3, DVec3) {
    let (middle, _) = city.street_near(DVec2::new(300.0, -200.0));
    (middle, city.walking_route(middle.xz(), middle.xz()).unwrap()[0])
}

fn outdoors(game: &Game) -> Vec<DVec3> {
    game.simulation
        .people()
        .filter(|it| !it.is_indoors())
        .map(|it| it.position().position())
        .collect()
}

#[test]
fn people_keep_clear_of_each_other_the_player_and_the_cars() {
    let city = City::new(7);
    let mut game = lively(&city, street(&city).1, 2);
    game.hold(Controls::default(), 300);
    let (mut passed, mut driven) = (0, 0.0);
    for _ in 0..120 {
        game.hold(Controls::default(), 15);
        let people = outdoors(&game);
        for (number, person) in people.iter().enumerate() {
            let nearest =
                people[..number].iter().map(|it| it.distance(*person)).fold(9.0, f64::min);
            assert!(nearest > 0.45 && person.distance(game.feet()) > 0.45, "{person}: {nearest}");
            passed += u32::from(person.distance(game.feet()) < 1.0);
            for car in game.simulation.cars() {
                let way = person - car.position();
                assert!(
                    way.dot(car.heading()).abs() > 2.0
                        || way.dot(car.heading().cross(DVec3::Y)).abs() > 0.85,
                    "{person}"
                );
            }
        }
        driven += game.simulation.cars().map(|car| car.speed() / 4.0).sum::<f64>();
    }
    assert!(passed > 0 && driven > 100.0, "{passed}, {driven}");
}

#[test]
fn nobody_walks_or_drives_into_a_crater() {
    let city = City::new(7);
    let (middle, pavement) = street(&city);
    let centre = middle.midpoint(pavement);
    let radius = centre.distance(pavement) + 0.5;
    let visits = |is_dug: bool| {
        let mut game = lively(&city, centre + DVec3::Y * 20.0, 2);
        if is_dug {
            game.world
                .edit(|batch| _ = batch.cut(Shape::cylinder(radius, -4.0, 0.5).at(centre)))
                .unwrap();
        }
        game.hold(Controls::fly(DVec3::ZERO), 90);
        let (mut people, mut cars, mut near) = (0, 0, 0);
        for _ in 0..400 {
            game.hold(Controls::fly(DVec3::ZERO), 15);
            let within = |at: DVec3, radius| at.xz().distance(centre.xz()) < radius;
            people += outdoors(&game).into_iter().filter(|&at| within(at, radius - 0.5)).count();
            near += outdoors(&game).into_iter().filter(|&at| within(at, radius + 1.5)).count();
            cars += game.simulation.cars().filter(|car| within(car.position(), radius)).count();
        }
        [people > 0, cars > 0, near > 0]
    };
    assert_eq!([visits(false), visits(true)], [[true; 3], [false, false, true]]);
}

#[test]
fn traffic_and_collapse_repeat_over_threads_delays_prediction_and_a_restore() {
    let city = City::new(7);
    let (middle, pavement) = street(&city);
    let play = |threads, delay, predicts, is_restored: bool| {
        let mut game = lively(&city, middle, threads);
        game.disk.set_delay(Duration::from_millis(delay));
        game.simulation.set_prediction(predicts);
        game.hold(Controls::default(), 20);
        let post = Shape::cylinder(0.4, -0.2, 4.0).at(pavement);
        game.world.edit(|batch| _ = batch.add(post, burgage::Material::STONE)).unwrap();
        let blast = Batch::from_iter([Edit::cut(Shape::sphere(1.0).at(pavement + DVec3::Y * 0.5))]);
        game.world.commit(blast.with_collapse().with_rubble()).unwrap();
        game.simulation.blast(pavement, 4.0, 8.0).unwrap();
        game.hold(Controls::walk(DVec3::X), 50);
        if is_restored {
            let (bytes, mut other) =
                (game.simulation.to_bytes().unwrap(), lively(&city, middle, threads));
            other.world.set_log(game.world.log().clone());
            assert!(other.simulation.restore(&bytes[..bytes.len() - 1], |_| None).is_err());
            other.simulation.restore(&bytes, |_| None).unwrap();
            game = other;
        }
        game.hold(Controls::walk(DVec3::X), 200);
        assert!(game.simulation.bodies().count() > 5 && game.simulation.cars().count() > 0);
        game.simulation.fingerprint()
    };
    let first = play(1, 0, false, false);
    assert_eq!([play(4, 100, true, false), play(2, 0, true, true)], [first; 2]);
}
