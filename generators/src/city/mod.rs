//! Land, roads, towns, streets and plots.

mod atlas;
mod blocks;
mod generator;
mod land;
mod landmarks;
mod plane;
mod queries;
mod regions;
mod roads;
mod scatter;
mod style;
#[cfg(test)]
mod style_tests;
mod towns;

pub use generator::City;
pub use queries::*;
pub use scatter::Scatter;
pub(crate) use style::CityStyle;
pub use towns::{DistrictKind, SettlementKind, StreetKind};
