use serde_json::{Value, value::RawValue};

use super::feature::Feature;
use crate::geo::{crs::code_of, json::member};
use crate::input::{
    json::{cause_of, quote_non_finite, syntax_fault},
    object::Object,
};

/// Formats that are taken for GeoJSON, each with a key that gives it away and its converter.
const OTHER_FORMATS: [(&str, &str, &str); 3] = [
    ("arcs", "TopoJSON", "ogr2ogr out.geojson"),
    ("elements", "OpenStreetMap's own JSON", "osmtogeojson"),
    ("spatialReference", "Esri JSON", "ogr2ogr -t_srs EPSG:4326 out.geojson"),
];

/// All the features of a file, which may hold one JSON text or a sequence of them.
#[derive(Default)]
pub(super) struct Document {
    pub features: Vec<Feature>,
    /// What each distinct `crs` member names.
    pub systems: Vec<Result<u16, String>>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, String> {
        const RECORD_SEPARATOR: char = '\x1e';
        let text = text.trim_start_matches('\u{feff}').replace(RECORD_SEPARATOR, " ");
        let text = quote_non_finite(&text);
        if text.trim().is_empty() {
            return Err("the file is empty".into());
        }
        let mut document = Self::default();
        for value in serde_json::Deserializer::from_str(&text).into_iter() {
            let value: &RawValue = value.map_err(|error| syntax_fault(&text, &error))?;
            let items = serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]);
            items.into_iter().try_for_each(|item| document.add_object(item))?;
        }
        Ok(document)
    }

    fn add_object(&mut self, raw: &RawValue) -> Result<(), String> {
        let object = Object::of(raw).unwrap_or_default();
        for (key, format, converter) in OTHER_FORMATS {
            if object.raw(key).is_some() && (key == "arcs" || object.raw("type").is_none()) {
                return Err(format!("this is {format}; convert it with `{converter}`"));
            }
        }
        let features = object.raw("features").map(|list| serde_json::from_str(list.get()));
        let features =
            features.unwrap_or_else(|| Ok(vec![raw])).map_err(|_| "`features` is not a list")?;
        self.add_system(object.get("crs")?.as_ref());
        for feature in features {
            let json = serde_json::from_str(feature.get());
            // PostGIS puts one on each geometry.
            for holder in json.iter().flat_map(|json| [Some(json), member(json, "geometry")]) {
                self.add_system(holder.and_then(|holder| member(holder, "crs")));
            }
            self.features.push(match json {
                Ok(json) => Feature::of(&json),
                Err(why) => Feature { polygons: Err(cause_of(&why)), ..Feature::of(&Value::Null) },
            });
        }
        Ok(())
    }

    fn add_system(&mut self, crs: Option<&Value>) {
        // Two are enough to say that they disagree.
        let is_new = |system: &_| self.systems.len() < 2 && !self.systems.contains(system);
        self.systems.extend(crs.map(code_of).filter(is_new));
    }
}
