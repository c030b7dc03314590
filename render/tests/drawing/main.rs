//! Draws small scenes on a real adapter and checks the pixels. With no adapter, every test fails.
//!
//! Pictures that have a name are left in `target/tmp`, to look at when a check fails.

mod culling;
mod distance;
mod light;
mod pictures;
mod rooms;
mod scenes;
mod screens;
mod skins;
mod streaming;
mod surfaces;
