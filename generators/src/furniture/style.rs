use std::{collections::BTreeMap, sync::OnceLock};

use burgage_core::Model;
use serde::Deserialize;

use super::group::{Article, Group};
use crate::rules::check::{Checked, Table};

/// The `[furnishing]` table of a style. Its fields are explained in `styles/furnishing.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FurnishingStyle {
    pub(super) groups: BTreeMap<String, Vec<Member>>,
    pub(super) things: BTreeMap<String, Things>,
    pub(crate) rooms: BTreeMap<String, Programme>,
}

/// One piece in a group.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Member {
    pub piece: Article,
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub yaw: f64,
    pub optional: bool,
    pub chance: f64,
}

impl Default for Member {
    fn default() -> Self {
        let piece = String::new().into();
        Self { piece, x: 0.0, y: 0.0, z: 0.0, yaw: 0.0, optional: false, chance: 1.0 }
    }
}

/// What goes into one kind of room.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Programme {
    #[serde(rename = "like")]
    _like: Option<String>,
    pub(super) lamp: Article,
    pub(super) rules: Vec<Rule>,
    #[serde(default)]
    pub(super) details: Vec<Detail>,
    #[serde(default)]
    pub(super) things: BTreeMap<String, Things>,
}

/// Where in a room a rule puts things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Place {
    Wall,
    Corner,
    Window,
    FarWall,
    NearWall,
    Run,
    Hung,
    Centre,
    Rows,
    FacingRows,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Rule {
    put: Vec<Article>,
    opposite: Vec<Article>,
    pub at: Place,
    pub count: usize,
    pub area_each: f64,
    pub chance: f64,
    pub otherwise: bool,
    pub any: usize,
    pub needed: bool,
    pub whole: bool,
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
            any: 1,
            needed: false,
            whole: false,
            access: 0.6,
            gap: [0.9, 0.9],
            groups: OnceLock::new(),
        }
    }
}

impl Rule {
    /// What it puts, and what it puts opposite.
    pub fn groups(&self, style: &FurnishingStyle) -> &[Vec<Group>; 2] {
        let group = |article: &Article| match style.groups.get(article.name()) {
            Some(members) => Group::new(members.clone()),
            None => Group::new(vec![Member { piece: article.clone(), ..Member::default() }]),
        };
        self.groups
            .get_or_init(|| [&self.put, &self.opposite].map(|it| it.iter().map(group).collect()))
    }
}

/// Where a detail goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spot {
    Windows,
    UnderWindows,
    Doors,
    Hung,
    Floor,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Detail {
    pub put: Vec<Article>,
    pub at: Spot,
    pub count: usize,
    pub chance: f64,
    pub untidy: bool,
}

impl Default for Detail {
    fn default() -> Self {
        Self { put: Vec::new(), at: Spot::Hung, count: 1, chance: 1.0, untidy: false }
    }
}

/// What stands on the tops that have one purpose.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Things {
    pub put: Vec<Article>,
    pub gap: f64,
    #[serde(default)]
    pub assorted: bool,
}

impl FurnishingStyle {
    /// Finds the model of each name, among the user's own and then the built-in ones. A fault is a
    /// dotted key and what is allowed.
    pub(crate) fn link(&mut self, own: &BTreeMap<String, Model>) -> Checked {
        let link_things = |table: &str, things: &mut BTreeMap<String, Things>| {
            things.iter_mut().try_for_each(|(name, things)| {
                let table = Table(format!("{table}.things.{name}"));
                table.quantity("gap", things.gap, 0.0, 10.0, " m")?;
                things.put.iter_mut().try_for_each(|it| it.link(&table, "put", own))
            })
        };
        link_things("furnishing", &mut self.things)?;
        for (name, members) in &mut self.groups {
            let count = members.len() as f64;
            Table("furnishing.groups".into()).quantity(name, count, 1.0, 32.0, " pieces")?;
            for (i, member) in members.iter_mut().enumerate() {
                let table = Table(format!("furnishing.groups.{name}[{i}]"));
                member.piece.link(&table, "piece", own)?;
                table.quantity("x", member.x, -10.0, 10.0, " m")?;
                table.quantity("y", member.y, 0.0, 3.0, " m")?;
                table.quantity("z", member.z, -10.0, 10.0, " m")?;
                table.quantity("yaw", member.yaw, -360.0, 360.0, " degrees")?;
                table.number("chance", member.chance, 0.0, 1.0)?;
            }
        }
        for (kind, programme) in &mut self.rooms {
            let table = Table(format!("furnishing.rooms.{kind}"));
            programme.lamp.link(&table, "lamp", own)?;
            link_things(&table.0, &mut programme.things)?;
            table.quantity("rules", programme.rules.len() as f64, 0.0, 64.0, " rules")?;
            for (i, rule) in programme.rules.iter_mut().enumerate() {
                rule.link(&Table(format!("{}.rules[{i}]", table.0)), &self.groups, own)?;
            }
            table.quantity("details", programme.details.len() as f64, 0.0, 64.0, " rules")?;
            for (i, detail) in programme.details.iter_mut().enumerate() {
                let table = Table(format!("{}.details[{i}]", table.0));
                table.list("put", &detail.put)?;
                detail.put.iter_mut().try_for_each(|it| it.link(&table, "put", own))?;
                table.number("count", detail.count as f64, 1.0, 100.0)?;
                table.number("chance", detail.chance, 0.0, 1.0)?;
            }
        }
        Ok(())
    }
}

impl Rule {
    fn link(
        &mut self,
        table: &Table,
        groups: &BTreeMap<String, Vec<Member>>,
        own: &BTreeMap<String, Model>,
    ) -> Checked {
        table.number("any", self.any as f64, 1.0, self.put.len().max(1) as f64)?;
        for (key, names, fewest) in
            [("put", &mut self.put, 1.0), ("opposite", &mut self.opposite, 0.0)]
        {
            table.quantity(key, names.len() as f64, fewest, 32.0, " names")?;
            let mut pieces = names.iter_mut().filter(|it| !groups.contains_key(it.name()));
            pieces.try_for_each(|it| it.link(table, key, own))?;
        }
        table.number("count", self.count as f64, 1.0, 100.0)?;
        table.quantity("area_each", self.area_each, 0.0, 1e4, " m²")?;
        table.number("chance", self.chance, 0.0, 1.0)?;
        table.quantity("access", self.access, 0.0, 10.0, " m")?;
        self.gap.iter().try_for_each(|&gap| table.quantity("gap", gap, 0.0, 50.0, " m"))
    }
}
