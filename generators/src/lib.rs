//! Land, cities, buildings and furniture for burgage. Use it through the `burgage` crate.

// In the order of the pipeline. Each module uses only those before it.

// Shared with burgage-io. It may change in any release.
#[doc(hidden)]
pub mod polygon;

mod suggestion;

mod kinds;

mod rules;

pub mod models;

mod roof;

mod furniture;

mod style;

mod building;

mod script;

mod land;

mod plan;

mod sources;

mod ground;

mod tree;

mod queries;

mod routes;

mod galaxy;

pub use building::{
    outside::{
        brief::{Building, BuildingError},
        fixed_floor::{FixedFloor, FloorFault},
        footprint::{Footprint, FootprintError},
    },
    plan::{
        Plan,
        lift::Lift,
        outdoor::{Outdoor, OutdoorKind},
        parts::{Door, DoorKind, Floor, Note, Window},
        room::Room,
        stair::Stair,
    },
    solids::built::Built,
};
pub use furniture::Furnishing;
pub use galaxy::{Galaxy, GalaxyError, Planet, PlanetKind, Star, StarId, StarIdError};
pub use kinds::{
    BuildingKind, DistrictKind, RoofShape, RoomKind, SettlementKind, StairKind, StreetKind,
    WindowKind, node_kind,
};
pub use land::scatter::Scatter;
pub use queries::{
    map::{CityBlock, CityMap, MapError, MapSettlement, MapStreet},
    place::place_at,
    town::Town,
    viewpoints::Viewpoint,
};
pub use routes::{Destination, Route, RouteError, Router, WalkError};
pub use script::buildings::generate_building_node;
pub use sources::footprints::mapped::MappedBuilding;
pub use style::{Style, StyleSource, error::StyleError};
pub use tree::{city::City, replacing::Replacing};
// For the other burgage crates. These may change in any release.
#[doc(hidden)]
pub use {
    queries::lanes::StreetLane,
    routes::way_in,
    script::steering::{Pedestrian, Steered},
    sources::footprints::{overlaps::separate, parts::join_parts},
    suggestion::suggestion,
};

/// What saves need. All but `StoredPlan` may change in any release.
#[doc(hidden)]
pub mod kept {
    pub use crate::building::plan::stored::{Storage, StoredPlan, StoredRooms};
}

/// What the reader of maps needs. It may change in any release.
#[doc(hidden)]
pub mod survey {
    pub use crate::{
        building::outside::particulars::{Coat, Particulars, Ridge, Shop},
        land::mapped::Heights,
        plan::way::{Paving, Structure, Traffic},
        sources::map::{
            drafting::{Draft, Drafter, REGION},
            feature::{Area, Course, Feature, Ground, Mark, MarkKind, River},
            rivers::{WATER_DROP, Waterway, level_rivers},
            sea::sea,
            sheet::{About, SHEET_SIDE, Sheet, SheetKey, Sheets, key_at},
        },
    };
}
