//! Where towns stand, and how they divide into districts, blocks and streets.

mod cells;
mod districts;
mod footways;
mod network;
mod nodes;
mod site;
mod town;

pub(super) use cells::Cell;
pub use cells::StreetKind;
pub use districts::DistrictKind;
use footways::Footways;
pub(super) use network::{Network, Segment};
pub(super) use nodes::{DistrictNode, TownNode};
pub use site::SettlementKind;
pub(super) use site::{CITY_PERIOD, ROADBED, SITE_SPACING, Site, city_of};
pub(super) use town::{Block, Role, Town};
