//! Grows an endless city round whoever is looking at it.
//!
//! **What is guaranteed.** The world is a pure function of seed, style and edit log: the number of
//! threads, the route taken and the distance from the origin change when something appears, never
//! what. Every cut is exact, and [`World::update`] never blocks.
//!
//! **Limits.** Positions are `f64` metres, Y up, within [`WORLD_LIMIT`] of the origin. Solids lie on
//! a grid of a quarter of a millimetre.
//!
//! ```
//! use burgage::{Change, City, Observer, World, glam::DVec2};
//!
//! let city = City::new(7);
//! let (street, _) = city.street_near(DVec2::ZERO);
//! let mut world = World::builder(city).build()?;
//! world.add_observer(Observer::at(street).with_view_distance(100.0))?;
//!
//! // A game calls `update` once a frame instead.
//! let mut triangles = 0;
//! for change in world.settle()? {
//!     if let Change::Show(piece) = change {
//!         triangles += piece.mesh().triangle_count();
//!     }
//! }
//! assert!(triangles > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | Start at |
//! |---|---|
//! | A streamed world | [`World`], [`Observer`], [`Change`] |
//! | One building, with no world or thread | [`Building`], [`Plan`] |
//! | Edits and queries | [`Batch`], [`Snapshot`] |
//! | A world of your own | [`Generator`], [`Style`] |
//!
//! The features `io`, `physics` and `render` each add the module of that name, and `command`, the
//! default, adds all three and the program. With none, no wgpu, winit or rapier is compiled.

#[cfg(feature = "physics")]
mod pedestrians;

pub use burgage_core::*;
pub use burgage_generators::*;
#[cfg(feature = "io")]
pub use burgage_io as io;
#[cfg(feature = "physics")]
pub use burgage_physics as physics;
#[cfg(feature = "render")]
pub use burgage_render as render;
#[cfg(feature = "physics")]
pub use pedestrians::*;

/// Has the snippets in the manual compiled and run.
#[cfg(all(doctest, feature = "command"))]
mod manual {
    #[doc = include_str!("../docs/buildings.md")]
    struct Buildings;
    #[doc = include_str!("../docs/drawing.md")]
    struct Drawing;
    #[doc = include_str!("../docs/edits.md")]
    struct Edits;
    #[doc = include_str!("../docs/land-and-towns.md")]
    struct LandAndTowns;
    #[doc = include_str!("../docs/saves.md")]
    struct Saves;
    #[doc = include_str!("../docs/simulation.md")]
    struct Simulation;
    #[doc = include_str!("../docs/solids.md")]
    struct Solids;
}
