use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use super::group::Group;
use crate::{RoomKind, models::Entry};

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

type Fault = (String, String);

impl FurnishingStyle {
    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        for (name, members) in &self.groups {
            let key = |rest: &str| format!("furnishing.groups.{name}{rest}");
            within(members.len() as f64, 1.0, 32.0, " pieces", || key(""))?;
            for (i, member) in members.iter().enumerate() {
                let key = |field: &str| key(&format!("[{i}].{field}"));
                is_model(&member.piece, || key("piece"))?;
                within(member.x, -10.0, 10.0, " m", || key("x"))?;
                within(member.y, 0.0, 3.0, " m", || key("y"))?;
                within(member.z, -10.0, 10.0, " m", || key("z"))?;
                within(member.yaw, -360.0, 360.0, " degrees", || key("yaw"))?;
            }
        }
        for (kind, programme) in &self.rooms {
            let key = |rest: &str| format!("furnishing.rooms.{kind}.{rest}");
            is_model(&programme.lamp, || key("lamp"))?;
            within(programme.rules.len() as f64, 0.0, 64.0, " rules", || key("rules"))?;
            for (i, rule) in programme.rules.iter().enumerate() {
                self.check_rule(rule, |field| key(&format!("rules[{i}].{field}")))?;
            }
        }
        Ok(())
    }

    fn check_rule(&self, rule: &Rule, key: impl Fn(&str) -> String) -> Result<(), Fault> {
        within(rule.put.len() as f64, 1.0, 32.0, " names", || key("put"))?;
        within(rule.opposite.len() as f64, 0.0, 32.0, " names", || key("opposite"))?;
        for (field, names) in [("put", &rule.put), ("opposite", &rule.opposite)] {
            let mut pieces = names.iter().filter(|name| !self.groups.contains_key(*name));
            pieces.try_for_each(|name| is_model(name, || key(field)))?;
        }
        within(rule.count as f64, 1.0, 100.0, "", || key("count"))?;
        within(rule.area_each, 0.0, 1e4, " m²", || key("area_each"))?;
        within(rule.chance, 0.0, 1.0, "", || key("chance"))?;
        within(rule.access, 0.0, 10.0, " m", || key("access"))?;
        rule.gap.iter().try_for_each(|&gap| within(gap, 0.0, 50.0, " m", || key("gap")))
    }
}

fn within(
    value: f64,
    least: f64,
    most: f64,
    unit: &str,
    key: impl Fn() -> String,
) -> Result<(), Fault> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err((key(), format!("{least} to {most}{unit}")))
}

fn is_model(name: &str, key: impl Fn() -> String) -> Result<(), Fault> {
    if Entry::named(name).is_some() {
        return Ok(());
    }
    Err((key(), format!("the name of a model, and not `{name}`; {}", crate::models::hint(name))))
}
