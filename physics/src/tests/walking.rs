use std::time::Duration;

use burgage_core::{
    Frame, Rng, WORLD_LIMIT,
    glam::{DQuat, DVec3},
};

use super::stage::{Stage, v};
use crate::*;

const FAR: DVec3 = DVec3::new(1e10, 0.0, -1e10);

/// dimforge/rapier.js#291
#[test]
fn stairs_are_climbed_at_any_speed_and_rate_head_on_or_along_a_wall() {
    for (speed, rate) in
        [0.5, 1.4, 5.0].into_iter().flat_map(|s| [30.0, 60.0, 144.0].map(|r| (s, r)))
    {
        for (origin, sideways) in [(DVec3::ZERO, 0.0), (FAR, 0.0), (FAR, 0.4)] {
            let wall = Stage::floored(origin).with(v(-30.0, 0.0, 0.5), v(30.0, 6.0, 0.7));
            let step = |stage: Stage, i| {
                stage.with(
                    v(1.0 + 0.28 * f64::from(i), 0.0, -1.0),
                    v(9.0, 0.18 * f64::from(i + 1), 0.5),
                )
            };
            let mut play = (0..16)
                .fold(wall, step)
                .start_with(Simulation::new().with_rate(rate).unwrap(), DVec3::ZERO);
            for (way, metres, height) in [(1.0, 7.0, 2.88), (-1.0, 9.0, 0.0)] {
                for _ in 0..(metres / speed * rate) as usize {
                    play.hold(Controls::moving(v(way, 0.0, sideways) * speed), 1);
                    assert!(
                        play.walker().is_on_ground(),
                        "{speed} m/s at {rate} Hz: {}",
                        play.feet()
                    );
                }
                assert!(
                    (play.feet().y - height).abs() < 1e-3,
                    "{speed} m/s at {rate} Hz: {}",
                    play.feet()
                );
            }
        }
    }
}

#[test]
fn a_ledge_is_stepped_on_or_stops_the_walker_and_is_never_entered() {
    for (centimetres, speed) in (30..=62).flat_map(|height| [(height, 0.5), (height, 5.0)]) {
        let height = f64::from(centimetres) / 100.0;
        let stage = Stage::floored(FAR).with(v(0.6, 0.0, -2.0), v(20.0, height, 2.0));
        let mut play = stage.start(DVec3::ZERO);
        play.hold(Controls::moving(DVec3::X * speed), 120);
        let (on, stopped) = ((play.feet().y - height).abs() < 1e-4, play.feet().x < 0.5);
        assert!(
            on != stopped && (on || height > Walker::STEP) && (stopped || height < 0.45),
            "{height}"
        );
        play.hold(Controls::run(DVec3::X).with_jump(true), 60);
        assert!(play.feet().x > 1.0, "a jump clears {height}");
    }
}

#[test]
fn a_tight_spiral_is_climbed_and_descended() {
    let turned = |step: f64| Frame::WORLD.with_yaw(step * 27.0);
    let post = Stage::floored(FAR).with(v(-0.08, 0.0, -0.08), v(0.08, 9.0, 0.08));
    let stage = (1..=30).map(f64::from).fold(post, |stage, i| {
        stage.with_turned(turned(i), v(0.0, 0.19 * i - 0.05, -0.22), v(0.95, 0.19 * i, 0.22))
    });
    let on_tread = |step: i32| turned(step.into()).to_world(DVec3::X * 0.6);
    let mut play = stage.start(on_tread(-1));
    assert!((0..=30).all(|step| play.walk_to(on_tread(step))), "{}", play.feet());
    assert!((play.feet().y - 5.7).abs() < 1e-3);
    assert!((-1..30).rev().all(|step| play.walk_to(on_tread(step))), "{}", play.feet());
    assert!(play.feet().y.abs() < 1e-3);
}

#[test]
fn the_least_door_is_passed_and_smaller_gaps_are_not() {
    for (width, height, passes) in [(0.8, 2.0, true), (0.55, 2.0, false), (0.8, 1.7, false)] {
        let stage = Stage::floored(FAR)
            .with(v(2.0, 0.0, -9.0), v(2.1, 3.0, 0.0))
            .with(v(2.0, 0.0, width), v(2.1, 3.0, 9.0))
            .with(v(2.0, height, 0.0), v(2.1, 3.0, width));
        // It meets the wall to one side, and slides along it to the gap.
        let mut play = stage.start(v(0.0, 0.0, -1.5));
        play.hold(Controls::run(v(1.0, 0.0, 0.4)), 120);
        assert_eq!(play.feet().x > 2.5, passes, "{width} x {height}: {}", play.feet());
        assert!(play.feet().z > 0.0);
    }
}

#[test]
fn gentle_slopes_are_walked_and_steep_ones_are_not() {
    for (degrees, climbs) in [(20.0, true), (45.0, true), (56.0, false), (75.0, false)] {
        let slope = Frame::at(DVec3::X).with_tilt(DQuat::from_rotation_z(f64::to_radians(degrees)));
        let stage =
            Stage::floored(DVec3::ZERO).with_turned(slope, v(0.0, -1.0, -5.0), v(30.0, 0.0, 5.0));
        let mut play = stage.start(DVec3::ZERO);
        play.hold(Controls::run(DVec3::X), 120);
        assert_eq!(play.feet().y > 1.0, climbs, "{degrees}: {}", play.feet());
        assert!(!climbs || slope.to_local(play.feet()).y.abs() < 1e-4);
    }
}

#[test]
fn nothing_that_a_walker_does_gets_it_out_of_a_cluttered_room() {
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let mut stage = Stage::floored(FAR).with(v(-4.0, 2.4, -4.0), v(4.0, 2.41, 4.0));
        for yaw in [0.0, 50.0, 180.0, 270.0, 120.0] {
            stage =
                stage.with_turned(Frame::WORLD.with_yaw(yaw), v(2.5, 0.0, -9.0), v(2.51, 3.0, 9.0));
        }
        for _ in 0..8 {
            let (frame, size) = (Frame::WORLD.with_yaw(rng.range(0.0, 360.0)), rng.range(0.1, 1.2));
            let low = v(rng.range(0.5, 2.0), rng.range(-1.0, 2.0).max(0.0), 0.0);
            stage = stage.with_turned(frame, low, low + size);
        }
        let mut play = stage.start(DVec3::ZERO);
        for _ in 0..100 {
            let way = v(rng.range(-1.0, 1.0), rng.range(-1.0, 1.0), rng.range(-1.0, 1.0));
            let controls =
                if rng.chance(0.2) { Controls::fly(way * 100.0) } else { Controls::run(way) };
            play.hold(controls.with_jump(rng.chance(0.3)), 15);
            let feet = play.feet();
            assert!(feet.length() < 4.0 && (-1e-3..0.65).contains(&feet.y), "seed {seed}: {feet}");
        }
    }
}

/// Zylann/godot_voxel#676
#[test]
fn a_teleported_walker_is_held_until_its_floor_has_come() {
    let stage = Stage::floored(DVec3::ZERO).with(v(4990.0, 15.8, -9.0), v(5010.0, 16.0, 9.0));
    let mut play = stage.start(DVec3::ZERO);
    play.ticks(5);
    play.disk.set_delay(Duration::from_secs(2));
    play.teleport(v(5000.0, 16.0, 0.0));
    for frame in 0..600 {
        assert_eq!(play.frame() == Step::Waiting, frame <= 121, "frame {frame}");
        assert!(play.feet().y > 15.99);
    }
    assert!(play.walker().is_on_ground());
}

/// dimforge/rapier#95 and #77
#[test]
fn a_walk_over_seams_is_level_steady_and_the_same_at_any_distance() {
    let walk = |origin| {
        let mut play = Stage::floored(origin).start(v(0.3, 0.0, 0.0));
        play.hold(Controls::moving(DVec3::X * 1.4), 10);
        for _ in 0..4300 {
            let before = play.feet();
            play.ticks(1);
            assert!((play.feet() - before).distance(DVec3::X * 1.4 / 60.0) < 1e-5);
        }
        play.feet()
    };
    let near = walk(DVec3::ZERO);
    assert!(near.x > 100.0 && near.with_x(0.0).length() < 1e-6);
    assert!(
        walk(v(1e10, 0.0, 1e10)).distance(near) < 1e-5
            && walk(v(-1e10, 0.0, -1e10)).distance(near) < 1e-5
    );
}

#[test]
fn an_endless_fall_ends_where_it_began_and_the_edge_of_the_world_stops_a_ghost() {
    let mut play = Stage::at(DVec3::ZERO).start(DVec3::ZERO);
    play.ticks(1190);
    assert!(play.feet().y < -900.0);
    play.ticks(20);
    assert!(play.feet().y > -1.0);

    play.teleport(DVec3::X * (WORLD_LIMIT - 1.0));
    play.hold(Controls::fly(DVec3::X * 500.0).with_gait(Gait::Ghost), 60);
    assert!(play.feet().x <= WORLD_LIMIT);
}

#[test]
fn bad_numbers_are_refused_and_change_nothing() {
    let mut play = Stage::floored(DVec3::ZERO).start(DVec3::ZERO);
    let (simulation, walker) = (&mut play.simulation, play.walker);
    let before = simulation.fingerprint();
    for bad in [DVec3::NAN, DVec3::INFINITY, DVec3::X * 2e10] {
        assert!(simulation.teleport(walker, bad).is_err() && simulation.add_walker(bad).is_err());
        assert!(simulation.control(walker, Controls::fly(bad)).is_err());
        assert!(simulation.throw_crate(walker, bad).is_err());
        let ball = Body::ball(DVec3::ZERO, 1.0);
        for body in [
            Body::ball(bad, 1.0),
            Body::cuboid(DVec3::ZERO, bad),
            ball.clone().with_spin(bad),
            ball.with_mass(bad.x),
        ] {
            assert!(simulation.add_body(body).is_err());
        }
    }
    assert_eq!(simulation.fingerprint(), before);
    let error = Simulation::new().with_rate(0.0).err().unwrap();
    assert_eq!(error.to_string(), "the tick rate (0) must be from 20 to 1000");
    assert!(simulation.remove_walker(walker));
    assert_eq!(simulation.act(walker, Action::UseDoor), Err(SimulationError::Unknown("walker")));
}

#[test]
fn the_eye_moves_evenly_between_ticks() {
    let mut play = Stage::floored(FAR).start(DVec3::ZERO);
    play.hold(Controls::walk(DVec3::X), 30);
    let mut eyes = (0..50).map(|_| {
        assert_eq!(play.simulation.advance(&mut play.stage, Duration::from_millis(7)), Step::Ran);
        play.simulation.eye(play.walker).unwrap()
    });
    let first = eyes.next().unwrap();
    for (frame, eye) in (1..).zip(eyes) {
        assert!(
            (eye - first).distance(DVec3::X * Controls::WALK_SPEED * 0.007 * f64::from(frame))
                < 1e-4
        );
    }
}
