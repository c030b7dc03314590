//! Builds what a plan says: the ground with its streets, bridges, landmarks and street furniture.

pub(crate) mod bridges;
pub(crate) mod landmarks;
pub(crate) mod locality;
pub(crate) mod markings;
pub(crate) mod patches;
pub(crate) mod street_furniture;
pub(crate) mod terrain;
pub(crate) mod triangulation;
pub(crate) mod tunnels;
