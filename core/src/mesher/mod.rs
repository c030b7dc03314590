//! Turns surfaces and terrain into triangles, for graphics and for physics.

mod collision;
mod graphics;
mod terrain;

pub use collision::CollisionMesh;
pub use graphics::graphics_mesh;
pub use terrain::terrain_mesh;
