use burgage_core::{Edit, Material, Op};

use super::{
    field::Field,
    palette::Palette,
    shape::{FRAME_KEYS, SHAPE_KEYS, shape_of},
};
use crate::input::unknown;

const OPS: [&str; 3] = ["add", "cut", "paint"];
const COMMON_KEYS: &[&str] = &["op", "note"];
const SOLID_KEYS: &[&str] = &["material", "mask"];

/// Reads one item of `edits`.
pub(super) fn action_of(edit: &Field<'_>, palette: &Palette) -> Result<Edit, String> {
    let Some(op) = edit.get("op") else {
        // A misspelt `op` is best reported as that.
        edit.only_keys(&[COMMON_KEYS, SOLID_KEYS, SHAPE_KEYS, FRAME_KEYS])?;
        return Err(format!("`op` is missing; give one of {}", OPS.join(", ")));
    };
    let name = op.text()?;
    match OPS.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
        Some(op) => solid_edit(op, edit, palette),
        None => Err(unknown("op", name, OPS)),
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
