//! Buildings: from a footprint to a plan, and from a plan to solids.
//!
//! `outside` holds the brief and its shell (mass, storeys, outer walls), which costs microseconds
//! and is all that a stand-in needs. `plan` is rooms, doors and stairs as data, which `layout` lays
//! out. `facade` dresses the outside, and `solids` turns it all into edits and props.

pub(crate) mod facade;
mod layout;
pub(crate) mod outside;
pub(crate) mod plan;
pub(crate) mod solids;
