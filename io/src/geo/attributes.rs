use burgage_core::Material;
use burgage_generators::{
    Building, BuildingKind, MappedBuilding, RoofShape, RoomKind, polygon,
    survey::{Coat, Particulars, Ridge, Shop},
};

use super::{looks, measure, tags::Tags};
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
    (BuildingKind::School, "university college kindergarten library castle education"),
    (BuildingKind::Church, "chapel cathedral mosque synagogue temple religious"),
    (BuildingKind::Garage, "garages shed outbuilding"),
    (
        BuildingKind::Warehouse,
        "industrial factory manufacture hangar barn stable cowshed farm_auxiliary greenhouse storage service parking sports_hall sports_centre stadium agricultural transportation",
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
    (RoofShape::Gabled, "gabled gable pitched"),
    (RoofShape::Hipped, "hipped hip side_hipped quadruple_saltbox"),
    (RoofShape::HalfHipped, "half_hipped"),
    (RoofShape::Mansard, "mansard"),
    (RoofShape::Gambrel, "gambrel double_saltbox"),
    (RoofShape::Saltbox, "saltbox"),
    (RoofShape::Round, "round"),
    (RoofShape::Pyramidal, "pyramidal cone conical spire"),
    (RoofShape::Dome, "dome"),
    (RoofShape::Onion, "onion"),
    (RoofShape::Shed, "skillion shed lean_to"),
];

/// The most square metres, floors and metres of height of a `residential` building that is a house.
const HOUSE: (f64, usize, f64) = (240.0, 3, 12.0);

/// What a feature's tags say of its building.
#[derive(Default)]
pub(crate) struct Attributes {
    kind: Option<BuildingKind>,
    /// Whether it is known only to be lived in, so that its size decides between a house and flats.
    is_residential: bool,
    is_sunken: bool,
    floors: Option<usize>,
    height: Option<f64>,
    roof: Option<RoofShape>,
    pub is_part: bool,
    has_tower: bool,
    /// What the whole of its ground floor is used for.
    business: Option<RoomKind>,
    own: Particulars,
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
        read.is_part = !tags.is_set("building")
            && (tags.is_set("building:part") || tags.get("building_id").is_some());
        let is_worship = tags.get("amenity") == Some("place_of_worship") && !read.is_part;
        read.kind = read.kind.or(is_worship.then_some(BuildingKind::Church)).or(tenant(tags));
        read.has_tower = read.kind == Some(BuildingKind::Church)
            && uses[1] != "chapel"
            && tags.get("religion").is_none_or(|it| it == "christian")
            && !["mosque", "synagogue", "temple"].contains(&&uses[1][..]);
        read.business = business(tags);
        read.own = read.particulars(tags);
        // A supermarket in a block of flats does not make the block one.
        let is_let = read.kind.is_some_and(|it| it != BuildingKind::Shops)
            || read.floors.is_some_and(|it| it > 3);
        let tenants =
            [("amenity", false), ("tourism", false), ("leisure", false), ("shop", is_let)];
        let tenants =
            tenants.into_iter().filter(|it| !it.1).filter_map(|it| Some(plain(tags.get(it.0)?)));
        let is_told = BuildingKind::named(&uses[0]).is_some();
        let names = uses[..1].iter().cloned().chain(tenants).chain(uses[1..].iter().cloned());
        read.own.uses = names.filter(|it| !(is_told || it.is_empty() || it == "yes")).collect();
        read.own.uses.retain(|it| BuildingKind::named(it).is_none());
        let below = tags.first(&["building:levels:underground", "num_floors_underground"]);
        read.own.has_basement =
            below.is_some_and(|it| measure::decimal(it.1).is_ok_and(|n| n >= 1.0));
        read
    }

    fn particulars(&mut self, tags: &Tags<'_>) -> Particulars {
        let mut length = |metres: &[&str], floors: &[&str], storey: f64| {
            let is_given = |tag: &(&str, &str)| measure::decimal(tag.1) != Ok(0.0);
            let metres = tags
                .first(metres)
                .filter(is_given)
                .and_then(|tag| self.positive(tag, measure::metres));
            metres.or_else(|| {
                Some(
                    storey
                        * self.positive(tags.first(floors).filter(is_given)?, measure::decimal)?,
                )
            })
        };
        let min_height = length(&["min_height"], &["building:min_level", "min_floor"], 3.0);
        let roof_height = length(&["roof:height", "roof_height"], &["roof:levels"], 3.0);
        let top = self
            .height
            .or(self.floors.map(|floors| 3.0 * floors as f64 + roof_height.unwrap_or(1.0)));
        let mut min_height =
            min_height.filter(|_| self.kind != Some(BuildingKind::Canopy)).unwrap_or(0.0);
        if min_height >= top.unwrap_or(Building::MAX_HEIGHT - 10.0) {
            self.remarks.push("its least height is ignored, as it is not below its top".into());
            min_height = 0.0;
        } else if min_height > 0.0 && !self.is_part {
            self.height = top.or(Some(min_height + 4.0));
        }
        let direction =
            self.known(tags, &["roof:direction", "roof_direction"], "direction", looks::direction);
        let orientation =
            self.known(tags, &["roof:orientation", "roof_orientation"], "orientation", |it| {
                look_up(&[(Ridge::Along, "along"), (Ridge::Across, "across")], it)
            });
        Particulars {
            name: tags.get("name").unwrap_or_default().into(),
            address: address(tags).unwrap_or_default(),
            min_height,
            roof_height: roof_height.filter(|_| self.roof != Some(RoofShape::Flat)),
            ridge: direction.or(orientation),
            walls: self.coat(
                tags,
                &["building:material", "facade_material"],
                &["building:colour", "building:color", "facade_color"],
            ),
            covering: self.coat(
                tags,
                &["roof:material", "roof_material"],
                &["roof:colour", "roof:color", "roof_color"],
            ),
            ..Particulars::default()
        }
    }

    fn coat(&mut self, tags: &Tags<'_>, material: &[&str], colour: &[&str]) -> Coat {
        Coat {
            material: self
                .known(tags, material, "material", looks::material)
                .map(Material::to_bits),
            colour: self.known(tags, colour, "colour", looks::colour),
        }
    }

    fn known<T>(
        &mut self,
        tags: &Tags<'_>,
        keys: &[&str],
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let tag = tags.first(keys)?;
        read(&plain(tag.1)).or_else(|| {
            self.remark(tag, &format!("ignored, as it is not a known {what}"));
            None
        })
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
        let (place, name) = (polygon::middle(building.footprint().outline()), &self.own.name);
        let shops = Vec::from_iter(self.business.map(|room| Shop {
            place,
            room: Some(room),
            name: name.clone(),
        }));
        building
            .described(Particulars { shops, ..self.own.clone() }, self.is_part, self.has_tower)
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
        let given =
            self.known(tags, &["roof:shape", "roof_shape"], "shape", |it| look_up(ROOFS, it));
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

/// The room that a shop or a place to eat needs.
pub(crate) fn business(tags: &Tags<'_>) -> Option<RoomKind> {
    match tags.get("amenity").unwrap_or_default() {
        "cafe" | "bar" | "pub" | "ice_cream" => Some(RoomKind::Cafe),
        "restaurant" | "fast_food" => Some(RoomKind::Restaurant),
        "pharmacy" | "bank" | "post_office" => Some(RoomKind::Shop),
        _ => tags.is_set("shop").then_some(RoomKind::Shop),
    }
}

/// The kind that follows from who uses a building.
fn tenant(tags: &Tags<'_>) -> Option<BuildingKind> {
    match tags.first(&["amenity", "tourism"])?.1 {
        "school" | "kindergarten" | "college" | "university" | "library" => {
            Some(BuildingKind::School)
        }
        "townhall" | "police" | "hospital" | "courthouse" => Some(BuildingKind::Office),
        "hotel" | "hostel" | "guest_house" => Some(BuildingKind::Hotel),
        "shelter" => Some(BuildingKind::Canopy),
        _ => None,
    }
}

/// The street, and then the number.
pub(crate) fn address(tags: &Tags<'_>) -> Option<String> {
    Some(format!(
        "{} {}",
        tags.first(&["addr:street", "addr:place"])?.1,
        tags.get("addr:housenumber")?
    ))
}

pub(crate) fn is_underground(tags: &Tags<'_>) -> bool {
    let says = |key, value: &str| tags.get(key).is_some_and(|own| own.eq_ignore_ascii_case(value));
    tags.is_set("is_underground")
        || says("location", "underground")
        || says("building", "parking") && says("parking", "underground")
        || says("building:levels", "0") && tags.is_set("building:levels:underground")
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
