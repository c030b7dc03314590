use glam::DVec2;

use super::{attributes::Attributes, tags::Tags};
use crate::{
    input::{Json, excerpt},
    rings::Polygon,
};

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
    pub fn of(json: &Json<'_>) -> Self {
        let tags = Tags::of(json.get("properties"));
        let attributes = Attributes::of(&tags);
        let own_id = json.get("id").and_then(|id| match id {
            Json::Text(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
            other => other.number().map(|_| other.to_string()),
        });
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

    /// A feature that could not be parsed.
    pub fn broken(why: String) -> Self {
        Self { polygons: Err(why), ..Self::of(&Json::Null) }
    }

    /// The outlines of its polygons.
    pub fn outlines(&self) -> impl Iterator<Item = &[DVec2]> {
        self.polygons.iter().flatten().map(|polygon| &polygon[0][..])
    }
}

fn check_tags(tags: &Tags<'_>) -> Result<(), String> {
    if tags.is_set("tainted") || tags.is_set("@tainted") {
        Err("it is tainted: some of its nodes were missing from the export".into())
    } else if tags.is_set("is_underground") {
        Err("it is underground".into())
    } else if tags.get("building_id").is_some() && tags.get("building").is_none() {
        Err("it is a part of another building".into())
    } else {
        Ok(())
    }
}

fn polygons_of(json: &Json<'_>) -> Result<Vec<Polygon>, String> {
    if json.members().is_none() {
        return Err(format!("it is {json}, not a feature"));
    }
    let is_bare = json.get("coordinates").or(json.get("geometries")).is_some();
    let geometry = json.get("geometry").or(is_bare.then_some(json)).ok_or("it has no geometry")?;
    let mut polygons = Vec::new();
    let passed_over = gather(geometry, &mut polygons)?;
    match passed_over {
        _ if !polygons.is_empty() => Ok(polygons),
        Some(kind) => Err(format!("it is a {}, not a polygon", excerpt(kind))),
        None => Err("its coordinates are empty".into()),
    }
}

/// Adds a geometry's polygons, and returns the type of any other geometry in it.
fn gather<'a>(
    geometry: &'a Json<'a>,
    polygons: &mut Vec<Polygon>,
) -> Result<Option<&'a str>, String> {
    let kind = geometry.get("type").and_then(Json::text).map(str::trim);
    let kind = kind.ok_or_else(|| format!("its geometry is {geometry} with no `type`"))?;
    let member = |key| geometry.get(key).map_or(Ok(&[][..]), list);
    match &kind.to_ascii_lowercase()[..] {
        "polygon" => polygons.extend(polygon(member("coordinates")?)?),
        "multipolygon" => {
            for part in member("coordinates")? {
                polygons.extend(polygon(list(part)?)?);
            }
        }
        "geometrycollection" => {
            let mut parts = member("geometries")?.iter().filter(|part| **part != Json::Null);
            return parts.try_fold(None, |other, part| Ok(gather(part, polygons)?.or(other)));
        }
        _ => return Ok(Some(kind)),
    }
    Ok(None)
}

fn list<'a>(json: &'a Json<'a>) -> Result<&'a [Json<'a>], String> {
    json.list().ok_or_else(|| format!("its coordinates have {json} where a list belongs"))
}

fn polygon(rings: &[Json<'_>]) -> Result<Option<Polygon>, String> {
    let ring = |points| {
        let mut ring = list(points)?.iter().map(position).collect::<Result<Vec<_>, _>>()?;
        ring.dedup();
        ring.truncate(ring.len() - usize::from(ring.len() > 1 && ring.first() == ring.last()));
        Ok(ring)
    };
    let rings = rings.iter().map(ring).collect::<Result<Polygon, String>>()?;
    Ok(rings.first().is_some_and(|outline| !outline.is_empty()).then_some(rings))
}

fn position(json: &Json<'_>) -> Result<DVec2, String> {
    let number = |value: &Json<'_>| {
        let number = value.number().or_else(|| value.text()?.trim().parse().ok());
        number.filter(|number| number.is_finite()).ok_or_else(|| format!("a coordinate is {value}"))
    };
    match list(json)? {
        [x, y, ..] => Ok(DVec2::new(number(x)?, number(y)?)),
        _ => Err("a position has fewer than two numbers".into()),
    }
}
