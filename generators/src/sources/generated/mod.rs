//! The endless world of a seed: settlements on a lattice, their streets and blocks, and the roads
//! between them.

pub(crate) mod atlas;
pub(crate) mod buildings;
pub(crate) mod church;
pub(crate) mod draft;
pub(crate) mod grid;
pub(crate) mod open_spaces;
pub(crate) mod parcel;
pub(crate) mod parks;
pub(crate) mod plots;
pub(crate) mod roads;
pub(crate) mod shafts;
pub(crate) mod site;
pub(crate) mod streets;
pub(crate) mod terraces;
pub(crate) mod town;
pub(crate) mod waterside;
pub(crate) mod web;
pub(crate) mod zoning;
