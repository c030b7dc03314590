use std::time::Duration;

use burgage::{
    EmptyWorld, Material, Observer, Shape,
    glam::DVec3,
    physics::{Body, Controls},
};

use crate::game::Game;

const FAR: DVec3 = DVec3::new(1e9, 0.0, -1e9);

fn cuboid(min: [f64; 3], max: [f64; 3]) -> Shape {
    Shape::cuboid(min.into(), max.into()).at(FAR)
}

/// A painted floor 120 m long, at height 1.
fn floor() -> Game {
    let mut game = Game::new(EmptyWorld, FAR + DVec3::Y);
    let build = game.world.edit(|batch| {
        batch.add(cuboid([-10.0, 0.0, -5.0], [110.0, 1.0, 5.0]), Material::CONCRETE);
        for x in (0..10).map(|stripe| f64::from(stripe) * 10.0) {
            batch.paint(Shape::sphere(3.0).at(FAR + DVec3::new(x, 1.0, 1.0)), Material::BRICK);
        }
    });
    build.unwrap();
    game
}

#[test]
fn a_cut_opens_a_wall_to_the_walker_and_undo_shuts_it() {
    let mut game = floor();
    let wall = cuboid([3.0, 1.0, -5.0], [3.2, 4.0, 5.0]);
    game.world.edit(|batch| _ = batch.add(wall, Material::BRICK)).unwrap();
    let beyond = FAR + DVec3::new(6.0, 1.0, 0.0);
    assert!(game.follow([beyond]).is_err());
    game.world.edit(|batch| _ = batch.cut(cuboid([3.0, 1.0, -0.4], [3.2, 3.0, 0.4]))).unwrap();
    assert_eq!(game.follow([beyond]), Ok(()));
    game.world.undo().unwrap();
    assert!(game.follow([FAR + DVec3::Y]).is_err());
}

/// dimforge/rapier#717: the cut leaves a chunk with no triangles.
#[test]
fn an_edit_acts_on_the_next_tick_however_slowly_it_loads() {
    let [quick, slow] = [0, 40].map(|delay| {
        let mut game = floor();
        game.disk.set_delay(Duration::from_millis(delay));
        let resting = Body::cuboid(FAR + DVec3::new(24.0, 1.25, 2.0), DVec3::splat(0.5));
        let resting = game.simulation.add_body(resting).unwrap();
        game.hold(Controls::default(), 90);
        assert!(game.simulation.body(resting).unwrap().is_asleep());
        game.world
            .edit(|batch| _ = batch.cut(cuboid([15.0, -1.0, -1.0], [33.0, 17.0, 17.0])))
            .unwrap();
        game.hold(Controls::default(), 1);
        assert!(game.simulation.body(resting).unwrap().velocity().y < -0.1);
        game.hold(Controls::default(), 30);
        game.simulation.fingerprint()
    });
    assert_eq!(quick, slow);
}

/// dimforge/rapier#95
#[test]
fn chunk_seams_and_paint_borders_turn_neither_walker_nor_ball() {
    let mut game = floor();
    let ball = Body::ball(FAR + DVec3::new(1.0, 1.2, 2.0), 0.2).with_velocity(DVec3::X * 3.0);
    let ball = game.simulation.add_body(ball.with_spin(DVec3::Z * -15.0)).unwrap();
    game.hold(Controls::moving(DVec3::X * 3.0), 10);
    let mut last = game.simulation.body(ball).unwrap().clone();
    let start = last.position();
    while last.position().x - start.x < 100.0 {
        game.hold(Controls::moving(DVec3::X * 3.0), 1);
        let (now, feet) = (game.simulation.body(ball).unwrap().clone(), game.feet() - FAR);
        let drift = (now.position() - start).abs();
        assert!(
            drift.y < 0.002 && drift.z < 0.01 && now.velocity().x > 0.99 * last.velocity().x,
            "{drift}"
        );
        assert!(feet.with_x(0.0).distance(DVec3::Y) < 1e-6 && game.walker().velocity().x == 3.0);
        last = now;
    }
}

#[test]
fn an_attached_observer_goes_where_its_walker_or_body_does() {
    let mut game = floor();
    let thrown = game.simulation.throw_crate(game.player, DVec3::X * 8.0).unwrap();
    let [first, second] = [(); 2].map(|()| game.world.add_observer(Observer::at(FAR)).unwrap());
    game.simulation.attach_observer(first, game.player);
    game.simulation.attach_observer(second, thrown);
    game.hold(Controls::walk(DVec3::NEG_X), 60);
    let [eye, follower] = [first, second].map(|id| game.world.observer(id).unwrap().position());
    assert_eq!(Some(eye), game.simulation.eye(game.player));
    assert_eq!(follower, game.simulation.body(thrown).unwrap().position());
    game.simulation.detach_observer(first);
    game.hold(Controls::walk(DVec3::NEG_X), 10);
    assert_eq!(game.world.observer(first).unwrap().position(), eye);
}
