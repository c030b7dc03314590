use std::{collections::BTreeSet, fmt, path::Path};

use burgage_core::Fingerprint;
use burgage_generators::{Footprint, MappedBuilding, join_parts, separate};
use glam::DVec2;

use super::{
    document::Document,
    feature::{Feature, Polygon},
    placing::Placing,
};
use crate::input::{TextError, excerpt, read_text};

/// The unit of coordinates that are lengths east and north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LengthUnit {
    /// Metres.
    Metres,
    /// International feet, of 0.3048 m.
    Feet,
}

/// Why a file gives no footprints.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FootprintFileError {
    /// It is not text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// It is not GeoJSON.
    #[error("{0}")]
    Format(String),
    /// What its coordinates mean is unknown or ambiguous.
    #[error("{0}")]
    Coordinates(String),
    /// It has no features.
    #[error("the file has no features")]
    Empty,
    /// All its features were skipped, for these reasons.
    #[error("no footprint is left after {} skipped, such as {}", .0.len(), .0[0])]
    AllSkipped(Vec<Remark>),
}

/// Something to tell the user about one feature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The feature's id.
    pub id: String,
    /// What there is to say.
    pub text: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", excerpt(&self.id), self.text)
    }
}

/// What a file of footprints holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FootprintFile {
    /// One for each usable polygon, in the file's order, in metres with north as −Z. No two
    /// share space.
    pub buildings: Vec<MappedBuilding>,
    /// The features that were left out, and why.
    pub skipped: Vec<Remark>,
    /// Tags that were passed over or changed, and footprints that were cut.
    pub warnings: Vec<Remark>,
    /// The longitude and latitude of the world's zero, unless the coordinates were plain lengths.
    pub anchor: Option<DVec2>,
}

/// Reads building footprints from GeoJSON.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct FootprintReader {
    pub(super) unit: Option<LengthUnit>,
    pub(super) anchor: Option<DVec2>,
}

impl FootprintReader {
    /// Takes coordinates as longitude and latitude, unless the file names a projection.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes coordinates as lengths east and north, unless the file names UTM, EPSG 3857 or 2263.
    pub fn with_unit(self, unit: impl Into<Option<LengthUnit>>) -> Self {
        Self { unit: unit.into(), ..self }
    }

    /// Puts the world's zero at this longitude and latitude, and not amid the footprints.
    pub fn with_anchor(self, degrees: impl Into<Option<DVec2>>) -> Self {
        Self { anchor: degrees.into(), ..self }
    }

    /// Reads a file, in any encoding that [`decode_text`](crate::decode_text) knows.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<FootprintFile, FootprintFileError> {
        self.parse(&read_text(path)?)
    }

    /// Reads one GeoJSON text, or a sequence of them.
    pub fn parse(&self, text: &str) -> Result<FootprintFile, FootprintFileError> {
        if let Some(DVec2 { x, y }) =
            self.anchor.filter(|at| !(at.x.abs() <= 180.0 && at.y.abs() <= 90.0))
        {
            let fault = format!("the anchor {x},{y} is not a longitude and then a latitude");
            return Err(FootprintFileError::Coordinates(fault));
        }
        let mut document = Document::parse(text).map_err(FootprintFileError::Format)?;
        skip_other_than_buildings(&mut document.features);
        let has_polygons = document.features.iter().any(|feature| feature.polygons.is_ok());
        let placing =
            if has_polygons { Placing::of(&document, self) } else { Ok(Placing::Plane(1.0)) };
        let placing = placing.map_err(FootprintFileError::Coordinates)?;

        let mut file = FootprintFile { anchor: placing.anchor(), ..FootprintFile::default() };
        let mut taken = BTreeSet::new();
        let first_cut_key = document.features.iter().position(|feature| feature.has_cut_key);
        for (index, feature) in document.features.into_iter().enumerate() {
            let id = match &feature.id {
                Some(id) if feature.polygons.is_err() || taken.insert(id.clone()) => id.clone(),
                Some(repeated) => format!("{repeated}/feature-{index}"),
                None => format!("feature-{index}"),
            };
            if first_cut_key == Some(index) {
                let text =
                    "building_l is ignored throughout, as a Shapefile cuts several keys down to it";
                file.warnings.push(Remark { id: id.clone(), text: text.into() });
            }
            file.add(id, feature, &placing);
        }
        file.buildings = separate(join_parts(file.buildings), |id, outcome| match outcome {
            Ok(text) => file.warnings.push(Remark { id: id.into(), text }),
            Err(text) => file.skipped.push(Remark { id: id.into(), text }),
        });
        match (file.buildings.is_empty(), file.skipped.is_empty()) {
            (true, true) => Err(FootprintFileError::Empty),
            (true, false) => Err(FootprintFileError::AllSkipped(file.skipped)),
            _ => Ok(file),
        }
    }
}

impl FootprintFile {
    fn add(&mut self, id: String, feature: Feature, placing: &Placing) {
        let remark = |text| Remark { id: id.clone(), text };
        // Its place in the file would change with any feature put before it, and its corner does not.
        let identity = match (feature.id.as_ref() == Some(&id), feature.outlines().next()) {
            (false, Some(outline)) => {
                Fingerprint::of_words(outline[0].to_array().map(f64::to_bits))
            }
            _ => Fingerprint::of_bytes(id.as_bytes()),
        };
        let polygons = match feature.polygons.and_then(|polygons| placing.place(&polygons)) {
            Ok(polygons) if polygons.is_empty() => {
                return self.skipped.push(remark("it has no area".into()));
            }
            Ok(polygons) => polygons,
            Err(why) => return self.skipped.push(remark(why)),
        };
        let (parts, built_before) = (polygons.len(), self.buildings.len());
        for (part, polygon) in polygons.into_iter().enumerate() {
            match footprint_of(polygon) {
                Ok(footprint) => {
                    let seed = identity.to_bits().wrapping_add(part as u64);
                    let building = MappedBuilding::new(id.clone(), footprint).with_seed(seed);
                    self.buildings.push(feature.attributes.apply(building));
                }
                Err(why) if parts > 1 => {
                    self.skipped.push(remark(format!("polygon {part}: {why}")))
                }
                Err(why) => self.skipped.push(remark(why)),
            }
        }
        if self.buildings.len() > built_before {
            self.warnings.extend(feature.attributes.remarks.into_iter().map(remark));
        }
    }
}

/// In a file that marks its buildings, the other polygons are parks and plots.
fn skip_other_than_buildings(features: &mut [Feature]) {
    if features.iter().any(|feature| feature.is_building.is_some()) {
        for other in features.iter_mut().filter(|one| {
            one.is_building != Some(true) && !one.attributes.is_part && one.polygons.is_ok()
        }) {
            other.polygons = Err("it is not tagged as a building".into());
        }
    }
}

fn footprint_of(mut rings: Polygon) -> Result<Footprint, String> {
    let outline = rings.remove(0);
    if outline.iter().all(|point| outline.iter().take(2).any(|first| first == point)) {
        return Err("it has fewer than 3 distinct points".into());
    }
    Footprint::new(outline, rings).map_err(|error| error.to_string())
}
