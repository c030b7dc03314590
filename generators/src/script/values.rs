//! Reads what scripts pass. A whole number will do wherever a number is wanted.

use std::fmt::Display;

use burgage_core::{Material, Rng};
use glam::{DVec2, DVec3};
use rhai::{Array, Dynamic, EvalAltResult};

pub(super) type Outcome<T> = Result<T, Box<EvalAltResult>>;

pub(super) fn fault(message: impl Display) -> Box<EvalAltResult> {
    message.to_string().into()
}

pub(super) fn number(value: &Dynamic) -> Outcome<f64> {
    let number = value.as_float().or_else(|_| value.as_int().map(|whole| whole as f64));
    number
        .ok()
        .filter(|number| number.is_finite())
        .ok_or_else(|| fault(format!("expected a number, not {value:?}")))
}

pub(super) fn random(rng: &mut Rng, low: &Dynamic, high: &Dynamic) -> Outcome<f64> {
    Ok(rng.range(number(low)?, number(high)?))
}

pub(super) fn pick(rng: &mut Rng, items: &Array) -> Outcome<Dynamic> {
    rng.pick(items).cloned().ok_or_else(|| fault("there is nothing to pick from"))
}

fn numbers<const N: usize>(value: &Dynamic, form: &str) -> Outcome<[f64; N]> {
    let wrong = || fault(format!("expected {form}, not {value:?}"));
    let list = value.as_array_ref().map_err(|_| wrong())?;
    list.iter().map(number).collect::<Outcome<Vec<_>>>()?.try_into().map_err(|_| wrong())
}

pub(super) fn point(value: &Dynamic) -> Outcome<DVec3> {
    numbers(value, "a point [x, y, z]").map(DVec3::from)
}

pub(super) fn outline(points: &Array) -> Outcome<Vec<DVec2>> {
    points.iter().map(|point| numbers(point, "a point [x, z]").map(DVec2::from)).collect()
}

/// A material as a style writes it, with `indoor ` before it for the inside of a room.
pub(super) fn material(text: &str) -> Outcome<Material> {
    match text.strip_prefix("indoor ") {
        Some(rest) => rest.parse().map(Material::indoors),
        None => text.parse(),
    }
    .map_err(fault)
}

pub(super) fn list(numbers: impl IntoIterator<Item = f64>) -> Dynamic {
    numbers.into_iter().map(Dynamic::from).collect::<Array>().into()
}
