use burgage_core::{Bounds, Frame, Motion, glam::DVec3};

use super::stage::{Play, Stage, v};
use crate::*;

const FAR: DVec3 = DVec3::new(-1e9, 0.0, 1e9);

/// A wall along X with a door from x = 0 to 0.9.
fn doorway() -> Stage {
    Stage::floored(FAR)
        .with(v(-9.0, 0.0, -0.1), v(0.0, 3.0, 0.1))
        .with(v(0.9, 0.0, -0.1), v(9.0, 3.0, 0.1))
        .with_prop(
            DVec3::ZERO,
            Bounds::new(v(0.0, 0.0, -0.02), v(0.9, 2.0, 0.02)),
            Motion::Hinged(90.0),
        )
}

fn moved(play: &Play) -> Option<Frame> {
    play.simulation.moved_props().next().map(|(_, frame)| frame)
}

fn is_open(play: &Play) -> bool {
    moved(play).is_some_and(|frame| (frame.rotation() * DVec3::X).distance(DVec3::NEG_Z) < 1e-9)
}

#[test]
fn a_door_opens_for_a_runner_from_either_side_and_not_for_a_passer_by() {
    for side in [-1.0, 1.0] {
        let mut play = doorway().start(v(-3.0, 0.0, side * 0.5));
        assert!(play.walk_to(v(3.0, 0.0, side * 0.5)) && moved(&play).is_none());
        play.teleport(v(0.45, 0.0, side * 3.0));
        play.hold(Controls::run(DVec3::Z * -side), 80);
        assert!(play.feet().z * -side > 3.0 && is_open(&play));
    }
}

#[test]
fn a_shut_door_stops_crates_and_is_worked_by_hand() {
    let mut play = doorway().start(v(1.6, 0.0, 1.0));
    for open in [false, true, false] {
        let thrown = play.add_crate(v(0.45, 1.0, 1.0), DVec3::Z * -6.0);
        play.ticks(90);
        assert_eq!((is_open(&play), play.body(thrown).position().z < FAR.z), (open, open));
        play.simulation.remove_body(thrown);
        play.simulation.act(play.walker, Action::UseDoor).unwrap();
        play.ticks(40);
    }
}

#[test]
fn a_lift_is_ridden_comes_when_called_and_bars_its_shaft() {
    let car = Bounds::new(v(0.0, -0.1, -0.9), v(1.8, 0.0, 0.9));
    let landing = |stage: Stage, y| stage.with(v(-6.0, y - 0.2, -3.0), v(-0.05, y, 3.0));
    let stage = [0.0, 3.0, 40.0].into_iter().fold(Stage::at(FAR), landing);
    let mut play = stage
        .with_prop(DVec3::ZERO, car, Motion::Lift([0.0, 3.0, 40.0].into()))
        .start(DVec3::X * -3.0);
    assert!(play.walk_to(DVec3::X * 0.9));
    assert_eq!(play.walker().lift_stop(), Some((0, 3)));
    let load = play.add_crate(v(1.5, 0.25, 0.6), DVec3::ZERO);
    play.ticks(60);

    play.simulation.act(play.walker, Action::LiftBy(7)).unwrap();
    for _ in 0..600 {
        play.hold(Controls::run(DVec3::NEG_X), 1);
        assert!(
            (play.feet().y - moved(&play).unwrap().origin().y).abs() < 1e-3 && play.feet().x > 0.0
        );
    }
    assert!(play.walk_to(DVec3::X * -3.0) && (play.feet().y - 40.0).abs() < 1e-3);
    assert!((play.body(load).position().y - 40.25).abs() < 0.02);

    play.teleport(v(-3.0, 3.0, 0.0));
    assert!(!play.walk_to(DVec3::X * 0.6) && (play.feet().y - 3.0).abs() < 1e-3);
    assert!(play.walk_to(DVec3::X * 0.6) && (play.feet().y - 3.0).abs() < 1e-3);
    play.simulation.act(play.walker, Action::LiftTo(0)).unwrap();
    play.ticks(200);
    assert!(play.feet().y.abs() < 1e-3);
}

#[test]
fn doors_and_bodies_stay_as_left_through_unloading_and_a_save() {
    let mut play = doorway().start(v(0.45, 0.0, 2.0));
    let thrown = play.simulation.throw_crate(play.walker, v(3.0, 2.0, 3.0)).unwrap();
    assert!(play.walk_to(v(0.45, 0.0, -2.0)));
    play.ticks(200);
    let (rest, bytes) = (play.body(thrown).clone(), play.simulation.save_moved());
    play.teleport(DVec3::X * 300.0);
    play.ticks(300);
    assert!(play.stage.unloads > 0 && play.simulation.is_frozen(thrown));
    play.teleport(v(0.45, 0.0, -2.0));
    play.ticks(60);
    assert!(is_open(&play) && play.body(thrown).position().distance(rest.position()) < 1e-4);

    let mut reopened = doorway().start(v(0.45, 0.0, -2.0));
    reopened.simulation.load_moved(&bytes).unwrap();
    assert_eq!(reopened.simulation.save_moved(), bytes);
    reopened.ticks(60);
    let (_, body) = reopened.simulation.bodies().next().unwrap();
    assert!(is_open(&reopened) && body.position().distance(rest.position()) < 1e-4);

    let before = reopened.simulation.fingerprint();
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= 2;
        assert!(reopened.simulation.load_moved(&damaged).is_err());
        assert!(reopened.simulation.load_moved(&bytes[..index]).is_err());
        assert_eq!(
            index / 8 == 1,
            reopened.simulation.load_moved(&damaged).unwrap_err().to_string().contains("version")
        );
    }
    assert_eq!(reopened.simulation.fingerprint(), before);
}

#[test]
fn nothing_is_fast_enough_to_pass_through_a_shut_door() {
    // A tick carries a body up to a metre, so it matters where within one it meets the door.
    for (speed, start) in [(20.0, 2.0), (40.0, 2.3), (60.0, 2.5), (60.0, 2.8), (60.0, 0.4)] {
        let at = FAR + v(0.45, 1.0, start);
        for body in [Body::ball(at, 0.03), Body::cuboid(at, DVec3::splat(0.2))] {
            let mut play = doorway().start(v(4.0, 0.0, 3.0));
            let thrown =
                play.simulation.add_body(body.with_velocity(DVec3::NEG_Z * speed)).unwrap();
            play.ticks(20);
            let past = FAR.z - play.body(thrown).position().z;
            assert!(past < 0.0, "at {speed} m/s from {start} m, it ends {past} m past the door");
        }
    }
}
