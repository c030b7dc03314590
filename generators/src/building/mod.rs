//! Buildings: from a footprint to a plan, and from a plan to solids.
//!
//! A [`Building`] is a brief. Its `shell` (mass, storeys, outer walls) costs microseconds and is
//! all that a stand-in needs. `layout` divides each kind of floor into rooms, `plan` holds the
//! result, `solids` turns it into edits and props, and `facade` dresses the outside.

mod brief;
mod facade;
mod fixed_floor;
mod footprint;
mod kind;
mod layout;
mod nodes;
mod plan;
mod shell;
mod solids;
mod style;
mod walls;

pub(crate) use brief::Brief;
pub use brief::{Building, BuildingError};
pub(crate) use facade::FacadeStyle;
pub use fixed_floor::{FixedFloor, FloorFault};
pub use footprint::{Footprint, FootprintError};
pub use kind::BuildingKind;
pub(crate) use nodes::FloorOf;
pub use nodes::generate_building_node;
pub use plan::{
    Door, DoorKind, Floor, Lift, Note, Plan, Room, Stair, StairKind, Window, WindowKind,
};
use shell::{Shell, Tier, raised};
pub use solids::Built;
pub(crate) use style::BuildingStyle;

/// Half the thickness of a wall between rooms.
const HALF_WALL: f64 = 0.06;
