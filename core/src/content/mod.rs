//! The plain data that generators make and any engine can take.

mod debris;
mod height_field;
mod joint;
mod material;
mod material_text;
mod mesh;
mod mesh_builder;
mod model;
mod piece;
mod prop;
mod skin;
mod terrain;

pub use debris::Debris;
pub use height_field::{HeightField, HeightFieldError};
pub use joint::{Joint, JointKind};
pub use material::{Finish, Material};
pub use material_text::MaterialError;
pub use mesh::Mesh;
pub use mesh_builder::{MeshBuilder, TEXTURE_PERIOD, TextureAxes};
pub use model::{Light, Model, ModelBuilder};
pub use piece::{Piece, PieceId, Role};
pub use prop::{Motion, Prop, PropId};
pub use skin::Skin;
pub(crate) use terrain::{TURF_DEPTH, TerrainColumn, Wall};
pub use terrain::{Terrain, TerrainVertex, Underside};
