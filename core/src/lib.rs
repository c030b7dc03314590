//! Exact solids, the node tree, the scheduler and the meshers of burgage.
//!
//! This crate knows no graphics, physics, files or cities. Use it through the `burgage` crate.
//!
//! The modules, in the order of the pipeline:
//!
//! | Module | Its job |
//! |---|---|
//! | `space`, `content`, `texture` | Positions, meshes, props and materials |
//! | `tree` | Nodes, and the trait that generates them |
//! | `log` | What users have edited |
//! | `solid`, `mesher` | From edits to exact surfaces, and from those to meshes |
//! | `query` | A generator and a log as a value that answers for any place |
//! | `collapse` | What falls when an edit takes its support |
//! | `stream` | The same, kept round observers by a scheduler |
//! | `cells` | Grids and prediction, for users' own content |

mod cells;
mod collapse;
mod content;
mod fingerprint;
mod log;
mod mesher;
mod parallel;
mod query;
mod solid;
mod space;
mod stream;
mod texture;
mod tree;

pub use cells::{
    CellError, CellPacking, CellPoint, CellPos, CellStore, CellStreamer, Forecast, Frustum, Grid,
    Predictable, Watcher, predict,
};
pub use collapse::COLLAPSE_REACH;
pub use content::{
    Debris, Finish, HeightField, HeightFieldError, Joint, JointKind, Light, Material,
    MaterialError, Mesh, MeshBuilder, Model, ModelBuilder, Motion, Piece, PieceId, Prop, PropId,
    Role, Skin,
};
pub use fingerprint::Fingerprint;
pub use glam;
pub use log::{
    Batch, BatchError, EditLog, LoadError, LogError, MAX_BATCH_CHUNKS, MAX_BATCH_STEPS, Step,
    Transaction, TransactionId,
};
pub use mesher::{CollisionMesh, graphics_mesh};
pub use query::{Hit, MAX_RAY_LENGTH, Maker, QueryError, Realised, Snapshot};
pub use solid::{
    Edit, EditBuffer, Form, Hull, MAX_EDIT_CHUNKS, MAX_SHAPE_POINTS, MAX_SHAPE_SIZE, Op, Shape,
    ShapeError, Surface,
};
pub use space::{Bounds, CHUNK_SIZE, ChunkPos, Frame, PositionError, WORLD_LIMIT, check_position};
pub use stream::{
    Change, Colliders, FINAL_RADIUS, NodeState, Observer, ObserverId, Progress, Stats, World,
    WorldBuilder, WorldError,
};
pub use texture::Texture;
pub use tree::{
    Address, AddressError, Child, EmptyWorld, GenerateError, Generator, Node, NodeError, Output,
    Rng, StandIn, mix,
};

/// What the other burgage crates and the tests share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        content::{TEXTURE_PERIOD, Terrain, TerrainVertex, TextureAxes, Underside},
        log::{Action, Region, RegionKey},
        mesher::terrain_mesh,
        parallel::in_parallel,
        query::Changes,
        solid::{ExactEdit, SolidHit, cast_ray, evaluate, material_at, reevaluate, terrain_edits},
        texture::{linear_from_srgb, srgb_from_linear},
    };
}

use {
    internal::{
        Action, ExactEdit, Region, RegionKey, Terrain, TextureAxes, cast_ray, in_parallel,
        material_at, terrain_edits, terrain_mesh,
    },
    log::{Difference, Overlay},
    query::{ChunkSolids, Column, Content, Found, Serial, Source, Structure},
    solid::{EditIndex, SurfaceCache},
    tree::guarded,
};
