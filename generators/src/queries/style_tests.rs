//! Whatever a style's check lets through must give a sound world.

use std::sync::Arc;

use burgage_core::{Node, Output, Rng, StandIn, internal::ExactEdit};
use glam::{DVec2, Vec3Swizzles};
use toml::{Table, Value};

use crate::{City, Style, polygon::Rect, style::city::CityStyle};

fn read(table: &Table) -> Option<CityStyle> {
    table["city"].clone().try_into().ok()
}

/// The paths to all the numbers in a value.
fn numbers(value: &Value, path: &[String], found: &mut Vec<Vec<String>>) {
    let mut descend = |step: String, inner| numbers(inner, &[path, &[step]].concat(), found);
    match value {
        Value::Table(table) => table.iter().for_each(|(key, inner)| descend(key.clone(), inner)),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(i, inner)| descend(i.to_string(), inner))
        }
        Value::Float(_) | Value::Integer(_) => found.push(path.to_vec()),
        _ => {}
    }
}

fn standard() -> (Table, Vec<Vec<String>>) {
    let table: Table = include_str!("../../styles/city.toml").parse().unwrap();
    let mut paths = Vec::new();
    numbers(&table["city"], &[], &mut paths);
    (table, paths)
}

fn scaled(table: &Table, path: &[String], factor: f64) -> Table {
    let mut table = table.clone();
    let value = path.iter().fold(&mut table["city"], |value, step| match step.parse::<usize>() {
        Ok(index) => &mut value[index],
        Err(_) => &mut value[step.as_str()],
    });
    *value = match *value {
        _ if factor.is_nan() => Value::Float(factor),
        Value::Integer(whole) => Value::Integer((whole as f64 * factor) as i64),
        _ => Value::Float((value.as_float().unwrap() + 0.01) * factor),
    };
    table
}

#[test]
fn every_number_has_a_limit_that_names_its_key() {
    let (table, paths) = standard();
    assert!(paths.len() > 100);
    for path in &paths {
        for factor in [f64::NAN, 1e9] {
            // A count of floors that is NaN cannot even be read.
            let Some(style) = read(&scaled(&table, path, factor)) else { continue };
            let (key, _) = style.check().unwrap_err();
            assert!(format!("city.{}", path.join(".")).starts_with(&key), "{key} for {path:?}");
        }
    }
}

#[test]
fn styles_at_their_limits_give_sound_worlds() {
    for seed in 0..5 {
        let ((mut table, paths), mut rng) = (standard(), Rng::new(seed));
        for path in &paths {
            let factors = if rng.chance(0.5) { [0.0, 0.3, 0.6, 0.8] } else { [3.0, 2.0, 1.5, 1.2] };
            let allowed = |table: &Table| read(table).is_some_and(|style| style.check().is_ok());
            table = factors
                .into_iter()
                .map(|factor| scaled(&table, path, factor))
                .find(allowed)
                .unwrap_or(table);
        }
        let mut style = Style::standard().as_ref().clone();
        style.city = read(&table).unwrap();
        let city = City::new(seed).with_style(Arc::new(style));
        let strip = Rect::new(DVec2::new(-100.0, -40.0), DVec2::new(3000.0, 40.0));
        let mut pending = vec![Node::root(&city)];
        while let Some(node) = pending.pop() {
            if !matches!(node.kind(), "building" | "undergrowth")
                && Rect::under(node.bounds()).touches(strip)
            {
                StandIn::of(&city, &node).unwrap();
                let out = Output::of(&city, &node)
                    .unwrap_or_else(|error| panic!("style {seed}: {error}"));
                for edit in out.edits() {
                    ExactEdit::new(edit)
                        .unwrap_or_else(|error| panic!("style {seed}, {node:?}: {error}"));
                }
                pending.extend(out.children().iter().cloned());
            }
        }
        let route = city.walking_route(DVec2::ZERO, DVec2::splat(2800.0)).unwrap();
        assert!(route[route.len() - 1].xz().distance(DVec2::splat(2800.0)) < 700.0);
    }
}
