//! Polygons in the ground plane.
