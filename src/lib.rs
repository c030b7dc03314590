//! Grows an endless city round whoever is looking at it.
//!
//! **What is guaranteed.** The world is a pure function of seed, style and edit log: the number of
//! threads, the route taken and the distance from the origin change when something appears, never
//! what. Every cut is exact, and [`World::update`] never blocks.
//!
//! **Limits.** Positions are `f64` metres, Y up, within [`WORLD_LIMIT`] of the origin. Solids lie on
//! a grid of a quarter of a millimetre.
//!
//! ```
//! use burgage::{Change, City, Observer, World, glam::DVec2};
//!
//! let city = City::new(7);
//! let (street, _) = city.street_near(DVec2::ZERO);
//! let mut world = World::builder(city).build()?;
//! world.add_observer(Observer::at(street).with_view_distance(100.0))?;
//!
//! // A game calls `update` once a frame instead.
//! let mut triangles = 0;
//! for change in world.settle()? {
//!     if let Change::Show(piece) = change {
//!         triangles += piece.mesh().triangle_count();
//!     }
//! }
//! assert!(triangles > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | Start at |
//! |---|---|
//! | A streamed world | [`World`], [`Observer`], [`Change`] |
//! | One building, with no world or thread | [`Building`], [`Plan`] |
//! | Edits and queries | [`Batch`], [`Snapshot`] |
//! | Walking, falling, traffic and live queries | `physics::Simulation`, [`Router`] |
//! | A real place | `io::MapImporter`, `io::MapIndex` |
//! | Files for Blender, MuJoCo, USD and ROS | `io::Export` |
//! | A world of your own | [`Generator`], [`Style`] |
//!
//! Every name is at the root, and in one of the modules below. [`prelude`] has the usual ones.
//!
//! The features `io`, `physics` and `render` each add the module of that name, and `command`, the
//! default, adds all three, the program, and `Place`, which opens a world as the program does. With none, no wgpu, winit or rapier is compiled.

// The command names the library as any other program does.
#[cfg(feature = "command")]
extern crate self as burgage;

#[cfg(feature = "command")]
mod command;
#[cfg(feature = "physics")]
mod pedestrians;

/// Declares modules, and gives their names a place at the root too.
macro_rules! modules {
    ($($(#[$doc:meta])* $module:ident { $($from:ident::{$($name:ident),* $(,)?};)* })*) => {$(
        $(#[$doc])*
        pub mod $module {
            $(#[doc(inline)] pub use $from::{$($name),*};)*
        }
        $(#[doc(no_inline)] pub use $module::{$($name),*};)*
    )*};
}

modules! {
    /// One building: its footprint, its plan and its meshes.
    buildings {
        burgage_generators::{
            Building, BuildingError, BuildingKind, Built, Door, DoorKind, FixedFloor, Floor,
            FloorFault, Footprint, FootprintError, Furnishing, Lift, Note, Outdoor, OutdoorKind, Plan, RoofShape, Room,
            RoomKind, Stair, StairKind, Window, WindowKind, generate_building_node,
        };
    }
    /// Land and towns, their styles, and the questions that they answer.
    towns {
        burgage_generators::{
            City, CityBlock, CityMap, DistrictKind, MapError, MapSettlement, MapStreet,
            Destination, MappedBuilding, Route, RouteError, Router, SettlementKind, StreetKind, Style, StyleError,
            StyleSource, Town, Viewpoint, WalkError, place_at,
        };
    }
    /// Generators of one's own, and the tree that they make.
    tree {
        burgage_core::{
            Address, AddressError, Child, EmptyWorld, GenerateError, Generator, Node, NodeError,
            Output, Rng, StandIn, mix,
        };
        burgage_generators::{Replacing, Scatter};
    }
    /// Places, shapes, materials, meshes and props.
    content {
        burgage_core::{
            Bounds, CHUNK_SIZE, ChunkPos, CollisionMesh, Debris, Fingerprint, Finish, Form, Frame,
            HeightField, HeightFieldError, Hull, Joint, JointKind, Light, MAX_SHAPE_POINTS, MAX_SHAPE_SIZE, Material,
            MaterialError, Mesh, MeshBuilder, Model, ModelBuilder, Motion, Piece, PieceId,
            PositionError, Prop, PropId, Role, Shape, ShapeError, Skin, Surface, Texture, WORLD_LIMIT,
            check_position, graphics_mesh,
        };
    }
    /// Edits, their log, and queries of the world that they make.
    edits {
        burgage_core::{
            Batch, BatchError, COLLAPSE_REACH, Edit, EditBuffer, EditLog, Hit, LoadError, LogError,
            MAX_BATCH_CHUNKS, MAX_BATCH_STEPS, MAX_EDIT_CHUNKS, MAX_RAY_LENGTH, Maker, Op,
            QueryError, Realised, Snapshot, Step, Transaction, TransactionId,
        };
    }
    /// A world that grows round its observers, and cells for what moves in it.
    streaming {
        burgage_core::{
            CellError, CellPacking, CellPoint, CellPos, CellStore, CellStreamer, Change, Colliders,
            FINAL_RADIUS, Forecast, Frustum, Grid, NodeState, Observer, ObserverId, Predictable,
            Progress, Stats, Watcher, World, WorldBuilder, WorldError, predict,
        };
    }
    /// A second world, of stars and planets.
    galaxy {
        burgage_generators::{Galaxy, GalaxyError, Planet, PlanetKind, Star, StarId, StarIdError};
    }
}

/// What most programs use: `use burgage::prelude::*;`.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        Address, Batch, Bounds, Building, BuildingKind, Change, Child, City, Edit, Footprint,
        Frame, GenerateError, Generator, Material, Node, Observer, Output, Prop, Replacing, Shape,
        Snapshot, StandIn, Style, World,
        glam::{DVec2, DVec3, Vec3Swizzles},
        node_kind,
    };
}

pub use burgage_core::glam;
pub use burgage_generators::{models, node_kind};
#[cfg(feature = "io")]
pub use burgage_io as io;
#[cfg(feature = "physics")]
pub use burgage_physics as physics;
#[cfg(feature = "render")]
pub use burgage_render as render;
#[cfg(feature = "command")]
pub use command::{Place, PlaceBuilder, PlaceError, run_command};
#[cfg(feature = "physics")]
pub use pedestrians::CityWays;
// For the command and the tests. These may change in any release.
#[doc(hidden)]
pub use {
    burgage_core::internal,
    burgage_generators::{polygon, separate, suggestion, way_in},
};

/// Has the snippets in the manual compiled and run.
#[cfg(all(doctest, feature = "command"))]
mod manual {
    #[doc = include_str!("../docs/buildings.md")]
    struct Buildings;
    #[doc = include_str!("../docs/doors-and-queries.md")]
    struct DoorsAndQueries;
    #[doc = include_str!("../docs/drawing.md")]
    struct Drawing;
    #[doc = include_str!("../docs/edits.md")]
    struct Edits;
    #[doc = include_str!("../docs/land-and-towns.md")]
    struct LandAndTowns;
    #[doc = include_str!("../docs/many-players.md")]
    struct ManyPlayers;
    #[doc = include_str!("../docs/people-and-traffic.md")]
    struct PeopleAndTraffic;
    #[doc = include_str!("../docs/routes.md")]
    struct Routes;
    #[doc = include_str!("../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../docs/scenes.md")]
    struct Scenes;
    #[doc = include_str!("../docs/simulation.md")]
    struct Simulation;
    #[doc = include_str!("../docs/solids.md")]
    struct Solids;
}
