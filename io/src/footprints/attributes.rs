use burgage_generators::{Building, BuildingKind, MappedBuilding, RoofShape};

use super::{measure, tags::Tags};
use crate::input::excerpt;

/// Values of `building` in OpenStreetMap and of `class` and `subtype` in Overture, beside the kinds' own names.
const KINDS: &[(BuildingKind, &str)] = &[
    (
        BuildingKind::House,
        "detached semidetached_house semi bungalow villa farm cabin dwelling_house static_caravan hut",
    ),
    (BuildingKind::Terrace, "terraced terraced_house townhouse row_house"),
    (BuildingKind::Flats, "apartments apartment dormitory residential"),
    (BuildingKind::Shops, "retail shop supermarket kiosk mixed_use restaurant entertainment"),
    (
        BuildingKind::Office,
        "offices commercial government civic public hospital fire_station post_office medical",
    ),
    (BuildingKind::Hotel, "motel hostel"),
    (
        BuildingKind::School,
        "university college kindergarten library church chapel cathedral mosque synagogue temple castle education religious",
    ),
    (
        BuildingKind::Warehouse,
        "industrial factory manufacture hangar barn stable cowshed farm_auxiliary greenhouse storage service garage garages shed parking sports_hall sports_centre stadium agricultural outbuilding transportation",
    ),
    (BuildingKind::Tower, "skyscraper highrise"),
    (BuildingKind::Canopy, "roof carport canopy"),
];

/// Values of `building` that have one floor unless they say otherwise.
const ONE_FLOOR: &str = "bungalow cabin hut static_caravan kiosk supermarket garage garages shed service greenhouse outbuilding";

/// Values of `building` that have a gabled roof unless they say otherwise.
const GABLED: &str = "church chapel cathedral barn";

/// Values of `roof:shape`, each under the nearest shape that can be built.
const ROOFS: &[(RoofShape, &str)] = &[
    (RoofShape::Flat, "flat"),
    (RoofShape::Gabled, "gabled gable pitched saltbox double_saltbox round"),
    (RoofShape::Hipped, "hipped hip half_hipped side_hipped pyramidal cone dome onion"),
    (RoofShape::Mansard, "mansard gambrel"),
    (RoofShape::Shed, "skillion shed lean_to"),
];

/// The most square metres, floors and metres of height of a `residential` building that is a house.
const HOUSE: (f64, usize, f64) = (240.0, 3, 12.0);

/// What a feature's tags say of its building.
#[derive(Default)]
pub(super) struct Attributes {
    kind: Option<BuildingKind>,
    /// Whether it is known only to be lived in, so that its size decides between a house and flats.
    is_residential: bool,
    is_sunken: bool,
    floors: Option<usize>,
    height: Option<f64>,
    roof: Option<RoofShape>,
    /// Tags that were passed over or changed, and why.
    pub remarks: Vec<String>,
}

impl Attributes {
    pub fn of(tags: &Tags<'_>) -> Self {
        let mut read = Self::default();
        let uses = [&["kind"][..], &["building"], &["class", "subtype"]]
            .map(|keys| tags.first(keys).map(|(_, value)| plain(value)).unwrap_or_default());
        let kind_of = |name: &str| BuildingKind::named(name).or(look_up(KINDS, name));
        let known = uses.iter().find(|name| kind_of(name).is_some());
        read.kind = known.and_then(|name| kind_of(name));
        read.is_residential = known.is_some_and(|name| name == "residential");
        read.is_sunken = tags.get("layer").is_some_and(|layer| layer.starts_with('-'));
        read.height = read.height(tags);
        read.floors = read.floors(tags);
        if read.height.is_none() && uses.iter().any(|name| is_among(ONE_FLOOR, name)) {
            read.floors.get_or_insert(1);
        }
        let is_gabled = uses.iter().any(|name| is_among(GABLED, name));
        read.roof = read.roof(tags).or(is_gabled.then_some(RoofShape::Gabled));
        let raised = tags.first(&["building:min_level", "min_floor", "min_height"]);
        let raised = raised.filter(|_| read.kind != Some(BuildingKind::Canopy));
        if let Some(tag) =
            raised.filter(|(_, value)| measure::metres(value).is_ok_and(|up| up > 0.0))
        {
            read.remark(tag, "the space beneath is filled in, so that it can be entered");
        }
        read
    }

    /// Fails if it is past the limits of a building.
    pub fn check(&self) -> Result<(), String> {
        match (self.floors, self.height) {
            (Some(floors), _) if floors > Building::MAX_FLOORS => {
                Err(format!("it has {floors} floors, and the limit is {}", Building::MAX_FLOORS))
            }
            (_, Some(height)) if height > Building::MAX_HEIGHT => Err(format!(
                "it is {height:.0} m tall, and the limit is {} m",
                Building::MAX_HEIGHT
            )),
            _ => Ok(()),
        }
    }

    pub fn apply(&self, building: MappedBuilding) -> MappedBuilding {
        let size =
            (building.footprint().area(), self.floors.unwrap_or(1), self.height.unwrap_or(0.0));
        let is_house =
            self.is_residential && size.0 <= HOUSE.0 && size.1 <= HOUSE.1 && size.2 <= HOUSE.2;
        building
            .with_kind(if is_house { Some(BuildingKind::House) } else { self.kind })
            .sunken(self.is_sunken)
            .with_floors(self.floors)
            .with_height(self.height)
            .with_roof(self.roof)
    }

    fn height(&mut self, tags: &Tags<'_>) -> Option<f64> {
        // Microsoft's footprints have -1 wherever the height is unknown, which is no fault.
        let tag = tags.first(&["height", "building:height"]);
        self.positive(
            tag.filter(|(_, value)| measure::decimal(value) != Ok(-1.0))?,
            measure::metres,
        )
    }

    fn floors(&mut self, tags: &Tags<'_>) -> Option<usize> {
        let tag =
            tags.first(&["building:levels", "building_levels", "num_floors", "levels", "floors"])?;
        let levels = self.positive(tag, measure::decimal)?;
        if levels.fract() != 0.0 {
            self.remark(tag, &format!("rounded up to {}", levels.ceil()));
        }
        Some(levels.ceil() as usize)
    }

    fn roof(&mut self, tags: &Tags<'_>) -> Option<RoofShape> {
        let given = tags.first(&["roof:shape", "roof_shape"]).and_then(|tag| {
            let shape = look_up(ROOFS, &plain(tag.1));
            if shape.is_none() {
                self.remark(tag, "ignored, as it is not a known shape");
            }
            shape
        });
        let rise = tags.first(&["roof:height", "roof_height", "roof:levels"]);
        let rises = rise.is_some_and(|(_, value)| measure::metres(value).is_ok_and(|up| up > 0.0));
        given.or(rises.then_some(RoofShape::Gabled))
    }

    fn positive(
        &mut self,
        tag: (&str, &str),
        read: fn(&str) -> Result<f64, &'static str>,
    ) -> Option<f64> {
        let above_zero = |value| if value > 0.0 { Ok(value) } else { Err("it is not above zero") };
        let read = read(tag.1).and_then(above_zero);
        read.map_err(|why| self.remark(tag, &format!("ignored, as {why}"))).ok()
    }

    fn remark(&mut self, (key, value): (&str, &str), what: &str) {
        self.remarks.push(format!("{key} `{}`: {what}", excerpt(value)));
    }
}

fn plain(value: &str) -> String {
    value.to_lowercase().replace(['-', ' '], "_")
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn look_up<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|(_, names)| is_among(names, name)).map(|&(value, _)| value)
}
