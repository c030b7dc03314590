//! Routes through edited worlds, held against the walker.

use burgage::{
    Batch, Bounds, BuildingKind, City, EmptyWorld, Frame, Material, Motion, Rng, RouteError,
    Router, Shape,
    glam::{DVec2, DVec3, Vec3Swizzles, dvec3},
    physics::{Controls, DoorState},
};

use crate::{
    buildings::{Plot, building},
    game::Game,
};

/// Finds a route from where the walker is, has it follow that, and gives its length.
fn walk(game: &mut Game, router: &Router, goal: DVec3) -> Result<f64, RouteError> {
    let route = router.route(&game.world.snapshot(), game.feet(), goal)?;
    let outcome = game.follow(route.points().iter().copied());
    assert!(
        outcome.is_ok(),
        "stuck at {:.2}, short of {outcome:.2?}: {:.2?}",
        game.feet(),
        route.points()
    );
    assert!(game.feet().distance(goal) < 1.1, "{} is not {goal}", game.feet());
    Ok(route.metres())
}

fn edit(game: &mut Game, build: impl FnOnce(&mut Batch)) {
    game.world.edit(build).unwrap();
}

#[test]
fn a_route_takes_a_new_bridge_and_ramp_and_says_when_there_is_none() {
    let (mut game, router) = (Game::new(EmptyWorld, dvec3(2.0, 0.0, 2.0)), Router::default());
    edit(&mut game, |batch| {
        batch.add(Shape::cuboid(dvec3(0.0, -1.0, 0.0), dvec3(10.0, 0.0, 20.0)), Material::STONE);
        batch.add(Shape::cuboid(dvec3(20.0, -1.0, 0.0), dvec3(30.0, 4.0, 20.0)), Material::STONE);
    });
    let top = dvec3(28.0, 4.0, 2.0);
    assert!(matches!(walk(&mut game, &router, top), Err(RouteError::NoWay { .. })));
    let ramp = [15.0, 16.0].map(|z| [dvec3(9.0, 0.0, z), dvec3(20.0, 4.0, z), dvec3(20.0, 3.8, z)]);
    edit(&mut game, |batch| _ = batch.add(Shape::hull(ramp.concat()), Material::WOOD));
    assert!((40.0..45.0).contains(&walk(&mut game, &router, top).unwrap()));
    game.world.undo();
    assert!(
        walk(&mut game, &router, dvec3(2.0, 0.0, 2.0)).unwrap_err().to_string().contains("no way")
    );
}

#[test]
fn a_locked_door_is_gone_round_by_a_hole_in_the_wall() {
    let plan = building(BuildingKind::House, 3).plan().unwrap();
    let doors_of = |room| {
        plan.doors().iter().filter(move |it| it.rooms().1 == room || it.rooms().0 == Some(room))
    };
    let is_dead_end = |room: &usize| {
        doors_of(*room).count() == 1
            && plan.stairs().iter().all(|it| it.rooms().0 != *room && it.rooms().1 != *room)
    };
    let room = (1..plan.rooms().len()).find(is_dead_end).unwrap();
    let (door, goal) = (doors_of(room).next().unwrap(), plan.standing_point(room).unwrap());
    let middle =
        plan.frame().to_world(door.hinge().midpoint(door.latch()).extend(0.0).xzy()).with_y(goal.y);
    let mut game = Game::new(Plot(plan.building().clone()), plan.standing_point(0).unwrap());
    let near = game.world.snapshot().props_in(Bounds::around(middle + DVec3::Y, 0.1)).unwrap();
    let leaf = near.iter().find(|prop| matches!(prop.motion(), Motion::Hinged(_))).unwrap();
    game.simulation.set_door(leaf, DoorState::Locked).unwrap();
    let router = Router::default().with_locked(game.simulation.locked_doors());
    assert!(matches!(walk(&mut game, &router, goal), Err(RouteError::NoWay { .. })));
    assert!(game.follow(plan.route_between(0, room)).is_err());

    let along = (door.latch() - door.hinge()).normalize();
    let middle_of_room = plan.frame().to_local(goal).xz();
    let side = along * along.dot(middle_of_room - door.hinge().midpoint(door.latch())).signum();
    let hole = plan
        .frame()
        .to_world((door.hinge().midpoint(door.latch()) + side * 1.45).extend(0.0).xzy());
    edit(&mut game, |batch| _ = batch.cut(Shape::cylinder(1.1, 0.0, 2.1).at(hole.with_y(goal.y))));
    walk(&mut game, &router, goal).unwrap();
    assert_eq!(game.simulation.door_state(leaf.id()), DoorState::Locked);
}

#[test]
fn the_walker_follows_routes_through_randomly_edited_buildings() {
    let (mut walked, mut changed, mut barred) = (0, 0, 0);
    for seed in 0..12 {
        let kind =
            [BuildingKind::House, BuildingKind::Flats, BuildingKind::Office][seed as usize % 3];
        let (plan, mut rng) = (building(kind, seed).plan().unwrap(), Rng::new(seed));
        let spot = |rng: &mut Rng| plan.standing_point(rng.below(plan.rooms().len())).unwrap();
        let (mut game, router) =
            (Game::new(Plot(plan.building().clone()), spot(&mut rng)), Router::default());
        let unedited = game.world.snapshot();
        for _ in 0..5 {
            // Holes, pits, walls and steps, on the way that the walker would have taken.
            let goal = spot(&mut rng);
            let Ok(old) = Router::default().route(&unedited, game.feet(), goal) else { continue };
            for _ in 0..3 {
                let at = *rng.pick(old.points()).unwrap()
                    + dvec3(rng.range(-1.0, 1.0), 0.0, rng.range(-1.0, 1.0));
                let block = |[x, low, high, z]: [f64; 4]| {
                    Shape::cuboid(dvec3(-x, low, -z), dvec3(x, high, z))
                };
                let (frame, choice) = (Frame::at(at).with_yaw(rng.range(0.0, 180.0)), rng.below(5));
                if at.distance(game.feet()) > 2.5 {
                    edit(&mut game, |batch| {
                        match choice {
                            0 => batch.cut(block([0.5, -1.0, 0.1, 0.6]).within(frame)),
                            1 => batch
                                .add(block([0.1, 0.0, 2.0, 0.7]).within(frame), Material::BRICK),
                            2 => batch
                                .add(block([0.6, 0.0, 0.25, 0.6]).within(frame), Material::WOOD),
                            _ => batch.cut(block([0.6, 0.0, 2.1, 2.0]).within(frame)),
                        };
                    });
                }
            }
            game.hold(Controls::default(), 5);
            match walk(&mut game, &router, goal) {
                Ok(metres) => {
                    (walked, changed) =
                        (walked + 1, changed + u32::from((metres - old.metres()).abs() > 0.3))
                }
                Err(RouteError::NoWay { .. }) => barred += 1,
                Err(error) => panic!("seed {seed}: {error}"),
            }
        }
    }
    assert!(
        walked > 30 && changed > 15 && barred > 0,
        "{walked} walked, {changed} changed, {barred} barred"
    );
}

#[test]
fn in_a_street_a_route_goes_round_a_pit_and_round_the_block_for_a_wall() {
    let city = City::new(7);
    let line = city.walking_route(DVec2::new(300.0, -200.0), DVec2::new(420.0, -200.0)).unwrap();
    let longest = line.windows(2).max_by_key(|leg| leg[0].distance(leg[1]) as u32).unwrap();
    let [from, middle, to] = [0.1, 0.5, 0.9].map(|share| longest[0].lerp(longest[1], share));
    let (mut game, router) = (Game::new(city.clone(), from), Router::new(city));
    let straight = walk(&mut game, &router, to).unwrap();
    assert!((straight - from.distance(to)).abs() < 0.3, "{straight}");

    edit(&mut game, |batch| _ = batch.cut(Shape::cylinder(1.5, -3.0, 0.05).at(middle)));
    let round_pit = walk(&mut game, &router, from).unwrap();
    assert!(round_pit > straight + 0.1 && round_pit < straight + 8.0, "{round_pit}");
    let yaw = (to - from).x.atan2((to - from).z).to_degrees();
    let wall =
        Shape::cuboid(dvec3(-30.0, -2.0, -0.2), dvec3(30.0, 30.0, 0.2)).at(middle).with_yaw(yaw);
    edit(&mut game, |batch| _ = batch.add(wall, Material::BRICK));
    assert!(walk(&mut game, &router, to).unwrap() > straight + 40.0);
}
