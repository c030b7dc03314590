use burgage_core::{Bounds, Motion, glam::DVec3};

use super::stage::{Stage, v};
use crate::*;

/// dimforge/rapier#95
#[test]
fn a_ball_rolls_straight_over_seams_and_between_slabs() {
    for origin in [DVec3::ZERO, v(1e9, 5.0, 1e9)] {
        let slab = |stage: Stage, i| {
            stage.with(v(f64::from(i) * 7.0, -1.0, -9.0), v(f64::from(i + 1) * 7.0, 0.0, 9.0))
        };
        let mut play = (0..16).fold(Stage::at(origin), slab).start(v(50.0, 0.0, 5.0));
        let ball = Body::ball(origin + v(1.0, 0.2, 0.4), 0.2).with_velocity(DVec3::X * 3.0);
        let ball = play.simulation.add_body(ball.with_spin(DVec3::Z * -15.0)).unwrap();
        play.ticks(10);
        let (mut speed, mut heights) = (3.0, Bounds::EMPTY);
        while play.body(ball).position().x - origin.x < 101.0 {
            play.ticks(1);
            let (at, now) = (play.body(ball).position() - origin, play.body(ball).velocity().x);
            assert!((at.z - 0.4).abs() < 0.01 && now > 0.99 * speed, "{at} {now}");
            (speed, heights) = (now, heights.union(Bounds::new(at, at)));
        }

        assert!(speed > 2.9 && heights.size().y < 0.002, "{speed} {heights:?}");
    }
}

#[test]
fn edges_still_hold_and_stop_bodies() {
    let stage = Stage::floored(DVec3::ZERO)
        .with(v(3.0, 0.0, -9.0), v(4.0, 0.15, 9.0))
        .with(v(4.2, 0.0, -9.0), v(5.0, 0.15, 9.0));
    let mut play = stage.start(v(0.0, 0.0, 8.0));
    let [in_gap, at_kerb] =
        [(v(4.1, 1.0, 0.0), 0.0), (v(1.0, 0.2, 3.0), 1.5)].map(|(at, speed)| {
            play.simulation.add_body(Body::ball(at, 0.2).with_velocity(DVec3::X * speed)).unwrap()
        });
    play.ticks(300);
    assert!(play.body(in_gap).position().distance(v(4.1, 0.15 + 0.173, 0.0)) < 0.01);
    assert!(play.body(at_kerb).position().x < 2.82);
}

#[test]
fn a_thrown_crate_leaves_the_walker_and_never_passes_a_thin_wall() {
    for (speed, wall) in [(6.0, 9.0), (60.0, 5.0), (60.0, 0.31), (6.0, 0.31)] {
        let stage =
            Stage::floored(DVec3::ZERO).with(v(wall, 0.0, -30.0), v(wall + 0.05, 30.0, 30.0));
        let mut play = stage.start(DVec3::ZERO);
        let thrown = play.simulation.throw_crate(play.walker, DVec3::X * speed).unwrap();
        play.ticks(400);
        let at = play.body(thrown).position();
        assert!(play.body(thrown).is_asleep() && (at.y - 0.25).abs() < 0.01 && at.x < wall, "{at}");
        assert!(wall < 9.0 || at.x > 2.5);
        assert!(play.feet().length() < 1e-6, "{}", play.feet());
    }
}

#[test]
fn a_walker_shoves_crates_and_loose_props_and_stands_on_heavy_ones() {
    let chair = Bounds::new(v(-0.3, 0.0, -0.3), v(0.3, 0.8, 0.3));
    let stage = Stage::floored(DVec3::ZERO).with_prop(v(0.0, 0.0, 6.0), chair, Motion::Loose(8.0));
    let mut play = stage.start(DVec3::ZERO);
    let light = play.add_crate(v(2.0, 0.25, 0.0), DVec3::ZERO);
    let heavy = Body::cuboid(v(-3.0, 0.3, 0.0), v(2.0, 0.6, 2.0)).with_mass(900.0);
    let heavy = play.simulation.add_body(heavy).unwrap();
    assert!(
        play.walk_to(DVec3::X * 3.0) && play.body(light).position().distance(DVec3::X * 2.0) > 0.5
    );

    assert!(play.walk_to(DVec3::ZERO) && !play.walk_to(DVec3::X * -3.0));
    play.hold(Controls::walk(DVec3::NEG_X).with_jump(true), 30);
    play.hold(Controls::default(), 60);
    assert!(
        (play.feet().y - 0.6).abs() < 0.01 && (play.body(heavy).position().x + 3.0).abs() < 0.01
    );

    assert_eq!(play.simulation.moved_props().count(), 0);
    assert!(play.walk_to(DVec3::ZERO) && play.walk_to(DVec3::Z * 7.0));
    let (_, frame) = play.simulation.moved_props().next().unwrap();
    assert!(frame.origin().distance(DVec3::Z * 6.0) > 0.3);
}

#[test]
fn a_loose_prop_that_is_edited_away_takes_its_body_with_it() {
    let chair = Bounds::new(v(-0.3, 0.0, -0.3), v(0.3, 0.8, 0.3));
    let stage = Stage::floored(DVec3::ZERO).with_prop(v(0.0, 0.0, 2.0), chair, Motion::Loose(8.0));
    let mut play = stage.start(DVec3::ZERO);
    assert!(play.walk_to(DVec3::Z * 3.0));
    assert_eq!(play.simulation.bodies().count(), 1);
    play.stage.props.clear();
    play.stage.resend();
    play.ticks(2);
    assert_eq!(play.simulation.bodies().count() + play.simulation.moved_props().count(), 0);
}

/// dimforge/rapier#717
#[test]
fn taking_the_ground_away_wakes_what_stood_there_even_if_it_was_frozen() {
    for away in [0.0, 300.0] {
        let stage = Stage::at(DVec3::ZERO).with(v(36.0, 7.0, 4.0), v(44.0, 8.0, 12.0));
        let mut play = stage.start(DVec3::ZERO);
        let stack = [8.25, 8.75].map(|y| play.add_crate(v(40.0, y, 8.0), DVec3::ZERO));
        play.hold(Controls::fly(DVec3::ZERO), 120);
        play.teleport(DVec3::Z * away);
        play.ticks(2);
        assert!(
            stack
                .iter()
                .all(|&id| play.body(id).is_asleep()
                    && play.simulation.is_frozen(id) == (away > 0.0))
        );
        play.stage.boxes.clear();
        play.stage.resend();
        play.teleport(DVec3::ZERO);
        play.ticks(60);
        assert!(stack.iter().all(|&id| play.body(id).position().y < 5.0));
    }
}

/// dimforge/rapier#77
#[test]
fn a_body_in_endless_fall_freezes_once_it_is_far_from_every_walker() {
    let simulation = Simulation::new().with_thaw_radius(8.0).unwrap();
    let mut play = Stage::at(DVec3::ZERO).start_with(simulation, DVec3::splat(16.0));
    play.simulation.set_prediction(false);
    let falling = play.add_crate(v(20.0, 16.0, 20.0), DVec3::ZERO);
    play.hold(Controls::fly(DVec3::ZERO).with_gait(Gait::Ghost), 100_000);
    assert!(play.simulation.is_frozen(falling) && play.body(falling).position().y > -1.0);
    assert!(play.stage.holds.is_empty());
}

#[test]
fn a_stack_settles_where_it_was_dropped() {
    let mut play = Stage::floored(DVec3::ZERO).start(DVec3::ZERO);
    let [low, high] =
        [v(9.0, 0.3, 9.0), v(9.1, 1.0, 9.05)].map(|at| play.add_crate(at, DVec3::ZERO));
    for _ in 0..120 {
        play.ticks(1);
        assert!(play.body(low).position().y > 0.248);
    }
    assert!(
        play.body(high).is_asleep()
            && play.body(high).position().distance(v(9.1, 0.75, 9.05)) < 0.01
    );
}
