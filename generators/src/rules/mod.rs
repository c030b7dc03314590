//! What the tables of a style share.

pub(crate) mod check;
pub(crate) mod material;
pub(crate) mod rooms;
