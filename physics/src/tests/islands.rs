use std::time::Duration;

use burgage_core::{Fingerprint, glam::DVec3};

use super::stage::{Play, Stage, v};
use crate::*;

/// Two walkers 1.2 km apart on a long floor.
fn apart(delay_ms: u64) -> (Play, [WalkerId; 2]) {
    let stage = Stage::default().with(v(-2000.0, -1.0, -40.0), v(9000.0, 0.0, 40.0));
    let mut play = stage.start_with(Simulation::new().with_islands(), DVec3::ZERO);
    play.disk.set_delay(Duration::from_millis(delay_ms));
    let walkers = [play.walker, play.simulation.add_walker(v(1200.0, 0.0, 0.0)).unwrap()];
    (play, walkers)
}

#[test]
fn a_teleport_holds_up_nobody_far_away() {
    let (mut play, [stayer, jumper]) = apart(500);
    play.hold(Controls::run(DVec3::NEG_X), 200);
    play.simulation.teleport(jumper, v(5000.0, 0.0, 0.0)).unwrap();
    let (start, mut waits) = (play.feet(), 0);
    for _ in 0..60 {
        play.deliver();
        play.simulation.advance(&mut play.stage, Duration::from_secs_f64(1.0 / 60.0));
        assert!(!play.simulation.is_waiting(stayer));
        waits += u32::from(play.simulation.is_waiting(jumper));
    }
    assert!((start - play.feet()).x > 4.8 && (25..40).contains(&waits), "{waits}");
    assert!(play.simulation.walker(jumper).unwrap().is_on_ground());
}

/// They rush at each other, pass, and part again, throwing crates as they go.
fn meet_and_part(delay_ms: u64, turns: [usize; 2]) -> (Fingerprint, Vec<usize>) {
    let (mut play, walkers) = apart(delay_ms);
    let (mut counts, mut told) = (Vec::new(), [None; 2]);
    for (walker, speed) in walkers.into_iter().zip([24.0, -24.0]) {
        play.simulation.control(walker, Controls::moving(DVec3::X * speed)).unwrap();
    }
    while walkers.iter().any(|&it| play.simulation.tick_of(it) < Some(2400)) {
        play.deliver();
        for seat in (0..2).flat_map(|seat| std::iter::repeat_n(seat, turns[seat])) {
            for (other, told) in told.iter_mut().enumerate() {
                let tick = play.simulation.tick_of(walkers[other]);
                if std::mem::replace(told, tick) != tick && tick.unwrap() % 100 == 50 {
                    play.simulation.throw_crate(walkers[other], DVec3::Y * 4.0).unwrap();
                }
            }
            if play.simulation.tick_of(walkers[seat]) < Some(2400) {
                play.simulation.step_island(walkers[seat], &mut play.stage).unwrap();
            }
            counts.push(play.simulation.island_count());
        }
    }
    counts.dedup();
    (play.simulation.fingerprint(), counts)
}

#[test]
fn islands_join_and_part_on_the_same_ticks_whichever_runs_ahead() {
    let even = meet_and_part(0, [1, 1]);
    assert_eq!(even.1, [2, 1, 2]);
    assert_eq!(meet_and_part(0, [9, 1]), even);
    assert_eq!(meet_and_part(300, [1, 4]), even);
}
