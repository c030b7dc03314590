//! The kinds of room, and the programmes that share a floor out among them.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use serde::Deserialize;

use super::{
    check::{Checked, Table},
    material::StyleMaterial,
};
use crate::kinds::RoomKind;

/// What a kind of room needs, and how it is finished.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomRules {
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) family: Option<RoomKind>,
    pub(crate) like: Option<String>,
    pub(crate) area: [f64; 2],
    #[serde(default)]
    pub(crate) daylight: Daylight,
    #[serde(default)]
    pub(crate) private: bool,
    #[serde(default)]
    pub(crate) wet: bool,
    #[serde(default)]
    pub(crate) exit: bool,
    pub(crate) gate: Option<[f64; 2]>,
    #[serde(default)]
    pub(crate) near: Vec<RoomKind>,
    #[serde(default)]
    pub(crate) opens_onto: Vec<RoomKind>,
    #[serde(default)]
    pub(crate) not_off: Vec<RoomKind>,
    #[serde(default)]
    pub(crate) not_behind: Vec<RoomKind>,
    #[serde(default)]
    pub(crate) signs: Vec<String>,
    pub(crate) floors: Vec<StyleMaterial>,
    #[serde(default)]
    pub(crate) walls: Vec<StyleMaterial>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Daylight {
    Needed,
    Liked,
    #[default]
    Spare,
    Never,
}

impl RoomRules {
    pub(crate) fn family(&self) -> RoomKind {
        self.family.unwrap_or(RoomKind::Storeroom)
    }

    pub(crate) fn wants_light(&self) -> bool {
        matches!(self.daylight, Daylight::Needed | Daylight::Liked)
    }

    /// The square metres that suit it best.
    pub(crate) fn usual_area(&self) -> f64 {
        (self.area[0].max(1.0) * self.area[1]).sqrt()
    }

    pub(crate) fn check(&self, table: &Table) -> Checked {
        table.span("area", self.area, 0.0, 1e6)?;
        table.list("floors", &self.floors)?;
        let Some([width, height]) = self.gate else { return Ok(()) };
        table.quantity("gate", width, 1.7, 8.0, " m wide")?;
        table.quantity("gate", height, 2.0, 5.0, " m high")
    }
}

/// A kind of room that a style names. It has its rules once the style is read.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub(crate) struct RoomName(String, Option<Arc<RoomRules>>);

impl From<String> for RoomName {
    fn from(name: String) -> Self {
        Self(name, None)
    }
}

impl Deref for RoomName {
    type Target = Arc<RoomRules>;

    fn deref(&self) -> &Self::Target {
        self.1.as_ref().expect("a style's names are linked when it is read")
    }
}

pub(crate) fn link(
    table: &Table,
    key: &str,
    names: &mut [RoomName],
    rooms: &BTreeMap<String, Arc<RoomRules>>,
) -> Checked {
    names.iter_mut().try_for_each(|RoomName(name, rules)| {
        *rules = rooms.get(name).cloned();
        table.known(key, name, rooms)
    })
}

/// How a floor is divided, and what its rooms are for.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Programme {
    #[serde(rename = "like")]
    _like: Option<String>,
    pub(crate) division: Division,
    pub(crate) unit_area: [f64; 2],
    pub(crate) room_area: f64,
    #[serde(default)]
    pub(crate) open_share: f64,
    #[serde(default)]
    pub(crate) main: Vec<RoomName>,
    #[serde(default)]
    pub(crate) needs: Vec<RoomName>,
    pub(crate) rooms: Vec<RoomName>,
    pub(crate) fill: Vec<RoomName>,
    #[serde(default)]
    pub(crate) otherwise: Vec<RoomName>,
}

/// What a floor is first divided into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Division {
    /// The rooms of one home, round its stairs.
    Home,
    /// Flats, each with a hall behind its own front door.
    Flats,
    /// Bedrooms with a bathroom in the corner.
    Bedrooms,
    /// Shops with a door to the street and rooms behind.
    Shops,
    /// Large rooms, of which some are divided again.
    Rooms,
}

impl Programme {
    pub(crate) fn link(
        &mut self,
        table: &Table,
        all: &BTreeMap<String, Arc<RoomRules>>,
    ) -> Checked {
        let Self { main, needs, rooms, fill, otherwise, .. } = self;
        let keys = ["main", "needs", "rooms", "fill", "otherwise"];
        let mut lists = keys.into_iter().zip([main, needs, rooms, fill, otherwise]);
        lists.try_for_each(|(key, names)| link(table, key, names, all))
    }

    pub(crate) fn check(&self, table: &Table) -> Checked {
        table.span("unit_area", self.unit_area, 12.0, 1e6)?;
        table.number("room_area", self.room_area, 6.0, 1e3)?;
        table.quantity("needs", self.needs.len() as f64, 0.0, 64.0, " rooms")?;
        table.number("open_share", self.open_share, 0.0, 1.0)
    }
}
