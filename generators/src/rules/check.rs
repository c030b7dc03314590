//! Finds values that would spoil the world.

use std::{collections::BTreeMap, fmt::Display};

use crate::suggestion::suggestion;

/// The fault is a dotted key, and what is allowed there.
pub(crate) type Checked = Result<(), (String, String)>;

/// Checks the values of the table with this dotted name.
pub(crate) struct Table(pub String);

impl Table {
    pub fn require(&self, key: &str, holds: bool, allowed: impl Display) -> Checked {
        if holds { Ok(()) } else { Err((format!("{}.{key}", self.0), allowed.to_string())) }
    }

    /// That a name is one of some rows. Its fault is a whole message.
    pub fn known<T>(&self, key: &str, name: &str, rows: &BTreeMap<String, T>) -> Checked {
        let message = std::fmt::from_fn(|f| {
            let hint = suggestion(name, rows.keys().map(String::as_str));
            write!(f, "`{name}` is unknown in {}.{key}; {hint}", self.0)
        });
        self.require(key, rows.contains_key(name), message)
    }

    pub fn number(&self, key: &str, value: f64, least: f64, most: f64) -> Checked {
        self.quantity(key, value, least, most, "")
    }

    pub fn quantity(&self, key: &str, value: f64, least: f64, most: f64, unit: &str) -> Checked {
        self.require(key, (least..=most).contains(&value), format_args!("{least} to {most}{unit}"))
    }

    pub fn span(&self, key: &str, [low, high]: [f64; 2], least: f64, most: f64) -> Checked {
        let allowed = format_args!("two numbers from {least} to {most}, the lesser first");
        self.require(key, least <= low && low <= high && high <= most, allowed)
    }

    pub fn list<T>(&self, key: &str, entries: &[T]) -> Checked {
        self.require(key, !entries.is_empty(), "at least one entry")
    }
}
