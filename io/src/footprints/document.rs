use serde_json::value::RawValue;

use super::{crs::Crs, feature::Feature};
use crate::input::{Json, Members, quote_non_finite, syntax_fault};

/// All the features of a file, which may hold one JSON text or a sequence of them.
#[derive(Default)]
pub(super) struct Document {
    pub features: Vec<Feature>,
    /// What each distinct `crs` member names.
    pub systems: Vec<Result<Crs, String>>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, String> {
        const RECORD_SEPARATOR: char = '\x1e';
        let spaced;
        let mut text = text.trim_start_matches('\u{feff}');
        if text.contains(RECORD_SEPARATOR) {
            spaced = text.replace(RECORD_SEPARATOR, " ");
            text = &spaced;
        }
        let text = quote_non_finite(text);
        if text.trim().is_empty() {
            return Err("the file is empty".into());
        }
        let mut document = Self::default();
        for value in serde_json::Deserializer::from_str(&text).into_iter() {
            let value: &RawValue = value.map_err(|error| syntax_fault(&text, &error))?;
            match serde_json::from_str::<Vec<&RawValue>>(value.get()) {
                Ok(items) => items.into_iter().try_for_each(|item| document.add_object(item))?,
                Err(_) => document.add_object(value)?,
            }
        }
        Ok(document)
    }

    fn add_object(&mut self, raw: &RawValue) -> Result<(), String> {
        let Ok(members) = serde_json::from_str::<Members<'_, &RawValue>>(raw.get()) else {
            self.add_feature(raw);
            return Ok(());
        };
        if members.get("arcs").is_some() {
            return Err("this is TopoJSON; convert it with `ogr2ogr out.geojson`".into());
        }
        if members.get("elements").is_some() && members.get("type").is_none() {
            return Err("this is OpenStreetMap's own JSON; convert it with `osmtogeojson`".into());
        }
        if members.get("spatialReference").is_some() && members.get("type").is_none() {
            return Err(
                "this is Esri JSON; convert it with `ogr2ogr -t_srs EPSG:4326 out.geojson`".into(),
            );
        }
        let Some(features) = members.get("features") else {
            self.add_feature(raw);
            return Ok(());
        };
        if let Some(crs) = members.get("crs") {
            self.add_system(&Json::of(crs)?);
        }
        let features: Vec<&RawValue> =
            serde_json::from_str(features.get()).map_err(|_| "`features` is not a list")?;
        features.into_iter().for_each(|feature| self.add_feature(feature));
        Ok(())
    }

    fn add_feature(&mut self, raw: &RawValue) {
        match Json::of(raw) {
            Ok(json) => {
                // PostGIS puts one on each geometry.
                let holders = [Some(&json), json.get("geometry")].into_iter().flatten();
                holders.filter_map(|holder| holder.get("crs")).for_each(|crs| self.add_system(crs));
                self.features.push(Feature::of(&json));
            }
            Err(why) => self.features.push(Feature::broken(why)),
        }
    }

    fn add_system(&mut self, crs: &Json<'_>) {
        // Two are enough to say that they disagree.
        if *crs != Json::Null && self.systems.len() < 2 {
            let system = Crs::named(crs);
            if !self.systems.contains(&system) {
                self.systems.push(system);
            }
        }
    }
}
