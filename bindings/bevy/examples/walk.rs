//! Walk the city: WASD and the mouse, Space to jump, a click to dig, Z to undo and N for night.
//!
//! `cargo run --release --example walk [METRES_FROM_ZERO]`

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    input::mouse::AccumulatedMouseMotion,
    prelude::*,
    window::{CursorGrabMode, CursorOptions},
};
use burgage_bevy::{
    Burgage, BurgagePlugin, CityObserver, CityWalker, Night, Origin,
    burgage::{City, Shape, glam::DVec2, physics::Controls},
};

const SKY: Color = Color::srgb(0.62, 0.76, 0.92);

fn main() {
    let far = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(0.0);
    let city = City::new(0);
    let (feet, heading) = city.street_near(city.city_near(DVec2::splat(far)));
    let start = Transform::default()
        .looking_to(Vec3::new(heading.x as f32, 0.0, heading.y as f32), Vec3::Y);
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, BurgagePlugin::city(city).with_origin(feet)));
    app.add_systems(Update, (walk, dig, switch_night));
    let fog =
        DistanceFog { falloff: FogFalloff::Linear { start: 200.0, end: 1000.0 }, ..default() };
    let camera = (Camera3d::default(), Tonemapping::KhronosPbrNeutral, fog);
    app.world_mut().spawn((camera, start, CityObserver::default(), CityWalker::default()));
    let sun = DirectionalLight { shadow_maps_enabled: true, ..default() };
    app.world_mut()
        .spawn((sun, Transform::default().looking_to(Vec3::new(0.5, -0.8, -0.4), Vec3::Y)));
    app.run();
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<AccumulatedMouseMotion>,
    player: Single<(&mut Transform, &mut CityWalker)>,
) {
    let (mut eye, mut walker) = player.into_inner();
    let (yaw, pitch, _) = eye.rotation.to_euler(EulerRot::YXZ);
    let (yaw, pitch) =
        (yaw - mouse.delta.x * 0.002, (pitch - mouse.delta.y * 0.002).clamp(-1.5, 1.5));
    eye.rotation = Quat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0);
    let axis = |more, less| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way =
        Vec3::new(axis(KeyCode::KeyD, KeyCode::KeyA), 0.0, axis(KeyCode::KeyS, KeyCode::KeyW));
    let run = Controls::run(Origin::direction(Quat::from_rotation_y(yaw) * way));
    walker.controls = run.with_jump(keys.pressed(KeyCode::Space));
}

fn dig(
    (buttons, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    (mut city, origin): (ResMut<Burgage>, Res<Origin>),
    eye: Single<&Transform, With<CityWalker>>,
    mut cursor: Single<&mut CursorOptions>,
) -> Result {
    if buttons.just_pressed(MouseButton::Left) {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::Confined, false);
        let (from, way) = (origin.to_world(eye.translation), Origin::direction(eye.forward()));
        if let Ok(Some(hit)) = city.world.cast_ray(from, way, 50.0) {
            city.world.edit(|batch| _ = batch.cut(Shape::sphere(2.0).at(hit.point)))?;
        }
    }
    if keys.just_pressed(KeyCode::KeyZ) {
        city.world.undo();
    }
    if keys.just_pressed(KeyCode::Escape) {
        (cursor.grab_mode, cursor.visible) = (CursorGrabMode::None, true);
    }
    Ok(())
}

fn switch_night(
    keys: Res<ButtonInput<KeyCode>>,
    (mut night, mut sky, mut ambient): (
        ResMut<Night>,
        ResMut<ClearColor>,
        ResMut<GlobalAmbientLight>,
    ),
    (mut sun, mut fog): (Single<&mut DirectionalLight>, Single<&mut DistanceFog>),
) {
    if keys.just_pressed(KeyCode::KeyN) {
        night.0 = 1.0 - night.0;
    }
    let day = 1.0 - 0.97 * night.0;
    (sun.illuminance, ambient.brightness) = (2200.0 * day, 800.0 * day);
    sky.0 = Color::BLACK.mix(&SKY, day.sqrt());
    fog.color = sky.0;
}
