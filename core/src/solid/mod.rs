//! Exact solids: shapes, the edits made of them, and their evaluation in chunks.
//!
//! A shape becomes convex brushes bounded by integer planes. In a chunk, each brush face is split
//! by the brushes that overlap it, and the parts where solid meets air are kept as a soup of edges.

mod ball;
mod brush;
mod buffer;
mod contents;
mod convex_parts;
mod edit;
mod exact_edit;
mod form_brushes;
mod grid;
mod hull;
mod keys;
mod overlap_index;
mod patch;
mod placement;
mod plane;
mod plane_table;
mod polygon;
mod prism;
mod query;
mod resolve;
mod rivals;
mod round_forms;
mod scene;
mod shape;
mod shape_error;
mod surface;
mod terrain;
mod wide;

pub use buffer::{EditBuffer, MAX_EDIT_CHUNKS};
pub use edit::{Edit, Op};
pub use exact_edit::ExactEdit;
pub use form_brushes::{MAX_SHAPE_POINTS, MAX_SHAPE_SIZE};
pub(crate) use grid::{MeshPoint, mesh_point_in_metres};
pub(crate) use patch::{Edge, Face, Line};
pub use query::{SolidHit, cast_ray, material_at};
pub use shape::{Form, Shape};
pub use shape_error::ShapeError;
pub use surface::{Surface, evaluate, reevaluate};
pub use terrain::terrain_edits;
