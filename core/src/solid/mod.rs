//! Exact solids: shapes, the edits made of them, and their evaluation in chunks.
//!
//! A shape becomes convex brushes bounded by integer planes. In a chunk, each brush face is split
//! by the brushes that overlap it, and the parts where solid meets air are kept as a soup of edges.
//! Those are merged into faces, which are triangulated.

mod brush;
mod buffer;
mod carver;
mod change;
mod contents;
mod convex;
mod convex_hull;
mod convex_parts;
mod depths;
mod edit;
mod edit_index;
mod exact_edit;
mod faces;
mod form_brushes;
mod grid;
mod hull;
mod keys;
mod lumps;
mod near_brush;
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
mod roster;
mod round_forms;
mod scene;
mod shape;
mod shape_error;
mod stroke;
mod surface;
mod surface_cache;
mod terrain;
mod wide;

pub use buffer::{EditBuffer, MAX_EDIT_CHUNKS};
pub(crate) use convex::{Convex, HalfSpace};
pub use convex_hull::Hull;
pub use edit::{Edit, Op};
pub(crate) use edit_index::EditIndex;
pub use exact_edit::ExactEdit;
pub use form_brushes::{MAX_SHAPE_POINTS, MAX_SHAPE_SIZE};
pub(crate) use grid::mesh_point_in_metres;
pub(crate) use lumps::{Lump, lumps};
pub use query::{SolidHit, cast_ray, material_at};
pub use shape::{Form, Shape};
pub use shape_error::ShapeError;
pub use surface::{Surface, evaluate, reevaluate};
pub(crate) use surface_cache::SurfaceCache;
pub use terrain::terrain_edits;
