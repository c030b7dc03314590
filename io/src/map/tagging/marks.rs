//! What stands at a node, and along a line.

use burgage_generators::{
    RoomKind,
    survey::MarkKind::{self, *},
};

use crate::geo::{attributes::business, tags::Tags};

pub(in crate::map) fn mark(tags: &Tags) -> Option<MarkKind> {
    let is = |key, value| tags.get(key) == Some(value);
    let is_zebra = is("crossing_ref", "zebra")
        || matches!(
            tags.get("crossing"),
            Some("zebra" | "marked" | "uncontrolled" | "traffic_signals")
        );
    Some(match business(tags) {
        Some(RoomKind::Cafe) => Cafe,
        Some(RoomKind::Restaurant) => Restaurant,
        Some(_) => Shop,
        None if is("entrance", "main") => MainEntrance,
        None if matches!(tags.get("entrance"), Some("yes" | "home" | "staircase"))
            || is("building", "entrance") =>
        {
            Entrance
        }
        None if is("natural", "tree") && is("leaf_type", "needleleaved") => Conifer,
        None if is("natural", "tree") => Tree,
        None if is("highway", "street_lamp") => Lamp,
        None if is("highway", "crossing") && is_zebra => Zebra,
        None if is("highway", "traffic_signals") => Signal,
        None if is("highway", "bus_stop") && is("shelter", "yes") => Shelter,
        None if is("amenity", "bench") => Bench,
        None if is("amenity", "waste_basket") => Bin,
        None if is("amenity", "fountain") => Fountain,
        None if is("barrier", "bollard") => Bollard,
        None if is("memorial", "statue")
            || is("artwork_type", "statue")
            || is("historic", "monument") =>
        {
            Statue
        }
        None => return None,
    })
}

/// What a line is made of, and the metres from one to the next.
pub(in crate::map) fn barrier(tags: &Tags) -> Option<(MarkKind, f64)> {
    match tags.get("barrier").or(tags.get("natural"))? {
        "wall" | "city_wall" => Some((Wall, 2.0)),
        "hedge" => Some((Hedge, 2.0)),
        "fence" => Some((Fence, 2.0)),
        "tree_row" => Some((Tree, 9.0)),
        _ => None,
    }
}
