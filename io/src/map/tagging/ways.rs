//! Roads, paths and tracks.

use burgage_generators::{
    StreetKind,
    survey::{Course, Paving, Structure, Traffic},
};

use crate::geo::{measure, tags::Tags};

const LANE: f64 = 3.2;

/// Its traffic, its kind, its usual width and its paving.
fn class(tags: &Tags) -> Option<(Traffic, StreetKind, f64, Paving)> {
    use {Paving::*, StreetKind::*};
    let road = |kind, width| Some((Traffic::Road, kind, width, Asphalt));
    let path = |width, paving| Some((Traffic::Foot, Lane, width, paving));
    match tags.get("highway").unwrap_or_default() {
        "motorway" | "trunk" => road(Avenue, 8.0),
        "motorway_link" | "trunk_link" => road(Avenue, 7.0),
        "primary" | "secondary" | "primary_link" | "secondary_link" => road(Street, 7.0),
        "tertiary" | "tertiary_link" | "raceway" | "busway" => road(Street, 6.2),
        "unclassified" | "residential" | "road" => road(Road, 5.4),
        "living_street" => Some((Traffic::Road, Road, 4.6, Cobbles)),
        "service" if tags.get("service") == Some("driveway") => road(Lane, 2.8),
        "service" => road(Lane, 3.6),
        "pedestrian" => path(5.0, Slabs),
        "footway" | "steps" => path(1.8, Slabs),
        "cycleway" => path(2.0, Asphalt),
        "track" => path(2.6, Gravel),
        "path" | "bridleway" => path(1.4, Gravel),
        _ => match (tags.get("railway"), tags.get("man_made")) {
            (Some("tram"), _) => Some((Traffic::Rail, Lane, 2.6, None)),
            (Some("subway"), _) if tags.is_set("tunnel") => Option::None,
            (Some("rail" | "light_rail" | "subway" | "narrow_gauge" | "funicular"), _) => {
                Some((Traffic::Rail, Lane, 4.2, Ballast))
            }
            (_, Some("pier" | "breakwater" | "groyne")) => path(2.5, Slabs),
            _ => Option::None,
        },
    }
}

/// It has no key and no nodes yet.
pub(in crate::map) fn course(tags: &Tags) -> Option<Course> {
    let (traffic, kind, usual, paving) = class(tags)?;
    let highway = tags.get("highway").unwrap_or_default();
    let is_passage = matches!(tags.get("tunnel"), Some("building_passage" | "passage"))
        || tags.get("covered") == Some("yes") && !tags.is_set("tunnel");
    let structure = match () {
        () if tags.is_set("bridge") => Structure::Bridge,
        () if tags.is_set("tunnel") && !is_passage => Structure::Tunnel,
        () if highway == "steps" => Structure::Steps,
        () => Structure::Ground,
    };
    let is_below = tags.get("location") == Some("underground") && structure != Structure::Tunnel;
    if is_below || tags.is_set("indoor") {
        return None;
    }
    let number = |key| tags.get(key).and_then(|text| measure::decimal(text).ok());
    let is_one_way = tags.is_set("oneway")
        || tags.get("junction") == Some("roundabout")
        || highway == "motorway";
    let lanes =
        number("lanes").filter(|lanes| (1.0..=8.0).contains(lanes) && traffic == Traffic::Road);
    let usual = match lanes {
        Some(lanes) => lanes * LANE + if kind == StreetKind::Avenue { 1.6 } else { 0.4 },
        None if is_one_way && kind > StreetKind::Lane && highway != "motorway" => 0.72 * usual,
        None => usual,
    };
    let width = tags.get("width").and_then(|text| measure::metres(text).ok());
    let least = if traffic == Traffic::Foot { 1.0 } else { 2.6 };
    let marked = if kind >= StreetKind::Street {
        2 - u8::from(is_one_way && highway != "motorway")
    } else {
        0
    };
    let layer = i8::from(structure == Structure::Bridge) - i8::from(structure == Structure::Tunnel);
    let has_none = highway.starts_with("motorway") || highway == "living_street";
    Some(Course {
        key: 0,
        name: tags.get("name").map(Into::into),
        nodes: Vec::new(),
        kind,
        traffic,
        paving: match tags.get("surface").unwrap_or_default() {
            _ if traffic == Traffic::Rail => paving,
            "asphalt" => Paving::Asphalt,
            "sett" | "cobblestone" | "unhewn_cobblestone" => Paving::Cobbles,
            "paving_stones" | "concrete" if traffic == Traffic::Foot => Paving::Slabs,
            "paving_stones" => Paving::Cobbles,
            "gravel" | "fine_gravel" | "compacted" | "unpaved" | "ground" | "dirt" | "sand" => {
                Paving::Gravel
            }
            _ => paving,
        },
        structure,
        layer: number("layer").map_or(layer, |layer| layer as i8),
        width: width.filter(|_| traffic != Traffic::Rail).unwrap_or(usual).clamp(least, 24.0),
        grade: match (traffic, kind) {
            (Traffic::Rail, _)
                if paving == Paving::Ballast && tags.get("railway") != Some("funicular") =>
            {
                0.04
            }
            (Traffic::Foot, _) if highway == "steps" => 0.65,
            (Traffic::Foot, _) => 0.4,
            (_, StreetKind::Avenue) => 0.09,
            (_, StreetKind::Street) => 0.12,
            (_, StreetKind::Road) => 0.16,
            _ => 0.22,
        },
        lanes: lanes
            .filter(|_| marked > 0 && tags.get("lane_markings") != Some("no"))
            .map_or(marked, |it| it as u8),
        pavements: ["right", "left"].map(|side| pavement(tags, side).or(has_none.then_some(false))),
        one_way: is_one_way.then_some(matches!(tags.get("oneway"), Some("-1" | "reverse")).into()),
        is_passage,
    })
}

/// One that is mapped as a way of its own is found by where it runs.
fn pavement(tags: &Tags, side: &str) -> Option<bool> {
    let (_, value) = tags.first(&[&format!("sidewalk:{side}"), "sidewalk:both", "sidewalk"])?;
    Some(value == side || matches!(value, "both" | "yes" | "separate"))
}
