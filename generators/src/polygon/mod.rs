//! Flat geometry on `(x, z)` points.
//!
//! A ring is a closed path without a repeated last point. It is *positive* when its inside lies
//! to the side of [`DVec2::perp`](glam::DVec2::perp) of each edge; holes run the other way. Work
//! near the origin: the tolerances are absolute.

mod axes;
mod inset;
mod measure;
mod overlay;
mod segment;
mod split;
#[cfg(test)]
mod tests;

pub(crate) use axes::{Axes, Rect};
pub(crate) use inset::{inset, inset_mitred};
pub(crate) use measure::*;
pub(crate) use overlay::{Region, difference, intersection, triangulate};
pub(crate) use segment::Segment;
pub(crate) use split::{Line, cast, clip, merge, split, split_at_chord};

/// A closed path of `(x, z)` points.
pub(crate) type Ring = Vec<glam::DVec2>;

/// Points closer than this, in metres, count as one.
pub(crate) const EPSILON: f64 = 1e-6;
