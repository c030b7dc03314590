//! Questions that a [`City`](crate::City) answers from its plans, whatever their source.

pub(crate) mod lanes;
pub(crate) mod map;
pub(crate) mod nearest;
pub(crate) mod people;
pub(crate) mod place;
#[cfg(test)]
mod style_tests;
pub(crate) mod tour;
pub(crate) mod town;
pub(crate) mod viewpoints;
