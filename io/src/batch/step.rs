//! One item of `edits`.

use burgage_core::{Batch, Edit, Material, Op, Prop, PropId};
use glam::DVec3;
use serde_json::value::RawValue;

use super::{
    models::Models,
    palette::{Palette, coloured},
    shape::{FRAME_KEYS, Numbers, SHAPE_KEYS, frame_of, shape_of},
};
use crate::input::{excerpt, object::Object, unknown};

const OPS: [&str; 6] = ["add", "cut", "paint", "place", "move", "remove"];
const COMMON_KEYS: &[&str] = &["op", "note"];

pub(super) fn add_to(
    batch: &mut Batch,
    edit: &RawValue,
    palette: &Palette,
    models: &mut Models,
) -> Result<(), String> {
    let edit = &Object::of(edit)?;
    let op = edit.get::<String>("op")?;
    let op = op.ok_or_else(|| format!("`op` is missing; give one of {}", OPS.join(", ")))?;
    match OPS.into_iter().find(|known| known.eq_ignore_ascii_case(op.trim())) {
        Some("place") => match (prop_of(edit, models)?, prop_id(edit)?) {
            (prop, PropId::Placed(number)) => batch.place_prop(number, prop),
            _ => return Err("prop: expected a whole number of your choice".into()),
        },
        Some("move") => {
            edit.only(&[COMMON_KEYS, &["prop"], FRAME_KEYS])?;
            // Left out, it would send the prop to the world's zero.
            edit.need::<Numbers<3>>("at")?;
            batch.move_prop(prop_id(edit)?, frame_of(edit)?)
        }
        Some("remove") => {
            edit.only(&[COMMON_KEYS, &["prop", "building"]])?;
            match (edit.raw("prop"), edit.get::<String>("building")?.map(|text| text.parse())) {
                (Some(_), None) => batch.remove_prop(prop_id(edit)?),
                (None, Some(Ok(address))) => batch.remove_node(address),
                (None, Some(Err(error))) => return Err(format!("building: {error}")),
                _ => return Err("give either `prop` or `building`".into()),
            }
        }
        Some(op) => batch.push(solid_edit(op, edit, palette)?),
        None => return Err(format!("op: {}", unknown("op", &op, OPS))),
    };
    Ok(())
}

fn solid_edit(op: &str, edit: &Object<'_>, palette: &Palette) -> Result<Edit, String> {
    edit.only(&[COMMON_KEYS, &["material", "mask"], SHAPE_KEYS, FRAME_KEYS])?;
    let material = |key| edit.raw(key).map(|value| palette.material(key, value)).transpose();
    let op = match (op, material("material")?) {
        ("add", material) => Op::Add(material.unwrap_or(Material::CONCRETE)),
        ("cut", lining) => Op::Cut(lining),
        (_, material) => Op::Paint(material.ok_or("`material` is missing; paint needs one")?),
    };
    Ok(material("mask")?.into_iter().fold(Edit::new(op, shape_of(edit)?), Edit::only))
}

fn prop_of(edit: &Object<'_>, models: &mut Models) -> Result<Prop, String> {
    edit.only(&[COMMON_KEYS, &["prop", "model", "scale", "tint", "indoors", "open"], FRAME_KEYS])?;
    let open = Some(edit.get("open")?.unwrap_or(0.0)).filter(|open| (0.0..=1.0).contains(open));
    let open = open.ok_or("open: expected a share from 0 to 1")?;
    let model = models.get(&edit.need::<String>("model")?, open);
    let model = &model.map_err(|why| format!("model: {why}"))?;
    let scale = match edit.raw("scale") {
        Some(list) if list.get().starts_with('[') => edit.need::<Numbers<3>>("scale")?.0.into(),
        _ => DVec3::splat(edit.get("scale")?.unwrap_or(1.0)),
    };
    let mut prop = Prop::new(model, frame_of(edit)?).with_scale(scale);
    if let Some(tint) = edit.get::<String>("tint")? {
        prop = prop.with_tint(coloured("tint", "", &tint)?.colour());
    }
    Ok(if edit.get("indoors")? == Some(true) { prop.indoors() } else { prop })
}

/// `7` or `"#7"` for a placed prop, and `"@1a3#7"` for a generated one.
fn prop_id(edit: &Object<'_>) -> Result<PropId, String> {
    let given = edit.raw("prop").ok_or("`prop` is missing")?.get();
    let text = serde_json::from_str(given).unwrap_or_else(|_| given.to_owned());
    let id = match text.trim().split_once('#').unwrap_or(("", text.trim())) {
        ("", number) => number.parse().ok().map(PropId::Placed),
        (node, index) => node
            .parse()
            .ok()
            .zip(index.parse().ok())
            .map(|(node, index)| PropId::Generated(node, index)),
    };
    id.ok_or_else(|| {
        format!(
            "prop: expected a whole number, or an id such as \"@1a3#7\", found {}",
            excerpt(given)
        )
    })
}
