//! The props that are made by code.
//!
//! Each model is built on first use and then shared. It stands on its origin and faces +Z. Things
//! that come in any size, such as doors and windows, are stretched props of a few nameless models,
//! so that they are still drawn instanced.

mod bathroom;
mod bedroom;
mod care;
mod catalogue;
mod culture;
mod fittings;
mod fixtures;
mod industry;
mod kit;
mod kitchen;
mod lamps;
mod lettering;
mod living;
mod nature;
mod office;
mod palette;
mod parts;
mod shop;
mod signs;
mod storage;
mod street;
#[cfg(test)]
mod tests;
mod things;
mod trees;
mod trim;
mod vehicles;
mod wares;

pub(crate) use catalogue::{Entry, TASTES, model};
pub use catalogue::{family, named, names};
pub(crate) use fittings::{DoorLeaf, Glazing, door_leaf, glazed_leaf, lift_car, railing, window};
pub(crate) use fixtures::Joinery;
pub(crate) use kit::Top;
#[doc(hidden)]
pub use lettering::Lettering;
pub(crate) use signs::{shop_sign, street_sign};
pub(crate) use trees::{TreeKind, far_tree, tree};
pub(crate) use trim::Trim;

/// What to tell someone who named a model that there is not.
pub(crate) fn hint(name: &str) -> String {
    crate::suggestion::guess(name, names())
        .unwrap_or_else(|| "`burgage style models` lists them".into())
}
