//! What stands in a block: plots and buildings, squares and parks, pavements and street furniture.

mod buildings;
mod ground;
mod layout;
mod markings;
mod nodes;
mod open_spaces;
mod parks;
mod plots;
mod street_furniture;

pub(super) use ground::{Pavement, is_on_pavement};
pub(super) use layout::{Layout, ceiling};
pub(super) use markings::stripe;
pub(super) use nodes::{BLOCK_OVERHANG, BlockNode, Fixtures, draw_block};
pub(super) use street_furniture::is_tree_lined;
