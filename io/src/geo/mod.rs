//! What the readers of footprints, maps and rasters share: places on the earth, and tags.

pub(crate) mod attributes;
pub(crate) mod crs;
pub(crate) mod json;
pub(crate) mod looks;
pub(crate) mod measure;
pub(crate) mod projection;
pub(crate) mod tags;
