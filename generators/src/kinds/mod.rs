//! The names for sorts of thing, which every later stage uses.

mod building;
mod named;
pub mod node_kind;
mod parts;
mod places;
mod roof;
mod room;

pub use building::BuildingKind;
pub(crate) use building::{MAX_FLOORS, STOREYS};
pub(crate) use named::by_name;
pub use parts::{StairKind, WindowKind};
pub use places::{DistrictKind, SettlementKind, StreetKind};
pub use roof::RoofShape;
pub use room::RoomKind;
