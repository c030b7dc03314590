//! What stands in each room, placed by rule.

mod room_kind;
mod style;

pub use room_kind::RoomKind;

pub(crate) use style::FurnishingStyle;
mod facade_style;
pub(crate) use facade_style::FacadeStyle;
