//! Hills, rivers, fields and woods, and the tiles that they are cut into.

mod cover;
mod far_ground;
mod noise;
mod patch;
mod plants;
mod relief;
mod tiles;

pub(super) use cover::Cover;
pub(super) use patch::Patch;
pub(super) use plants::{Grove, tree_prop};
pub(super) use relief::{Relief, WATER_LEVEL};
pub(super) use tiles::{DEEPEST, Tile};
