use burgage_core::{Batch, Edit, Material, Op};

use super::{
    field::Field,
    palette::Palette,
    prop,
    shape::{FRAME_KEYS, SHAPE_KEYS, shape_of},
};
use crate::input::unknown;

const OPS: [&str; 6] = ["add", "cut", "paint", "place", "move", "remove"];
pub(super) const COMMON_KEYS: &[&str] = &["op", "note"];
const SOLID_KEYS: &[&str] = &["material", "mask"];

/// Reads one item of `edits` as one step.
pub(super) fn add_to(batch: &mut Batch, edit: &Field<'_>, palette: &Palette) -> Result<(), String> {
    let Some(op) = edit.get("op") else {
        // A misspelt `op` is best reported as that.
        edit.only_keys(&[COMMON_KEYS, SOLID_KEYS, SHAPE_KEYS, FRAME_KEYS, prop::KEYS])?;
        return Err(format!("`op` is missing; give one of {}", OPS.join(", ")));
    };
    let name = op.text()?;
    match OPS.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
        Some("place") => prop::place(batch, edit),
        Some("move") => prop::move_to(batch, edit),
        Some("remove") => prop::remove(batch, edit),
        Some(op) => solid_edit(op, edit, palette).map(|edit| _ = batch.push(edit)),
        None => Err(op.fault(unknown("op", name, OPS))),
    }
}

fn solid_edit(op: &str, edit: &Field<'_>, palette: &Palette) -> Result<Edit, String> {
    edit.only_keys(&[COMMON_KEYS, SOLID_KEYS, SHAPE_KEYS, FRAME_KEYS])?;
    let material = edit.optional("material", |name| palette.material(name))?;
    let op = match op {
        "add" => Op::Add(material.unwrap_or(Material::CONCRETE)),
        "cut" => Op::Cut(material),
        _ => Op::Paint(material.ok_or("`material` is missing; paint needs one")?),
    };
    let unmasked = Edit::new(op, shape_of(edit)?);
    Ok(match edit.optional("mask", |name| palette.material(name))? {
        Some(mask) => unmasked.only(mask),
        None => unmasked,
    })
}
