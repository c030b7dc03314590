//! What stands in each room, placed by rule.

mod arrange;
mod floor;
mod furnishing;
mod group;
mod lighting;
mod room;
mod style;
#[cfg(test)]
mod tests;
mod wall_space;

pub(crate) use arrange::furnish;
pub use furnishing::Furnishing;
pub(crate) use room::RoomToFurnish;
pub(crate) use style::FurnishingStyle;
