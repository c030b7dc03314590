//! The walker in real worlds: threads, exact solids, generated buildings and cities.

#![cfg(feature = "physics")]

mod buildings;
mod city;
mod edits;
mod game;
mod live;
#[cfg(feature = "io")]
mod maps;
#[path = "../../core/tests/world/mirror.rs"]
#[allow(dead_code)]
mod mirror;
mod routes;
#[cfg(feature = "io")]
mod soak;
#[path = "../../core/tests/world/soaking.rs"]
mod soaking;
mod streets;
#[path = "../../core/tests/world/toy.rs"]
#[allow(dead_code)]
mod toy;
