//! The kinds of building. The fields are explained in `styles/buildings.toml`.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;

use crate::{
    kinds::{BuildingKind, MAX_FLOORS, RoomKind, STOREYS, StairKind},
    rules::{
        check::{Checked, Table},
        material::StyleMaterial,
        rooms::{Programme, RoomName, RoomRules, link},
    },
    suggestion::suggestion,
};

/// The `[buildings]` table of a style.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildingStyle {
    pub(crate) lift_from: usize,
    pub(crate) walls: Vec<StyleMaterial>,
    pub(crate) ceiling: StyleMaterial,
    pub(crate) doorway: StyleMaterial,
    pub(crate) spare_rooms: Vec<RoomName>,
    pub(crate) kinds: BTreeMap<String, Arc<KindRules>>,
    programmes: BTreeMap<String, Programme>,
    pub(crate) rooms: BTreeMap<String, Arc<RoomRules>>,
}

/// One kind of building: its storeys, stairs and corridors, and the programme of each floor.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KindRules {
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    family: Option<BuildingKind>,
    like: Option<String>,
    #[serde(default)]
    tags: Vec<String>,
    pub(crate) sign: Option<String>,
    #[serde(default)]
    pub(crate) architectures: Vec<String>,
    #[serde(default)]
    pub(crate) least_area: f64,
    pub(crate) floors: [usize; 2],
    pub(crate) ground_storey: f64,
    pub(crate) storey: f64,
    pub(crate) stairs: Vec<StairKind>,
    pub(crate) stair_width: f64,
    pub(crate) corridor_width: f64,
    pub(crate) corridors_from: f64,
    #[serde(default)]
    pub(crate) hall: bool,
    pub(crate) annex: Option<[f64; 2]>,
    pub(crate) tower: Option<f64>,
    #[serde(default)]
    pub(crate) ramp: bool,
    #[serde(default)]
    pub(crate) balconies: bool,
    #[serde(default)]
    pub(crate) back_door: f64,
    #[serde(default)]
    pub(crate) attic: f64,
    #[serde(default)]
    pub(crate) basement: f64,
    pub(crate) ground: String,
    pub(crate) upper: String,
    pub(crate) single: Option<String>,
    pub(crate) crown: Option<String>,
    pub(crate) top: Option<String>,
    #[serde(default = "cellars")]
    pub(crate) below: String,
}

fn cellars() -> String {
    "cellars".into()
}

impl KindRules {
    pub(crate) fn family(&self) -> BuildingKind {
        self.family.unwrap_or(BuildingKind::House)
    }

    /// Whether it is the row of its family.
    pub(crate) fn is_family(&self) -> bool {
        self.name == self.family().name()
    }

    fn programmes(&self) -> impl Iterator<Item = (&str, &String)> {
        let usual = [("ground", &self.ground), ("upper", &self.upper), ("below", &self.below)];
        let others = [("single", &self.single), ("crown", &self.crown), ("top", &self.top)];
        usual.into_iter().chain(others.into_iter().filter_map(|it| Some((it.0, it.1.as_ref()?))))
    }

    fn check(&self, table: &Table) -> Checked {
        let (lowest, highest) = (*STOREYS.start(), *STOREYS.end());
        table.span("floors", self.floors.map(|n| n as f64), 1.0, MAX_FLOORS as f64)?;
        table.number("ground_storey", self.ground_storey, lowest, highest)?;
        table.number("storey", self.storey, lowest, highest)?;
        table.list("stairs", &self.stairs)?;
        table.number("stair_width", self.stair_width, 0.9, 2.5)?;
        table.number("corridor_width", self.corridor_width, 1.2, 4.0)?;
        table.number("corridors_from", self.corridors_from, 50.0, 1e6)?;
        table.number("least_area", self.least_area, 0.0, 1e6)?;
        self.annex.iter().flatten().try_for_each(|&m| table.number("annex", m, 3.0, 1e3))?;
        self.tower.iter().try_for_each(|&side| table.number("tower", side, 5.0, 30.0))?;
        [("back_door", self.back_door), ("attic", self.attic), ("basement", self.basement)]
            .into_iter()
            .try_for_each(|(key, chance)| table.number(key, chance, 0.0, 1.0))
    }
}

impl BuildingStyle {
    /// A canopy has no rules of its own, and is as high as a warehouse.
    pub(crate) fn kind(&self, family: BuildingKind) -> &Arc<KindRules> {
        self.kinds.get(family.name()).unwrap_or_else(|| self.kind(BuildingKind::Warehouse))
    }

    /// The kind with a name, in any letter case.
    pub(crate) fn named(&self, name: &str) -> Option<&Arc<KindRules>> {
        let spelt = |own: &String| own.eq_ignore_ascii_case(&name.replace([' ', '_'], "-"));
        self.kinds.get(name).or_else(|| self.kinds.values().find(|kind| spelt(&kind.name)))
    }

    /// The kind that a value of a map's tag stands for.
    pub(crate) fn tagged(&self, tag: &str) -> Option<&Arc<KindRules>> {
        let lists = |kind: &&Arc<KindRules>| kind.tags.iter().any(|own| own == tag);
        self.kinds.values().find(lists).or_else(|| self.named(tag))
    }

    pub(crate) fn programme(&self, name: &str) -> &Programme {
        &self.programmes[name]
    }

    pub(crate) fn room(&self, family: RoomKind) -> &Arc<RoomRules> {
        &self.rooms[family.name()]
    }

    /// Gives each row its name and its family, and finds the rows that it names. A fault is a dotted
    /// key and a message.
    pub(super) fn link(&mut self) -> Checked {
        let likes = self.rooms.iter().map(|(name, row)| (name.clone(), row.like.clone())).collect();
        for (name, row) in &mut self.rooms {
            let family = family("buildings.rooms", name, &likes, RoomKind::named)?;
            let row = Arc::make_mut(row);
            (row.name, row.family) = (name.clone(), Some(family));
        }
        let likes = self.kinds.iter().map(|(name, row)| (name.clone(), row.like.clone())).collect();
        for (name, row) in &mut self.kinds {
            let family = family("buildings.kinds", name, &likes, BuildingKind::named)?;
            let (row, table) = (Arc::make_mut(row), Table(format!("buildings.kinds.{name}")));
            (row.name, row.family) = (name.clone(), Some(family));
            row.programmes().try_for_each(|(key, it)| table.known(key, it, &self.programmes))?;
        }
        link(&Table("buildings".into()), "spare_rooms", &mut self.spare_rooms, &self.rooms)?;
        self.programmes.iter_mut().try_for_each(|(name, programme)| {
            programme.link(&Table(format!("buildings.programmes.{name}")), &self.rooms)
        })
    }

    /// Finds a value that would spoil the world, and gives its dotted key and what is allowed.
    pub(crate) fn check(&self) -> Checked {
        let (table, row) =
            (Table("buildings".into()), |key, name| Table(format!("buildings.{key}.{name}")));
        table.require("lift_from", self.lift_from >= 2, "2 or more")?;
        table.list("walls", &self.walls)?;
        self.kinds.iter().try_for_each(|(name, it)| it.check(&row("kinds", name)))?;
        self.programmes.iter().try_for_each(|(name, it)| it.check(&row("programmes", name)))?;
        self.rooms.iter().try_for_each(|(name, it)| it.check(&row("rooms", name)))
    }
}

/// The first row that has a family's name, along the chain of those that a row is like.
fn family<T>(
    table: &str,
    name: &str,
    likes: &BTreeMap<String, Option<String>>,
    named: fn(&str) -> Option<T>,
) -> Result<T, (String, String)> {
    let mut chain = std::iter::successors(Some(name), |&name| likes.get(name)?.as_deref());
    chain.find_map(named).ok_or_else(|| {
        let hint = suggestion(name, likes.keys().map(String::as_str).filter(|it| *it != name));
        let fault = format!("`{name}` is new in {table}, so it needs `like`; {hint}");
        (format!("{table}.{name}"), fault)
    })
}
