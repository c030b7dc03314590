//! Given footprints on level ground, with streets found between them.

pub(crate) mod centre_lines;
pub(crate) mod inference;
pub(crate) mod mapped;
pub(crate) mod open_ground;
pub(crate) mod overlaps;
pub(crate) mod parts;
pub(crate) mod source;
pub(crate) mod surroundings;
pub(crate) mod yards;
