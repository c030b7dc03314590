//! A building as a scene's node and as JSON, which name its rooms and props alike.

mod floors;
mod layout;
mod made;
mod report;

pub(crate) use floors::Arrangement;
pub use floors::{Merge, Section, building_node};
pub(crate) use layout::Layout;
pub use made::MadeBuilding;
pub use report::building_json;
pub(crate) use report::{building_json_among, moved_json};
