use std::{collections::BTreeMap, fmt, sync::OnceLock};

use serde::Deserialize;

use super::group::Group;
use crate::{
    kinds::RoomKind,
    models::Entry,
    rules::check::{Checked, Table},
};

/// The `[furnishing]` table of a style. Its fields are explained in `styles/furnishing.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FurnishingStyle {
    pub(super) groups: BTreeMap<String, Vec<Member>>,
    pub(super) rooms: BTreeMap<RoomKind, Programme>,
}

/// One piece in a group.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Member {
    pub piece: String,
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub yaw: f64,
    pub optional: bool,
}

/// What goes into one kind of room.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Programme {
    pub lamp: String,
    pub rules: Vec<Rule>,
}

/// Where in a room a rule puts things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Place {
    Wall,
    Corner,
    Window,
    Run,
    Hung,
    Centre,
    Rows,
    FacingRows,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Rule {
    put: Vec<String>,
    opposite: Vec<String>,
    pub at: Place,
    pub count: usize,
    pub area_each: f64,
    pub chance: f64,
    pub otherwise: bool,
    pub access: f64,
    pub gap: [f64; 2],
    #[serde(skip)]
    groups: OnceLock<[Vec<Group>; 2]>,
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            put: Vec::new(),
            opposite: Vec::new(),
            at: Place::Wall,
            count: 1,
            area_each: 0.0,
            chance: 1.0,
            otherwise: false,
            access: 0.6,
            gap: [0.9, 0.9],
            groups: OnceLock::new(),
        }
    }
}

impl Rule {
    /// What it puts, and what it puts opposite. Their models are built on first use.
    pub fn groups(&self, style: &FurnishingStyle) -> &[Vec<Group>; 2] {
        let group = |name: &String| match style.groups.get(name) {
            Some(members) => Group::new(members),
            None => Group::new(&[Member { piece: name.clone(), ..Member::default() }]),
        };
        self.groups.get_or_init(|| {
            [&self.put, &self.opposite].map(|names| names.iter().filter_map(group).collect())
        })
    }
}

impl FurnishingStyle {
    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Checked {
        for (name, members) in &self.groups {
            let count = members.len() as f64;
            Table("furnishing.groups".into()).quantity(name, count, 1.0, 32.0, " pieces")?;
            for (i, member) in members.iter().enumerate() {
                let table = Table(format!("furnishing.groups.{name}[{i}]"));
                check_model(&table, "piece", &member.piece)?;
                table.quantity("x", member.x, -10.0, 10.0, " m")?;
                table.quantity("y", member.y, 0.0, 3.0, " m")?;
                table.quantity("z", member.z, -10.0, 10.0, " m")?;
                table.quantity("yaw", member.yaw, -360.0, 360.0, " degrees")?;
            }
        }
        for (kind, programme) in &self.rooms {
            let table = Table(format!("furnishing.rooms.{kind}"));
            check_model(&table, "lamp", &programme.lamp)?;
            table.quantity("rules", programme.rules.len() as f64, 0.0, 64.0, " rules")?;
            for (i, rule) in programme.rules.iter().enumerate() {
                self.check_rule(&Table(format!("{}.rules[{i}]", table.0)), rule)?;
            }
        }
        Ok(())
    }

    fn check_rule(&self, table: &Table, rule: &Rule) -> Checked {
        for (key, names, fewest) in [("put", &rule.put, 1.0), ("opposite", &rule.opposite, 0.0)] {
            table.quantity(key, names.len() as f64, fewest, 32.0, " names")?;
            let mut pieces = names.iter().filter(|name| !self.groups.contains_key(*name));
            pieces.try_for_each(|name| check_model(table, key, name))?;
        }
        table.number("count", rule.count as f64, 1.0, 100.0)?;
        table.quantity("area_each", rule.area_each, 0.0, 1e4, " m²")?;
        table.number("chance", rule.chance, 0.0, 1.0)?;
        table.quantity("access", rule.access, 0.0, 10.0, " m")?;
        rule.gap.iter().try_for_each(|&gap| table.quantity("gap", gap, 0.0, 50.0, " m"))
    }
}

fn check_model(table: &Table, key: &str, name: &str) -> Checked {
    let hint = fmt::from_fn(|f| f.write_str(&crate::models::hint(name)));
    let allowed = format_args!("the name of a model, and not `{name}`; {hint}");
    table.require(key, Entry::named(name).is_some(), allowed)
}
