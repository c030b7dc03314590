//! Queries, doors, lamps, debris and characters in a running simulation.

use std::sync::LazyLock;

use burgage::{
    Batch, Bounds, BuildingKind, Edit, EmptyWorld, Fingerprint, Frame, Material, Mesh, Model,
    Motion, Prop, PropId, Shape,
    glam::{DVec3, Vec3Swizzles, dvec3},
    physics::{Body, Controls, DoorState, Entity, Event, Probe, Surroundings, Thing, Walker},
};

use crate::{
    buildings::{Plot, building},
    game::Game,
};

fn slab(min: [f64; 3], max: [f64; 3]) -> Shape {
    Shape::cuboid(min.into(), max.into())
}

static BOX: LazyLock<Model> = LazyLock::new(|| {
    let body = Bounds::new(dvec3(-0.25, 0.0, -0.25), dvec3(0.25, 1.0, 0.25));
    Model::builder("box", Mesh::default()).collider(body).build()
});

fn floor() -> Game {
    let mut game = Game::new(EmptyWorld, DVec3::ZERO);
    let floor = Edit::add(slab([-20.0, -1.0, -20.0], [300.0, 0.0, 20.0]), Material::STONE);
    game.world.commit(Batch::from_iter([floor])).unwrap();
    game
}

#[test]
fn a_ray_meets_a_door_only_while_it_is_shut_and_names_the_room() {
    let plan = building(BuildingKind::House, 3).plan().unwrap();
    let mut inner = plan.doors().iter().filter(|door| door.rooms().0.is_some());
    let door = inner.find(|door| door.swing().is_some()).unwrap();
    let world = |inwards: f64, height: f64| {
        let place = door.hinge().midpoint(door.latch()) + door.inward() * inwards;
        plan.frame().to_world(place.extend(plan.rooms()[door.rooms().1].level() + height).xzy())
    };
    let mut game = Game::new(Plot(plan.building().clone()), world(-0.5, 0.0));
    game.hold(Controls::default(), 1);
    let (eye, ahead) = (world(-0.5, 1.6), world(1.0, 0.6) - world(0.0, 1.6));
    let look = |game: &Game| {
        let query = game.simulation.query(&game.world).without(Thing::Walker(game.player));
        query.without_props().cast_ray(eye, ahead, 30.0).unwrap().unwrap()
    };
    let room_of = |game: &Game| look(game).room.unwrap().data::<burgage::Room>().unwrap().index();
    assert_eq!((look(&game).thing, Some(room_of(&game))), (Thing::Door, door.rooms().0));
    let leaf = game.world.snapshot().prop(&look(&game).prop.unwrap()).unwrap();

    game.simulation.set_door(&leaf, DoorState::Locked).unwrap();
    game.hold(Controls::walk(ahead), 60);
    game.simulation.set_door(&leaf, DoorState::Open).unwrap();
    game.hold(Controls::default(), 60);
    assert_eq!((look(&game).thing, room_of(&game)), (Thing::Solid, door.rooms().1));
    assert!(matches!(
        game.simulation.take_events()[..],
        [
            Event::DoorChanged { state: DoorState::Locked, .. },
            Event::DoorTried { .. },
            Event::DoorChanged { state: DoorState::Open, by: None, .. },
        ]
    ));
    assert!(
        game.simulation.switch_light(&leaf, false).unwrap_err().to_string().contains("not a lamp")
    );
}

#[test]
fn a_room_with_its_lamps_off_is_dark_at_night_and_stays_so_in_a_save() {
    let plan = building(BuildingKind::House, 3).plan().unwrap();
    let lit = plan.windows()[0].room().unwrap();
    let point = plan.standing_point(lit).unwrap() + DVec3::Y;
    let mut game = Game::new(Plot(plan.building().clone()), point);
    let light = |game: &Game, daylight| {
        game.simulation.query(&game.world).light_at(point, daylight).unwrap()
    };
    let (by_day, at_night) = (light(&game, 1.0), light(&game, 0.0));
    let props = game.world.snapshot().props_in(plan.building().bounds()).unwrap();
    for lamp in props.iter().filter(|prop| prop.model().light().is_some()) {
        game.simulation.switch_light(lamp, false).unwrap();
    }
    let (saved, mut again) =
        (game.simulation.save_moved(), Game::new(Plot(plan.building().clone()), point));
    again.simulation.load_moved(&saved).unwrap();
    assert!(at_night > 0.3 && light(&again, 0.0) == 0.0, "{at_night}");
    assert!(light(&again, 1.0) > 0.05 && light(&again, 1.0) < by_day);
}

#[test]
fn filters_pass_glass_props_and_people_for_rays_sweeps_and_overlaps() {
    let mut game = floor();
    let build = game.world.edit(|batch| {
        batch.add(slab([3.0, 0.0, -2.0], [3.1, 2.0, 2.0]), Material::GLASS);
        batch.place_prop(1, Prop::new(&BOX, Frame::at(DVec3::X * 6.0)));
        batch.add(slab([90.0, 0.0, -2.0], [91.0, 2.0, 2.0]), Material::BRICK);
    });
    build.unwrap();
    let thrown = game.simulation.add_body(Body::cuboid(dvec3(9.0, 3.0, 0.0), DVec3::ONE)).unwrap();
    game.hold(Controls::default(), 120);
    let (from, ball) = (dvec3(-2.0, 0.6, 0.0), Probe::ball(0.2).unwrap());
    let all = game.simulation.query(&game.world);
    let queries = [
        (all.clone(), Thing::Walker(game.player), -0.3),
        (all.clone().without_people(), Thing::Solid, 3.0),
        (all.clone().without_people().without_glass(), Thing::Prop, 5.75),
        (
            all.clone().without_people().without_glass().without(Thing::Prop),
            Thing::Body(thrown),
            8.5,
        ),
        (all.clone().without_people().without_glass().without_props(), Thing::Solid, 90.0),
    ];
    for (query, thing, x) in queries {
        let ray = query.cast_ray(from, DVec3::X, 200.0).unwrap().unwrap();
        let sweep = query.sweep(&ball, from, DVec3::X, 200.0).unwrap().unwrap();
        assert_eq!((ray.thing, sweep.thing), (thing, thing));
        assert!(
            (ray.point.x - x).abs() < 0.02 && (ray.distance - sweep.distance - 0.2).abs() < 0.02,
            "{ray:?} {sweep:?}"
        );
        assert!(ray.normal.x < -0.99 && sweep.normal.x < -0.99);
        let touched = query.overlap(&ball, from.with_x(x - 0.1)).unwrap();
        assert_eq!(Vec::from_iter(touched.iter().map(|it| it.thing)), [thing]);
    }
    assert!(all.cast_ray(from, DVec3::ZERO, 1.0).is_err() && Probe::ball(f64::NAN).is_err());
}

#[test]
fn a_cut_finds_a_loose_prop_where_it_has_been_pushed() {
    let (mut game, home, id) = (floor(), DVec3::X * 1.5, PropId::Placed(1));
    let loose = Prop::new(&BOX, Frame::at(home)).with_motion(Motion::Loose(5.0));
    game.world.edit(|batch| _ = batch.place_prop(1, loose)).unwrap();
    game.hold(Controls::default(), 5);
    let body = game.simulation.bodies().next().unwrap().0;
    game.simulation.push_body(body, dvec3(30.0, 10.0, 0.0)).unwrap();
    game.hold(Controls::default(), 240);
    let now = game.simulation.body(body).unwrap().position();
    let mut survives = |at: DVec3| {
        let cut = Batch::from_iter([Edit::cut(Shape::cylinder(1.0, 0.01, 2.0).at(at.with_y(0.0)))]);
        game.world.commit(game.simulation.follow_props(cut)).unwrap();
        game.hold(Controls::default(), 5);
        game.world
            .snapshot()
            .props_in(Bounds::around(now, 20.0))
            .unwrap()
            .iter()
            .any(|it| *it.id() == id)
    };
    assert!(now.x > 4.0 && survives(home) && !survives(now));
}

#[test]
fn a_table_falls_with_its_load_can_be_stood_on_and_is_put_back_by_undo() {
    let mut game = floor();
    let build = game.world.edit(|batch| {
        batch.add(slab([3.0, 0.0, -0.2], [3.4, 3.0, 0.2]), Material::WOOD);
        batch.add(slab([2.0, 3.0, -2.0], [6.0, 3.25, 2.0]), Material::WOOD);
        batch.place_prop(1, Prop::new(&BOX, Frame::at(dvec3(5.0, 3.25, 1.0))));
    });
    build.unwrap();
    let cut = Batch::from_iter([Edit::cut(slab([2.0, 0.0, -1.0], [4.0, 3.0, 1.0]))]);
    game.world.commit(cut.with_collapse()).unwrap();
    game.hold(Controls::default(), 180);
    let heights = |game: &Game| {
        Vec::from_iter(
            game.simulation.moved_props().map(|(_, it)| (it.origin().y * 20.0).round() / 20.0),
        )
    };
    assert_eq!(heights(&game), [0.25, 0.1]);
    assert_eq!(game.follow([dvec3(4.0, 0.25, -1.0)]), Ok(()));
    assert!((game.feet().y - 0.25).abs() < 0.02);

    let saved = game.simulation.save_moved();
    game.simulation.load_moved(&saved).unwrap();
    game.hold(Controls::default(), 5);
    assert_eq!((heights(&game), game.simulation.bodies().count()), (vec![0.25, 0.1], 1));
    game.world.undo();
    game.hold(Controls::default(), 30);
    assert_eq!((game.simulation.moved_props().count(), game.feet().y < 1e-9), (0, true));
}

/// It walks along +X.
struct Guard(Walker);

impl Entity for Guard {
    fn position(&self) -> DVec3 {
        self.0.position()
    }

    fn step(&mut self, surroundings: &Surroundings) {
        assert!(surroundings.walk(&mut self.0, Controls::run(DVec3::X)));
    }

    fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint()
    }

    fn reach(&self) -> f64 {
        5.0
    }

    fn props(&self, _: f64) -> Vec<Prop> {
        vec![Prop::new(&BOX, Frame::at(self.position()))]
    }

    fn keeps_cells_running(&self) -> bool {
        true
    }
}

#[test]
fn a_character_of_ones_own_walks_far_from_any_player_is_drawn_and_is_solid() {
    let mut game = floor();
    game.world
        .edit(|batch| _ = batch.add(slab([250.0, 0.0, -20.0], [251.0, 3.0, 20.0]), Material::BRICK))
        .unwrap();
    let id = game.simulation.add_entity(Guard(Walker::at(DVec3::X * 230.0).unwrap())).unwrap();
    game.hold(Controls::default(), 300);
    let stands = game.simulation.entity::<Guard>(id).unwrap().position();
    assert!(
        (stands.x - 249.7).abs() < 0.02 && game.simulation.loose_props()[0].position() == stands,
        "{stands}"
    );
    let seen = game
        .simulation
        .query(&game.world)
        .cast_ray(dvec3(240.0, 0.5, 0.0), DVec3::X, 20.0)
        .unwrap();
    assert_eq!(seen.unwrap().thing, Thing::Entity(id));
    game.teleport(DVec3::X * 245.0);
    game.hold(Controls::run(DVec3::X), 120);
    assert!((game.feet().x - 249.15).abs() < 0.02, "{}", game.feet());
    assert!(game.simulation.to_bytes().unwrap_err().to_string().contains("to_bytes"));
}
