use std::time::Duration;

use burgage_core::{
    Bounds, Fingerprint, Motion,
    glam::{DVec2, DVec3},
};

use super::stage::{Play, Stage, v};
use crate::*;

/// The same three ways in every square, one of which ends indoors.
struct Lanes;

impl Ways for Lanes {
    fn ways(&self, _: DVec2, _: f64) -> Vec<Way> {
        let points = [v(1.3, 0.0, 2.1), v(20.7, 0.0, 9.9), v(41.1, 0.0, -7.3)];
        (0..3).map(|seed| Way::new(seed, points).with_ends_indoors(seed == 0, false)).collect()
    }
}

fn town(origin: DVec3) -> Play {
    let simulation = Simulation::new().with_thaw_radius(24.0).unwrap().with_people(Lanes);
    Stage::floored(origin).start_with(simulation, v(5.0, 0.0, 5.0))
}

/// Leaves a rolling ball and tumbling crates, runs off, and comes back. Gives each tick's hash.
fn leave_and_return(play: &mut Play) -> (Vec<Fingerprint>, u64) {
    play.ticks(1);
    let waits_at_start = play.simulation.stats().waits;
    let ball = Body::ball(play.stage.origin + v(2.0, 0.3, 8.0), 0.3).with_velocity(DVec3::Z * 0.8);
    play.simulation.add_body(ball).unwrap();
    let hashes = (0..2600).map(|tick| {
        if tick % 40 == 0 && tick < 400 {
            play.simulation.throw_crate(play.walker, v(-7.0, 3.0, 2.0)).unwrap();
        }
        play.hold(Controls::run(if tick < 1300 { DVec3::X } else { DVec3::NEG_X }), 1);
        play.simulation.fingerprint()
    });
    (hashes.collect(), play.simulation.stats().waits - waits_at_start)
}

fn slow(mut play: Play, milliseconds: u64, prediction: bool) -> Play {
    play.disk.set_delay(Duration::from_millis(milliseconds));
    play.simulation.set_prediction(prediction);
    play
}

fn never_unloading() -> Vec<Fingerprint> {
    let mut play = town(DVec3::ZERO);
    play.stage.never_unloads = true;
    leave_and_return(&mut play).0
}

#[test]
fn every_tick_equals_a_run_that_never_unloads_and_prediction_removes_the_waits() {
    let expected = never_unloading();
    let [_, _, blind, foreseen] =
        [(0, false), (0, true), (1500, false), (1500, true)].map(|(delay, prediction)| {
            let mut play = slow(town(DVec3::ZERO), delay, prediction);
            let (hashes, waits) = leave_and_return(&mut play);
            assert!(hashes == expected, "a delay of {delay} ms, prediction {prediction}");
            assert!(play.stage.unloads > 20 && play.simulation.stats().thawed > 11);
            waits
        });
    assert!(
        blind > 300 && foreseen * 10 <= blind,
        "{foreseen} waits with prediction, {blind} without"
    );
}

#[test]
fn freezing_by_what_is_loaded_would_be_caught() {
    let mut play = slow(town(DVec3::ZERO), 1500, false);
    play.simulation.freeze_by_loading();
    assert!(leave_and_return(&mut play).0 != never_unloading());
}

#[test]
fn a_body_thaws_in_flight_with_no_catching_up_and_counts_in_the_hash_while_frozen() {
    let [mut stayed, mut left] = [(); 2].map(|()| town(DVec3::ZERO));
    let [_, thrown] =
        [&mut stayed, &mut left].map(|play| play.add_crate(v(8.0, 9.0, 8.0), v(1.0, 5.0, 0.0)));
    stayed.ticks(60);
    left.ticks(30);
    left.teleport(DVec3::X * 200.0);
    left.ticks(500);
    left.teleport(v(5.0, 0.0, 5.0));
    left.ticks(30);
    assert_eq!(left.body(thrown), stayed.body(thrown));

    left.teleport(DVec3::X * 200.0);
    left.ticks(1);
    let before = left.simulation.fingerprint();
    left.simulation.push_body(thrown, DVec3::X * 1e-6).unwrap();
    assert!(left.simulation.is_frozen(thrown) && left.simulation.fingerprint() != before);
    assert!(
        left.simulation
            .cells()
            .any(|(cell, state)| cell.contains(v(8.0, 9.0, 8.0)) && state == CellState::Frozen)
    );
}

#[test]
fn one_scene_ends_alike_at_every_distance() {
    let scene = |far: f64| {
        // People belong to squares of the map, so the scene moves by whole squares.
        let origin = v(1.0, 0.0, -1.0) * (far / 32.0).ceil() * 32.0;
        let mut play = town(origin);
        let drops = [
            (v(9.0, 0.3, 9.0), 0.0),
            (v(9.1, 1.0, 9.05), 0.0),
            (v(2.0, 2.0, 9.0), 2.0),
            (v(14.0, 0.25, 2.0), 4.0),
        ];
        let crates = drops.map(|(at, speed)| play.add_crate(at, DVec3::X * speed));
        play.ticks(1500);
        assert!(crates.iter().all(|&id| play.body(id).is_asleep()));
        let people: Vec<_> =
            play.simulation.people().map(|person| person.position().local()).collect();
        (people, crates.map(|id| play.body(id).position() - origin))
    };
    let (people, crates) = scene(0.0);
    assert!(people.len() > 5);
    for far in [1e3, 1e5, 3e6, 1e8, 1e10] {
        let (far_people, far_crates) = scene(far);
        assert_eq!(far_people, people);
        assert!(
            crates.iter().zip(far_crates).all(|(a, b)| a.distance(b) < 1e-3),
            "{far}: {crates:?} {far_crates:?}"
        );
    }
}

#[test]
fn people_walk_go_indoors_and_come_out_again() {
    let mut play = town(DVec3::ZERO);
    let mut seen = Vec::new();
    for _ in 0..150 {
        play.ticks(60);
        let (indoors, outdoors): (Vec<_>, Vec<_>) =
            play.simulation.people().partition(|person| person.is_indoors());
        assert!(
            indoors
                .iter()
                .all(|person| person.position().local().distance(v(1.3, 0.0, 2.1)) < 1e-5)
        );
        assert_eq!(
            play.simulation
                .loose_props()
                .iter()
                .filter(|prop| prop.model().name() == "person's head")
                .count(),
            outdoors.len()
        );
        seen.push(indoors.is_empty());
    }
    seen.dedup();
    assert!(seen.len() >= 3, "{seen:?}");
}

#[test]
fn a_door_is_drawn_open_as_a_pedestrian_passes_and_shut_after() {
    let leaf = Bounds::new(v(0.0, 0.0, 0.0), v(0.04, 2.0, 0.9));
    let stage = Stage::floored(DVec3::ZERO).with_prop(v(2.5, 0.0, 2.1), leaf, Motion::Hinged(90.0));
    // The radius takes in the far end of the way, or the pedestrian would freeze there.
    let simulation = Simulation::new().with_thaw_radius(30.0).unwrap().with_people(Lanes);
    let mut play = stage.start_with(simulation, v(5.0, 0.0, 5.0));
    let mut states = Vec::new();
    for _ in 0..900 {
        play.ticks(10);
        let turned =
            play.simulation.moved_props().map(|(_, frame)| (frame.rotation() * DVec3::Z).x);
        states.extend(turned.filter(|&sine| sine == 0.0 || sine > 0.999).map(|sine| sine > 0.0));
    }
    states.dedup();
    assert!(states.windows(3).any(|run| run == [false, true, false]), "{states:?}");
}

/// Hovers a metre over the ground as it drifts along.
#[derive(Default)]
struct Drone {
    position: DVec3,
    events: Vec<&'static str>,
}

impl Entity for Drone {
    fn position(&self) -> DVec3 {
        self.position
    }

    fn step(&mut self, surroundings: &Surroundings) {
        let (ground, _) =
            surroundings.cast_ray(self.position, DVec3::NEG_Y).expect("the ground is loaded");
        self.position = ground + v(surroundings.seconds(), 1.0, 0.0);
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of_words([self.position.x.to_bits()])
    }

    fn reach(&self) -> f64 {
        3.0
    }

    fn freeze(&mut self) {
        self.events.push("froze");
    }

    fn thaw(&mut self) {
        self.events.push("thawed");
    }
}

#[test]
fn an_entity_freezes_with_its_cell_and_finds_its_ground_loaded() {
    let mut play = slow(town(DVec3::ZERO), 500, false);
    let id = play
        .simulation
        .add_entity(Drone { position: v(20.0, 2.0, 20.0), ..Drone::default() })
        .unwrap();
    for x in [5.0, 300.0, 5.0] {
        play.teleport(v(x, 0.0, 5.0));
        play.ticks(240);
    }
    let drone: &Drone = play.simulation.entity(id).unwrap();
    assert!(drone.position.distance(v(28.0, 1.0, 20.0)) < 1e-6);
    assert_eq!(drone.events, ["froze", "thawed"]);
}

#[test]
fn two_walkers_far_apart_share_one_simulation() {
    let stage =
        Stage::floored(DVec3::ZERO).with(v(1e9 - 50.0, -1.0, -50.0), v(1e9 + 50.0, 0.0, 50.0));
    let mut play = stage.start(DVec3::ZERO);
    let other = play.simulation.add_walker(DVec3::X * 1e9).unwrap();
    let crates =
        [play.walker, other].map(|id| play.simulation.throw_crate(id, DVec3::Z * 2.0).unwrap());
    play.simulation.control(other, Controls::run(DVec3::X)).unwrap();
    play.hold(Controls::run(DVec3::X), 240);
    let apart = play.simulation.walker(other).unwrap().position() - play.feet();
    assert!(play.feet().x > 19.0 && apart.distance(DVec3::X * 1e9) < 1e-6);
    assert!(
        crates.iter().all(
            |&id| play.body(id).is_asleep() && (play.body(id).position().y - 0.25).abs() < 0.01
        )
    );

    play.simulation.release_chunks(&mut play.stage);
    assert!(play.stage.holds.is_empty());
}

/// Has each stand once, for two seconds.
struct Dawdlers;

impl Ways for Dawdlers {
    fn ways(&self, corner: DVec2, side: f64) -> Vec<Way> {
        Lanes.ways(corner, side)
    }

    fn steer(&self, person: &Person, _: burgage_core::Rng) -> Option<Order> {
        (person.memory() == 0.0).then(|| Order::stand(2.0).facing(DVec2::X).remembering(7.0))
    }
}

#[test]
fn people_keep_their_places_under_new_ways_and_obey_their_orders() {
    let mut play = town(DVec3::ZERO);
    let places = |play: &Play| Vec::from_iter(play.simulation.people().map(Person::position));
    play.ticks(10);
    let before = play.simulation.fingerprint();
    play.simulation.set_people(Dawdlers);
    assert_eq!(play.simulation.fingerprint(), before);
    play.ticks(70);
    let standing = places(&play);
    assert!(!standing.is_empty() && play.simulation.people().all(Person::is_standing));
    play.ticks(30);
    assert_eq!(places(&play), standing);
    play.ticks(100);
    assert!(play.simulation.people().all(|person| !person.is_standing() && person.memory() == 7.0));
    assert_ne!(places(&play), standing);
}
