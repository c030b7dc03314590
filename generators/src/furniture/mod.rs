//! What stands in each room, placed by rule.

mod arrange;
mod details;
mod floor;
mod furnishing;
mod group;
mod household;
mod lighting;
mod room;
mod style;
#[cfg(test)]
mod tests;
mod wall_space;

pub(crate) use arrange::{Furnished, furnish};
pub(crate) use details::details;
pub use furnishing::Furnishing;
pub(crate) use household::Household;
pub(crate) use room::{Doorway, Opening, RoomToFurnish};
pub(crate) use style::FurnishingStyle;
