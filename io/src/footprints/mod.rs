//! Building footprints from GeoJSON, in the forms that real tools write.

mod attributes;
mod crs;
mod document;
mod feature;
mod json;
mod measure;
mod placing;
mod projection;
mod reader;
mod tags;

pub use reader::{FootprintFile, FootprintFileError, FootprintReader, LengthUnit, Remark};
