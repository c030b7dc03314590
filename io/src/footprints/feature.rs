use glam::DVec2;
use serde_json::Value;

use crate::geo::{
    attributes::{Attributes, is_underground},
    json::{member, text_of},
    tags::Tags,
};
use crate::input::excerpt;

/// An outline, and then its holes.
pub(super) type Polygon = Vec<Vec<DVec2>>;

/// What matters of one GeoJSON feature.
pub(super) struct Feature {
    pub id: Option<String>,
    /// Its polygons in the file's own coordinates, or why it has none that can be used.
    pub polygons: Result<Vec<Polygon>, String>,
    pub attributes: Attributes,
    /// Whether its `building` tag says that it is one, if it has that tag.
    pub is_building: Option<bool>,
    /// Whether it has a key that a Shapefile cut short.
    pub has_cut_key: bool,
}

impl Feature {
    /// Reads a feature or a bare geometry.
    pub fn of(json: &Value) -> Self {
        let tags = Tags::of(member(json, "properties"));
        let attributes = Attributes::of(&tags);
        let own_id = member(json, "id").filter(|id| id.is_string() || id.is_number());
        let own_id = own_id.map(|id| text_of(id).trim().to_owned()).filter(|id| !id.is_empty());
        let tagged_id =
            || tags.first(&["id", "@id", "osm_id", "osm_way_id"]).map(|(_, id)| id.into());
        let polygons = check_tags(&tags).and_then(|()| polygons_of(json));
        Self {
            id: own_id.or_else(tagged_id),
            polygons: polygons.and_then(|polygons| attributes.check().map(|()| polygons)),
            attributes,
            is_building: tags.get("building").map(|_| tags.is_set("building")),
            has_cut_key: tags.get("building_l").is_some(),
        }
    }

    /// The outlines of its polygons.
    pub fn outlines(&self) -> impl Iterator<Item = &[DVec2]> {
        self.polygons.iter().flatten().map(|polygon| &polygon[0][..])
    }
}

fn check_tags(tags: &Tags<'_>) -> Result<(), String> {
    if tags.is_set("tainted") || tags.is_set("@tainted") {
        Err("it is tainted: some of its nodes were missing from the export".into())
    } else if is_underground(tags) {
        Err("it is underground".into())
    } else {
        Ok(())
    }
}

fn polygons_of(json: &Value) -> Result<Vec<Polygon>, String> {
    let is_bare = member(json, "coordinates").or(member(json, "geometries")).is_some();
    let geometry = member(json, "geometry").or(is_bare.then_some(json));
    let mut polygons = Vec::new();
    match gather(geometry.ok_or("it has no geometry")?, &mut polygons)? {
        _ if !polygons.is_empty() => Ok(polygons),
        Some(kind) => Err(format!("it is a {}, not a polygon", excerpt(kind))),
        None => Err("its coordinates are empty".into()),
    }
}

/// Adds a geometry's polygons, and returns the type of any other geometry in it.
fn gather<'a>(geometry: &'a Value, polygons: &mut Vec<Polygon>) -> Result<Option<&'a str>, String> {
    let kind =
        member(geometry, "type").and_then(Value::as_str).ok_or("its geometry has no `type`")?;
    let items = |key| member(geometry, key).map_or(Ok(&[][..]), list);
    match &kind.trim().to_ascii_lowercase()[..] {
        "polygon" => polygons.extend(polygon(items("coordinates")?)?),
        "multipolygon" => {
            for part in items("coordinates")? {
                polygons.extend(polygon(list(part)?)?);
            }
        }
        "geometrycollection" => {
            let mut parts = items("geometries")?.iter().filter(|part| !part.is_null());
            return parts.try_fold(None, |other, part| Ok(gather(part, polygons)?.or(other)));
        }
        _ => return Ok(Some(kind)),
    }
    Ok(None)
}

fn list(json: &Value) -> Result<&[Value], String> {
    let misplaced =
        || format!("its coordinates have {} where a list belongs", excerpt(&text_of(json)));
    json.as_array().map(Vec::as_slice).ok_or_else(misplaced)
}

fn polygon(rings: &[Value]) -> Result<Option<Polygon>, String> {
    let ring = |points| {
        let mut ring = list(points)?.iter().map(position).collect::<Result<Vec<_>, _>>()?;
        ring.dedup();
        ring.truncate(ring.len() - usize::from(ring.len() > 1 && ring.first() == ring.last()));
        Ok(ring)
    };
    let rings = rings.iter().map(ring).collect::<Result<Polygon, String>>()?;
    Ok(rings.first().is_some_and(|outline| !outline.is_empty()).then_some(rings))
}

fn position(json: &Value) -> Result<DVec2, String> {
    let number = |value: &Value| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let unusable = || format!("a coordinate is {}", excerpt(&text_of(value)));
        number.filter(|number| number.is_finite()).ok_or_else(unusable)
    };
    match list(json)? {
        [x, y, ..] => Ok(DVec2::new(number(x)?, number(y)?)),
        _ => Err("a position has fewer than two numbers".into()),
    }
}
