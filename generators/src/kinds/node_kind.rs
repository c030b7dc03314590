//! The [kinds](burgage_core::Node::kind) of node that cities and buildings are made of.

/// The root of a city.
pub const WORLD: &str = "world";
/// An empty level, which only divides space.
pub const REGION: &str = "region";
/// A tile of ground.
pub const LAND: &str = "land";
/// One of the finest tiles of ground, with a town's streets and yards on it.
pub const PAVEMENT: &str = "pavement";
/// One of the finest tiles of ground, with a road between towns on it.
pub const ROAD: &str = "road";
/// The spans of the bridges in one tile.
pub const BRIDGE: &str = "bridge";
/// Trees, bushes and rocks in the country.
pub const GROVE: &str = "grove";
/// Grass, flowers and pebbles.
pub const UNDERGROWTH: &str = "undergrowth";
/// A settlement of any size.
pub const CITY: &str = "city";
/// Blocks of one character.
pub const DISTRICT: &str = "district";
/// What stands within one loop of streets.
pub const BLOCK: &str = "block";
/// A church, chimney, tank or obelisk, which has no floor plan.
pub const LANDMARK: &str = "landmark";
/// A block's tall props.
pub const TREES: &str = "trees";
/// Low props and markings.
pub const STREET_FURNITURE: &str = "street-furniture";
/// Its data is a [`Building`](crate::Building).
pub const BUILDING: &str = "building";
/// One storey of a building.
pub const FLOOR: &str = "floor";
/// Its data is a [`Room`](crate::Room).
pub const ROOM: &str = "room";
/// A room's small things, curtains and joinery.
pub const CONTENTS: &str = "contents";

/// Every one, from the top of the tree down.
pub const ALL: &[&str] = &[
    WORLD,
    REGION,
    LAND,
    PAVEMENT,
    ROAD,
    BRIDGE,
    GROVE,
    UNDERGROWTH,
    CITY,
    DISTRICT,
    BLOCK,
    LANDMARK,
    TREES,
    STREET_FURNITURE,
    BUILDING,
    FLOOR,
    ROOM,
    CONTENTS,
];
