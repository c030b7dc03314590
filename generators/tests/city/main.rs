//! The endless world, judged from what it generates.

mod common;
mod footprints;
mod hills;
mod land;
mod landmarks;
mod paths;
mod scatter;
mod streets;
mod tree;
