//! Building footprints from GeoJSON, in the forms that real tools write.

mod document;
mod feature;
mod placing;
mod reader;

pub use reader::{FootprintFile, FootprintFileError, FootprintReader, LengthUnit, Remark};
