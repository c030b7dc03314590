//! Exact solids and both meshers, through the public API.

mod batches;
mod known_faults;
mod measure;
mod oracle;
mod random_edits;
mod refusals;
mod scenes;
mod shapes;
mod slivers;
mod strokes;
mod terrain;
