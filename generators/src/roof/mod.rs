//! Roofs on any outline.
