use burgage_core::{Frame, Shape, check_position};
use glam::{DQuat, DVec3, DVec4};

use super::field::Field;

pub(super) const SHAPE_KEYS: &[&str] = &["box", "prism", "hull", "sphere", "cylinder"];
pub(super) const FRAME_KEYS: &[&str] = &["at", "yaw", "pitch", "roll", "rotation"];

/// How far a quaternion's length may be from 1, so that one rounded to two places passes and a list
/// of angles does not.
const QUATERNION_SLACK: f64 = 0.02;

/// The one shape of an edit, in its frame.
pub(super) fn shape_of(edit: &Field<'_>) -> Result<Shape, String> {
    let mut given = SHAPE_KEYS.iter().filter_map(|&key| Some((key, edit.get(key)?)));
    let (key, form) = given
        .next()
        .ok_or_else(|| format!("it has no shape; give one of {}", SHAPE_KEYS.join(", ")))?;
    if let Some((second, _)) = given.next() {
        return Err(format!("it has both `{key}` and `{second}`; give each an edit of its own"));
    }
    Ok(unplaced(key, &form)?.within(frame_of(edit)?))
}

fn unplaced(key: &str, form: &Field<'_>) -> Result<Shape, String> {
    let number = |key| form.need(key)?.number();
    Ok(match key {
        "box" => {
            form.only_keys(&[&["min", "max"]])?;
            Shape::cuboid(form.need("min")?.point()?, form.need("max")?.point()?)
        }
        "prism" => {
            form.only_keys(&[&["outline", "holes", "bottom", "top"]])?;
            let outline = form.need("outline")?.ring()?;
            let holes = form.optional("holes", |holes| holes.each(|hole| hole.ring()))?;
            Shape::prism_with_holes(
                outline,
                holes.unwrap_or_default(),
                number("bottom")?,
                number("top")?,
            )
        }
        "hull" => {
            form.only_keys(&[&["points"]])?;
            Shape::hull(form.need("points")?.each(|point| point.point())?)
        }
        "sphere" => {
            form.only_keys(&[&["radius"]])?;
            Shape::sphere(number("radius")?)
        }
        _ => {
            form.only_keys(&[&["radius", "bottom", "top"]])?;
            Shape::cylinder(number("radius")?, number("bottom")?, number("top")?)
        }
    })
}

/// `rotation`, then `roll` about +Z, `pitch` about +X and `yaw` about +Y, then the move to `at`.
pub(super) fn frame_of(edit: &Field<'_>) -> Result<Frame, String> {
    let at =
        edit.optional("at", |at| check_position(at.point()?).map_err(|error| at.fault(error)))?;
    let degrees = |key| edit.optional(key, Field::number).map(|angle| angle.unwrap_or(0.0));
    let mut tilt = edit.optional("rotation", quaternion)?.unwrap_or(DQuat::IDENTITY);
    for (key, axis) in [("roll", DVec3::Z), ("pitch", DVec3::X)] {
        let angle = degrees(key)? % 360.0;
        if angle != 0.0 {
            let (sin, cos) = libm::sincos(angle.to_radians() / 2.0);
            tilt = DQuat::from_vec4((axis * sin).extend(cos)) * tilt;
        }
    }
    Ok(Frame::at(at.unwrap_or_default()).with_yaw(degrees("yaw")?).with_tilt(tilt))
}

fn quaternion(field: &Field<'_>) -> Result<DQuat, String> {
    let parts = DVec4::from(field.numbers(["x", "y", "z", "w"])?);
    if (parts.length() - 1.0).abs() > QUATERNION_SLACK {
        return Err(field.fault(format_args!(
            "a quaternion has length 1, not {:.3}; for angles use `yaw`, `pitch` and `roll`",
            parts.length()
        )));
    }
    Ok(DQuat::from_vec4(parts.normalize()))
}
