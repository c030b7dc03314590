use burgage_core::{Frame, Shape, check_position};
use glam::{DQuat, DVec2, DVec3, DVec4};
use serde::Deserialize;

use crate::input::object::Object;

pub(super) const SHAPE_KEYS: &[&str] = &["box", "prism", "hull", "sphere", "cylinder"];
pub(super) const FRAME_KEYS: &[&str] = &["at", "yaw", "pitch", "roll", "rotation"];

/// How far a quaternion's length may be from 1, so that one rounded to two places passes and a list
/// of angles does not.
const QUATERNION_SLACK: f64 = 0.02;

/// A list of just `N` numbers. Serde calls a longer array "trailing characters".
#[derive(Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub(super) struct Numbers<const N: usize>(pub [f64; N]);

impl<const N: usize> TryFrom<Vec<f64>> for Numbers<N> {
    type Error = String;

    fn try_from(list: Vec<f64>) -> Result<Self, String> {
        let wrong = |list: Vec<f64>| format!("expected {N} numbers, found {}", list.len());
        list.try_into().map(Self).map_err(wrong)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cuboid {
    min: Numbers<3>,
    max: Numbers<3>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Prism {
    outline: Vec<Numbers<2>>,
    holes: Option<Vec<Vec<Numbers<2>>>>,
    bottom: f64,
    top: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hull {
    points: Vec<Numbers<3>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sphere {
    radius: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cylinder {
    radius: f64,
    bottom: f64,
    top: f64,
}

/// The one shape of an edit, in its frame.
pub(super) fn shape_of(edit: &Object<'_>) -> Result<Shape, String> {
    let mut given = SHAPE_KEYS.iter().copied().filter(|key| edit.raw(key).is_some());
    let key = given.next();
    let key =
        key.ok_or_else(|| format!("it has no shape; give one of {}", SHAPE_KEYS.join(", ")))?;
    if let Some(second) = given.next() {
        return Err(format!("it has both `{key}` and `{second}`; give each an edit of its own"));
    }
    let ring = |ring: Vec<Numbers<2>>| Vec::from_iter(ring.iter().map(|at| DVec2::from(at.0)));
    let shape = match key {
        "box" => {
            edit.need(key).map(|Cuboid { min, max }| Shape::cuboid(min.0.into(), max.0.into()))
        }
        "prism" => edit.need(key).map(|Prism { outline, holes, bottom, top }| {
            let holes = Vec::from_iter(holes.into_iter().flatten().map(ring));
            Shape::prism_with_holes(ring(outline), holes, bottom, top)
        }),
        "hull" => edit.need(key).map(|Hull { points }| {
            Shape::hull(Vec::from_iter(points.iter().map(|at| DVec3::from(at.0))))
        }),
        "sphere" => edit.need(key).map(|Sphere { radius }| Shape::sphere(radius)),
        _ => edit
            .need(key)
            .map(|Cylinder { radius, bottom, top }| Shape::cylinder(radius, bottom, top)),
    };
    Ok(shape?.within(frame_of(edit)?))
}

/// `rotation`, then `roll` about +Z, `pitch` about +X and `yaw` about +Y, then the move to `at`.
pub(super) fn frame_of(edit: &Object<'_>) -> Result<Frame, String> {
    let at = edit.get("at")?.map_or(DVec3::ZERO, |Numbers(at)| DVec3::from_array(at));
    let at = check_position(at).map_err(|error| format!("at: {error}"))?;
    let parts = edit.get("rotation")?.map_or(DVec4::W, |Numbers(parts)| DVec4::from_array(parts));
    if (parts.length() - 1.0).abs() > QUATERNION_SLACK {
        return Err(format!(
            "rotation: a quaternion has length 1, not {:.3}; for angles use `yaw`, `pitch` and `roll`",
            parts.length()
        ));
    }
    let mut tilt = DQuat::from_vec4(parts.normalize());
    for (key, axis) in [("roll", DVec3::Z), ("pitch", DVec3::X)] {
        let angle = edit.get::<f64>(key)?.unwrap_or(0.0) % 360.0;
        if angle != 0.0 {
            let (sin, cos) = libm::sincos(angle.to_radians() / 2.0);
            tilt = DQuat::from_vec4((axis * sin).extend(cos)) * tilt;
        }
    }
    Ok(Frame::at(at).with_yaw(edit.get("yaw")?.unwrap_or(0.0)).with_tilt(tilt))
}
