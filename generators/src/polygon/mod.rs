//! Flat geometry on `(x, z)` points.
//!
//! A ring is a closed path without a repeated last point. It is *positive* when its inside lies
//! to the side of [`DVec2::perp`](glam::DVec2::perp) of each edge; holes run the other way. Work
//! near the origin: the tolerances are absolute.

mod axes;
pub(crate) mod convex;
mod drawing;
mod inset;
mod measure;
mod obstacles;
mod overlay;
mod rect;
mod segment;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use axes::{Axes, raised, unit_at};
pub(crate) use convex::depth_in;
pub(crate) use drawing::{climbing, draw_level, facing};
pub(crate) use inset::{inset, inset_mitred, outset};
pub use measure::*;
pub(crate) use obstacles::Obstacles;
pub(crate) use overlay::triangulate;
pub use overlay::{Polygon, difference, intersection, union};
pub(crate) use rect::Rect;
pub use segment::Segment;
pub(crate) use split::{Line, cast, clip, merge, split, split_at_chord};

/// A closed path of `(x, z)` points.
pub type Ring = Vec<glam::DVec2>;

/// Points closer than this, in metres, count as one.
pub(crate) const EPSILON: f64 = 1e-6;
pub(crate) use rect::Entry;
