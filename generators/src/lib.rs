//! Land, cities, buildings and furniture for burgage. Use it through the `burgage` crate.

mod building;
mod city;
mod furniture;
mod galaxy;
pub mod models;
mod polygon;
mod roof;
mod route;
mod script;
mod style;
mod suggestion;
mod town;

pub use building::{
    Building, BuildingError, BuildingKind, Built, Door, DoorKind, FixedFloor, Floor, FloorFault,
    Footprint, FootprintError, Lift, Note, Plan, Room, Stair, StairKind, Window, WindowKind,
    generate_building_node,
};
pub use city::{
    City, CityBlock, CityMap, DistrictKind, MapError, MapSettlement, MapStreet, Scatter,
    SettlementKind, StreetKind, Viewpoint, WalkError,
};
pub use furniture::{Furnishing, RoomKind};
pub use galaxy::{Galaxy, GalaxyError, Planet, PlanetKind, Star, StarId, StarIdError};
pub use roof::RoofShape;
pub use route::{Route, RouteError, place_at};
pub use style::{Style, StyleError, StyleSource};
pub use town::{MappedBuilding, Town};
// For the other burgage crates. These may change in any release.
#[doc(hidden)]
pub use {
    script::{Passer, Steered},
    suggestion::suggestion,
};

use {building::*, city::*, furniture::*, roof::*, script::*, style::*};

/// The [`Generator::version`](burgage_core::Generator::version) of the built-in generators. Raise it
/// with any change that makes the same seed give a different world.
pub(crate) const VERSION: u64 = 1;
