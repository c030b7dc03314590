//! Land cover and water.

use burgage_generators::survey::Ground::{self, *};

use crate::geo::{measure, tags::Tags};

/// The first that fits is taken.
const GROUNDS: &[(&str, &str, Ground)] = &[
    ("waterway", "riverbank", River),
    ("water", "river canal stream", River),
    ("natural", "water", Lake),
    ("landuse", "reservoir basin", Lake),
    ("waterway", "dock", Lake),
    ("leisure", "swimming_pool", Pool),
    ("man_made", "pier breakwater quay", Pier),
    ("amenity", "parking", Parking),
    ("amenity", "marketplace", Square),
    ("place", "square", Square),
    ("railway", "platform", Square),
    ("leisure", "track", Court),
    ("leisure", "pitch", Pitch),
    ("leisure", "playground", Sand),
    ("leisure", "park garden", Park),
    ("leisure", "golf_course common", Lawn),
    ("natural", "wood", Wood),
    ("landuse", "forest", Wood),
    ("natural", "scrub heath", Scrub),
    ("natural", "grassland wetland", Meadow),
    ("natural", "beach sand", Sand),
    ("natural", "bare_rock scree shingle", Rock),
    ("landuse", "quarry", Rock),
    ("landuse", "meadow", Meadow),
    ("landuse", "grass village_green recreation_ground flowerbed", Lawn),
    ("landuse", "cemetery allotments orchard", Park),
    ("landuse", "farmland vineyard farm", Field),
    ("landuse", "farmyard", Farmyard),
    ("landuse", "residential", Homes),
    ("landuse", "retail commercial", Trade),
    ("landuse", "industrial garages construction", Works),
    ("landuse", "railway", Railway),
];

/// What a closed way or a multipolygon covers the ground with.
pub(in crate::map) fn ground(tags: &Tags, is_relation: bool) -> Option<Ground> {
    let is_hidden = matches!(tags.get("location"), Some("underground" | "indoor" | "roof"))
        || matches!(tags.get("parking"), Some("underground" | "rooftop"))
        || ["tunnel", "indoor", "covered"].into_iter().any(|key| tags.is_set(key));
    if is_hidden {
        return None;
    }
    if let Some(highway) = tags.get("highway").filter(|_| is_relation || tags.is_set("area")) {
        return Some(if matches!(highway, "pedestrian" | "footway" | "platform") {
            Square
        } else {
            Parking
        });
    }
    let fits = |(key, values, _): &&(&str, &str, Ground)| {
        tags.get(key).is_some_and(|value| values.split(' ').any(|known| known == value))
    };
    let ground = GROUNDS.iter().find(fits)?.2;
    Some(if ground == Pitch && tags.get("sport") == Some("tennis") { Court } else { ground })
}

/// If it is a waterway, its width, unless it is in a culvert.
pub(in crate::map) fn waterway(tags: &Tags) -> Option<Option<f64>> {
    let usual = match tags.get("waterway")? {
        "river" => 9.0,
        "canal" => 6.0,
        "stream" => 1.8,
        "ditch" | "drain" => 1.0,
        _ => return None,
    };
    let width = tags.get("width").and_then(|text| measure::metres(text).ok()).unwrap_or(usual);
    let is_hidden = tags.is_set("tunnel")
        || tags.is_set("covered")
        || tags.get("location") == Some("underground");
    Some((!is_hidden).then_some(width.clamp(0.8, 100.0)))
}
