//! Streams burgage's endless city into a Bevy app.
//!
//! Add [`BurgagePlugin`] after Bevy's own plugins, and put a [`CityObserver`] on a camera.
//!
//! | For | Start at |
//! |---|---|
//! | Edits, undo, rays, routes and the simulation | [`Burgage`] |
//! | Walking | [`CityWalker`] |
//! | What is in the city | [`Building`], [`Room`], [`CityProp`], [`Door`] |
//! | Positions far from zero | [`Origin`] |
//!
//! The world's vectors are those of `burgage::glam`, which is not Bevy's release of that crate.

mod components;
mod lamps;
mod looks;
mod motion;
mod observers;
mod origin;
mod plugin;
mod props;
mod streaming;

pub use burgage;
pub use components::{Building, CityNode, CityProp, Door, Room};
pub use looks::Night;
pub use observers::{CityObserver, CityWalker};
pub use origin::Origin;
pub use plugin::{Burgage, BurgagePlugin, BurgageSystems};
