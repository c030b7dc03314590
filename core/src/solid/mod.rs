//! Exact solids: shapes, the edits made of them, and their evaluation in chunks.

mod edit;
mod shape;

pub use edit::{Edit, Op};
pub use shape::{Form, Shape};
