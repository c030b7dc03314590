//! Buildings: from a footprint to a plan, and from a plan to solids.

mod style;

pub(crate) use style::BuildingStyle;
