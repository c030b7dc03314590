//! Keeps Bevy's `f32` positions small.

use bevy::prelude::*;
use burgage::{Frame, glam};

use crate::CityObserver;

/// The origin moves once the first observer is this many metres from it.
const REACH: f32 = 512.0;

/// The point of the world that is Bevy's zero.
///
/// It follows the first [`CityObserver`], and every entity that has no parent is moved to match.
/// So keep any position that must last as a point of the world.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Origin(pub(crate) glam::DVec3);

/// The exact place of an entity that has no parent, so that it never drifts.
#[derive(Component)]
pub(crate) struct Anchor(pub glam::DVec3);

impl Origin {
    /// A point of the world, as a translation.
    pub fn to_bevy(self, point: glam::DVec3) -> Vec3 {
        (point - self.0).as_vec3().to_array().into()
    }

    /// A translation, as a point of the world.
    pub fn to_world(self, translation: Vec3) -> glam::DVec3 {
        self.0 + Self::direction(translation)
    }

    /// A direction, as the world takes it.
    pub fn direction(way: impl Into<Vec3>) -> glam::DVec3 {
        way.into().as_dvec3().to_array().into()
    }

    pub(crate) fn place(self, frame: Frame, scale: glam::DVec3) -> (Transform, Anchor) {
        let rotation = Quat::from_array(frame.rotation().normalize().as_quat().to_array());
        let (translation, scale) =
            (self.to_bevy(frame.origin()), scale.as_vec3().to_array().into());
        (Transform { translation, rotation, scale }, Anchor(frame.origin()))
    }
}

pub(crate) fn float(
    mut origin: ResMut<Origin>,
    observers: Query<&CityObserver>,
    mut roots: Query<(&mut Transform, Option<&Anchor>), Without<ChildOf>>,
) {
    let Some(eye) =
        observers.iter().filter_map(|it| it.latest).min_by_key(|it| it.0).map(|it| it.1)
    else {
        return;
    };
    if origin.to_bevy(eye).length() > REACH {
        let old = std::mem::replace(&mut *origin, Origin(eye.round()));
        for (mut transform, anchor) in &mut roots {
            transform.translation =
                origin.to_bevy(anchor.map_or(old.to_world(transform.translation), |it| it.0));
        }
    }
}
