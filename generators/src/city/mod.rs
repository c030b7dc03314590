//! Land, roads, towns, streets and plots.

mod style;

pub(crate) use style::CityStyle;
