use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Building, BuildingKind, StairKind, shell::STOREYS};
use crate::{RoomKind, style::StyleMaterial};

/// A dotted key, and what is allowed there.
type Fault = (String, String);

/// The `[buildings]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildingStyle {
    pub(super) lift_from: usize,
    pub(super) walls: Vec<StyleMaterial>,
    pub(super) ceiling: StyleMaterial,
    pub(super) doorway: StyleMaterial,
    pub(super) spare_rooms: Vec<RoomKind>,
    kinds: BTreeMap<BuildingKind, KindRules>,
    programmes: BTreeMap<String, Programme>,
    rooms: BTreeMap<RoomKind, RoomRules>,
}

/// The storeys, stairs and corridors of one kind of building.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KindRules {
    pub(super) floors: [usize; 2],
    pub(super) ground_storey: f64,
    pub(super) storey: f64,
    pub(super) stairs: Vec<StairKind>,
    pub(super) stair_width: f64,
    pub(super) corridor_width: f64,
    pub(super) corridors_from: f64,
    pub(super) ground: String,
    pub(super) upper: String,
    pub(super) single: Option<String>,
    pub(super) crown: Option<String>,
}

/// How a floor is divided, and what its rooms are for.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Programme {
    pub(super) division: Division,
    pub(super) unit_area: [f64; 2],
    pub(super) room_area: f64,
    #[serde(default)]
    pub(super) open_share: f64,
    #[serde(default)]
    pub(super) main: Vec<RoomKind>,
    pub(super) rooms: Vec<RoomKind>,
    pub(super) fill: Vec<RoomKind>,
    #[serde(default)]
    pub(super) otherwise: Vec<RoomKind>,
}

/// What a floor is first divided into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Division {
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

/// What a kind of room needs, and how it is finished.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoomRules {
    pub(super) area: [f64; 2],
    #[serde(default)]
    pub(super) daylight: Daylight,
    #[serde(default)]
    pub(super) private: bool,
    pub(super) floors: Vec<StyleMaterial>,
    #[serde(default)]
    pub(super) walls: Vec<StyleMaterial>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Daylight {
    Needed,
    Liked,
    #[default]
    Spare,
}

impl RoomRules {
    pub(super) fn wants_light(&self) -> bool {
        self.daylight != Daylight::Spare
    }
}

impl BuildingStyle {
    pub(super) fn kind(&self, kind: BuildingKind) -> &KindRules {
        &self.kinds[&kind]
    }

    pub(super) fn programme(&self, name: &str) -> &Programme {
        &self.programmes[name]
    }

    /// A kind without rules of its own takes those of a storeroom.
    pub(super) fn room(&self, kind: RoomKind) -> &RoomRules {
        self.rooms.get(&kind).unwrap_or_else(|| &self.rooms[&RoomKind::Storeroom])
    }

    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        require(self.lift_from >= 2, "lift_from", "2 or more")?;
        require(!self.walls.is_empty(), "walls", "at least one material")?;
        require(self.rooms.contains_key(&RoomKind::Storeroom), "rooms.storeroom", "a table")?;
        for kind in BuildingKind::ALL {
            let key = format!("kinds.{}", kind.name());
            require(self.kinds.contains_key(kind), &key, "a table")?;
            self.check_kind(&key, self.kind(*kind))?;
        }
        for (name, programme) in &self.programmes {
            let key = |field: &str| format!("programmes.{name}.{field}");
            ascending(programme.unit_area, [12.0, 1e6], &key("unit_area"))?;
            within(programme.room_area, [6.0, 1e3], &key("room_area"))?;
            within(programme.open_share, [0.0, 1.0], &key("open_share"))?;
        }
        for (kind, rules) in &self.rooms {
            let key = |field: &str| format!("rooms.{}.{field}", kind.name());
            ascending(rules.area, [0.0, 1e6], &key("area"))?;
            require(!rules.floors.is_empty(), &key("floors"), "at least one material")?;
        }
        Ok(())
    }

    fn check_kind(&self, table: &str, rules: &KindRules) -> Result<(), Fault> {
        let key = |field: &str| format!("{table}.{field}");
        let storeys = [*STOREYS.start(), *STOREYS.end()];
        ascending(
            rules.floors.map(|n| n as f64),
            [1.0, Building::MAX_FLOORS as f64],
            &key("floors"),
        )?;
        within(rules.ground_storey, storeys, &key("ground_storey"))?;
        within(rules.storey, storeys, &key("storey"))?;
        require(!rules.stairs.is_empty(), &key("stairs"), "at least one kind of stair")?;
        within(rules.stair_width, [0.9, 2.5], &key("stair_width"))?;
        within(rules.corridor_width, [1.2, 4.0], &key("corridor_width"))?;
        within(rules.corridors_from, [50.0, 1e6], &key("corridors_from"))?;
        let names =
            [Some(&rules.ground), Some(&rules.upper), rules.single.as_ref(), rules.crown.as_ref()];
        for (field, name) in ["ground", "upper", "single", "crown"].into_iter().zip(names) {
            if name.is_some_and(|name| !self.programmes.contains_key(name)) {
                let known: Vec<_> = self.programmes.keys().map(String::as_str).collect();
                return require(false, &key(field), &format!("one of {}", known.join(", ")));
            }
        }
        Ok(())
    }
}

fn require(holds: bool, key: &str, allowed: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((format!("buildings.{key}"), allowed.into())) }
}

fn within(value: f64, [least, most]: [f64; 2], key: &str) -> Result<(), Fault> {
    require((least..=most).contains(&value), key, &format!("{least} to {most}"))
}

fn ascending([low, high]: [f64; 2], [least, most]: [f64; 2], key: &str) -> Result<(), Fault> {
    let allowed = format!("two numbers from {least} to {most}, the smaller first");
    require(least <= low && low <= high && high <= most, key, &allowed)
}
