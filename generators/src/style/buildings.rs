use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    kinds::{BuildingKind, MAX_FLOORS, RoomKind, STOREYS, StairKind},
    rules::{
        check::{Checked, Table},
        material::StyleMaterial,
    },
};

/// The `[buildings]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildingStyle {
    pub(crate) lift_from: usize,
    pub(crate) walls: Vec<StyleMaterial>,
    pub(crate) ceiling: StyleMaterial,
    pub(crate) doorway: StyleMaterial,
    pub(crate) spare_rooms: Vec<RoomKind>,
    kinds: BTreeMap<BuildingKind, KindRules>,
    programmes: BTreeMap<String, Programme>,
    rooms: BTreeMap<RoomKind, RoomRules>,
}

/// The storeys, stairs and corridors of one kind of building.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KindRules {
    pub(crate) floors: [usize; 2],
    pub(crate) ground_storey: f64,
    pub(crate) storey: f64,
    pub(crate) stairs: Vec<StairKind>,
    pub(crate) stair_width: f64,
    pub(crate) corridor_width: f64,
    pub(crate) corridors_from: f64,
    pub(crate) ground: String,
    pub(crate) upper: String,
    pub(crate) single: Option<String>,
    pub(crate) crown: Option<String>,
}

/// How a floor is divided, and what its rooms are for.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Programme {
    pub(crate) division: Division,
    pub(crate) unit_area: [f64; 2],
    pub(crate) room_area: f64,
    #[serde(default)]
    pub(crate) open_share: f64,
    #[serde(default)]
    pub(crate) main: Vec<RoomKind>,
    pub(crate) rooms: Vec<RoomKind>,
    pub(crate) fill: Vec<RoomKind>,
    #[serde(default)]
    pub(crate) otherwise: Vec<RoomKind>,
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

/// What a kind of room needs, and how it is finished.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomRules {
    pub(crate) area: [f64; 2],
    #[serde(default)]
    pub(crate) daylight: Daylight,
    #[serde(default)]
    pub(crate) private: bool,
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
}

impl RoomRules {
    pub(crate) fn wants_light(&self) -> bool {
        self.daylight != Daylight::Spare
    }
}

impl BuildingStyle {
    /// A canopy has no rules of its own, and is as high as a warehouse.
    pub(crate) fn kind(&self, kind: BuildingKind) -> &KindRules {
        self.kinds.get(&kind).unwrap_or_else(|| &self.kinds[&BuildingKind::Warehouse])
    }

    pub(crate) fn programme(&self, name: &str) -> &Programme {
        &self.programmes[name]
    }

    /// A kind without rules of its own takes those of a storeroom.
    pub(crate) fn room(&self, kind: RoomKind) -> &RoomRules {
        self.rooms.get(&kind).unwrap_or_else(|| &self.rooms[&RoomKind::Storeroom])
    }

    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Checked {
        let table = Table("buildings".into());
        table.require("lift_from", self.lift_from >= 2, "2 or more")?;
        table.list("walls", &self.walls)?;
        table.require(
            "rooms.storeroom",
            self.rooms.contains_key(&RoomKind::Storeroom),
            "a table",
        )?;
        for kind in BuildingKind::ALL {
            table.require(&format!("kinds.{kind}"), self.kinds.contains_key(kind), "a table")?;
            self.check_kind(&Table(format!("buildings.kinds.{kind}")), self.kind(*kind))?;
        }
        for (name, programme) in &self.programmes {
            let table = Table(format!("buildings.programmes.{name}"));
            table.span("unit_area", programme.unit_area, 12.0, 1e6)?;
            table.number("room_area", programme.room_area, 6.0, 1e3)?;
            table.number("open_share", programme.open_share, 0.0, 1.0)?;
        }
        for (kind, rules) in &self.rooms {
            let table = Table(format!("buildings.rooms.{kind}"));
            table.span("area", rules.area, 0.0, 1e6)?;
            table.list("floors", &rules.floors)?;
        }
        Ok(())
    }

    fn check_kind(&self, table: &Table, rules: &KindRules) -> Checked {
        let (lowest, highest) = (*STOREYS.start(), *STOREYS.end());
        table.span("floors", rules.floors.map(|n| n as f64), 1.0, MAX_FLOORS as f64)?;
        table.number("ground_storey", rules.ground_storey, lowest, highest)?;
        table.number("storey", rules.storey, lowest, highest)?;
        table.list("stairs", &rules.stairs)?;
        table.number("stair_width", rules.stair_width, 0.9, 2.5)?;
        table.number("corridor_width", rules.corridor_width, 1.2, 4.0)?;
        table.number("corridors_from", rules.corridors_from, 50.0, 1e6)?;
        let known = Vec::from_iter(self.programmes.keys().cloned()).join(", ");
        let names =
            [Some(&rules.ground), Some(&rules.upper), rules.single.as_ref(), rules.crown.as_ref()];
        for (key, name) in ["ground", "upper", "single", "crown"].into_iter().zip(names) {
            let holds = name.is_none_or(|name| self.programmes.contains_key(name));
            table.require(key, holds, format_args!("one of {known}"))?;
        }
        Ok(())
    }
}
