//! What stands in each room, placed by rule.

mod style;

pub(crate) use style::FurnishingStyle;
mod facade_style;
pub(crate) use facade_style::FacadeStyle;
