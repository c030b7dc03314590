//! Gives the nearest lamps a point light each. A city has far more than Bevy could light.

use bevy::prelude::*;

use crate::{Burgage, CityObserver, CityProp, Night, Origin, looks::colour};

const MOST_LIGHTS: usize = 32;
/// A lamp on another floor counts as this many times further than it is.
const STOREY_WEIGHT: f32 = 4.0;
/// Lumens for each square metre of a lamp's range, to suit Bevy's usual exposure.
const BRIGHTNESS: f32 = 2500.0;

#[derive(Component)]
pub(crate) struct Lamp(pub burgage::Light);

/// One of the lights that are handed from lamp to lamp.
#[derive(Component)]
pub(crate) struct Bulb;

pub(crate) fn light(
    mut commands: Commands,
    (burgage, origin, night): (Res<Burgage>, Res<Origin>, Res<Night>),
    observers: Query<&CityObserver>,
    lamps: Query<(&Lamp, &CityProp, &Transform, &Visibility)>,
    bulbs: Query<Entity, With<Bulb>>,
) {
    let eyes = Vec::from_iter(observers.iter().filter_map(|it| Some(origin.to_bevy(it.latest?.1))));
    let simulation = burgage.simulation();
    let lit = lamps.iter().filter_map(|(Lamp(light), prop, transform, visibility)| {
        let share = if prop.is_indoors() { 1.0 } else { night.0 };
        let is_on =
            share > 0.0 && visibility != Visibility::Hidden && simulation.is_light_on(prop.id());
        let at =
            is_on.then(|| transform.transform_point(light.position.as_vec3().to_array().into()))?;
        let distances =
            eyes.iter().map(|&eye| ((at - eye) * Vec3::new(1.0, STOREY_WEIGHT, 1.0)).length());
        Some((distances.reduce(f32::min)? / light.range as f32, at, light, share))
    });
    let mut lit = Vec::from_iter(lit);
    lit.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut bulbs = bulbs.iter();
    for (_, at, light, share) in lit.into_iter().take(MOST_LIGHTS) {
        let range = light.range as f32;
        let shine = PointLight {
            color: colour(light.colour),
            intensity: BRIGHTNESS * range * range * share,
            range,
            ..default()
        };
        let bulb = bulbs.next().unwrap_or_else(|| commands.spawn(Bulb).id());
        commands.entity(bulb).insert((shine, Transform::from_translation(at)));
    }
    bulbs.for_each(|spare| commands.entity(spare).despawn());
}
