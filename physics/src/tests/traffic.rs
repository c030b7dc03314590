use burgage_core::{
    Bounds, Frame, Mesh, Model, Prop,
    glam::{DVec2, DVec3},
};

use super::stage::{Play, Stage, v};
use crate::*;

const BLOCK: f64 = 64.0;

/// Streets on a square grid. Those along X have the right of way.
struct Grid;

fn lanes_from(junction: DVec3) -> Vec<Lane> {
    let lane = |way: DVec3| {
        let (right, next) = (way.cross(DVec3::Y) * 1.6, junction + way * BLOCK);
        let lane =
            Lane::new([junction + way * 8.0 + right, next - way * 8.0 + right], [junction, next]);
        lane.with_rank(u8::from(way.x != 0.0)).with_spacing(45.0)
    };
    [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z].map(lane).into()
}

impl Roads for Grid {
    fn lanes(&self, corner: DVec2, _: f64) -> Vec<Lane> {
        let first = (corner / BLOCK).floor();
        let corners =
            [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|step| (first + step) * BLOCK);
        corners.into_iter().flat_map(|at| lanes_from(v(at.x + 0.0, 0.0, at.y + 0.0))).collect()
    }

    fn onward(&self, lane: &Lane) -> Vec<Lane> {
        lanes_from(lane.junctions()[1])
    }

    fn vehicle(&self, _: u64) -> Prop {
        let body = Bounds::new(v(-0.9, 0.0, -2.1), v(0.9, 1.4, 2.1));
        Prop::new(&Model::builder("car", Mesh::default()).collider(body).build(), Frame::WORLD)
    }
}

fn town(feet: DVec3) -> Play {
    Stage::floored(DVec3::ZERO).start_with(Simulation::new().with_traffic(Grid), feet)
}

fn overlap(a: &Car, b: &Car) -> bool {
    let [a, b] = [a, b].map(Car::solid);
    rapier::parry::query::intersection_test(&a.pose, &*a.shape(), &b.pose, &*b.shape())
        .unwrap()
        .intersecting
}

#[test]
fn cars_keep_right_never_touch_and_never_lock_a_junction() {
    let mut play = town(v(30.0, 0.0, 30.0));
    play.ticks(1);
    let count = play.simulation.cars().count();
    let mut gone = std::collections::BTreeMap::<u64, f64>::new();
    for tick in 0..9000 {
        play.ticks(1);
        let cars = Vec::from_iter(play.simulation.cars());
        for (number, car) in cars.iter().enumerate() {
            *gone.entry(car.seed()).or_default() += car.speed() / 60.0 * f64::from(tick > 4500);
            assert!(
                !cars[..number].iter().any(|other| overlap(car, other)),
                "tick {tick}: {}",
                car.position()
            );
            let from_middle = car.position() - (car.position() / BLOCK).round() * BLOCK;
            if car.speed() > 6.0 && from_middle.length() > 12.0 {
                assert!(
                    (from_middle.dot(car.heading().cross(DVec3::Y)) - 1.6).abs() < 0.3,
                    "tick {tick}"
                );
            }
        }
    }
    let left = play.simulation.cars().count();
    assert!(count > 30 && left > count * 3 / 4, "{left} of {count}");
    let stuck = Vec::from_iter(play.simulation.cars().filter(|car| gone[&car.seed()] < 30.0));
    let stuck = Vec::from_iter(
        stuck.iter().map(|car| format!("{:.1} {:.1}", car.position(), car.heading())),
    );
    assert!(stuck.is_empty(), "{stuck:?}");
}

#[test]
fn cars_stop_for_a_walker_who_can_then_drive_one_into_a_wall() {
    let mut play = town(v(40.0, 0.0, 1.6));
    let waits = |car: &Car| car.speed() == 0.0 && car.position().distance(v(36.0, 0.0, 1.6)) < 1.0;
    assert!((0..7200).any(|_| {
        play.ticks(1);
        play.simulation.cars().any(waits)
    }));
    assert_eq!(play.feet(), v(40.0, 0.0, 1.6));
    play.simulation.act(play.walker, Action::UseCar).unwrap();
    // Off the road, half a turn to the right, and on into a wall.
    play.stage = std::mem::take(&mut play.stage).with(v(20.0, 0.0, 50.0), v(60.0, 3.0, 50.2));
    play.stage.resend();
    play.hold(Controls::default(), 1);
    while play.walker().car().unwrap().heading().x > 0.05 {
        play.hold(Controls::drive(0.3, 1.0), 1);
    }
    play.hold(Controls::drive(1.0, 0.0), 100);
    assert!(play.walker().car().unwrap().speed() > 12.0);
    play.hold(Controls::drive(1.0, 0.0), 200);
    assert!((play.feet().z - 47.9).abs() < 0.3 && play.feet().y == 0.0, "{}", play.feet());

    play.simulation.act(play.walker, Action::UseCar).unwrap();
    play.hold(Controls::default(), 30);
    let left = play
        .simulation
        .cars()
        .find(|car| car.position().distance(play.feet()) < 2.0)
        .unwrap()
        .position();
    assert!(play.walker().car().is_none() && !play.walk_to(left));
    assert!(play.simulation.control(play.walker, Controls::drive(2.0, 0.0)).is_err());
}

#[test]
fn traffic_that_has_been_frozen_goes_on_as_if_it_had_not() {
    let cars = |detour: usize| {
        let mut play = town(v(30.0, 0.0, 30.0));
        play.ticks(300);
        for (feet, ticks) in [(v(380.0, 0.0, 380.0), detour), (v(30.0, 0.0, 30.0), 300)] {
            play.teleport(feet);
            play.ticks(ticks);
        }
        Vec::from_iter(play.simulation.cars().map(|car| (car.position(), car.speed())))
    };
    assert_eq!(cars(500), cars(0));
}
