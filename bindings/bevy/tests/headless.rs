//! The plugin in an app with no window and no graphics.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use burgage::{
    BuildingKind, City, Footprint, Observer, Shape,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Controls, DoorState},
};
use burgage_bevy::*;

fn app(plugin: BurgagePlugin) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin));
    app.init_asset::<Mesh>().init_asset::<Image>().add_plugins(plugin);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    app
}

fn until(app: &mut App, mut is_done: impl FnMut(&mut World) -> bool) {
    let began = Instant::now();
    app.update();
    while !is_done(app.world_mut()) {
        assert!(began.elapsed().as_secs() < 120, "it never came");
        std::thread::sleep(Duration::from_millis(1));
        app.update();
    }
}

fn settle(app: &mut App) {
    until(app, |world| world.resource::<Burgage>().is_settled());
    // Assets go a frame or two after their last handles.
    (0..3).for_each(|_| app.update());
}

fn all<T: Component + Clone>(world: &mut World) -> Vec<(Entity, T)> {
    world.query::<(Entity, &T)>().iter(world).map(|(entity, it)| (entity, it.clone())).collect()
}

fn house() -> burgage::Building {
    burgage::Building::new(Footprint::rectangle(11.0, 9.0).unwrap(), BuildingKind::House, 7)
}

fn in_a_house(budget: Duration) -> (App, Entity) {
    let mut app = app(BurgagePlugin::new(burgage::World::builder(house())).with_budget(budget));
    let camera =
        app.world_mut().spawn((CityObserver::default(), Transform::from_xyz(5.0, 1.5, 4.0))).id();
    (app, camera)
}

#[test]
fn a_house_has_entities_for_its_plan_and_leaves_nothing_behind() {
    let (mut app, camera) = in_a_house(Duration::from_millis(20));
    let count = |app: &mut App| {
        (all::<Transform>(app.world_mut()).len(), app.world().resource::<Assets<Mesh>>().len())
    };
    settle(&mut app);
    let (plan, world) = (house().plan().unwrap(), app.world_mut());
    let leaves = plan.doors().iter().filter(|door| door.swing().is_some()).count();
    assert_eq!((all::<Building>(world).len(), all::<Room>(world).len()), (1, plan.rooms().len()));
    assert!(
        (leaves..leaves + 3).contains(&all::<Door>(world).len())
            && all::<PointLight>(world).len() > 5
    );
    let (props, full) = (all::<CityProp>(world).len(), count(&mut app));
    assert!(2 * full.1 < props, "{props} props share {} meshes", full.1);

    for (x, is_back) in [(400.0, false), (5.0, true)] {
        app.world_mut().get_mut::<Transform>(camera).unwrap().translation.x = x;
        settle(&mut app);
        assert_eq!(count(&mut app) == full, is_back);
    }
    app.world_mut().despawn(camera);
    settle(&mut app);
    assert_eq!(count(&mut app), (0, 0));
}

#[test]
fn a_swap_is_never_split_however_small_the_budget() {
    let (mut app, _) = in_a_house(Duration::ZERO);
    let (mut seen, mut frames) = (Vec::new(), 0);
    until(&mut app, |world| {
        // The stand-in is one mesh, and the house that replaces it is several, with windows.
        let mut drawn = world
            .query_filtered::<(&Visibility, Has<CityProp>), (With<Mesh3d>, Without<ChildOf>)>();
        let drawn = Vec::from_iter(
            drawn.iter(world).filter(|it| it.0 != Visibility::Hidden).map(|it| it.1),
        );
        seen.push((drawn.iter().filter(|is_prop| !**is_prop).count(), drawn.contains(&true)));
        frames += 1;
        world.resource::<Burgage>().is_settled()
    });
    let first = seen.iter().position(|it| it.0 > 0).unwrap();
    assert!(
        frames > 20
            && seen[first..]
                .iter()
                .all(|&(meshes, has_props)| meshes > 0 && has_props == (meshes > 1)),
        "{seen:?}"
    );
}

#[test]
fn what_hangs_on_a_prop_lasts_through_edits_and_follows_a_door() {
    let (mut app, _) = in_a_house(Duration::from_millis(20));
    settle(&mut app);
    let props = all::<CityProp>(app.world_mut());
    let (fridge, cold) = props.iter().find(|it| it.1.model().name() == "fridge").unwrap();
    let (door, leaf) = props.iter().find(|it| it.1.model().name() == "door").unwrap();
    let [magnet, knob] = [*fridge, *door]
        .map(|it| app.world_mut().spawn((Transform::from_xyz(0.5, 1.0, 0.0), ChildOf(it))).id());
    app.update();
    let place = |app: &App, entity| {
        app.world().get::<GlobalTransform>(entity).map(GlobalTransform::translation)
    };
    let before = [magnet, knob].map(|it| place(&app, it).unwrap());

    let mut city = app.world_mut().resource_mut::<Burgage>();
    let raised = cold.frame().with_origin(cold.position() + DVec3::Y * 0.25);
    city.world.edit(|batch| _ = batch.move_prop(cold.id().clone(), raised)).unwrap();
    city.simulation().set_door(leaf, DoorState::Open).unwrap();
    settle(&mut app);
    (0..90).for_each(|_| app.update());
    assert!(place(&app, magnet).unwrap().distance(before[0] + Vec3::Y * 0.25) < 1e-4);
    assert!(place(&app, knob).unwrap().distance(before[1]) > 0.5);

    let cut = Shape::sphere(1.0).at(cold.bounds().centre());
    app.world_mut().resource_mut::<Burgage>().world.edit(|batch| _ = batch.cut(cut)).unwrap();
    settle(&mut app);
    assert_eq!(place(&app, magnet), None);
    app.world_mut().resource_mut::<Burgage>().world.undo();
    settle(&mut app);
    assert_eq!(all::<CityProp>(app.world_mut()).len(), props.len());
}

#[test]
fn a_walker_walks_a_million_km_out_and_the_origin_follows() {
    let city = City::new(0);
    let (feet, heading) = city.street_near(city.city_near(DVec2::splat(1e9)));
    let start = feet - DVec3::X * 600.0;
    let mut app =
        app(BurgagePlugin::city(city).with_origin(start).with_budget(Duration::from_millis(50)));
    let observer = CityObserver::from(Observer::at(feet).with_detail(2.0).with_view_distance(60.0));
    let player = app
        .world_mut()
        .spawn((observer, CityWalker::default(), Transform::from_xyz(600.0, 0.0, 0.0)))
        .id();
    let flag = app.world_mut().spawn(Transform::from_xyz(603.0, 0.0, 0.0)).id();
    let place = |world: &World, entity| {
        world.resource::<Origin>().to_world(world.get::<Transform>(entity).unwrap().translation)
    };

    app.world_mut().get_mut::<CityWalker>(player).unwrap().controls =
        Controls::run(heading.extend(0.0).xzy());
    until(&mut app, |world| {
        (place(world, player) - feet).xz().length() > 2.0 && all::<Building>(world).len() > 1
    });
    let world = app.world_mut();
    assert!(
        world.resource::<Origin>().distance(feet) < 2.0
            && place(world, flag).distance(feet + DVec3::X * 3.0) < 1e-4
    );
    assert!((place(world, player).y - feet.y - 1.65).abs() < 1.0);
    let props = all::<CityProp>(world);
    let mut fixed = props.iter().filter(|it| *it.1.motion() == burgage::Motion::Fixed).peekable();
    assert!(
        fixed.peek().is_some()
            && fixed.all(|(entity, prop)| place(world, *entity).distance(prop.position()) < 1e-4)
    );
    assert!(world.resource::<Burgage>().simulation().people().count() > 0);
}
