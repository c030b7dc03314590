//! Turns surfaces and terrain into triangles, for graphics and for physics.

mod collision;
mod corners;
mod graphics;
mod outlines;
mod sweep;
mod terrain;
mod triangulator;

pub use collision::CollisionMesh;
pub use graphics::graphics_mesh;
pub(crate) use terrain::cells_in_column;
pub use terrain::terrain_mesh;
