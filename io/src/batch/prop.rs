//! The edits that place, move and remove props, and remove buildings.

use burgage_core::{Address, Batch, Prop, PropId};
use burgage_generators::models;
use glam::DVec3;

use super::{
    action::COMMON_KEYS,
    field::Field,
    palette::colour_of,
    shape::{FRAME_KEYS, frame_of},
};
use crate::input::{Json, unknown};

/// Every key of these edits, beside those of a frame.
pub(super) const KEYS: &[&str] = &["prop", "model", "scale", "tint", "indoors", "building"];

pub(super) fn place(batch: &mut Batch, edit: &Field<'_>) -> Result<(), String> {
    edit.only_keys(&[COMMON_KEYS, &["prop", "model", "scale", "tint", "indoors"], FRAME_KEYS])?;
    let (id, model) = (edit.need("prop")?, edit.need("model")?);
    let PropId::Placed(number) = prop_id(&id)? else {
        return Err(id.expected("a whole number of your choice"));
    };
    let name = model.text()?;
    let found = models::named(&name.to_lowercase().replace([' ', '_'], "-"));
    let model = found.ok_or_else(|| model.fault(unknown("model", name, models::names())))?;
    let prop = Prop::new(model, frame_of(edit)?);
    let prop = edit.optional("scale", scale)?.into_iter().fold(prop, Prop::with_scale);
    let prop = edit.optional("tint", colour_of)?.into_iter().fold(prop, Prop::with_tint);
    let indoors = edit.optional("indoors", Field::flag)?.unwrap_or(false);
    batch.place_prop(number, if indoors { prop.indoors() } else { prop });
    Ok(())
}

pub(super) fn move_to(batch: &mut Batch, edit: &Field<'_>) -> Result<(), String> {
    edit.only_keys(&[COMMON_KEYS, &["prop"], FRAME_KEYS])?;
    // Left out, it would send the prop to the world's zero.
    edit.need("at")?;
    batch.move_prop(prop_id(&edit.need("prop")?)?, frame_of(edit)?);
    Ok(())
}

pub(super) fn remove(batch: &mut Batch, edit: &Field<'_>) -> Result<(), String> {
    edit.only_keys(&[COMMON_KEYS, &["prop", "building"]])?;
    match (edit.get("prop"), edit.get("building")) {
        (Some(prop), None) => batch.remove_prop(prop_id(&prop)?),
        (None, Some(building)) => batch.remove_node(address(building.text()?, &building)?),
        _ => return Err("give either `prop` or `building`".into()),
    };
    Ok(())
}

/// `7` or `"#7"` for a placed prop, and `"@1a3#7"` for a generated one.
fn prop_id(field: &Field<'_>) -> Result<PropId, String> {
    let malformed = || field.expected("a whole number, or an id such as \"@1a3#7\"");
    let text = match field.value {
        Json::Whole(number) => return Ok(PropId::Placed(*number)),
        other => other.text().ok_or_else(malformed)?.trim(),
    };
    match text.split_once('#').unwrap_or(("", text)) {
        ("", number) => number.parse().map(PropId::Placed).map_err(|_| malformed()),
        (node, index) => {
            Ok(PropId::Generated(address(node, field)?, index.parse().map_err(|_| malformed())?))
        }
    }
}

fn address(text: &str, field: &Field<'_>) -> Result<Address, String> {
    text.parse().map_err(|error| field.fault(error))
}

fn scale(field: &Field<'_>) -> Result<DVec3, String> {
    if field.value.list().is_some() { field.point() } else { field.number().map(DVec3::splat) }
}
